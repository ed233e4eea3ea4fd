import { describe, expect, test } from 'vitest';
import { createBeatClock } from '../chart/index.ts';
import { computeRoundedBpm, getBeatTimesMs } from '../charting/grid.ts';
import { analyseAudio } from './index.ts';
import { findSuggestedCorrection } from './beat-hypothesis.ts';
import { computeFMeasure, DIFFICULT_RECORDINGS, synthesiseRecording } from './recording.fixture.ts';

function analyseRecording(recording, corrections = {}) {
  const analysis = analyseAudio(recording.samples, corrections);
  const clock = createBeatClock(analysis.timing);
  const { firstBeat, lastBeat } = analysis.audibleBeats;
  const beatsMs = getBeatTimesMs(analysis.timing, clock.beatToMs(firstBeat), clock.beatToMs(lastBeat));
  const downbeatsMs = analysis.downbeats.filter((beat) => beat >= firstBeat).map((beat) => clock.beatToMs(beat));
  return { ...analysis, beatsMs, downbeatsMs, bpm: computeRoundedBpm(beatsMs) };
}

test.each(Object.entries(DIFFICULT_RECORDINGS))('detects beats and downbeats: %s', (_, options) => {
  const recording = synthesiseRecording(options);
  const { beatsMs, downbeatsMs } = analyseRecording(recording);
  expect(computeFMeasure(recording.beatsMs, beatsMs, 20)).toBeGreaterThan(0.95);
  expect(computeFMeasure(recording.downbeatsMs, downbeatsMs, 20)).toBeGreaterThan(0.9);
});

test.each([72, 90, 120, 160])('detects a plain click track at %d BPM as one exact tempo', (bpm) => {
  const samples = new Float32Array(22_050 * 20);
  for (let sampleIndex = 0; sampleIndex < samples.length; sampleIndex += (22_050 * 60) / bpm)
    samples.fill(0.5, sampleIndex, sampleIndex + 20);
  const { timing, beatsMs } = analyseRecording({ samples });
  expect(timing.tempos).toEqual([{ beat: 0, bpm }]);
  expect(beatsMs[0]).toBeLessThan(5);
});

test.each([70, 88, 180, 192])('uses the backbeat to detect rock at %d BPM rather than half or double', (bpm) => {
  const recording = synthesiseRecording({ bpm, seconds: 16 });
  expect(computeFMeasure(recording.beatsMs, analyseRecording(recording).beatsMs, 20)).toBeGreaterThan(0.95);
});

describe('suggested correction', () => {
  test('is undefined for an unambiguous beat', () => {
    expect(analyseRecording(synthesiseRecording({ seconds: 12 })).otherReading).toBeUndefined();
  });

  test("is 'double' for rock at 205 BPM, and applying it fixes the beats and clears the suggestion", () => {
    const recording = synthesiseRecording({ bpm: 205, seconds: 16 });
    expect(analyseRecording(recording).otherReading).toBe('double');
    const corrected = analyseRecording(recording, { doublings: 1 });
    expect(computeFMeasure(recording.beatsMs, corrected.beatsMs, 20)).toBeGreaterThan(0.95);
    expect(corrected.otherReading).toBeUndefined();
  });

  test.each([
    [0.2, 0.5, 0.9, 'double'],
    [0.5, 0.2, 0.9, 'halve'],
    [0.5, 0.9, 0.2, 'shift-half'],
    [3, 3, 3, undefined],
  ])(
    'margins of %d over double, %d over half and %d over the off-beat suggest %s',
    (doubleMargin, halfMargin, offBeatMargin, expected) => {
      const selected = { likelihood: 0, offBeatMargin };
      expect(findSuggestedCorrection(selected, { likelihood: -doubleMargin }, { likelihood: -halfMargin })).toBe(
        expected,
      );
    },
  );
});

test('sections start at loudness changes, and phrases are four bars long', () => {
  const getGain = (seconds) => (seconds > 16.2 && seconds < 32.2 ? 1 : 0.2);
  const { sections, phrases } = analyseRecording(synthesiseRecording({ seconds: 48, getGain }));
  expect(sections.map(({ startBeat }) => startBeat)).toEqual([0, 32, 64]);
  expect(phrases).toEqual([0, 16, 32, 48, 64, 80]);
});

describe('analyseAudio with corrections', () => {
  const recording = synthesiseRecording({ seconds: 12 });

  test('doublings and shiftHalfBeat transform the detected beats', () => {
    expect(analyseRecording(recording, { doublings: 1 }).bpm).toBe(240);
    const halved = analyseRecording(recording, { doublings: -1 });
    expect(
      computeFMeasure(
        recording.beatsMs.filter((_, beat) => beat % 2 === 0),
        halved.beatsMs,
        10,
      ),
    ).toBe(1);
    const shifted = analyseRecording(recording, { shiftHalfBeat: true });
    expect(
      computeFMeasure(
        recording.beatsMs.map((atMs) => atMs + 250),
        shifted.beatsMs,
        10,
      ),
    ).toBeGreaterThan(0.95);
  });

  test('bpm sets the exact tempo, and nearBpm only constrains the search', () => {
    expect(analyseRecording(recording, { bpm: 97.5 }).timing.tempos).toEqual([{ beat: 0, bpm: 97.5 }]);
    expect(analyseRecording(recording, { nearBpm: 62 }).bpm).toBe(60);
  });
});

test('reported progress is monotonically increasing', () => {
  const progressValues = [];
  analyseAudio(synthesiseRecording().samples, {}, (progress) => progressValues.push(progress));
  expect(progressValues.length).toBeGreaterThan(3);
  expect(progressValues).toEqual([...progressValues].sort((a, b) => a - b));
});
