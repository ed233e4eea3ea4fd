import { addVectors, getDotProduct, getMagnitude, scaleVector } from '@swingcast/shared/math';
import type { Swing, Vec2, Vec3 } from '@swingcast/shared/pad';
import { propagateVector, type Reading } from './gravity-tracker.ts';
import { computeMean, type ReadingHistory, type TimeWindow } from './reading-history.ts';
import { normalizeVector, RADIANS_PER_DEGREE, rotateVector, ZERO } from './vector.ts';

const CREST_WINDOW: TimeWindow = [-45, 45];
const CREST_THRESHOLD_RATIO = 0.7;
const ROTATION_WINDOW: TimeWindow = [-150, Infinity];
const VELOCITY_WINDOW: TimeWindow = [-450, Infinity];

/** A swing in the phone frame, independent of screen orientation. */
export interface Stroke extends Pick<Swing, 'strength' | 'tilt' | 'rotation'> {
  atMs: number;
  /** The peak velocity, in m/s. */
  velocity: Vec3;
}

const getCrestWeight = ({ strength }: Reading, peak: Reading): number =>
  Math.max(0, strength - CREST_THRESHOLD_RATIO * peak.strength);

/** Returns the crest's weighted centre. It interpolates between samples and tolerates clipped or repeated values. */
function computeCrestMs(peak: Reading, history: ReadingHistory): number {
  const crest = history.getWindow(peak, CREST_WINDOW);
  const getWeight = (reading: Reading): number => getCrestWeight(reading, peak);
  const weightedOffsetsMs = crest.map((reading) => getWeight(reading) * (reading.atMs - peak.atMs));
  return peak.atMs + computeMean(weightedOffsetsMs) / computeMean(crest.map(getWeight));
}

/** Averages the tilt over the crest, because a spinning phone rotates by 15° per sample. */
function computeCrestTilt(peak: Reading, history: ReadingHistory): Vec3 {
  const readings = history.getWindow(peak, ROTATION_WINDOW);
  const weightedGravity = readings.map((reading) => scaleVector(reading.gravity, getCrestWeight(reading, peak)));
  return scaleVector(normalizeVector(weightedGravity.reduce(addVectors, ZERO)), getMagnitude(peak.gravity));
}

/** A flick's peak acceleration may be its push or its braking, but its peak velocity is in the direction of travel. */
function computePeakVelocity(readings: Reading[]): Vec3 {
  let velocity = ZERO;
  let peakVelocity = ZERO;
  readings.forEach((reading, index) => {
    const previous = readings[index - 1] ?? reading;
    const halfStepS = (reading.atMs - previous.atMs) / 2000;
    const midpointVelocity = addVectors(velocity, scaleVector(previous.linear, halfStepS));
    velocity = addVectors(propagateVector(midpointVelocity, previous, reading), scaleVector(reading.linear, halfStepS));
    if (getMagnitude(velocity) > getMagnitude(peakVelocity)) peakVelocity = velocity;
  });
  return peakVelocity;
}

export function measureStroke(peak: Reading, history: ReadingHistory): Stroke {
  const readings = history.getWindow(peak, ROTATION_WINDOW);
  const peakRotationReading = readings.reduce((best, reading) => (reading.rate > best.rate ? reading : best), peak);
  return {
    atMs: computeCrestMs(peak, history),
    strength: peak.strength,
    tilt: computeCrestTilt(peak, history),
    rotation: peakRotationReading.rotation,
    velocity: computePeakVelocity(history.getWindow(peak, VELOCITY_WINDOW)),
  };
}

/** Transforms `vector` from the phone frame to the screen frame, which the browser has rotated by `screenDegrees`. */
export function toScreenFrame(vector: Vec3, screenDegrees: number): Vec3 {
  return rotateVector(vector, { x: 0, y: 0, z: screenDegrees * RADIANS_PER_DEGREE });
}

function computeScreenDirection({ velocity, tilt }: Stroke, screenDegrees: number): Vec2 {
  const { x, y } = toScreenFrame(normalizeVector(velocity), screenDegrees);
  const planarMagnitude = Math.hypot(x, y);
  // Movement perpendicular to the screen has no screen direction, so up or down in the world frame is used.
  if (planarMagnitude < 0.3)
    return { x: 0, y: getDotProduct(normalizeVector(velocity), normalizeVector(tilt)) < -0.3 ? -1 : 1 };
  return { x: x / planarMagnitude, y: y / planarMagnitude };
}

export function toSwing(stroke: Stroke, screenDegrees: number): Swing {
  const { strength, tilt, rotation } = stroke;
  return { type: 'swing', strength, tilt, rotation, direction: computeScreenDirection(stroke, screenDegrees) };
}
