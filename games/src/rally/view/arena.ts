import { Container, Sprite } from 'pixi.js';
import { COLOURS, FONT, type Setup, STAGE_HEIGHT, STAGE_WIDTH } from 'swingcast/sdk';
import type { Scene } from 'swingcast/sdk/view';
import { type Court, FLOOR_HEIGHT } from './court.ts';
import { Crowd, STAND_HEIGHT } from './crowd.ts';

const BARRIER_HEIGHT = 54;

type Context = CanvasRenderingContext2D;

function setVerticalGradient(context: Context, top: number, bottom: number, colours: string[]): void {
  const fill = context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => fill.addColorStop(index / (colours.length - 1), colour));
  context.fillStyle = fill;
}

function drawFloor(context: Context, court: Court, top: number): void {
  setVerticalGradient(context, top, STAGE_HEIGHT, ['#3a1a5e', '#4a1d62', '#1a0f38', COLOURS.night]);
  context.fillRect(0, top, STAGE_WIDTH, STAGE_HEIGHT);
  context.strokeStyle = '#ffffff10';
  context.lineWidth = 2;
  for (let x = -1800; x <= 1800; x += 120) {
    const far = court.project({ x, depth: court.camera.barrierDepth, height: FLOOR_HEIGHT });
    const near = court.project({ x, depth: -3, height: FLOOR_HEIGHT });
    context.stroke(new Path2D(`M${far.x} ${far.y}L${near.x} ${near.y}`));
  }
  const centre = court.project({ x: 0, depth: 0, height: FLOOR_HEIGHT });
  context.save();
  context.translate(centre.x, centre.y - 20);
  context.scale(1, court.hasGrids ? 0.27 : 0.45);
  const spotlightGradient = context.createRadialGradient(0, 0, 200, 0, 0, 1000);
  spotlightGradient.addColorStop(0, '#ff8f7a77');
  spotlightGradient.addColorStop(0.6, '#e0569a38');
  spotlightGradient.addColorStop(1, '#e0569a00');
  context.fillStyle = spotlightGradient;
  context.fillRect(-1000, -1000, 2000, 2000);
  context.restore();
}

function drawBeams(context: Context, floorY: number): void {
  for (const [x, offsetX] of [
    [180, 430],
    [700, 130],
    [1220, -130],
    [1740, -430],
  ] as const) {
    setVerticalGradient(context, 0, floorY + 200, ['#a98bff38', '#a98bff14', '#a98bff00']);
    context.fill(new Path2D(`M${x - 14} -10h28L${x + offsetX + 230} ${floorY + 200}h-460z`));
  }
}

function drawBarrier(context: Context): void {
  setVerticalGradient(context, 0, BARRIER_HEIGHT, ['#1d1654', '#100c30']);
  context.fillRect(0, 0, STAGE_WIDTH, BARRIER_HEIGHT);
  context.font = `600 28px ${FONT}`;
  context.textAlign = 'center';
  for (let panelIndex = 0; panelIndex < 6; panelIndex += 1) {
    context.fillStyle = '#382e86';
    context.fillText(panelIndex % 2 ? 'R A L L Y' : 'SWINGCAST', 160 + panelIndex * 320, 39);
    context.fillStyle = COLOURS.night;
    context.fillRect(panelIndex * 320 - 2, 0, 4, BARRIER_HEIGHT);
  }
  const stripGradient = context.createLinearGradient(0, 0, STAGE_WIDTH, 0);
  ['#ff6b7a', '#a98bff', '#45c4ff'].forEach((colour, index) => stripGradient.addColorStop(index / 2, colour));
  context.fillStyle = stripGradient;
  context.fillRect(0, 0, STAGE_WIDTH, 3);
}

/** The background: stands, lights and floor. */
export class Arena extends Container {
  readonly crowd: Crowd;

  constructor(scene: Scene, court: Court, setup: Setup) {
    super();
    const { paint } = scene;
    const floorY = Math.round(court.project({ x: 0, depth: court.camera.barrierDepth, height: FLOOR_HEIGHT }).y);
    const backgroundTexture = paint(`rally hall ${court.cacheKey}`, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, (context) => {
      context.scale(0.5, 0.5);
      setVerticalGradient(context, 0, floorY, [COLOURS.night, '#120e33', '#1b1450']);
      context.fillRect(0, 0, STAGE_WIDTH, floorY);
      drawFloor(context, court, floorY);
      drawBeams(context, floorY);
    });
    this.crowd = new Crowd(scene, setup, floorY - BARRIER_HEIGHT - STAND_HEIGHT + 16);
    const barrierTexture = paint('rally barrier', STAGE_WIDTH, BARRIER_HEIGHT, drawBarrier);
    this.addChild(new Sprite({ texture: backgroundTexture, scale: 2 }), this.crowd);
    this.addChild(new Sprite({ texture: barrierTexture, y: floorY - BARRIER_HEIGHT }));
  }
}
