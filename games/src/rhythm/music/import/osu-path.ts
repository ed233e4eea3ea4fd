// Computes the length of a slider's curve, for a beatmap that omits it.
import type { Point } from '../chart/index.ts';

const BEZIER_STEPS = 32;
/** A curve with more control points is measured as a polyline, which is close enough and much faster. */
const MAX_BEZIER_POINTS = 16;

const getDistance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function getPolylineLength(points: Point[]): number {
  return points.reduce((total, point, index) => total + getDistance(points[index - 1] ?? point, point), 0);
}

function evaluateBezier(points: Point[], fraction: number): Point {
  const interpolatedPoints = points.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = points[index] ?? [x, y];
    return [fromX + fraction * (x - fromX), fromY + fraction * (y - fromY)];
  });
  return interpolatedPoints.length > 0 ? evaluateBezier(interpolatedPoints, fraction) : (points[0] ?? [0, 0]);
}

/** A repeated point marks a corner between two curves. */
function getBezierLength(points: Point[]): number {
  const curves: Point[][] = [[]];
  points.forEach((point, index) => {
    if (index > 0 && getDistance(points[index - 1] ?? point, point) === 0) curves.push([]);
    curves[curves.length - 1]?.push(point);
  });
  const sampleCurve = (curve: Point[]): Point[] =>
    Array.from({ length: BEZIER_STEPS + 1 }, (_, step) => evaluateBezier(curve, step / BEZIER_STEPS));
  return curves.reduce((total, curve) => total + getPolylineLength(sampleCurve(curve)), 0);
}

function getArcLength(start: Point, middle: Point, end: Point): number {
  const firstSide = getDistance(start, middle);
  const secondSide = getDistance(middle, end);
  const chord = getDistance(start, end);
  const cosine = (firstSide * firstSide + secondSide * secondSide - chord * chord) / (2 * firstSide * secondSide);
  const turnAngle = Math.PI - Math.acos(cosine);
  return turnAngle > 1e-3 && chord > 0 ? (chord * turnAngle) / Math.sin(turnAngle) : firstSide + secondSide;
}

/** `curve` has the form "B|200:100|300:200". */
export function getCurveLength(start: Point, curve: string): number {
  const [curveType, ...pointTexts] = curve.split('|');
  const coordinates = pointTexts.map((point) => point.split(':'));
  const controlPoints = coordinates.map(([x, y]): Point => [Number(x) || 0, Number(y) || 0]);
  const [middle, end] = controlPoints;
  if (curveType === 'P' && middle && end && controlPoints.length === 2) return getArcLength(start, middle, end);
  const isBezier = (curveType === 'B' || curveType === 'P') && controlPoints.length < MAX_BEZIER_POINTS;
  return (isBezier ? getBezierLength : getPolylineLength)([start, ...controlPoints]);
}
