import { describe, expect, it, vi } from 'vitest';
import { type Arrangement, type Layer, loadTrack } from './index.ts';
import { computeLufs, computeSlicePowers } from './loudness.ts';
import { applyMastering } from './master.ts';
import { mixDown } from './mixer.ts';
import { SAMPLE_RATE, toFrameCount } from './patch.ts';
import { renderVoice } from './voice.ts';

const sustainedLayer: Layer = { wave: 'saw', level: 1, envelope: { sustain: 1, releaseMs: 10 } };
const clickLayer: Layer = { wave: 'noise', level: 1, envelope: { decayMs: 5 } };
const createNote = (atMs: number, heldMs = 100) => ({ atMs, heldMs, pitch: 69, brightness: 0, velocity: 1 });
const createArrangement = (channel: object, overrides = {}): Arrangement => ({
  durationMs: 2000,
  loops: false,
  lufs: -14,
  reverbMs: 1000,
  echoMs: 300,
  kicksMs: [],
  channels: [{ patch: [clickLayer], db: 0, notes: [createNote(0)], ...channel }],
  ...overrides,
});
const createSineWave = (hz: number, amplitude: number) =>
  Float32Array.from(
    { length: SAMPLE_RATE },
    (_, frame) => amplitude * Math.sin((2 * Math.PI * hz * frame) / SAMPLE_RATE),
  );
const getPeak = (samples: Float32Array, fromMs = 0, toMs = 1e6) =>
  samples
    .subarray(toFrameCount(fromMs), toFrameCount(toMs))
    .reduce((max, sample) => Math.max(max, Math.abs(sample)), 0);

/** Returns the amplitude at `hz` over half a second, excluding the note's attack and release. */
function measureAmplitude(layer: Layer, hz: number, pitch = 69) {
  const samples = renderVoice([layer], { pitch, heldMs: 1000, brightness: 0 }).left.subarray(11_025, 33_075);
  const computeCorrelation = (wave) =>
    samples.reduce((sum, sample, frame) => sum + sample * wave((2 * Math.PI * hz * frame) / SAMPLE_RATE), 0);
  return (2 * Math.hypot(computeCorrelation(Math.sin), computeCorrelation(Math.cos))) / samples.length;
}

describe('renderVoice', () => {
  it('renders the fundamental at the frequency of the MIDI pitch', () => {
    expect(measureAmplitude(sustainedLayer, 440)).toBeCloseTo(0.64, 2);
    expect(measureAmplitude(sustainedLayer, 880, 81)).toBeCloseTo(0.64, 2);
  });

  it('does not alias on a high note', () => {
    // A naive saw at 3,520 Hz aliases its twelfth harmonic to this frequency, with amplitude 0.05.
    expect(measureAmplitude(sustainedLayer, SAMPLE_RATE - 12 * 3520, 105)).toBeLessThan(1e-4);
  });

  it('applies low-pass, high-pass and band-pass filters', () => {
    const measureFilterGain = (pass, hz) =>
      measureAmplitude({ ...sustainedLayer, filter: { pass, hz: 1320 } }, hz) / measureAmplitude(sustainedLayer, hz);
    expect(measureFilterGain('low', 440)).toBeGreaterThan(0.95);
    expect(measureFilterGain('low', 5280)).toBeLessThan(0.07);
    expect(measureFilterGain('high', 440)).toBeLessThan(0.12);
    expect(measureFilterGain('band', 1320)).toBeCloseTo(1, 1);
  });

  it('starts and ends with a zero sample', () => {
    const { left } = renderVoice([{ ...sustainedLayer, unisonCents: [-9, 9] }, clickLayer], createNote(0));
    expect([Math.abs(left[0]), Math.abs(left.at(-1))]).toEqual([0, 0]);
  });
});

describe('mixDown', () => {
  it('starts a note on its exact frame at any offset within a block', () => {
    for (const atMs of [23.2, 23.22, 93.75, 1000]) {
      const { left } = mixDown(createArrangement({ notes: [createNote(atMs)] }));
      expect(left.findIndex((sample) => Math.abs(sample) > 1e-9)).toBe(toFrameCount(atMs) + 1);
    }
  });

  it('ducks a channel at each time in kicksMs', () => {
    const { left } = mixDown(
      createArrangement({ patch: [sustainedLayer], duck: 0.8, notes: [createNote(0, 1500)] }, { kicksMs: [500] }),
    );
    expect(getPeak(left, 500, 510) / getPeak(left, 800, 810)).toBeCloseTo(0.2, 1);
  });

  it('sends the first echo to the left channel and the second to the right', () => {
    const { left, right } = mixDown(createArrangement({ echo: 1 }));
    expect(getPeak(left, 300, 330)).toBeGreaterThan(100 * getPeak(right, 300, 330));
    expect(getPeak(right, 600, 630)).toBeGreaterThan(100 * getPeak(left, 600, 630));
  });

  it('decays the reverb within reverbMs', () => {
    const { left } = mixDown(createArrangement({ reverb: 1 }));
    expect(getPeak(left, 100, 200)).toBeGreaterThan(0.01);
    expect(getPeak(left, 1100, 1200)).toBeLessThan(getPeak(left, 100, 200) / 500);
  });

  it('wraps the tail of a loop to its start', () => {
    expect(
      getPeak(mixDown(createArrangement({ echo: 1, notes: [createNote(1800)] }, { loops: true })).left, 100, 130),
    ).toBeGreaterThan(0.1);
  });
});

describe('mastering', () => {
  it('computeLufs returns -3.01 for the BS.1770 reference tone', () => {
    expect(
      computeLufs(computeSlicePowers({ left: createSineWave(997, 1), right: createSineWave(997, 0) })),
    ).toBeCloseTo(-3.01, 1);
  });

  it('applyMastering reaches the target loudness, and limits a spike to the ceiling', () => {
    const mix = { left: createSineWave(997, 0.05), right: createSineWave(997, 0.05) };
    mix.left[20_000] = 0.4;
    applyMastering(mix, -14);
    expect(getPeak(mix.left)).toBeCloseTo(0.794, 2);
    expect(getPeak(mix.left, 0, 100)).toBeCloseTo(0.2, 2);
  });
});

describe('loadTrack', () => {
  it('renders each id once, and caches only the two most recently used', async () => {
    const arrange = vi.fn(async () => createArrangement({}));
    await Promise.all([loadTrack('a', arrange), loadTrack('a', arrange)]);
    for (const id of ['b', 'a', 'c', 'a']) await loadTrack(id, arrange);
    expect(arrange).toHaveBeenCalledTimes(3);
    await loadTrack('b', arrange);
    expect(arrange).toHaveBeenCalledTimes(4);
  });

  it('retries after a failure', async () => {
    await expect(loadTrack('d', () => Promise.reject(new Error('offline')))).rejects.toThrow('offline');
    expect((await loadTrack('d', async () => createArrangement({}))).channels).toHaveLength(2);
  });
});
