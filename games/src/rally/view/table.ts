import { Container, Sprite } from 'pixi.js';
import { approach, seatLook } from 'swingcast/sdk';
import type { Frame, Paint } from 'swingcast/sdk/view';
import type { Snapshot } from '../rules/snapshot.ts';
import { CELLS, RISK } from '../tuning.ts';
import { getWallPosition } from './ball-path.ts';
import { type Court, FLOOR_HEIGHT, NET_HEIGHT, TABLE_HALF_LENGTH } from './court.ts';

type Vertex = [x: number, depth: number, height: number];
type PlanePoint = [x: number, depth: number];
type Context = CanvasRenderingContext2D;

const TOP_THICKNESS = 16;
const WALL_HEIGHT = 262;
const MARGIN = 30;

const createHorizontalQuad = (left: number, right: number, near: number, far: number, height = 0): Vertex[] => [
  [left, near, height],
  [right, near, height],
  [right, far, height],
  [left, far, height],
];

const createVerticalQuad = (from: PlanePoint, to: PlanePoint, bottom: number, top: number): Vertex[] => [
  [...from, bottom],
  [...to, bottom],
  [...to, top],
  [...from, top],
];

const createFullLengthQuad = (near: number, far: number, height = 0): Vertex[] =>
  createHorizontalQuad(-TABLE_HALF_LENGTH, TABLE_HALF_LENGTH, near, far, height);

/** Draws polygons in the court's perspective projection. */
class PolygonRenderer {
  readonly context: Context;
  private readonly court: Court;

  constructor(context: Context, court: Court) {
    this.context = context;
    this.court = court;
  }

  drawPolygon(vertices: Vertex[], fill: string | CanvasGradient | null, strokeColour?: string, strokeWidth = 4): void {
    const { context } = this;
    context.beginPath();
    for (const [x, depth, height] of vertices) {
      const point = this.court.project({ x, depth, height });
      context.lineTo(point.x, point.y);
    }
    context.closePath();
    Object.assign(context, { fillStyle: fill, strokeStyle: strokeColour, lineWidth: strokeWidth, lineJoin: 'round' });
    if (fill) context.fill();
    if (strokeColour) context.stroke();
  }

  drawNet(from: PlanePoint, to: PlanePoint, height: number): void {
    this.drawPolygon(createVerticalQuad(from, to, 0, height), '#0d0a2470');
    for (let fraction = 0; fraction <= 1.001; fraction += from[1] === to[1] ? 1 / 70 : 1 / 14) {
      const strand: PlanePoint = [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
      this.drawPolygon(createVerticalQuad(strand, strand, 0, height), null, '#ffffff40', 1);
    }
    for (const fraction of [0.25, 0.5, 0.75])
      this.drawPolygon(createVerticalQuad(from, to, height * fraction, height * fraction), null, '#ffffff40', 1);
    this.drawPolygon(createVerticalQuad(from, to, height, height), null, '#ffffff', 5);
    for (const post of [from, to])
      this.drawPolygon(createVerticalQuad(post, post, -10, height + 3), null, '#ff9f43', 9);
  }
}

type Draw = (renderer: PolygonRenderer, court: Court) => void;

/** Creates a sprite from the output of `draw`, sized to the projected bounds of `vertices`. */
function createProjectedSprite(paint: Paint, court: Court, key: string, vertices: Vertex[], draw: Draw): Sprite {
  const points = vertices.map(([x, depth, height]) => court.project({ x, depth, height }));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)) - MARGIN, Math.floor(Math.min(...ys)) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - x, Math.max(...ys) + MARGIN - y];
  const texture = paint(`rally ${key} ${court.cacheKey}`, width, height, (context) => {
    context.translate(-x, -y);
    draw(new PolygonRenderer(context, court), court);
  });
  return new Sprite({ texture, x, y });
}

function drawTable(renderer: PolygonRenderer, court: Court): void {
  const shadow = createHorizontalQuad(-TABLE_HALF_LENGTH - 8, TABLE_HALF_LENGTH + 8, -0.9, 1, FLOOR_HEIGHT);
  renderer.drawPolygon(shadow, '#0d0a2450');
  for (const depth of [0.8, -0.8]) {
    const colour = depth > 0 ? '#1a1444' : '#2e2670';
    for (const x of [-340, 340])
      renderer.drawPolygon(createVerticalQuad([x - 11, depth], [x + 11, depth], FLOOR_HEIGHT, 0), colour);
    renderer.drawPolygon(createVerticalQuad([-340, depth], [340, depth], -62, -52), colour);
  }
  const nearEdge = createVerticalQuad([-TABLE_HALF_LENGTH, -1], [TABLE_HALF_LENGTH, -1], -TOP_THICKNESS, 0);
  renderer.drawPolygon(nearEdge, '#14307f', '#14307f');
  const { x, y } = court.project({ x: 0, depth: 0, height: 0 });
  const surfaceGradient = renderer.context.createRadialGradient(x, y - 40, 40, x, y, 560);
  surfaceGradient.addColorStop(0, '#3479f0');
  surfaceGradient.addColorStop(1, '#1a43b4');
  renderer.drawPolygon(createFullLengthQuad(-1, 1), surfaceGradient);
  // Shades the strips beyond `RISK.safeLane`, where a ball may go out.
  for (const side of court.mode === 'classic' ? [-1, 1] : []) {
    const safeDepth = court.getTargetDepth({ to: 0, lane: side * RISK.safeLane });
    renderer.drawPolygon(createFullLengthQuad(safeDepth, side), '#0d0a2448');
  }
  renderer.drawPolygon(createFullLengthQuad(-1, 1), null, '#ffffff', 5);
  renderer.drawPolygon(createFullLengthQuad(0, 0), null, '#ffffffaa', 2);
}

