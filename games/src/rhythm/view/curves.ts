import { lerp, type Vec2 } from 'swingcast/sdk';
import { findLastSorted, type Point, type Segment } from '../music/chart/index.ts';

const SAMPLES_PER_CURVE = 32;

/** A parametric curve for `progress` from 0 to 1, not parameterized by arc length. */
type Curve = (progress: number) => Point;

/** A section of the path between two beats, with an arc-length lookup table. */
interface PathSection {
  fromBeat: number;
  toBeat: number;
  table: { distance: number; point: Point }[];
}

function lerpPoint(from: Point, to: Point, fraction: number): Point {
  return [lerp(from[0], to[0], fraction), lerp(from[1], to[1], fraction)];
}

function createBezier(start: Point, firstControl: Point, secondControl: Point, end: Point): Curve {
  return (progress) => {
    const controlMidpoint = lerpPoint(firstControl, secondControl, progress);
    const startTangentPoint = lerpPoint(lerpPoint(start, firstControl, progress), controlMidpoint, progress);
    const endTangentPoint = lerpPoint(controlMidpoint, lerpPoint(secondControl, end, progress), progress);
    return lerpPoint(startTangentPoint, endTangentPoint, progress);
  };
}

function createArc(start: Point, [x, y]: Point, degrees: number): Curve {
  const radius = Math.hypot(start[0] - x, start[1] - y);
  const startAngle = Math.atan2(start[1] - y, start[0] - x);
  return (progress) => {
    const angle = startAngle + (progress * degrees * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  };
}

/** Catmull-Rom: the curve passes each point parallel to the line between its neighbours. */
function createSpline(start: Point, points: Point[]): Curve[] {
  const controlPoints = [start, ...points];
  return points.map((to, index) => {
    const from = controlPoints[index] ?? start;
    const previousPoint = controlPoints[index - 1] ?? lerpPoint(to, from, 2);
    const nextPoint = controlPoints[index + 2] ?? lerpPoint(from, to, 2);
    const startControl: Point = [from[0] + (to[0] - previousPoint[0]) / 6, from[1] + (to[1] - previousPoint[1]) / 6];
    const endControl: Point = [to[0] - (nextPoint[0] - from[0]) / 6, to[1] - (nextPoint[1] - from[1]) / 6];
    return createBezier(from, startControl, endControl, to);
  });
}

function createCurves(segment: Segment, start: Point): Curve[] {
  switch (segment.type) {
    case 'line':
      return [(progress) => lerpPoint(start, segment.to, progress)];
    case 'bezier':
      return [createBezier(start, ...segment.controls, segment.to)];
    case 'arc':
      return [createArc(start, segment.centre, segment.degrees)];
    case 'spline':
      return createSpline(start, segment.points);
  }
}

function buildArcLengthTable(curve: Curve, sampleCount: number): PathSection['table'] {
  let previousRow = { distance: 0, point: curve(0) };
  return Array.from({ length: sampleCount + 1 }, (_, index) => {
    const point = curve(index / sampleCount);
    const stepLength = Math.hypot(point[0] - previousRow.point[0], point[1] - previousRow.point[1]);
    previousRow = { distance: previousRow.distance + stepLength, point };
    return previousRow;
  });
}

export function buildPathSections(path: Segment[]): PathSection[] {
  let [start, startBeat]: [Point, number] = [[0, 0], 0];
  return path.flatMap((segment) => {
    const curves = createCurves(segment, start);
    const beatsPerCurve = (segment.endBeat - startBeat) / curves.length;
    const sections = curves.map((curve, index) => ({
      fromBeat: startBeat + index * beatsPerCurve,
      toBeat: startBeat + (index + 1) * beatsPerCurve,
      table: buildArcLengthTable(curve, SAMPLES_PER_CURVE * Math.min(16, Math.ceil(beatsPerCurve))),
    }));
    [start, startBeat] = [curves[curves.length - 1]?.(1) ?? start, segment.endBeat];
    return sections;
  });
}

/** Returns the section's point at `beat`, at constant speed. Extrapolates linearly past its end. */
export function getPointOnSection({ fromBeat, toBeat, table }: PathSection, beat: number): Point {
  const distance = ((beat - fromBeat) / (toBeat - fromBeat)) * (table[table.length - 1]?.distance ?? 0);
  const precedingRow = findLastSorted(table, (row) => row.distance <= distance);
  const index = Math.min(table.length - 2, precedingRow ? table.indexOf(precedingRow) : 0);
  const [from, to] = [table[index], table[index + 1]];
  if (!from || !to) return [0, 0];
  return lerpPoint(from.point, to.point, (distance - from.distance) / (to.distance - from.distance || 1));
}

/** Returns the vertices of a regular polygon, with the first repeated at the end. */
export function createRegularPolygon({ x, y }: Vec2, radius: number, sideCount: number, angle = 0): Vec2[] {
  const vertices: Vec2[] = [];
  for (let vertexIndex = 0; vertexIndex <= sideCount; vertexIndex += 1) {
    const vertexAngle = angle + (vertexIndex * 2 * Math.PI) / sideCount;
    vertices.push({ x: x + Math.cos(vertexAngle) * radius, y: y + Math.sin(vertexAngle) * radius });
  }
  return vertices;
}
