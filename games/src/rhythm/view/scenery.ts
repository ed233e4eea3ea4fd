// The decoration behind the rail, dim enough for notes to stay legible. FEVER and TRANCE each add a layer.
import { COLOURS, type Vec2 } from 'swingcast/sdk';
import { createRegularPolygon } from './curves.ts';
import { isOutside } from './layout.ts';
import { blendColours, getRainbowColour, RAINBOW, TIER_COLOURS } from './palette.ts';
import type { FrameState, RenderContext } from './render-context.ts';

const EQUALISER_BAR_COUNT = 5 * RAINBOW.length;
const RAY_COLOUR = '#b9a4ff';

/** Hashes two coordinates to a number from 0 to 1, so that scenery needs no state. */
function hashToUnit(a: number, b = 0): number {
  const scaledSine = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return scaledSine - Math.floor(scaledSine);
}

/** Returns the cells of a background grid that can be visible at any camera rotation. */
function getVisibleCells(
  context: RenderContext,
  spacing: number,
  parallax: number,
): Record<'columns' | 'rows', number[]> {
  const { camera, pane } = context;
  const cellRadius = Math.min(12, Math.hypot(pane.width, pane.height) / 2 / (camera.scale * parallax * spacing));
  const cellCount = Math.ceil(2 * cellRadius) + 2;
  const listCellIndexes = (centre: number): number[] =>
    Array.from({ length: cellCount }, (_, index) => Math.floor(centre / spacing - cellRadius) + index);
  return { columns: listCellIndexes(camera.focus.x), rows: listCellIndexes(camera.focus.y) };
}

function drawGrid(context: RenderContext, { pulse }: FrameState, colour: string): void {
  const [spacing, parallax] = [1.2, 0.55];
  const { columns, rows } = getVisibleCells(context, spacing, parallax);
  const projectCell = (column = 0, row = 0): Vec2 =>
    context.camera.project({ x: column * spacing, y: row * spacing }, parallax);
  const lines = [
    ...columns.map((column) => [projectCell(column, rows[0]), projectCell(column, rows[rows.length - 1])]),
    ...rows.map((row) => [projectCell(columns[0], row), projectCell(columns[columns.length - 1], row)]),
  ];
  context.pen.lines(lines, 2, colour, 0.1 + 0.05 * pulse);
}

function drawShapes(context: RenderContext, { pulse, sceneryBeat, fever }: FrameState, colour: string): void {
  const { camera, pen, pane } = context;
  const [spacing, parallax] = [4.6, 0.34];
  const { columns, rows } = getVisibleCells(context, spacing, parallax);
  for (const column of columns) {
    for (const row of rows) {
      const [jitterX, jitterY] = [hashToUnit(column, row), hashToUnit(row + 7, column)];
      const centre = camera.project({ x: (column + jitterX) * spacing, y: (row + jitterY) * spacing }, parallax);
      const radius = pane.size * (30 + 90 * hashToUnit(column + 3, row) ** 2) * (1 + pulse * (0.06 + 0.1 * fever));
      if (isOutside(pane, centre, radius)) continue;
      const sideCount = [3, 4, 6][Math.floor(jitterX * 30) % 3] ?? 3;
      const angle = jitterX * 9 + sceneryBeat * (jitterY - 0.5) * 0.3;
      const outline = createRegularPolygon(centre, radius, sideCount, angle);
      pen.polygon(outline, colour, 0.05);
      pen.line(outline, 3 * pane.size, colour, 0.22);
    }
  }
}

