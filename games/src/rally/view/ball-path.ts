import { clamp, lerp } from 'swingcast/sdk';
import { getSideSpinSign, getTableEnd } from '../aim.ts';
import type { Ball, Target } from '../rules/snapshot.ts';
import {
  BOUNCE_X,
  type Court,
  type CourtPosition,
  FLOOR_HEIGHT,
  NET_HEIGHT,
  PLAYER_X,
  TABLE_HALF_LENGTH,
  ZONE_END_X,
} from './court.ts';

/** Arc height above the straight path, by grid row: lob, flat and smash. */
const ARC_HEIGHTS = [190, 70, 42];
const WINDOW_END_HEIGHT = 36;
const CURVE_DEPTH = 0.4;
const HIGH_BOUNCE_HEIGHT = 170;

const getProgress = (nowMs: number, fromMs: number, toMs: number): number => clamp((nowMs - fromMs) / (toMs - fromMs));

export function interpolateArc(
  from: CourtPosition,
  to: CourtPosition,
  progress: number,
  arcHeight: number,
  curveDepth = 0,
): CourtPosition {
  const parabolaFactor = 4 * progress * (1 - progress);
  return {
    x: lerp(from.x, to.x, progress),
    depth: lerp(from.depth, to.depth, progress) + curveDepth * parabolaFactor,
    height: lerp(from.height, to.height, progress) + arcHeight * parabolaFactor,
  };
}

export function getServePosition(court: Court, seat: number): CourtPosition {
  const depth = court.getTargetDepth({ to: seat, lane: 0 });
  return { x: getTableEnd(court.rotation, seat) * (PLAYER_X - 170), depth, height: 95 };
}

export function getBouncePosition(court: Court, target: Target): CourtPosition {
  return { x: getTableEnd(court.rotation, target.to) * BOUNCE_X, depth: court.getTargetDepth(target), height: 0 };
}

/** Returns how long the ball is drawn on the racket. The flight is sped up so that the bounce time is unchanged. */
export function getHitStopMs({ shot, serve, weak, launchedAtMs, opensAtMs, wallAtMs }: Ball): number {
  if (serve || weak) return 0;
  const force = (shot.cell % 3) + (shot.cell >= 6 ? 1 : 0);
  return Math.min(35 + 25 * force, 0.3 * ((wallAtMs ?? opensAtMs) - launchedAtMs));
}

/** Returns the wall contact point for `cell`. The wall's panels correspond to the grid cells. */
export function getWallPosition(cell: number): CourtPosition {
  return { x: TABLE_HALF_LENGTH, depth: (1 - (cell % 3)) * 0.64, height: 215 - 80 * Math.floor(cell / 3) };
}

/** Returns the position at `progress`, from 0 (bounce) to 1 (end of the zone). A longer window gives a higher arc. */
export function getZonePosition(court: Court, ball: Ball, progress: number): CourtPosition {
  const bounce = getBouncePosition(court, ball);
  const baseArcHeight = clamp(40 + 0.09 * (ball.closesAtMs - ball.opensAtMs), 60, 185);
  // In modes with opponents, the height indicates whether a smash is safe.
  const arcHeight = court.hasGrids ? baseArcHeight : ball.isHighBounce ? HIGH_BOUNCE_HEIGHT : baseArcHeight / 2;
  const zoneEnd = { ...bounce, x: Math.sign(bounce.x) * ZONE_END_X, height: WINDOW_END_HEIGHT };
  return interpolateArc(bounce, zoneEnd, progress, arcHeight);
}

/** Returns the position of an unreturned ball as it drops and bounces away. */
function getDeadBallPosition(from: CourtPosition, speed: number, elapsedMs: number, minHeight: number): CourtPosition {
  const heightFraction = Math.abs(Math.cos(elapsedMs / 170)) * Math.exp(-elapsedMs / 600);
  return { x: from.x + speed * elapsedMs, depth: from.depth, height: lerp(minHeight, from.height, heightFraction) };
}

/** Returns the contact point: the position of `previousBall` at launch time, clamped to the strike zone. */
export function getLaunchPosition(court: Court, ball: Ball, previousBall: Ball | null): CourtPosition {
  if (!previousBall) return getServePosition(court, ball.from);
  const progress = getProgress(ball.launchedAtMs, previousBall.opensAtMs, previousBall.closesAtMs);
  return getZonePosition(court, previousBall, progress);
}

function getLandingPosition(court: Court, ball: Ball): CourtPosition {
  const bounce = getBouncePosition(court, ball);
  const end = Math.sign(bounce.x);
  if (ball.fault === 'net') return { x: -end * 16, depth: bounce.depth / 2, height: NET_HEIGHT * 0.6 };
  if (ball.fault !== 'out') return bounce;
  const isWide = Math.abs(ball.lane) > 0.5;
  return isWide ? { ...bounce, depth: 1.22 * Math.sign(ball.lane) } : { ...bounce, x: end * (TABLE_HALF_LENGTH + 110) };
}

/** Matches the rules' timing: the ball bounces when the window opens and reaches the end of the zone when it closes. */
export function getBallPosition(court: Court, ball: Ball, previousBall: Ball | null, nowMs: number): CourtPosition {
  const { shot, wallAtMs, opensAtMs, closesAtMs, fault } = ball;
  const leavesAtMs = ball.launchedAtMs + getHitStopMs(ball);
  const { end } = court.getPlayerPosition(ball.to);
  const landing = getLandingPosition(court, ball);
  if (nowMs >= opensAtMs) {
    if (fault === 'net') return getDeadBallPosition(landing, -end * 0.05, nowMs - opensAtMs, 0);
    if (fault === 'out') return getDeadBallPosition(landing, end * 0.45, nowMs - opensAtMs, FLOOR_HEIGHT);
    if (nowMs <= closesAtMs) return getZonePosition(court, ball, getProgress(nowMs, opensAtMs, closesAtMs));
    return getDeadBallPosition(getZonePosition(court, ball, 1), end * 0.3, nowMs - closesAtMs, FLOOR_HEIGHT);
  }
  const start = getLaunchPosition(court, ball, previousBall);
  const arcHeight = (ARC_HEIGHTS[Math.floor(shot.cell / 3)] ?? 0) * (fault === 'net' ? 0.4 : 1);
  // The path first curves against the spin direction, then back with it.
  const curveDepth = -getSideSpinSign(shot.spin) * CURVE_DEPTH * getTableEnd(court.rotation, ball.from);
  const progress = getProgress(nowMs, leavesAtMs, wallAtMs ?? opensAtMs);
  if (wallAtMs === null) return interpolateArc(start, landing, progress, arcHeight, curveDepth);
  const wall = getWallPosition(shot.cell);
  if (nowMs < wallAtMs) return interpolateArc(start, wall, progress, arcHeight / 2, curveDepth);
  return interpolateArc(wall, landing, getProgress(nowMs, wallAtMs, opensAtMs), 60);
}
