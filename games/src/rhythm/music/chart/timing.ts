import type { Timing } from './format.ts';

/** Converts between beats and milliseconds into the audio. */
export interface BeatClock {
  beatToMs(beat: number): number;
  msToBeat(ms: number): number;
}

/** Starts at `beat` and `atMs`, pauses for `stopMs`, then advances at `msPerBeat`. */
interface TempoSegment {
  beat: number;
  atMs: number;
  stopMs: number;
  msPerBeat: number;
}

function buildTempoSegments({ tempos, stops }: Timing, initialSegment: TempoSegment): TempoSegment[] {
  const segments: TempoSegment[] = [];
  let segment = initialSegment;
  for (const change of [...tempos, ...stops].sort((a, b) => a.beat - b.beat)) {
    if (segments.length === 0 || change.beat > segment.beat) {
      const atMs = segment.atMs + segment.stopMs + (change.beat - segment.beat) * segment.msPerBeat;
      segment = { beat: change.beat, atMs, stopMs: 0, msPerBeat: segment.msPerBeat };
      segments.push(segment);
    }
    if ('bpm' in change) segment.msPerBeat = 60_000 / change.bpm;
    else segment.stopMs += change.ms;
  }
  return segments;
}

/** Binary search for the last item that satisfies `predicate`. All such items must precede the others. */
export function findLastSorted<T>(items: readonly T[], predicate: (item: T) => boolean): T | undefined {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = items[middle];
    if (item !== undefined && predicate(item)) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

export function createBeatClock(timing: Timing): BeatClock {
  const initialSegment = { beat: 0, atMs: 0, stopMs: 0, msPerBeat: 60_000 / (timing.tempos[0]?.bpm ?? 120) };
  const segments = buildTempoSegments(timing, initialSegment);
  const getUnshiftedMs = (beat: number): number => {
    const segment = findLastSorted(segments, (candidate) => candidate.beat < beat) ?? initialSegment;
    return segment.atMs + segment.stopMs + (beat - segment.beat) * segment.msPerBeat;
  };
  const shiftMs = timing.beatZeroMs - getUnshiftedMs(0);
  return {
    beatToMs: (beat) => getUnshiftedMs(beat) + shiftMs,
    msToBeat(ms) {
      const segment = findLastSorted(segments, (candidate) => candidate.atMs <= ms - shiftMs);
      if (!segment) return (ms - shiftMs) / initialSegment.msPerBeat;
      return segment.beat + Math.max(0, ms - shiftMs - segment.atMs - segment.stopMs) / segment.msPerBeat;
    },
  };
}
