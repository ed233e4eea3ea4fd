// Rally's tuning constants. Multipliers are integer tenths, to avoid floating-point error in scores.

/** For a standard right-handed swing: peak acceleration and gravity in m/s², rotation in degrees per second. */
export const SWING = {
  mediumThreshold: 23,
  hardThreshold: 44,
  tiltThreshold: 5,
  rollThreshold: 573,
  twistThreshold: 458,
} as const;

/** cos(67.5°). A swipe within 67.5° of an axis has a component along it, which gives eight equal sectors. */
export const SWIPE_COMPONENT_THRESHOLD = 0.3827;

export interface ShotParameters {
  flight: number;
  serve: number;
  cutPercent: number;
  netPercent: number;
  outPercent: number;
}

/** Indexed by cell. Rows are lob, flat and smash; columns are soft, medium and hard. */
export const SHOTS: readonly [ShotParameters, ...ShotParameters[]] = [
  { flight: 1.3, serve: 1.9, cutPercent: 10, netPercent: 0, outPercent: 1 },
  { flight: 1.5, serve: 2.2, cutPercent: 5, netPercent: 0, outPercent: 2 },
  { flight: 1.7, serve: 2.5, cutPercent: 0, netPercent: 0, outPercent: 4 },
  { flight: 1.2, serve: 1.2, cutPercent: 0, netPercent: 1, outPercent: 0 },
  { flight: 1.0, serve: 1.0, cutPercent: 15, netPercent: 1, outPercent: 1 },
  { flight: 0.8, serve: 0.8, cutPercent: 30, netPercent: 2, outPercent: 3 },
  { flight: 0.8, serve: 1.8, cutPercent: 20, netPercent: 1, outPercent: 1 },
  { flight: 0.7, serve: 2.1, cutPercent: 30, netPercent: 2, outPercent: 2 },
  { flight: 0.6, serve: 2.4, cutPercent: 40, netPercent: 5, outPercent: 5 },
];

/** A level's step is its index in this array. Auto uses fractional steps between two levels. */
export const LEVELS = [
  { name: 'gentle', flightMs: 1000, windowMs: 1000 },
  { name: 'easy', flightMs: 1000, windowMs: 1000 },
  { name: 'medium', flightMs: 700, windowMs: 800 },
  { name: 'hard', flightMs: 600, windowMs: 400 },
] as const;
export const MAX_LEVEL_STEP = LEVELS.length - 1;

/**
 * Level step change per ball on Auto. The step rises only from the third consecutive clean return, and more slowly in
 * team modes, where lives are shared.
 */
export const AUTO_LEVEL = {
  minCleanStreak: 3,
  team: { clean: 0.06, weak: -0.2, missed: -0.6 },
  versus: { clean: 0.25, weak: -1, missed: -0.4 },
} as const;

/** Level step of every rival. */
export const RIVAL_LEVEL_STEP = 1.5;

export const KNOCK_UP = {
  returns: 3,
  flightMs: 1800,
  maxFailedBalls: { team: 8, versus: 3 },
  maxMatchCount: 3,
} as const;

/** Each swing that misses the ball adds 1 to a counter. Idle time beyond `decayDelayMs` reduces it. */
export const RESTLESS = { threshold: 2, maxCount: 5, decayDelayMs: 1100, decayPerSwingMs: 400 } as const;

/** Solo mode only. Durations are measured from the hit to the bounce. */
export const CHANGE_OF_PACE = { fastThresholdMs: 1150, maxFastBallCount: 3, slowMs: 1700 } as const;

/**
 * The aim sweeps the table between `startFraction` and `endFraction` of the hit window, so the side lines are reachable
 * without a miss. In a window shorter than `fullWidthWindowMs` it keeps its speed and covers less width, so that aim
 * stays controllable. A shot at full stretch deviates by up to `maxDeviationLanes` in either direction.
 */
export const STEERING = {
  startFraction: 0.15,
  endFraction: 0.85,
  fullWidthWindowMs: 600,
  spinLanes: 0.5,
  maxDeviationLanes: 0.7,
} as const;

/** The table is two lanes wide. Maximum speed gives a `stretch` of 1 and cuts the window by `maxWindowReduction`. */
export const RUNNING = {
  reachLanes: 0.3,
  maxLanesPerSecond: 0.7,
  driftLanesPerSecond: 0.12,
  maxWindowReduction: 0.4,
  /** A return at this stretch or more bounces high. */
  scrambleThreshold: 0.85,
} as const;

