// Tuning constants for Darts. Board coordinates are in radii of the scoring area, from its centre, with y up.

/** The board's centre and radius in stage pixels. Pointer input maps to the same position. */
export const BOARD = { x: 960, y: 540, radius: 392 };

/**
 * Outer radius of each ring. The bull, treble and double are about twice as wide as on a real board, because a phone
 * aims less precisely than a dart.
 */
export const RINGS = { bull: 0.06, outerBull: 0.135, innerSingle: 0.545, treble: 0.64, outerSingle: 0.9, double: 1 };

export const THROW = {
  /** Between `minSpeed` and `maxSpeed`, in m/s, speed adds no error. */
  minSpeed: 2.2,
  maxSpeed: 6,
  /** Error per m/s outside that range. */
  dropWhenSoft: 0.3,
  riseWhenHard: 0.07,
  scatterWhenHard: 0.05,
  /** A `directionDeg` within this angle adds no lateral error. */
  directionToleranceDeg: 6,
  lateralErrorPerDeg: 0.007,
  /** Standard deviation of the landing position for a perfect throw. */
  scatter: 0.018,
};

/** Simulated hand drift, added to the crosshair of touch players because a trackpad has none. */
export const SWAY = { amplitude: 0.055, periodXMs: 2300, periodYMs: 3100 };

export const DARTS_PER_TURN = 3;
export const FLIGHT_MS = 380;
export const MIN_THROW_INTERVAL_MS = 450;
export const INTRO_MS = 1200;
export const TURN_END_MS = 1700;
export const FINALE_MS = 2600;
export const TIMEOUT_WARNING_MS = 10_000;

export const BIG_TURN_SCORE = 100;
export const MAX_TURN_SCORE = 180;

export const BOT = {
  /** Standard deviation of the bot's aim at skill 0 and at skill 1. */
  maxAimError: 0.3,
  minAimError: 0.03,
  aimDurationRangeMs: [650, 1050],
  holdDurationMs: 260,
  pointIntervalMs: 100,
  speed: 4,
} as const;
