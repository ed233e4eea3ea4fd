import { Container, type Sprite, type Texture } from 'pixi.js';
import { clamp, COLOURS, easeInOut, seatLook } from 'swingcast/sdk';
import { centred, type Frame, Label, type Paint, roundedRect } from 'swingcast/sdk/view';
import { msg } from '../../messages.ts';
import { getDiscTexture } from '../../view/textures.ts';
import type { LessonSnapshot } from '../demonstration.ts';
import { DEMO_SEAT } from '../lessons.ts';

const STROKE_MS = 420;
const RESET_DELAY_MS = 700;
const KEY_SIZE = { width: 26, height: 38 };
const SWIPE_LENGTH = 34;

/** Returns the phone image for grid `row`: screen up (0), on its edge (1) or screen down (2). */
function getGripTexture(paint: Paint, row: number): Texture {
  return paint(`rally grip ${row}`, 170, 100, (context) => {
    context.translate(85, 50);
    if (row !== 1) context.transform(1, 0, -0.45, 0.5, 0, 0);
    context.fillStyle = '#8d87b8';
    context.fill(roundedRect(-62 + (row === 1 ? 3 : 6), row === 1 ? -31 : -18, 124, 66, 12));
    context.fillStyle = '#e9e6ff';
    context.fill(roundedRect(-62, -33, 124, 66, 12));
    context.fillStyle = row === 2 ? COLOURS.night : seatLook(DEMO_SEAT).colour;
    context.fill(row === 2 ? roundedRect(28, -25, 26, 26, 9) : roundedRect(-56, -27, 112, 54, 8));
  });
}

function getKeypadTexture(paint: Paint): Texture {
  return paint('rally keypad', 94, 134, (context) => {
    context.fillStyle = '#e9e6ff';
    context.fill(roundedRect(0, 0, 94, 134, 14));
    context.fillStyle = seatLook(DEMO_SEAT).colour;
    const { width, height } = KEY_SIZE;
    for (const column of [-1, 0, 1]) {
      for (const row of [-1, 0, 1])
        context.fill(roundedRect(36 + column * width, 50 + row * height, width - 4, height - 4, 5));
    }
  });
}

/** Animates the demo player's swing in both control modes: a moving phone, and a finger on the grid. */
export class PhoneDemo extends Container {
  private readonly grip: Sprite;
  private readonly keypad: Sprite;
  private readonly finger: Sprite;
  private readonly paint: Paint;

  constructor(paint: Paint, x: number, y: number) {
    super({ x, y });
    this.paint = paint;
    this.grip = centred(getGripTexture(paint, 1));
    this.keypad = centred(getKeypadTexture(paint), 190, 0);
    this.finger = centred(getDiscTexture(paint, COLOURS.night));
    const orLabel = new Label(msg('or'), { size: 28, maxWidth: 76, colour: COLOURS.muted }).at(100, 0);
    this.addChild(this.grip, orLabel, this.keypad, this.finger);
  }

  draw({ swing }: LessonSnapshot, { matchMs }: Frame): void {
    this.visible = swing !== null;
    if (!swing) return;
    const { cell, spin } = swing.shot;
    const [row, column] = [Math.floor(cell / 3), cell % 3];
    const elapsedMs = matchMs - swing.atMs;
    const strokeProgress = easeInOut(0.5 + elapsedMs / STROKE_MS) - easeInOut((elapsedMs - RESET_DELAY_MS) / STROKE_MS);
    const getSpinComponent = (name: string): number => (spin?.includes(name) ? 1 : 0);
    const horizontalSpin = getSpinComponent('right') - getSpinComponent('left');
    const verticalSpin = getSpinComponent('top') - getSpinComponent('back');

    this.grip.texture = getGripTexture(this.paint, row);
    this.grip.position.set(-100 + (strokeProgress - 0.5) * (60 + 50 * column), (strokeProgress - 0.5) * 44 * (row - 1));
    this.grip.rotation = strokeProgress * 0.7 * horizontalSpin;
    this.grip.scale.y = verticalSpin === 0 ? 1 : Math.cos(Math.PI * strokeProgress);

    const dragDistance = SWIPE_LENGTH * clamp(1 + elapsedMs / STROKE_MS);
    this.finger.visible = elapsedMs > -STROKE_MS && elapsedMs < RESET_DELAY_MS;
    this.finger.x = this.keypad.x + (column - 1) * KEY_SIZE.width + horizontalSpin * dragDistance;
    this.finger.y = (row - 1) * KEY_SIZE.height - verticalSpin * dragDistance;
    this.finger.scale.set(0.6 + 0.5 * clamp(elapsedMs / RESET_DELAY_MS));
    this.finger.alpha = 1 - clamp(elapsedMs / RESET_DELAY_MS);
  }
}
