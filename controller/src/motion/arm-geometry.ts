// Estimates the arm's geometry for any grip: the phone is fixed to a rod that swings in a plane and rolls on its axis.
import {
  addVectors,
  getCrossProduct,
  getDotProduct,
  getMagnitude,
  multiplyQuaternions,
  scaleVector,
  subtractVectors,
} from '@swingcast/shared/math';
import type { Pose, Vec3 } from '@swingcast/shared/pad';
import type { Attitude } from './attitude-tracker.ts';
import { invert, toWorldFrame } from './quaternion.ts';
import { AXES, normalizeVector, TOP_EDGE, UP, ZERO } from './vector.ts';

/** The window for velocity changes. It is longer than a tremor's period. */
const VELOCITY_WINDOW_MS = 200;
/** In metres. With a smaller radius of rotation, the phone's top edge is used as the arm's direction. */
const MIN_ARM_LENGTH_M = 0.08;
/** Priors in radians: the arm's deviation from its plane, the plane's tilt, and the phone's offset from the forearm. */
const PLANE_DEVIATION_RAD = 0.003;
const PLANE_TILT_RAD = 0.15;
const GRIP_OFFSET_RAD = 0.07;

export interface Arm {
  /** From the joint towards the hand, in the phone frame. */
  forearm: Vec3;
  /** The axis of the swing, in the world frame. */
  axis: Vec3;
}

/** One measurement: the dot product of the unknowns and `factors` should equal `value`. */
export interface Equation {
  factors: number[];
  value: number;
}

const computeInnerProduct = (a: number[], b: number[]): number =>
  a.reduce((sum, component, index) => sum + component * (b[index] ?? 0), 0);

/** Solves a ridge regression. `regularization` biases each unknown towards zero, so an unconstrained one is zero. */
function solveLeastSquares(equations: Equation[], regularization: number[]): number[] {
  const columns = regularization.map((_, unknownIndex) => equations.map(({ factors }) => factors[unknownIndex] ?? 0));
  const values = equations.map(({ value }) => value);
  let rows = columns.map((column, rowIndex) => [
    ...columns.map(
      (otherColumn, index) =>
        computeInnerProduct(column, otherColumn) + (index === rowIndex ? (regularization[rowIndex] ?? 0) : 0),
    ),
    computeInnerProduct(column, values),
  ]);
  // Gauss-Jordan elimination. The regularization makes every pivot positive.
  for (const pivot of regularization.keys()) {
    const pivotRow = (rows[pivot] ?? []).map((cell, _, cells) => cell / (cells[pivot] ?? 1));
    const reduceRow = (row: number[]): number[] =>
      row.map((cell, columnIndex) => cell - (row[pivot] ?? 0) * (pivotRow[columnIndex] ?? 0));
    rows = rows.map((row, index) => (index === pivot ? pivotRow : reduceRow(row)));
  }
  return rows.map((row) => row[regularization.length] ?? 0);
}

/** Equates the measured velocity change of the rod's end, over the latest samples, with that caused by its rotation. */
export function buildForearmEquations(samples: Attitude[]): Equation[] {
  const latest = samples[samples.length - 1];
  const windowSamples = samples.filter(({ atMs }) => atMs >= (latest?.atMs ?? 0) - VELOCITY_WINDOW_MS);
  const [earliest] = windowSamples;
  if (!latest || !earliest) return [];
  const velocityChange = windowSamples.reduce((sum, { atMs, linear }, index) => {
    const previous = windowSamples[index - 1] ?? earliest;
    return addVectors(sum, scaleVector(addVectors(previous.linear, linear), (atMs - previous.atMs) / 2000));
  }, ZERO);
  const computeVelocity = ({ rotation, pose }: Attitude, rod: Vec3): Vec3 =>
    getCrossProduct(rotation, toWorldFrame(pose, rod));
  const predictedChanges = AXES.map((rod) =>
    subtractVectors(computeVelocity(latest, rod), computeVelocity(earliest, rod)),
  );
  return AXES.map((axis) => ({
    factors: predictedChanges.map((change) => getDotProduct(change, axis)),
    value: getDotProduct(velocityChange, axis),
  }));
}