function drawEqualiser({ pane, pen }: RenderContext, { sceneryBeat, pulse, fever, trance }: FrameState): void {
  const width = pane.width / EQUALISER_BAR_COUNT;
  const barsPerColour = EQUALISER_BAR_COUNT / RAINBOW.length;
  RAINBOW.forEach((hue, bandIndex) => {
    const colour = blendColours(TIER_COLOURS.fever, hue, trance);
    for (let barIndex = bandIndex * barsPerColour; barIndex < (bandIndex + 1) * barsPerColour; barIndex += 1) {
      const offsetFromCentre = (2 * barIndex + 1) / EQUALISER_BAR_COUNT - 1;
      const baseLevel = 0.25 + 0.2 * Math.sin(barIndex * 0.9 + sceneryBeat * 2);
      const level = baseLevel + 0.6 * pulse * hashToUnit(barIndex, Math.floor(sceneryBeat));
      const height = fever * level * (0.45 + offsetFromCentre ** 2) * 190 * pane.size;
      const [x, top] = [pane.x + (barIndex + 0.12) * width, pane.y + pane.height - height];
      pen.rectangle({ x, y: top, width: width * 0.76, height }, colour, 0.42 * fever);
      pen.rectangle({ x, y: top - 12 * pane.size, width: width * 0.76, height: 6 * pane.size }, colour, 0.42 * fever);
    }
  });
}

function drawStreaks({ pane, pen, scene }: RenderContext, { sceneryBeat, fever, trance }: FrameState): void {
  const maxRadius = Math.hypot(pane.width, pane.height) / 2;
  for (let streakIndex = 0; streakIndex < (18 + 14 * trance) * scene.detail * pane.size; streakIndex += 1) {
    const phase = sceneryBeat * 0.45 + hashToUnit(streakIndex);
    const [age, angle] = [phase - Math.floor(phase), hashToUnit(streakIndex, Math.floor(phase)) * 2 * Math.PI];
    const getRadialPoint = (fraction: number): Vec2 => ({
      x: pane.centre.x + Math.cos(angle) * maxRadius * fraction,
      y: pane.centre.y + Math.sin(angle) * maxRadius * fraction,
    });
    const colour = trance > 0.5 ? getRainbowColour(streakIndex) : TIER_COLOURS.fever;
    const points = [getRadialPoint(0.3 + 0.7 * age ** 2), getRadialPoint(0.33 + 0.95 * age ** 2)];
    pen.line(points, (2 + 4 * age) * pane.size, colour, 0.6 * age * fever);
  }
}

function drawTunnel({ pane, pen }: RenderContext, { sceneryBeat, fever, trance }: FrameState): void {
  const maxRadius = Math.hypot(pane.width, pane.height) * 0.6;
  const ringCount = 7;
  for (let ringIndex = 0; ringIndex < ringCount; ringIndex += 1) {
    const spawnBeat = Math.floor(sceneryBeat) - ringIndex;
    const age = (sceneryBeat - spawnBeat) / ringCount;
    const angle = sceneryBeat * 0.06 + trance * age * 0.9;
    const outline = createRegularPolygon(pane.centre, maxRadius * (0.1 + 0.9 * age ** 2), 6, angle);
    const colour = blendColours(TIER_COLOURS.fever, getRainbowColour(spawnBeat), trance);
    pen.line(outline, (2 + (8 + 12 * trance) * age ** 2) * pane.size, colour, age * (0.4 * fever + 0.3 * trance));
  }
}

function drawRays({ pane, pen }: RenderContext, { sceneryBeat, trance, pulse }: FrameState): void {
  const rayVertices = createRegularPolygon(pane.centre, pane.width + pane.height, 28, -sceneryBeat * 0.05);
  for (let rayIndex = 0; rayIndex < 14; rayIndex += 1) {
    const triangle = [pane.centre, ...rayVertices.slice(2 * rayIndex, 2 * rayIndex + 2)];
    pen.polygon(triangle, RAY_COLOUR, trance * (0.08 + 0.03 * pulse));
  }
}

export function drawScenery(context: RenderContext, frameState: FrameState, sectionColour: string): void {
  const colour = blendColours(sectionColour, COLOURS.text, 0.15 + 0.3 * frameState.fever);
  const { detail } = context.scene;
  if (frameState.trance > 0.01 && detail > 0.5) drawRays(context, frameState);
  drawGrid(context, frameState, colour);
  if (detail > 0.25) drawShapes(context, frameState, colour);
  if (frameState.fever < 0.01) return;
  drawTunnel(context, frameState);
  drawEqualiser(context, frameState);
  if (detail > 0.25 && !context.scene.calm) drawStreaks(context, frameState);
}
