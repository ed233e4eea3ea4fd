import { TICK_MS } from 'swingcast/sdk';
import type { Difficulty } from './music/chart/index.ts';

export type Grade = 'great' | 'cool' | 'good';

/** Maximum timing error of a hit for each grade, in ms, inclusive. */
export type TimingWindows = Record<Grade, number>;

const STANDARD_WINDOWS: TimingWindows = { great: 20, cool: 50, good: 100 };

export const TIMING_WINDOWS: Record<Difficulty, TimingWindows> = {
  easy: { great: 33, cool: 80, good: 150 },
  normal: STANDARD_WINDOWS,
  hard: STANDARD_WINDOWS,
  expert: STANDARD_WINDOWS,
};
export const STRICT_GREAT_MS = 15;

/** Floating-point tolerance for inclusive bounds. */
export const EPSILON_MS = 1e-6;

export const MAX_CRITICAL_SPREAD_MS = 30;
export const DEAD_ZONE = 0.35;
export const SCRATCH = { magnitude: 0.4, reversals: 3, windowMs: 500 };
export const HAND_CHANGES_PER_TICK = 2;

export const STRAY = {
  beatsPerBar: 4,
  /** A press up to this many beats before a bar's first beat counts towards that bar. */
  earlyBeats: 0.125,
  /** A press held at least this long counts as a resting thumb, not a tap. */
  restingMs: 1000,
};

/** After `strays` penalized strays with no `restMs` gap between presses, every note is penalized until such a gap. */
export const MASHING = { strays: 4, restMs: 350 };

/** Grace period after a phone reconnects. It ends early at the first hit. */
export const RECONNECT_GRACE_MS = 3000;

export const PAUSE = {
  // Input made during a pause is timestamped within one tick of it, so the pause interval starts `leadMs` early and
  // ends just after that tick.
  leadMs: 1,
  durationMs: TICK_MS + 2,
  /** Time allowed after resuming to press a hold again. */
  regrabMs: 300,
};

export const GRADE_POINTS: Record<Grade, number> = { great: 1000, cool: 800, good: 500 };
export const SCORE_POOLS = { play: 850_000, chain: 100_000, clear: 50_000 };

export type Tier = 'normal' | 'fever' | 'trance';

/** The chain length before a hit selects the tier, whose `step` the hit adds to the chain. */
export const TIERS: Record<Tier, { fromChain: number; step: number }> = {
  normal: { fromChain: 0, step: 1 },
  fever: { fromChain: 10, step: 2 },
  trance: { fromChain: 100, step: 4 },
};

export const RANKS = [
  { name: 'S++', fromScore: 1_000_000 },
  { name: 'S+', fromScore: 980_000 },
  { name: 'S', fromScore: 950_000 },
  { name: 'A', fromScore: 900_000 },
  { name: 'B', fromScore: 800_000 },
  { name: 'C', fromScore: 700_000 },
];
export const LOWEST_RANK = 'D';

/** Delay from match start to song start. It exceeds any audio lag, so that playback can start early. */
export const LEAD_IN_MS = 3000;
/** Delay from the end of the song to the results. */
export const OUTRO_MS = 2200;

/** An excerpt has no notes during `runUpMs` and `runOutMs`, where the audio fades. */
export const EXCERPT = { lengthMs: 60_000, runUpMs: 2000, runOutMs: 1500 };
export const PREVIEW = { lengthMs: 16_000, fadeMs: 800 };

export const MEDAL = { masterScore: 950_000 };

/** Bots' share of the play pool at skills 0, 0.2, ... 1, per set of timing windows. Measured by `bench:rhythm`. */
export const BOT_SCORE_RATIOS = {
  wide: [0.663, 0.778, 0.863, 0.923, 0.989, 1],
  standard: [0.556, 0.665, 0.779, 0.871, 0.968, 1],
};

export const HISTOGRAM = { binCount: 15, binWidthMs: 20 };
