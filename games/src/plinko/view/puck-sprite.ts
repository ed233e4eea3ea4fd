import { Container, type Sprite, type Texture } from 'pixi.js';
import { type Player, seatLook } from 'swingcast/sdk';
import { avatarTexture, centred, glowTexture, type Paint } from 'swingcast/sdk/view';
import { addColourStops, createCirclePath, fillPath, strokePath } from './canvas-helpers.ts';
import { SCALE } from './layout.ts';

/** Larger than a puck of maximum radius, so that the texture is never upscaled. */
const TEXTURE_RADIUS = 48;

function getPuckTexture(paint: Paint, seat: number): Texture {
  return paint(`plinko chip ${seat}`, 2 * TEXTURE_RADIUS + 4, 2 * TEXTURE_RADIUS + 4, (context) => {
    const { colour, shade } = seatLook(seat);
    context.translate(TEXTURE_RADIUS + 2, TEXTURE_RADIUS + 2);
    fillPath(context, createCirclePath(0, 0, TEXTURE_RADIUS), colour);
    const notchLength = (2 * Math.PI * (TEXTURE_RADIUS - 4.5)) / 18;
    context.setLineDash([notchLength * 0.8, notchLength * 2.2]);
    strokePath(context, createCirclePath(0, 0, TEXTURE_RADIUS - 4.5), '#ffffffe6', 7);
    context.setLineDash([]);
    const innerGradient = context.createRadialGradient(0, 0, 10, 0, 0, TEXTURE_RADIUS - 8);
    addColourStops(innerGradient, '#100c30', '#100c30', shade);
    fillPath(context, createCirclePath(0, 0, TEXTURE_RADIUS - 8), innerGradient);
    strokePath(context, createCirclePath(0, 0, TEXTURE_RADIUS - 0.75), shade, 1.5);
  });
}

/** The rim rotates while the avatar stays upright, because a rotated square looks like another seat's diamond. */
export class PuckSprite extends Container {
  readonly glow: Sprite;
  readonly rim: Sprite;

  constructor(paint: Paint, { seat, avatar }: Player) {
    super({ label: 'puck' });
    this.glow = this.addChild(centred(glowTexture(paint, seatLook(seat).colour)));
    this.glow.scale.set(2.4);
    this.glow.visible = false;
    this.rim = this.addChild(centred(getPuckTexture(paint, seat)));
    const isTriangle = seatLook(seat).shapeName === 'triangle';
    this.addChild(centred(avatarTexture(paint, seat, avatar, 68), 0, isTriangle ? -6 : 0));
  }

  /** `radius` is in board units. `stretch` is the fraction by which it is widened and flattened. */
  resize(radius: number, stretch = 0): void {
    const scale = (radius * SCALE) / TEXTURE_RADIUS;
    this.scale.set(scale * (1 + stretch), scale * (1 - stretch));
  }
}
