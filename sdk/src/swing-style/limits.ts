// The keys of the two tilt thresholds. Profiles and replays store them, and games read them in `Player.swingStyle`.
export const FACE_UP_KEY = 'lob';
export const FACE_DOWN_KEY = 'smash';

/** One player's thresholds for classifying a swing by strength, tilt and rotation. */
export interface SwingLimits {
  /** The minimum peak acceleration of a swing, in m/s². */
  softest: number;
  /** A swing with a peak above this, in m/s², is medium. */
  medium: number;
  /** A swing with a peak above this, in m/s², is hard. */
  hard: number;
  /** A swing with more gravity on z than this, in m/s², is made with the screen face up. */
  [FACE_UP_KEY]: number;
  /** A swing with less gravity on z than this, in m/s², is made with the screen face down. */
  [FACE_DOWN_KEY]: number;
  /** A swing that rotates faster than this about y, in degrees per second, is a roll. */
  roll: number;
  /** A swing that rotates faster than this about z, in degrees per second, is a twist. */
  twist: number;
}

/** The reference limits. Every swing is normalized to them before a game receives it. */
export const STANDARD_LIMITS: SwingLimits = {
  softest: 14,
  medium: 23,
  hard: 44,
  [FACE_UP_KEY]: 5,
  [FACE_DOWN_KEY]: -5,
  roll: 573,
  twist: 458,
};
export const LIMIT_NAMES = ['softest', 'medium', 'hard', FACE_UP_KEY, FACE_DOWN_KEY, 'roll', 'twist'] as const;

/** In m/s². */
export const GRAVITY = 9.81;
/** In m/s². With a lower threshold, walking would register as swinging. */
export const MIN_SWING_STRENGTH = 9;
/** In degrees per second. With a lower threshold, every swing would have spin. */
export const MIN_SPIN_RATE = 200;

/** Returns a threshold below the typical `soft` strength, capped at the standard so that a weaker player can swing. */
export function computeMinStrength(soft: number): number {
  return Math.max(MIN_SWING_STRENGTH, Math.min(STANDARD_LIMITS.softest, 0.75 * soft));
}

type StrengthLimits = Pick<SwingLimits, 'softest' | 'medium' | 'hard'>;

/** Returns the limits between a player's typical strengths: geometric means, because effort is perceived in ratios. */
export function computeStrengthLimits(soft: number, medium: number, hard: number): StrengthLimits {
  return { softest: computeMinStrength(soft), medium: Math.sqrt(soft * medium), hard: Math.sqrt(medium * hard) };
}

/** Returns the value below which `fraction` of `values` lie. */
export function computeQuantile(values: number[], fraction: number): number {
  return [...values].sort((a, b) => a - b)[Math.round(fraction * (values.length - 1))] ?? 0;
}