/** Returns an initial estimate, accurate to a few degrees. The sign of `axis` is arbitrary. */
export function estimateArm(samples: Attitude[], equations: Equation[]): Arm {
  const [x = 0, y = 0, z = 0] = solveLeastSquares(equations, [0.5, 0.5, 0.5]);
  const forearm = getMagnitude({ x, y, z }) > MIN_ARM_LENGTH_M ? normalizeVector({ x, y, z }) : TOP_EDGE;
  const axis = samples.reduce((sum, { pose, rotation }) => {
    const armDirection = toWorldFrame(pose, forearm);
    const swingRotation = subtractVectors(rotation, scaleVector(armDirection, getDotProduct(rotation, armDirection)));
    // An arm swings about a horizontal axis. Rotation about the vertical comes from the player's body.
    const horizontalRotation = { ...swingRotation, z: 0 };
    const sign = getDotProduct(sum, horizontalRotation) < 0 ? -1 : 1;
    return addVectors(sum, scaleVector(horizontalRotation, sign * getMagnitude(horizontalRotation)));
  }, ZERO);
  return { forearm, axis: normalizeVector(axis) };
}

/**
 * A phone held off the forearm's axis leaves the swing plane as the wrist rolls, which would bias the throw's
 * direction. Finds the line that stays in one plane throughout `stroke`, and that plane.
 */
export function refineArm(stroke: Attitude[], initial: Arm): Arm {
  const forward = getCrossProduct(UP, initial.axis);
  const side = normalizeVector(getCrossProduct(initial.forearm, Math.abs(initial.forearm.x) < 0.7 ? AXES[0] : AXES[1]));
  const normal = getCrossProduct(initial.forearm, side);
  const applyCorrections = ([yaw = 0, tilt = 0, sideOffset = 0, normalOffset = 0]: number[]): Arm => ({
    axis: addVectors(initial.axis, addVectors(scaleVector(forward, yaw), scaleVector(UP, tilt))),
    forearm: addVectors(initial.forearm, addVectors(scaleVector(side, sideOffset), scaleVector(normal, normalOffset))),
  });
  const refineCorrections = (corrections: number[]): number[] => {
    const { axis, forearm } = applyCorrections(corrections);
    const [yaw = 0, tilt = 0] = corrections;
    const projectOnAxis = (pose: Pose, vector: Vec3): number => getDotProduct(axis, toWorldFrame(pose, vector));
    const equations = stroke.map(({ pose }) => {
      const armDirection = toWorldFrame(pose, forearm);
      const forwardComponent = getDotProduct(armDirection, forward);
      const factors = [forwardComponent, armDirection.z, projectOnAxis(pose, side), projectOnAxis(pose, normal)];
      return { factors, value: yaw * forwardComponent + tilt * armDirection.z - projectOnAxis(pose, initial.forearm) };
    });
    const priorsRad = [1, PLANE_TILT_RAD, GRIP_OFFSET_RAD, GRIP_OFFSET_RAD];
    const regularization = priorsRad.map((deviation) => (PLANE_DEVIATION_RAD / deviation) ** 2);
    return solveLeastSquares(equations, regularization);
  };
  const { axis, forearm } = applyCorrections(refineCorrections(refineCorrections([])));
  return { axis: normalizeVector(axis), forearm: normalizeVector(forearm) };
}

/** Returns the roll about `forearm` between `from` and `to`, in radians, clockwise when looking towards the hand. */
export function computeRoll(from: Pose, to: Pose, forearm: Vec3): number {
  const [x, y, z, w] = multiplyQuaternions(invert(from), to);
  return 2 * Math.atan(getDotProduct({ x, y, z }, forearm) / (w || 1e-9));
}
