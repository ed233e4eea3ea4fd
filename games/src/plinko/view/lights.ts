import { Container, Sprite, type Texture } from 'pixi.js';
import { approach, COLOURS } from 'swingcast/sdk';
import { centred, type Frame, type Paint, type Scene } from 'swingcast/sdk/view';
import { BUCKETS, getBucketIndex, JACKPOT_BUCKET, type Pin, PINS } from '../board.ts';
import type { DropperSnapshot, Snapshot } from '../rules/snapshot.ts';
import { BOARD } from '../tuning.ts';
import { BULBS } from './cabinet-art.ts';
import { addColourStops, createCirclePath, drawWithGlow, fillPath } from './canvas-helpers.ts';
import { FLOOR_Y, getBucketColour, PLAYFIELD, SCALE, toStageX, toStageY } from './layout.ts';

const LIT_PIN_SIZE = 128;
const STAR_PATH = 'M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14z';

/** `side` is 0 for a pin, and -1 or 1 for a bumper, of which only the half outside the wall is drawn. */
function getLitPinTexture(paint: Paint, side: number): Texture {
  return paint(`plinko lit pin ${side}`, LIT_PIN_SIZE, LIT_PIN_SIZE, (context) => {
    const [halfSize, radius] = [LIT_PIN_SIZE / 2, BOARD.pinRadius * SCALE];
    context.translate(halfSize, halfSize);
    const gradient = context.createRadialGradient(0, 0, 2, 0, 0, radius);
    addColourStops(gradient, '#ffffff', '#fff6cf', '#ffb84d');
    drawWithGlow(context, COLOURS.accent, 30, () => fillPath(context, createCirclePath(0, 0, radius), gradient));
    drawWithGlow(context, COLOURS.gold, 14, () => fillPath(context, createCirclePath(0, 0, radius), gradient));
    fillPath(context, new Path2D(STAR_PATH), '#ff9f43');
    context.clearRect(0, -halfSize, side * halfSize, LIT_PIN_SIZE);
  });
}

function getBeamTexture(paint: Paint, colour: string): Texture {
  return paint(`plinko beam ${colour}`, 8, 128, (context) => {
    const gradient = context.createLinearGradient(0, 0, 0, 128);
    context.fillStyle = addColourStops(gradient, `${colour}00`, `${colour}38`, `${colour}aa`);
    context.fillRect(0, 0, 8, 128);
  });
}

function fadeSprite(sprite: Sprite, targetAlpha: number, deltaMs: number, halfLifeMs: number): void {
  sprite.alpha = approach(sprite.alpha, targetAlpha, deltaMs, halfLifeMs);
  sprite.visible = sprite.alpha > 0.02;
}

function getBeamBrightness(bucket: number, { fall, landing }: DropperSnapshot): number {
  if (landing) return landing.bucket === bucket ? 1 : 0;
  return fall && !fall.isZoneOpen && getBucketIndex(fall.puck.x) === bucket ? 0.6 : 0;
}

/** The cabinet's lights: pins that have scored, the beam over the active bucket, and the chase lights on the frame. */
export class Lights extends Container {
  private readonly beams: Sprite[];
  private readonly pins: { pin: Pin; lamp: Sprite; hitCount: number }[];
  private readonly bulbs: { rowIndex: number; lamp: Sprite }[];
  private chasePhase = 0;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super();
    this.scene = scene;
    const { paint } = scene;
    this.beams = BUCKETS.map(({ left, right, value }) => {
      const [texture, y] = [getBeamTexture(paint, getBucketColour(value)), toStageY(BOARD.shoveLineY)];
      const size = { width: (right - left) * SCALE - 6, height: FLOOR_Y - y };
      return this.addChild(new Sprite({ texture, x: toStageX(left) + 3, y, ...size, alpha: 0 }));
    });
    this.pins = PINS.map((pin) => {
      const side = Math.abs(pin.x) * SCALE < PLAYFIELD.width / 2 ? 0 : Math.sign(pin.x);
      const lamp = this.addChild(centred(getLitPinTexture(paint, side), toStageX(pin.x), toStageY(pin.y)));
      lamp.alpha = 0;
      return { pin, lamp, hitCount: 0 };
    });
    const bulbTexture = paint('plinko bulb', 40, 40, (context) => {
      const glowGradient = context.createRadialGradient(20, 20, 0, 20, 20, 20);
      addColourStops(glowGradient, COLOURS.gold, `${COLOURS.gold}55`, `${COLOURS.gold}00`);
      fillPath(context, createCirclePath(20, 20, 20), glowGradient);
      fillPath(context, createCirclePath(20, 20, 5.5), '#fffbe6');
    });
    this.bulbs = BULBS.map(({ x, y, rowIndex }) => ({ rowIndex, lamp: this.addChild(centred(bulbTexture, x, y)) }));
  }

  draw({ droppers, phase }: Snapshot, { deltaMs }: Frame): void {
    for (const pinLight of this.pins) {
      const { pin, lamp } = pinLight;
      const hitCount = droppers.filter(({ fall }) => fall?.scoredObstacles.includes(pin.name)).length;
      if (hitCount > pinLight.hitCount) {
        lamp.alpha = 1;
        if (!this.scene.calm) lamp.scale.set(1.45);
      }
      pinLight.hitCount = hitCount;
      lamp.scale.set(approach(lamp.scale.x, 1, deltaMs, 55));
      // In Rush mode a pin can score for every puck, and is fully lit only once it has.
      fadeSprite(lamp, hitCount / droppers.length, deltaMs, 110);
    }
    this.beams.forEach((beam, bucket) => {
      fadeSprite(beam, Math.max(...droppers.map((dropper) => getBeamBrightness(bucket, dropper))), deltaMs, 130);
    });

    const isCelebrating = droppers.some(({ landing }) => landing?.bucket === JACKPOT_BUCKET) || phase === 'finale';
    const cyclesPerSecond = isCelebrating ? 2.4 : phase === 'falling' ? 1 : 0.35;
    if (!this.scene.calm) this.chasePhase += (cyclesPerSecond * deltaMs) / 1000;
    for (const { rowIndex, lamp } of this.bulbs) {
      lamp.alpha = 0.55 + 0.45 * Math.cos(2 * Math.PI * (rowIndex / 5 - this.chasePhase));
      lamp.scale.set(isCelebrating ? 1.5 : 1);
    }
  }
}