function drawNets(renderer: PolygonRenderer, court: Court): void {
  if (court.isQuartered) renderer.drawNet([-TABLE_HALF_LENGTH, 0], [TABLE_HALF_LENGTH, 0], NET_HEIGHT * 0.4);
  // Slightly slanted, because a net viewed exactly edge-on projects to a line.
  renderer.drawNet([16, 1.08], [-16, -1.08], NET_HEIGHT);
}

function getWallPanelVertices(cell: number): Vertex[] {
  const { x, depth, height } = getWallPosition(cell);
  return createVerticalQuad([x, depth - 0.27], [x, depth + 0.27], height - 34, height + 34);
}

function drawWall(renderer: PolygonRenderer): void {
  const nearEdge = createVerticalQuad([TABLE_HALF_LENGTH, -1], [TABLE_HALF_LENGTH + 26, -1], FLOOR_HEIGHT, WALL_HEIGHT);
  renderer.drawPolygon(nearEdge, '#14307f', '#14307f');
  renderer.drawPolygon(createHorizontalQuad(TABLE_HALF_LENGTH, TABLE_HALF_LENGTH + 26, -1, 1, WALL_HEIGHT), '#4f8dff');
  const face = createVerticalQuad([TABLE_HALF_LENGTH, -1], [TABLE_HALF_LENGTH, 1], 0, WALL_HEIGHT);
  renderer.drawPolygon(face, '#1a43b4', '#ffffff', 5);
  for (const cell of CELLS) renderer.drawPolygon(getWallPanelVertices(cell), '#3479f0');
}

/** The table and its nets, plus the wall in solo mode. The receiver's area is highlighted in the seat colour. */
export class Table extends Container {
  private readonly highlightsBySeat = new Map<number, Sprite>();
  private readonly panels: Sprite[] = [];

  constructor(paint: Paint, court: Court) {
    super();
    const topVertices = createFullLengthQuad(-1.1, 1.1);
    const boundingVertices = [...createFullLengthQuad(-1.1, 1.1, FLOOR_HEIGHT), ...topVertices];
    this.addChild(createProjectedSprite(paint, court, 'table', boundingVertices, drawTable));
    for (const seat of court.rotation) {
      const { end, depth } = court.getPlayerPosition(seat);
      const side = court.mode === 'classic' ? 0 : depth;
      const areaVertices = createHorizontalQuad(0, end * TABLE_HALF_LENGTH, side > 0 ? 0 : -1, side < 0 ? 0 : 1);
      const { colour } = seatLook(seat);
      const highlight = createProjectedSprite(paint, court, `light ${seat} ${end} ${depth}`, areaVertices, (renderer) =>
        renderer.drawPolygon(areaVertices, `${colour}${court.mode === 'classic' ? '30' : 'bb'}`, colour, 7),
      );
      highlight.alpha = 0;
      this.highlightsBySeat.set(seat, this.addChild(highlight));
    }
    this.addChild(createProjectedSprite(paint, court, 'nets', [...topVertices, [0, 1.1, NET_HEIGHT]], drawNets));
    if (court.hasWall) this.addWall(paint, court);
  }

  draw({ phase, turn, ball }: Snapshot, { matchMs, deltaMs }: Frame): void {
    const isInPlay = phase === 'serve' || (phase === 'rally' && !ball?.fault);
    for (const [seat, highlight] of this.highlightsBySeat) {
      highlight.alpha = approach(highlight.alpha, isInPlay && seat === turn ? 1 : 0, deltaMs, 60);
      highlight.visible = highlight.alpha > 0.02;
    }
    const sinceWallMs = matchMs - (ball?.wallAtMs ?? Infinity);
    this.panels.forEach((panel, cell) => {
      panel.visible = cell === ball?.shot.cell && sinceWallMs >= 0 && sinceWallMs < 700;
      if (panel.visible) panel.alpha = 1 - sinceWallMs / 700;
    });
  }

  private addWall(paint: Paint, court: Court): void {
    const bounds = createVerticalQuad([TABLE_HALF_LENGTH, 1], [TABLE_HALF_LENGTH + 26, -1], FLOOR_HEIGHT, WALL_HEIGHT);
    this.addChild(createProjectedSprite(paint, court, 'wall', bounds, drawWall));
    for (const cell of CELLS) {
      const vertices = getWallPanelVertices(cell);
      const drawPanel: Draw = (renderer) => renderer.drawPolygon(vertices, '#ffd23f', '#ffffff');
      this.panels.push(this.addChild(createProjectedSprite(paint, court, `panel ${cell}`, vertices, drawPanel)));
    }
  }
}
