import { clamp, COLOURS, createRandom, seatLook, type Vec2 } from 'swingcast/sdk';
import { type Frame, Pen, type Scene } from 'swingcast/sdk/view';
import { FULL_RACK, getPinSpot } from '../rack.ts';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { LANE } from '../tuning.ts';
import { ALLEY, ALLEY_COLOURS, getNeighbourLaneXs } from './alley.ts';
import type { Camera } from './camera.ts';

const BOARD_WIDTH = (2 * LANE.halfWidth) / LANE.boards;
const ARROW_OFFSETS = [-3, -2, -1, 0, 1, 2, 3];
const LIGHT_GAP_METRES = 1.5;
const AIM_DASH_COUNT = 16;

/** Generates every second board, each in two segments with a random shade. */
function generateBoards(): { x: number; jointY: number; shades: number[] }[] {
  const random = createRandom('boards');
  return Array.from({ length: (LANE.boards - 1) / 2 }, (_, index) => ({
    x: -LANE.halfWidth + (2 * index + 1) * BOARD_WIDTH,
    jointY: random.between(1, 17),
    shades: [random.between(0.06, 0.26), random.between(0.06, 0.26)],
  }));
}

/** Draws the floor and everything behind the pins: the lanes, the pit, the aim line and the ball's trail. */
export class Floor {
  readonly pen: Pen;
  private readonly boards = generateBoards();
  private readonly camera: Camera;

  constructor(camera: Camera) {
    this.camera = camera;
    this.pen = new Pen(camera.pane);
  }

  draw(lane: LaneSnapshot, ball: Vec2 | null, { pageMs }: Frame, { calm: reducedMotion, detail }: Scene): void {
    const { pen, camera } = this;
    const { colour } = seatLook(lane.seat);
    pen.clear();
    pen.rectangle(camera.pane, ALLEY_COLOURS.pit);
    for (const x of getNeighbourLaneXs(camera)) this.drawLane(x, '#4a3260', '#6f5c8a');
    this.drawLane(0, ALLEY_COLOURS.maple, ALLEY_COLOURS.deck);
    if (detail > 0.25) this.drawWood(colour);
    this.drawMarkings();
    this.drawLights(colour, reducedMotion ? 0 : pageMs);
    if (lane.hasBumpers) this.drawBumpers();
    this.drawTrail(lane, ball, colour);
    if (lane.phase === 'aiming') this.drawAim(lane, reducedMotion ? 0 : pageMs);
  }

  private drawStrip(left: number, right: number, fromY: number, toY: number, colour: string, alpha = 1): void {
    const { camera } = this;
    const nearY = Math.max(fromY, camera.nearY);
    if (nearY >= toY) return;
    const corners = [
      camera.project(left, nearY),
      camera.project(right, nearY),
      camera.project(right, toY),
      camera.project(left, toY),
    ];
    this.pen.polygon(corners, colour, alpha);
  }

  private drawSideWall(x: number, fromY: number, toY: number, height: number, colour: string, alpha = 1): void {
    const { camera } = this;
    const corners = [
      camera.project(x, fromY),
      camera.project(x, toY),
      camera.project(x, toY, height),
      camera.project(x, fromY, height),
    ];
    this.pen.polygon(corners, colour, alpha);
  }

  private drawLane(x: number, woodColour: string, deckColour: string): void {
    const { halfWidth, pitY } = LANE;
    const halfPitch = ALLEY.lanePitch / 2;
    this.drawStrip(x - halfPitch, x + halfPitch + 0.01, -Infinity, 0, x === 0 ? ALLEY_COLOURS.approach : '#382652');
    this.drawStrip(x - halfPitch, x + halfPitch + 0.01, 0, ALLEY.frontY, ALLEY_COLOURS.cap);
    this.drawStrip(x - ALLEY.wallX, x + ALLEY.wallX, 0, pitY, ALLEY_COLOURS.gutter);
    this.drawStrip(x - ALLEY.wallX + 0.07, x + ALLEY.wallX - 0.07, 0, pitY, ALLEY_COLOURS.gutterBed);
    this.drawStrip(x - halfWidth, x + halfWidth, 0, ALLEY.frontY, woodColour);
    this.drawStrip(x - halfWidth, x + halfWidth, ALLEY.frontY, pitY, deckColour);
    for (const side of [-1, 1])
      this.drawSideWall(x + side * ALLEY.wallX, ALLEY.frontY, pitY, 1, ALLEY_COLOURS.kickback);
  }

  private drawWood(colour: string): void {
    for (const { x, jointY, shades } of this.boards) {
      this.drawStrip(x, x + BOARD_WIDTH, -Infinity, jointY, ALLEY_COLOURS.board, shades[0]);
      this.drawStrip(x, x + BOARD_WIDTH, jointY, ALLEY.frontY, ALLEY_COLOURS.board, shades[1]);
    }
    // Reflection of the sign above the pins.
    for (const lengthRatio of [1, 0.72, 0.44]) {
      const width = LANE.halfWidth * (1.25 - lengthRatio);
      const fromY = ALLEY.frontY * (1 - lengthRatio) - 4;
      this.drawStrip(-width, width, fromY, ALLEY.frontY, lengthRatio < 0.5 ? colour : '#ffffff', 0.09);
    }
  }

