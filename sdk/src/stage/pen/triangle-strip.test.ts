import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TriangleStrip, WORDS_PER_VERTEX } from './triangle-strip.ts';

const WHITE = { colour: '#ffffff', alpha: 1 };
const createPoint = (x, y) => ({ x, y });
const computeCrossProduct = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function triangulate(...shapes) {
  const strip = new TriangleStrip();
  strip.build(shapes);
  const getVertex = (index) =>
    createPoint(strip.vertexData[index * WORDS_PER_VERTEX], strip.vertexData[index * WORDS_PER_VERTEX + 1]);
  return Array.from({ length: Math.max(0, strip.vertexCount - 2) }, (_, firstIndex) =>
    [0, 1, 2].map((offset) => getVertex(firstIndex + offset)),
  );
}

const computeArea = (triangles) =>
  triangles.reduce((sum, [a, b, c]) => sum + Math.abs(computeCrossProduct(a, b, c)) / 2, 0);

const containsPoint = (triangles, point) =>
  triangles.some(([a, b, c]) => {
    const sides = [
      computeCrossProduct(a, b, point),
      computeCrossProduct(b, c, point),
      computeCrossProduct(c, a, point),
    ];
    return (
      Math.abs(computeCrossProduct(a, b, c)) > 0.01 &&
      (sides.every((side) => side >= 0) || sides.every((side) => side <= 0))
    );
  });

function getDistanceToPolyline(points, { x, y }) {
  const distances = points.slice(1).map((to, index) => {
    const from = points[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const fraction = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(x - from.x - fraction * dx, y - from.y - fraction * dy);
  });
  return Math.min(...distances);
}

test('separate shapes cover their areas exactly once, and nothing between them', () => {
  const square = {
    ...WHITE,
    vertices: [createPoint(0, 0), createPoint(10, 0), createPoint(10, 10), createPoint(0, 10)],
  };
  const polylines = [0, 50].map((y) => [
    createPoint(100, y),
    createPoint(100, y),
    createPoint(130, y),
    createPoint(140, y),
  ]);
  expect(computeArea(triangulate(square, { ...WHITE, lines: polylines, width: 4, cap: 'butt' }))).toBeCloseTo(
    100 + 2 * 160,
    2,
  );
});

test('a zero-length line produces no triangles', () => {
  expect(
    triangulate({
      ...WHITE,
      lines: [[], [createPoint(1, 1)], [createPoint(2, 2), createPoint(2, 2)]],
      width: 4,
      cap: 'round',
    }),
  ).toEqual([]);
});

test('a polyline with round caps covers exactly the points within its radius, for any bends', async () => {
  const headings = fc.array(fc.integer({ min: -180, max: 180 }), { minLength: 1, maxLength: 5 });
  const arbitraryProbes = fc.array(fc.tuple(fc.nat(5), fc.nat(60), fc.nat(60)), { minLength: 40, maxLength: 40 });
  const property = fc.property(headings, arbitraryProbes, (degrees, probes) => {
    const points = [createPoint(0, 0)];
    for (const angle of degrees.map((heading) => (heading * Math.PI) / 180)) {
      points.push(createPoint(points.at(-1).x + 60 * Math.cos(angle), points.at(-1).y + 60 * Math.sin(angle)));
    }
    const triangles = triangulate({ ...WHITE, lines: [points], width: 40, cap: 'round' });
    for (const [index, x, y] of probes) {
      const corner = points[index % points.length];
      const probe = createPoint(corner.x + x - 30.3, corner.y + y - 30.1);
      const distance = getDistanceToPolyline(points, probe);
      if (Math.abs(distance - 20) <= 1) continue;
      expect(containsPoint(triangles, probe)).toBe(distance < 20);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('colours are packed as RGBA bytes, and are preserved when the buffer grows', () => {
  const strip = new TriangleStrip();
  const shape = { colour: '#12ff9f', alpha: 1, vertices: [createPoint(0, 0), createPoint(1, 0), createPoint(0, 1)] };
  strip.build(Array.from({ length: 2000 }, () => shape));
  const getColourBytes = (vertexIndex) => [
    ...new Uint8Array(strip.vertexData.buffer, 4 * (vertexIndex * WORDS_PER_VERTEX + 2), 4),
  ];
  expect(strip.vertexCount).toBe(10_000);
  expect([getColourBytes(0), getColourBytes(9999)]).toEqual([0, 1].map(() => [0x12, 0xff, 0x9f, 0xff]));
});
