// Computes swing targets and player positions, for the rules, the bots and the view.
// A lane is a coordinate across the table, from -1 at the near line to 1 at the far line.
import { clamp, lerp } from 'swingcast/sdk';
import type { Spin } from './rules/shots.ts';
import type { Ball, Stance, Target } from './rules/snapshot.ts';
import { RUNNING, STEERING } from './tuning.ts';

/** Returns -1 if `seat` plays at the left end of the table, and 1 at the right. */
export function getTableEnd(rotation: number[], seat: number): number {
  return rotation.indexOf(seat) % 2 === 0 ? -1 : 1;
}

/** Returns `atMs` as a fraction of the ball's hit window: 0 at the bounce, 1 when the ball passes the player. */
export function getWindowFraction({ opensAtMs, closesAtMs }: Ball, atMs: number): number {
  return (atMs - opensAtMs) / (closesAtMs - opensAtMs);
}

/** Returns -1 for left spin, 1 for right spin, and otherwise 0. */
export function getSideSpinSign(spin: Spin | null): number {
  return spin?.endsWith('left') ? -1 : spin?.endsWith('right') ? 1 : 0;
}

/** Returns the target of a swing at `windowFraction`, or null in modes where timing does not steer. */
export function getTargetAtFraction({ sweep }: Ball, windowFraction: number): Target | null {
  const sweepPosition =
    sweep.length * clamp((windowFraction - STEERING.startFraction) / (STEERING.endFraction - STEERING.startFraction));
  const index = Math.min(sweep.length - 1, Math.floor(sweepPosition));
  const segment = sweep[index];
  return segment ? { to: segment.to, lane: lerp(segment.fromLane, -segment.fromLane, sweepPosition - index) } : null;
}

/** Returns the window fraction at which a swing hits the target, or the nearest reachable lane. */
export function getFractionForTarget({ sweep }: Ball, { to, lane }: Target): number {
  const index = sweep.findIndex((segment) => segment.to === to);
  const segment = sweep[index];
  if (!segment) return 0.5;
  const segmentFraction = clamp((1 - lane / segment.fromLane) / 2);
  return lerp(STEERING.startFraction, STEERING.endFraction, (index + segmentFraction) / sweep.length);
}

/** Returns the player's lane at `nowMs`. It drifts from the lane of the last hit back to 0. */
export function getLaneAt({ lane, atMs }: Stance, nowMs: number): number {
  const driftLanes = (RUNNING.driftLanesPerSecond * Math.max(0, nowMs - atMs)) / 1000;
  return Math.sign(lane) * Math.max(0, Math.abs(lane) - driftLanes) || 0;
}
