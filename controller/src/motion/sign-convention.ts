import { getDotProduct } from '@swingcast/shared/math';
import type { Vec3 } from '@swingcast/shared/pad';
import { normalizeVector, RADIANS_PER_DEGREE } from './vector.ts';

/** The up vector of a phone held for reading, as it is when the player taps to start. */
const READING_POSE_UP = normalizeVector({ x: 0, y: 1, z: 2 });
/** The net vote count at which the sign is final. */
const DECISIVE_VOTE_COUNT = 30;

function getSignFromUserAgent({ userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): number {
  if (/Android/.test(userAgent)) return 1;
  // An iPad, or an iPhone requesting desktop sites, reports a Macintosh user agent.
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1) ? -1 : 0;
}

/**
 * iOS negates both accelerations. Orientation angles are consistent across platforms, so they determine the sign. Until
 * they arrive, it is inferred from the user agent, or else from the first pose.
 */
export class SignConvention {
  private fallbackSign: number;
  private netVoteCount = 0;
  private up: Vec3 | null = null;

  constructor(browser: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>) {
    this.fallbackSign = getSignFromUserAgent(browser);
  }

  recordOrientation({ beta, gamma }: Pick<DeviceOrientationEvent, 'beta' | 'gamma'>): void {
    if (beta === null || gamma === null) return;
    const pitch = beta * RADIANS_PER_DEGREE;
    const roll = gamma * RADIANS_PER_DEGREE;
    this.up = { x: -Math.cos(pitch) * Math.sin(roll), y: Math.sin(pitch), z: Math.cos(pitch) * Math.cos(roll) };
  }

  /** Returns the factor, 1 or -1, that converts this device's readings to Android's sign convention. */
  detectSign(rawGravity: Vec3): number {
    const direction = normalizeVector(rawGravity);
    if (this.fallbackSign === 0) this.fallbackSign = getDotProduct(direction, READING_POSE_UP) < -0.3 ? -1 : 1;
    const agreement = this.up ? getDotProduct(direction, this.up) : 0;
    if (Math.abs(agreement) > 0.8 && Math.abs(this.netVoteCount) < DECISIVE_VOTE_COUNT)
      this.netVoteCount += Math.sign(agreement);
    return Math.sign(this.netVoteCount) || this.fallbackSign;
  }
}
