import type { Cue, Setup, Sound, Text, Tone } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { WarmUpEvent } from './rules/snapshot.ts';
import { type Target, TARGET_MESSAGES } from './tuning.ts';

const createChime = (hz: number, atMs: number, ms = 260): Tone => ({ wave: 'triangle', hz, ms, atMs, gain: 0.25 });
const GONG_VIBRATO = { hz: 5, depth: 0.01 };
const createPartial = (hz: number, gain: number): Tone => ({ wave: 'sine', hz, ms: 1500, gain, vibrato: GONG_VIBRATO });

export const SOUNDS: Record<Target | 'rejected' | 'skipped' | 'done', Sound> = {
  soft: [{ wave: 'sine', hz: 500, toHz: 1400, ms: 90 }],
  medium: [
    { wave: 'noise', hz: 1800, toHz: 500, ms: 130, gain: 0.6, decay: 7 },
    { wave: 'sine', hz: 240, toHz: 80, ms: 110 },
  ],
  hard: [
    createPartial(131, 0.35),
    createPartial(197, 0.2),
    createPartial(311, 0.14),
    { wave: 'noise', hz: 2600, ms: 500, gain: 0.16 },
  ],
  lob: [createChime(1047, 0), createChime(1319, 70), createChime(1568, 140), createChime(2093, 210, 420)],
  smash: [
    { wave: 'sine', hz: 170, toHz: 45, ms: 240, gain: 0.6 },
    { wave: 'noise', hz: 700, toHz: 250, ms: 260, gain: 0.35 },
  ],
  roll: [{ wave: 'noise', hz: 700, toHz: 3200, ms: 550, attackMs: 40, gain: 0.3, vibrato: { hz: 24, depth: 0.35 } }],
  twist: [{ wave: 'triangle', hz: 330, toHz: 990, ms: 550, gain: 0.35, decay: 2, vibrato: { hz: 14, depth: 0.08 } }],
  rejected: [{ wave: 'sine', hz: 200, toHz: 290, ms: 240, gain: 0.4, vibrato: { hz: 22, depth: 0.15 } }],
  skipped: [{ wave: 'triangle', hz: 420, toHz: 260, ms: 260, gain: 0.2 }],
  done: [createChime(523, 0), createChime(659, 110), createChime(784, 220), createChime(1047, 330, 700)],
};

export function getCues(event: WarmUpEvent, { players }: Setup): Cue[] {
  if (event.type === 'summary-began') return [{ type: 'sound', name: event.hasMeasuredSwing ? 'done' : 'skipped' }];
  const { seat } = event;
  const laneIndex = players.findIndex((player) => player.seat === seat);
  const pan = 0.4 * (laneIndex - (players.length - 1) / 2);
  const createSoundCue = (soundName: keyof typeof SOUNDS): Cue => ({ type: 'sound', name: soundName, pan });
  const createBuzzCue = (feel: 'tick' | 'hit' | 'big'): Cue => ({ type: 'buzz', seat, feel });
  const name = players[laneIndex]?.name ?? '';
  const createLogCue = (line: Text): Cue => ({ type: 'log', seat, line });
  if (event.type === 'hand-changed') {
    const line =
      event.hand === 'left' ? msg('{name} is left-handed', { name }) : msg('{name} is right-handed', { name });
    return [createSoundCue('soft'), createLogCue(line)];
  }
  const { title, retry } = TARGET_MESSAGES[event.target];
  if (event.type === 'target-skipped')
    return [createSoundCue('skipped'), createLogCue(msg('{name} passed: {title}', { name, title }))];
  if (event.type === 'swing-rejected') {
    const line = msg('{name} tried: {again}', { name, again: retry });
    return [createSoundCue('rejected'), createBuzzCue('tick'), createLogCue(line)];
  }
  const line = msg('{name} hit: {title}', { name, title });
  return [createSoundCue(event.target), createBuzzCue(event.target === 'hard' ? 'big' : 'hit'), createLogCue(line)];
}
