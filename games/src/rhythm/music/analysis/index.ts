import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { createBeatClock, type Timing } from '../chart/index.ts';
import { getSamplesDurationMs } from '../decode/mono.ts';
import type { SuggestedCorrection } from './beat-hypothesis.ts';
import { type Corrections, findBeats } from './corrections.ts';
import { type AudioFeatures, extractFeatures } from './features.ts';
import { computeGaps } from './intervals.ts';
import { findOnsets, type Onset } from './onsets.ts';
import {
  type BeatLevels,
  findDownbeats,
  findPhrases,
  findSections,
  measureBeatLevels,
  type Section,
} from './structure.ts';

/** A beat up to this long before the first audible sound is retained. */
const START_TOLERANCE_MS = 40;
/** Maximum grid shift used to retain the first beat of a song that starts exactly on it. */
const MAX_SHIFT_MS = 6;
const MIN_BEATS = 3;
const FEATURE_PROGRESS_FRACTION = 0.7;

export interface Analysis {
  durationMs: number;
  /** Beat 0 is the downbeat on or before the first audible beat. */
  timing: Timing;
  /** The first and last audible beats, inclusive. */
  audibleBeats: { firstBeat: number; lastBeat: number };
  /** Set only if the detection is ambiguous and no corrections were supplied. */
  otherReading?: SuggestedCorrection;
  onsets: Onset[];
  /** Indexed by beat, from 0. */
  beatLevels: BeatLevels[];
  downbeats: number[];
  phrases: number[];
  sections: Section[];
}

const BPM_EPSILON = 0.0001;

/** Builds a tempo map through `beatsMs`, whose first element is beat `firstBeat`. */
export function toTiming(beatsMs: number[], firstBeat: number): Timing {
  const bpms = computeGaps(beatsMs).map((gapMs) => Math.round(6e10 / gapMs) / 1e6);
  const tempos = bpms.flatMap((bpm, index) =>
    Math.abs(bpm - (bpms[index - 1] ?? 0)) < BPM_EPSILON ? [] : [{ beat: index === 0 ? 0 : firstBeat + index, bpm }],
  );
  // Rounded up, so that a beat on the first sample does not get a negative time.
  const beatZeroMs = Math.ceil((beatsMs[0] ?? 0) - (firstBeat * 60_000) / (bpms[0] ?? 120));
  return { beatZeroMs, tempos, stops: [] };
}

function trimToAudibleRange(beatsMs: number[], { fromMs, toMs }: AudioFeatures['audibleRange']): number[] {
  const earliestMs = Math.max(-MAX_SHIFT_MS, fromMs - START_TOLERANCE_MS);
  const audibleBeatsMs = beatsMs.filter((atMs) => atMs > earliestMs && atMs < toMs - MAX_SHIFT_MS);
  const shiftMs = Math.max(0, -(audibleBeatsMs[0] ?? 0));
  return audibleBeatsMs.map((atMs) => atMs + shiftMs);
}

/** `samples` must be mono at `SAMPLE_RATE`. `onProgress` receives the completed fraction, from 0 to 1. */
export function analyseAudio(
  samples: Float32Array,
  corrections: Corrections = {},
  onProgress: (progress: number) => void = () => {},
): Analysis {
  const features = extractFeatures(samples, (progress) => onProgress(progress * FEATURE_PROGRESS_FRACTION));
  const detection = findBeats(features, corrections);
  const beatsMs = trimToAudibleRange(detection.beatsMs, features.audibleRange);
  if (beatsMs.length < MIN_BEATS) throw new TextError(msg('the audio is too short to find a beat in'));
  onProgress(0.9);
  const metre = findDownbeats(features, beatsMs);
  const firstBeat = (metre.beatsPerBar - ((metre.downbeats[0] ?? 0) % metre.beatsPerBar)) % metre.beatsPerBar;
  const downbeats = [...new Set([0, ...metre.downbeats.map((index) => index + firstBeat)])];
  const timing = toTiming(beatsMs, firstBeat);
  const clock = createBeatClock(timing);
  const allBeatsMs = Array.from({ length: firstBeat + beatsMs.length }, (_, beat) => clock.beatToMs(beat));
  const beatLevels = measureBeatLevels(features, allBeatsMs);
  const sections = findSections(beatLevels, downbeats);
  return {
    durationMs: getSamplesDurationMs(samples),
    timing,
    audibleBeats: { firstBeat, lastBeat: beatLevels.length - 1 },
    otherReading: detection.otherReading,
    onsets: findOnsets(features),
    beatLevels,
    downbeats,
    phrases: findPhrases(sections, downbeats),
    sections,
  };
}
