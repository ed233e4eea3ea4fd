import type { Feel } from '@swingcast/shared/pad';

/** No more than three flashes a second. */
const MIN_FLASH_INTERVAL_MS = 340;
const FLASH_DURATION_MS = 280;

type Tone = [startS: number, durationS: number, fromHz: number, toHz: number];

interface FeedbackEffect {
  wave: OscillatorType;
  volume: number;
  tones: Tone[];
  /** Alternating on and off durations. */
  vibrationMs: number[];
  flashColour?: string;
}

const createArpeggio = (...pitchesHz: number[]): Tone[] => pitchesHz.map((hz, index) => [index * 0.09, 0.22, hz, hz]);

const FEEDBACK_EFFECTS: Record<Feel, FeedbackEffect> = {
  tick: { wave: 'triangle', volume: 0.2, tones: [[0, 0.035, 1500, 900]], vibrationMs: [8] },
  hit: { wave: 'triangle', volume: 0.7, tones: [[0, 0.09, 1100, 420]], vibrationMs: [35], flashColour: '#ffffffa0' },
  big: {
    wave: 'square',
    volume: 0.25,
    tones: [
      [0, 0.16, 900, 160],
      [0.04, 0.24, 1320, 1760],
    ],
    vibrationMs: [80, 30, 40],
    flashColour: '#ffffffe0',
  },
  miss: { wave: 'sawtooth', volume: 0.22, tones: [[0, 0.35, 380, 130]], vibrationMs: [160], flashColour: '#0d0a24c0' },
  turn: {
    wave: 'sine',
    volume: 0.45,
    tones: createArpeggio(784, 1175),
    vibrationMs: [30, 70, 30],
    flashColour: '#ffffff70',
  },
  win: {
    wave: 'triangle',
    volume: 0.45,
    tones: createArpeggio(523, 659, 784, 1047, 1319),
    vibrationMs: [60, 40, 60, 40, 200],
    flashColour: '#fff3b0d0',
  },
};

let audioContext: AudioContext | null = null;
let lastFlashAtMs = -Infinity;

/**
 * Call during a tap: browsers block audio until one, and again after a phone call. An iPhone's silent switch mutes the
 * page. The `playback` audio session would override it, but would also stop any music playing on the phone.
 */
export function unlockSound(): void {
  audioContext ??= new AudioContext({ latencyHint: 'interactive' });
  if (audioContext.state !== 'running') audioContext.resume().catch(() => {});
}

export function playFeedback(name: Feel): void {
  const effect = FEEDBACK_EFFECTS[name];
  if (audioContext?.state === 'running') for (const tone of effect.tones) playTone(audioContext, effect, tone);
  // Chrome blocks vibration before the first tap, and logs an error.
  if (audioContext && 'vibrate' in navigator) navigator.vibrate(effect.vibrationMs);
  if (effect.flashColour) flashScreen(effect.flashColour);
}

function playTone(context: AudioContext, { wave, volume }: FeedbackEffect, tone: Tone): void {
  const [startS, durationS, fromHz, toHz] = tone;
  const fromS = context.currentTime + startS;
  const oscillator = context.createOscillator();
  const envelope = context.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(fromHz, fromS).exponentialRampToValueAtTime(toHz, fromS + durationS);
  envelope.gain.setValueAtTime(volume, fromS).exponentialRampToValueAtTime(0.001, fromS + durationS);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(fromS);
  oscillator.stop(fromS + durationS);
}

function flashScreen(colour: string): void {
  const overlay = document.querySelector<HTMLElement>('.flash');
  if (!overlay || performance.now() - lastFlashAtMs < MIN_FLASH_INTERVAL_MS) return;
  lastFlashAtMs = performance.now();
  overlay.style.color = colour;
  overlay.animate({ opacity: [1, 0] }, { duration: FLASH_DURATION_MS, easing: 'ease-out' });
}