  private drawMarkings(): void {
    const { camera, pen } = this;
    this.drawStrip(-ALLEY.wallX, ALLEY.wallX, -0.07, 0.07, COLOURS.panel);
    for (const arrowOffset of ARROW_OFFSETS) {
      const x = 5 * arrowOffset * BOARD_WIDTH;
      const y = 4.6 - 0.4 * Math.abs(arrowOffset);
      if (y < camera.nearY - 1) continue;
      const corners = [camera.project(x - 0.026, y), camera.project(x + 0.026, y), camera.project(x, y + 0.85)];
      pen.polygon(corners, '#6b2d1a', 0.8);
    }
    if (camera.travel < 0.5) return;
    for (const { x, y } of FULL_RACK.map(getPinSpot))
      this.drawStrip(x - 0.028, x + 0.028, y - 0.03, y + 0.03, ALLEY_COLOURS.board, 0.5);
  }

  /** Draws lights along both sides, with a brightness wave that travels towards the pins. */
  private drawLights(colour: string, pageMs: number): void {
    const x = (ALLEY.wallX + ALLEY.lanePitch / 2) / 2;
    for (const side of [-x, x]) {
      this.drawStrip(side - 0.045, side + 0.045, 0, ALLEY.frontY, colour, 0.3);
      for (let y = 0.3; y < ALLEY.frontY - 1; y += LIGHT_GAP_METRES) {
        const glow = 0.7 + 0.3 * Math.sin(y / 2.5 - pageMs / 420);
        this.drawStrip(side - 0.016, side + 0.016, y, y + 1.1, colour, glow);
      }
    }
  }

  private drawBumpers(): void {
    const { camera } = this;
    const nearY = Math.max(0, camera.nearY - 1);
    for (const side of [-1, 1]) {
      const x = side * LANE.halfWidth;
      this.drawSideWall(x, nearY, ALLEY.frontY, 0.09, '#1f8fb5');
      const topCorners = [
        camera.project(x, nearY, 0.09),
        camera.project(x, ALLEY.frontY, 0.09),
        camera.project(x + side * 0.06, ALLEY.frontY, 0.09),
        camera.project(x + side * 0.06, nearY, 0.09),
      ];
      this.pen.polygon(topCorners, ALLEY_COLOURS.cyan);
    }
  }

  /** The trail is bright behind a rolling ball and faint while the next ball is aimed. */
  private drawTrail({ trail, phase, seat }: LaneSnapshot, ball: Vec2 | null, colour: string): void {
    const { camera } = this;
    if (phase === 'waiting' || phase === 'replay') return;
    const fullTrail = phase === 'rolling' && ball && ball.y < LANE.pitY ? [...trail, ball] : trail;
    const points = fullTrail.filter(({ y }) => y > camera.nearY - 1).map(({ x, y }) => camera.project(x, y));
    if (points.length < 2) return;
    const width = 0.03 * camera.getScaleAt(LANE.headPinY);
    if (phase === 'aiming') return this.pen.line(points, width, seatLook(seat).shade, 0.3);
    this.pen.line(points, 2.2 * width, colour, 0.55);
    this.pen.line(points, 0.6 * width, '#ffffff', 0.8);
  }

  private drawAim({ line, phaseMs, armPosition, seat }: LaneSnapshot, pageMs: number): void {
    const { camera, pen } = this;
    const { colour, shade } = seatLook(seat);
    const alpha = clamp(phaseMs / 300 - 1.5);
    const endY = LANE.headPinY - 1.6;
    const project = (y: number, offset: number): Vec2 => camera.project(line.x + line.slope * y + offset, y);
    // The dashes stop scrolling while the thumb is down, to indicate that the aim is locked.
    const dashPhase = armPosition === null ? (pageMs / 700) % 1 : 0;
    for (let dashIndex = 0; dashIndex < AIM_DASH_COUNT; dashIndex += 1) {
      const y = ((dashIndex + dashPhase) * endY) / AIM_DASH_COUNT;
      const toY = Math.min(endY, y + (armPosition === null ? 0.6 : 1.05));
      pen.polygon([project(y, -0.017), project(y, 0.017), project(toY, 0.017), project(toY, -0.017)], shade, alpha);
    }
    const arrow = [project(endY - 1.6, -0.11), project(endY - 1.6, 0.11), project(endY + 1.1, 0)];
    pen.polygon(arrow, colour, alpha);
    pen.line([...arrow, ...arrow.slice(0, 2)], 3, shade, alpha);
  }
}
