import { easeInOut, type Random, type Throw, type Vec2 } from 'swingcast/sdk';
import { SWAY, THROW } from '../tuning.ts';

/** The cause of a dart's deviation from its aim, shown to the player as a hint. */
export type ThrowError = 'soft' | 'hard' | 'left' | 'right';

/** Oscillates smoothly between -1 and 1 with period `periodMs`. */
function computeOscillation(atMs: number, periodMs: number): number {
  const phase = (Math.abs(atMs) / periodMs) % 1;
  return 2 * easeInOut(Math.abs(2 * phase - 1)) - 1;
}

/** Returns the crosshair position with the sway at `atMs` added. */
export function applySway({ x, y }: Vec2, atMs: number): Vec2 {
  const offsetX = SWAY.amplitude * computeOscillation(atMs, SWAY.periodXMs);
  const offsetY = SWAY.amplitude * computeOscillation(atMs, SWAY.periodYMs);
  return { x: x + offsetX, y: y + offsetY };
}

type Landing = { to: Vec2; throwError: ThrowError | null };

export function computeLanding(aim: Vec2, { speed, directionDeg }: Throw, random: Random): Landing {
  const speedDeficit = Math.max(0, THROW.minSpeed - speed);
  const speedExcess = Math.max(0, speed - THROW.maxSpeed);
  const excessAngleDeg = Math.max(0, Math.abs(directionDeg) - THROW.directionToleranceDeg);
  const lateralError = Math.sign(directionDeg) * excessAngleDeg * THROW.lateralErrorPerDeg;
  const verticalError = speedExcess * THROW.riseWhenHard - speedDeficit * THROW.dropWhenSoft;
  const scatter = THROW.scatter + speedExcess * THROW.scatterWhenHard;
  const addScatter = (coordinate: number): number => coordinate + scatter * random.normal();
  const to = { x: addScatter(aim.x + lateralError), y: addScatter(aim.y + verticalError) };
  if (Math.max(Math.abs(lateralError), Math.abs(verticalError)) < 3 * THROW.scatter) return { to, throwError: null };
  if (Math.abs(lateralError) > Math.abs(verticalError)) return { to, throwError: lateralError < 0 ? 'left' : 'right' };
  return { to, throwError: verticalError < 0 ? 'soft' : 'hard' };
}
