import { clamp, COLOURS, createRandom, easeOut, seatLook, type Vec2 } from 'swingcast/sdk';
import { type Frame, Pen } from 'swingcast/sdk/view';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { ALLEY, ALLEY_COLOURS, getNeighbourLaneXs } from './alley.ts';
import type { Camera } from './camera.ts';
import type { Reaction } from './crowd.ts';

const FASCIA_HEIGHT = 0.13;
const MURAL_Z = ALLEY.openingZ + FASCIA_HEIGHT;
const SUN_RADIUS = 0.8;
const SKY_COLOURS = ['#6a2a8c', '#53237f', '#3e1c70', '#2c1660', '#211255'];
const RAY_COUNT = 9;
const LETTERBOX_RATIO = 0.09;

const HALF_CIRCLE_ANGLES = Array.from({ length: 25 }, (_, index) => (index * Math.PI) / 24);

function generateStars(): Vec2[] {
  const random = createRandom('stars');
  return Array.from({ length: 60 }, () => ({ x: random.between(-7, 7), y: random.between(1.3, 4) }));
}

/** The wall above the pin openings, with a sunset mural in the player's colour. It hides the tops of flying pins. */
export class Wall {
  readonly pen: Pen;
  private readonly stars = generateStars();
  private readonly camera: Camera;

  constructor(camera: Camera) {
    this.camera = camera;
    this.pen = new Pen(camera.pane);
  }

  draw(lane: LaneSnapshot, reaction: Reaction, { pageMs }: Frame, reducedMotion: boolean): void {
    const { colour } = seatLook(lane.seat);
    const neighbourLaneXs = getNeighbourLaneXs(this.camera);
    this.pen.clear();
    this.drawSky();
    if (reaction.valence > 0) this.drawRays(reaction.valence * clamp(reaction.ageMs / 200), reducedMotion ? 0 : pageMs);
    this.drawSun(colour);
    for (const x of neighbourLaneXs) this.drawHill(x);
    this.drawOpenings(neighbourLaneXs, colour);
    if (lane.phase === 'replay') this.drawLetterbox(reducedMotion ? 1 : easeOut(lane.phaseMs / 250));
  }

  private projectPoint(x: number, z: number): Vec2 {
    return this.camera.project(x, ALLEY.frontY, z);
  }

  private toStageUnits(length: number): number {
    return length * this.camera.getScaleAt(ALLEY.frontY);
  }

  private drawPanel(left: number, right: number, bottom: number, top: number, colour: string, alpha = 1): void {
    const size = { width: this.toStageUnits(right - left), height: this.toStageUnits(top - bottom) };
    this.pen.rectangle({ ...this.projectPoint(left, top), ...size }, colour, alpha);
  }

  private drawNeonLine(points: Vec2[], colour: string, width = 0.018): void {
    this.pen.line(points, this.toStageUnits(3.5 * width), colour, 0.22);
    this.pen.line(points, this.toStageUnits(width), colour);
  }

  private drawSky(): void {
    const halfWidth = this.camera.getHalfWidthAt(ALLEY.frontY) + 0.1;
    const getBandZ = (bandIndex: number): number => MURAL_Z + 0.25 * bandIndex;
    this.drawPanel(-halfWidth, halfWidth, getBandZ(SKY_COLOURS.length) - 0.02, 6, ALLEY_COLOURS.wall);
    SKY_COLOURS.forEach((colour, bandIndex) =>
      this.drawPanel(-halfWidth, halfWidth, getBandZ(bandIndex) - 0.02, getBandZ(bandIndex + 1), colour),
    );
    const visibleStars = this.stars.filter(({ x }) => Math.abs(x) < halfWidth);
    const dashes = visibleStars.map(({ x, y }) => [this.projectPoint(x - 0.012, y), this.projectPoint(x + 0.012, y)]);
    this.pen.lines(dashes, this.toStageUnits(0.024), '#ffffff', 0.6);
  }

