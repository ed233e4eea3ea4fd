import type { Vec2 } from '@swingcast/shared/pad';
import type { Shape, Stroke } from './shape.ts';

/** A vertex is three 32-bit words: x, y and an RGBA colour. */
export const WORDS_PER_VERTEX = 3;
/** The maximum deviation of a round cap or join from its true circle, in stage units. */
const ARC_TOLERANCE = 0.25;
/** A bend of under 28° gets a mitre join, and a sharper one a round join. */
const MIN_MITRE_COS = 0.88;

/** A line segment: its unit direction vector and its length. */
interface Segment extends Vec2 {
  length: number;
}

function packColour({ colour, alpha }: Shape): number {
  const rgb = parseInt(colour.slice(1), 16);
  return (Math.round(Math.min(1, alpha) * 255) << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

const countArcSteps = (radians: number, radius: number): number =>
  Math.ceil(Math.abs(radians) * Math.sqrt(radius / (8 * ARC_TOLERANCE))) || 1;

function createSegment(from: Vec2, to: Vec2): Segment {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length, length };
}

/** Converts shapes to one triangle strip. Repeated vertices connect the shapes with degenerate triangles. */
export class TriangleStrip {
  vertexData = new Float32Array(4096 * WORDS_PER_VERTEX);
  vertexCount = 0;
  private colours = new Int32Array(this.vertexData.buffer);
  private colour = 0;
  private isShapeOpen = false;

  build(shapes: Shape[]): void {
    this.vertexCount = 0;
    for (const shape of shapes) {
      this.colour = packColour(shape);
      if ('vertices' in shape) this.addPolygon(shape.vertices);
      else for (const points of shape.lines) this.addPolyline(points, shape);
    }
  }

  private addPolygon(corners: Vec2[]): void {
    for (let index = 0; index < corners.length; index += 1) {
      const corner = corners[index % 2 === 0 ? index / 2 : corners.length - (index + 1) / 2];
      if (corner) this.addVertex(corner.x, corner.y);
    }
    this.endShape();
  }

  private addPolyline(points: Vec2[], { width, cap }: Stroke): void {
    const radius = width / 2;
    let point = points[0];
    let previousSegment: Segment | null = null;
    for (const nextPoint of points) {
      if (!point || (nextPoint.x === point.x && nextPoint.y === point.y)) continue;
      const segment = createSegment(point, nextPoint);
      if (previousSegment) this.addJoin(point, radius, previousSegment, segment);
      else if (cap === 'round') this.addRoundCap(point, radius, segment, Math.PI);
      else this.addVertexPair(point.x, point.y, segment, radius);
      point = nextPoint;
      previousSegment = segment;
    }
    if (!point || !previousSegment) return;
    if (cap === 'round') this.addRoundCap(point, radius, previousSegment, Math.PI / 2);
    else this.addVertexPair(point.x, point.y, previousSegment, radius);
    this.endShape();
  }

  /** Adds two vertices, `halfWidth` to each side of `direction`. */
  private addVertexPair(x: number, y: number, direction: Vec2, halfWidth: number): void {
    this.addVertex(x - direction.y * halfWidth, y + direction.x * halfWidth);
    this.addVertex(x + direction.y * halfWidth, y - direction.x * halfWidth);
  }

  /** Adds vertex pairs across a half disc, over the quarter turn down from `fromAngle`; 0 is along `direction`. */
  private addRoundCap(point: Vec2, radius: number, direction: Segment, fromAngle: number): void {
    const stepCount = countArcSteps(Math.PI / 2, radius);
    for (let step = 0; step <= stepCount; step += 1) {
      const angle = fromAngle - (step / stepCount) * (Math.PI / 2);
      const forwardOffset = radius * Math.cos(angle);
      const x = point.x + direction.x * forwardOffset;
      const y = point.y + direction.y * forwardOffset;
      this.addVertexPair(x, y, direction, radius * Math.sin(angle));
    }
  }

  private addJoin(point: Vec2, radius: number, before: Segment, after: Segment): void {
    const cos = before.x * after.x + before.y * after.y;
    const sin = before.x * after.y - before.y * after.x;
    const bisector = { x: before.x + after.x, y: before.y + after.y };
    const mitre = radius / (1 + cos);
    if (cos > MIN_MITRE_COS) return this.addVertexPair(point.x, point.y, bisector, mitre);

    // The inner edges meet at one point, so that a translucent line has no overdraw, unless a segment is too short.
    const side = sin < 0 ? -1 : 1;
    const doInnerEdgesMeet = cos > -0.99 && 2 * Math.abs(sin * mitre) < Math.min(before.length, after.length);
    const innerVertex = doInnerEdgesMeet
      ? { x: point.x - bisector.y * mitre * side, y: point.y + bisector.x * mitre * side }
      : point;
    if (!doInnerEdgesMeet) this.addVertexPair(point.x, point.y, before, radius);
    const turnAngle = side * Math.acos(Math.max(-1, cos));
    const startAngle = Math.atan2(before.y, before.x) - (side * Math.PI) / 2;
    const stepCount = countArcSteps(turnAngle, radius);
    for (let step = 0; step <= stepCount; step += 1) {
      const angle = startAngle + (turnAngle * step) / stepCount;
      if (side > 0) this.addVertex(innerVertex.x, innerVertex.y);
      this.addVertex(point.x + radius * Math.cos(angle), point.y + radius * Math.sin(angle));
      if (side < 0) this.addVertex(innerVertex.x, innerVertex.y);
    }
    if (!doInnerEdgesMeet) this.addVertexPair(point.x, point.y, after, radius);
  }

  private addVertex(x: number, y: number): void {
    if (!this.isShapeOpen) this.writeVertex(x, y);
    this.isShapeOpen = true;
    this.writeVertex(x, y);
  }

  private endShape(): void {
    const lastOffset = (this.vertexCount - 1) * WORDS_PER_VERTEX;
    if (this.isShapeOpen) this.writeVertex(this.vertexData[lastOffset] ?? 0, this.vertexData[lastOffset + 1] ?? 0);
    this.isShapeOpen = false;
  }

  private writeVertex(x: number, y: number): void {
    const offset = this.vertexCount * WORDS_PER_VERTEX;
    if (offset === this.vertexData.length) this.growBuffer();
    this.vertexData[offset] = x;
    this.vertexData[offset + 1] = y;
    this.colours[offset + 2] = this.colour;
    this.vertexCount += 1;
  }

  private growBuffer(): void {
    // Copied as integers, because a colour read as a float may be a NaN, whose bits are not guaranteed to be preserved.
    const largerBuffer = new Int32Array(2 * this.colours.length);
    largerBuffer.set(this.colours);
    [this.colours, this.vertexData] = [largerBuffer, new Float32Array(largerBuffer.buffer)];
  }
}