export const RISK = {
  safeLane: 0.75,
  safeLaneLostAtStretch: 0.6,
  /** On the side line a shot has its own `netPercent` and `outPercent`, plus this percentage of going out. */
  linePercent: 5,
  /** Additional multiple of those probabilities at full stretch. */
  stretchFactor: 5,
  /** Multiple of a smash's fault probabilities when played off a low ball, at any lane. */
  lowSmashFactor: 2,
  /** Scales the flight time and hit window of a smash off a high ball. */
  putAwayFactor: 0.85,
  /** Fraction by which Gentle reduces all these probabilities. */
  gentleReduction: 0.65,
  weakOutPercent: { early: 2, restless: 60 },
} as const;

export const SPIN_FACTORS = {
  top: { flight: 0.9, window: 0.9 },
  back: { flight: 1.1, window: 0.95 },
  side: [0.95, 1.05],
} as const;

export const TIMING = {
  gentleFlightMs: 1200,
  soloExtraMs: 600,
  minWindowMs: 300,
  /** The hit window opens this long before the flight ends, and no sooner than this after launch. */
  leadMs: 200,
  shrinkPerTierMs: 50,
  shrinkPerShotMs: 10,
  followThroughMs: 700,
  /** A swing more than this long after the window closes is ignored. */
  maxLateMs: 500,
  /** Window fraction at which a tolerated early swing returns the ball. */
  blockFraction: 0.6,
  breakMs: 2000,
} as const;

export const LIVES = 3;

export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;
export const CENTRE = 4;

export interface Line {
  kind: 'row' | 'column' | 'diagonal';
  cells: readonly number[];
}

export const LINES: readonly Line[] = [
  { kind: 'row', cells: [0, 1, 2] },
  { kind: 'row', cells: [3, 4, 5] },
  { kind: 'row', cells: [6, 7, 8] },
  { kind: 'column', cells: [0, 3, 6] },
  { kind: 'column', cells: [1, 4, 7] },
  { kind: 'column', cells: [2, 5, 8] },
  { kind: 'diagonal', cells: [0, 4, 8] },
  { kind: 'diagonal', cells: [2, 4, 6] },
];

/** The points for each kind are the triangular number of its step plus the tier. */
export const VALUE_STEPS = { cell: 1, row: 2, column: 3, diagonal: 4 } as const;
export const FREE_UPGRADES = 2;

export const MOMENTUM = { shotsPerTenth: 10, maxTenths: 5 } as const;

export const SPIN = {
  perShotMs: 15_000,
  endlessTypes: 5,
  maxRotationPeriodMs: 3000,
  minRotationPeriodMs: 500,
} as const;

export const COPY_CAT = {
  runLength: 9,
  ranks: [
    { copies: 5, kinds: 3 },
    { copies: 6, kinds: 4 },
    { copies: 7, kinds: 5 },
    { copies: 8, kinds: 6 },
    { copies: 9, kinds: 7 },
  ],
  minReturnsBetween: 10,
  maxReturnsBetween: 20,
  minCopiesForBreakSound: 5,
} as const;

export const SQUARES = {
  goldenChance: 0.2,
  penaltyChance: 0.4,
  /** Fractions of the penalty outcomes. The remainder spawn both a banana and a mine. */
  bananaFraction: 0.5,
  mineFraction: 0.25,
  goldenCentreChance: 0.33,
  goldenFactor: 3,
  /** Indexed by the number of lines that one hit clears through the golden square. */
  goldenTenths: [0, 1, 3, 5],
  maxGoldenTenths: 5,
  bananaPerTier: 10,
} as const;

export const OUTAGE = { triggerHits: 10, warningHits: 7, recoveryCells: 5, rewardMs: 50 } as const;

export const STREAK_DISPLAY_MS = 10_000;

export const CLASSIC = { points: 11, lead: 2, servesPerTurn: 2 } as const;

export const KNOCKOUT = { serveTimeoutMs: 5000, durationMs: 90_000 } as const;

export const MEDALS = { rallyShots: 50, tier: 3 } as const;

export const HELP = { shortMatchMs: 60_000, returnCountThreshold: 15 } as const;

/** An estimate needs `minBallCount` balls. A missed or weak ball counts as a timing error of `failedBallErrorMs`. */
export const SKILL_ESTIMATE = { minBallCount: 3, failedBallErrorMs: 400 } as const;

/** Errors and probabilities are the values at skill 0. They decrease to 0 at skill 1. */
export const BOT = {
  timingErrorMs: 1000 / 3,
  /** With no target, a bot swings at the middle of the window, but at most this long after the bounce. */
  maxSwingDelayMs: 520,
  lapseChance: 0.03,
  lapseChancePerTier: 0.035,
  lapseChancePerShot: 0.006,
  wrongCellChance: 0.18,
  overlookChance: 0.35,
  habitChance: 0.1,
  /** Aim distance from the centre. */
  width: 0.75,
  /** Margin from the window's edges, in standard deviations of timing error. */
  marginDeviations: 2.3,
  /** Fraction by which `width` is reduced at full stretch. */
  widthReductionAtStretch: 0.6,
} as const;
