import type { Sound, Tone } from '../engine/index.ts';

const RELEASE_MS = 8;

const WAVEFORMS = {
  sine: (phase: number): number => Math.sin(2 * Math.PI * phase),
  triangle: (phase: number): number => 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1,
  square: (phase: number): number => (phase < 0.5 ? 0.6 : -0.6),
  saw: (phase: number): number => 1.4 * phase - 0.7,
};

/** Returns a function that generates the next sample. `phaseStep` is the frequency divided by the sample rate. */
function createOscillator(wave: Tone['wave']): (phaseStep: number) => number {
  if (wave !== 'noise') {
    let phase = 0;
    return (phaseStep) => WAVEFORMS[wave]((phase = (phase + phaseStep) % 1));
  }
  let [seed, low, band] = [1, 0, 0];
  return (phaseStep) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    // A state-variable filter, which is stable only below about a sixth of the sample rate.
    const tuning = 2 * Math.sin(Math.PI * Math.min(phaseStep, 0.16));
    low += tuning * band;
    band += tuning * (seed / 2 ** 31 - low - band);
    return band / Math.sqrt(Math.max(tuning, 0.02));
  };
}

function addTone(samples: Float32Array, tone: Tone, sampleRate: number): void {
  const { hz, toHz = hz, ms, atMs = 0, attackMs = 2, gain = 0.5, decay = 4, lowpassHz, vibrato } = tone;
  const samplesPerMs = sampleRate / 1000;
  const [startIndex, sampleCount] = [Math.floor(atMs * samplesPerMs), Math.floor(ms * samplesPerMs)];
  const getNextSample = createOscillator(tone.wave);
  const smoothing = lowpassHz ? 1 - Math.exp((-2 * Math.PI * lowpassHz) / sampleRate) : 1;
  let smoothed = 0;
  for (let index = 0; index < sampleCount; index += 1) {
    const progress = index / sampleCount;
    const vibratoFactor = vibrato ? 1 + vibrato.depth * Math.sin((2 * Math.PI * vibrato.hz * index) / sampleRate) : 1;
    smoothed += smoothing * (getNextSample((hz * (toHz / hz) ** progress * vibratoFactor) / sampleRate) - smoothed);
    const attackGain = (index + 1) / (attackMs * samplesPerMs);
    const releaseGain = (sampleCount - index) / (RELEASE_MS * samplesPerMs);
    const sample = smoothed * gain * Math.min(1, attackGain, releaseGain) * Math.exp(-decay * progress);
    samples[startIndex + index] = (samples[startIndex + index] ?? 0) + sample;
  }
}

/** Renders `sound` to mono samples. The TV does this automatically for a game's `sounds`. */
export function synthesise(sound: Sound, sampleRate: number): Float32Array<ArrayBuffer> {
  const lengthMs = Math.max(1, ...sound.map(({ atMs = 0, ms }) => atMs + ms));
  const samples = new Float32Array(Math.ceil((lengthMs * sampleRate) / 1000));
  for (const tone of sound) addTone(samples, tone, sampleRate);
  // Soft saturation prevents overlapping tones from clipping.
  return samples.map(Math.tanh);
}

/** Repeats `tone` every `intervalMs`, transposed by each entry of `semitones` in turn. */
export function arpeggio(tone: Tone, semitones: number[], intervalMs: number): Sound {
  const { hz, atMs = 0 } = tone;
  return semitones.map((shift, index) => ({ ...tone, hz: hz * 2 ** (shift / 12), atMs: atMs + index * intervalMs }));
}