  private drawRays(strength: number, pageMs: number): void {
    const getRayTip = (rayPosition: number): Vec2 => {
      const angle = Math.PI * clamp(rayPosition / RAY_COUNT);
      return this.projectPoint(8 * Math.cos(angle), MURAL_Z + 8 * Math.sin(angle));
    };
    const phase = (pageMs / 900) % 1;
    for (let rayIndex = -1; rayIndex < RAY_COUNT; rayIndex += 1) {
      const corners = [this.projectPoint(0, MURAL_Z), getRayTip(rayIndex + phase), getRayTip(rayIndex + phase + 0.5)];
      this.pen.polygon(corners, COLOURS.gold, 0.4 * strength);
    }
  }

  private drawSun(colour: string): void {
    const getArcPoints = (radius: number): Vec2[] =>
      HALF_CIRCLE_ANGLES.map((angle) =>
        this.projectPoint(radius * Math.cos(angle), MURAL_Z + radius * Math.sin(angle)),
      );
    this.pen.polygon(getArcPoints(1.35 * SUN_RADIUS), colour, 0.12);
    this.pen.polygon(getArcPoints(1.16 * SUN_RADIUS), colour, 0.2);
    this.pen.polygon(getArcPoints(SUN_RADIUS), colour);
    this.pen.polygon(getArcPoints(0.72 * SUN_RADIUS), '#ffffff', 0.25);
    for (const slat of [0, 1, 2, 3]) {
      const z = 0.05 + 0.115 * slat;
      const halfChord = Math.sqrt(SUN_RADIUS * SUN_RADIUS - z * z) + 0.005;
      this.drawPanel(-halfChord, halfChord, MURAL_Z + z, MURAL_Z + z + 0.052 - 0.011 * slat, '#5d2685');
    }
  }

  private drawHill(x: number): void {
    const laneIndex = Math.round(Math.abs(x) / ALLEY.lanePitch);
    const peak = this.projectPoint(x + 0.15 * Math.sign(x), MURAL_Z + (laneIndex % 2 === 1 ? 0.55 : 0.9));
    const outline = [this.projectPoint(x - 0.95, MURAL_Z), peak, this.projectPoint(x + 0.95, MURAL_Z)];
    this.pen.polygon(outline, '#170e45');
    const ridge = [peak, this.projectPoint(x - 0.25 * Math.sign(x), MURAL_Z)];
    this.pen.line(ridge, this.toStageUnits(0.01), ALLEY_COLOURS.cyan, 0.35);
    this.drawNeonLine(outline, laneIndex % 2 === 1 ? ALLEY_COLOURS.cyan : ALLEY_COLOURS.pink);
  }

  private drawOpenings(neighbourLaneXs: number[], colour: string): void {
    const halfWidth = this.camera.getHalfWidthAt(ALLEY.frontY) + 0.1;
    const { wallX, lanePitch, openingZ } = ALLEY;
    this.drawPanel(-halfWidth, halfWidth, openingZ, MURAL_Z, COLOURS.panel);
    for (const x of [0, ...neighbourLaneXs]) {
      this.drawPanel(x - lanePitch / 2 - 0.01, x - wallX, 0, openingZ + 0.01, COLOURS.panel);
      this.drawPanel(x + wallX, x + lanePitch / 2 + 0.01, 0, openingZ + 0.01, COLOURS.panel);
    }
    const muralEdge = [this.projectPoint(-halfWidth, MURAL_Z), this.projectPoint(halfWidth, MURAL_Z)];
    this.drawNeonLine(muralEdge, ALLEY_COLOURS.pink, 0.012);
    const leftEdge = [this.projectPoint(-wallX, 0), this.projectPoint(-wallX, openingZ)];
    this.drawNeonLine([...leftEdge, this.projectPoint(wallX, openingZ), this.projectPoint(wallX, 0)], colour);
  }

  private drawLetterbox(progress: number): void {
    const { pane } = this.camera;
    const height = progress * LETTERBOX_RATIO * pane.height;
    this.pen.rectangle({ ...pane, height: 1.8 * height }, '#000000', 0.85);
    this.pen.rectangle({ ...pane, y: pane.y + pane.height - height, height }, '#000000', 0.85);
  }
}
