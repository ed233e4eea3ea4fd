import { BPM_RANGE } from '../decode/limits.ts';

const MIN_TAPS = 4;
const MAX_TAPS = 24;
/** A longer gap resets the tap sequence. */
const MAX_GAP_MS = 60_000 / BPM_RANGE.min;

export function addTap(tapsMs: number[], atMs: number): number[] {
  const gapMs = atMs - (tapsMs[tapsMs.length - 1] ?? -Infinity);
  return gapMs > MAX_GAP_MS || gapMs < 0 ? [atMs] : [...tapsMs, atMs].slice(-MAX_TAPS);
}

/** The median over all tap pairs limits one inaccurate tap's effect. Null below `MIN_TAPS` or outside `BPM_RANGE`. */
export function computeTappedBpm(tapsMs: number[]): number | null {
  if (tapsMs.length < MIN_TAPS) return null;
  const periodsMs = tapsMs.flatMap((fromMs, firstIndex) =>
    tapsMs.slice(firstIndex + 1).map((toMs, indexOffset) => (toMs - fromMs) / (indexOffset + 1)),
  );
  const bpm = Math.round(60_000 / (periodsMs.sort((a, b) => a - b)[periodsMs.length >> 1] ?? 0));
  return bpm >= BPM_RANGE.min && bpm <= BPM_RANGE.max ? bpm : null;
}
