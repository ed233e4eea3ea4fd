import { type BeatDetectionResult, fitBeatsAtTempo, trackBeats, trackBeatsNear } from './beats.ts';
import type { AudioFeatures } from './features.ts';
import { interpolateGaps, subdivideGaps } from './intervals.ts';
import { halveBeats } from './tempo-octave.ts';

/** User corrections to the detected beat, applied in the order of these fields. */
export interface Corrections {
  /** Exact, constant tempo. */
  bpm?: number;
  /** Tapped tempo; tracking is constrained to a narrow range around it. */
  nearBpm?: number;
  /** 1 doubles the tempo and -1 halves it. */
  doublings?: number;
  shiftHalfBeat?: boolean;
}

function findBeatsAtTempo(features: AudioFeatures, { bpm, nearBpm }: Corrections): BeatDetectionResult {
  if (bpm) return { beatsMs: fitBeatsAtTempo(features, bpm) };
  return nearBpm ? { beatsMs: trackBeatsNear(features, nearBpm) } : trackBeats(features);
}

/** Any correction clears `otherReading`. */
export function findBeats(features: AudioFeatures, corrections: Corrections): BeatDetectionResult {
  const { doublings = 0, shiftHalfBeat } = corrections;
  const detection = findBeatsAtTempo(features, corrections);
  if (doublings === 0 && !shiftHalfBeat) return detection;
  let { beatsMs } = detection;
  for (let iteration = 0; iteration < Math.abs(doublings); iteration += 1) {
    beatsMs = doublings > 0 ? subdivideGaps(beatsMs) : halveBeats(beatsMs, features);
  }
  return { beatsMs: shiftHalfBeat ? interpolateGaps(beatsMs, 1 / 2) : beatsMs };
}
