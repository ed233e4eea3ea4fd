// Textures and helpers shared by several view components.
import type { Texture } from 'pixi.js';
import { INK } from 'swingcast/sdk';
import type { Paint } from 'swingcast/sdk/view';
import { type EmblemName, EMBLEMS } from '../icons.ts';

export const RAINBOW_COLOURS = ['#ff4d6d', '#ff9f43', '#ffe14d', '#5be39a', '#45c4ff', '#a98bff'] as const;
export const FLAME_ORANGE = '#ff8a1f';

/** Returns a sine wave from 0 to 1 with period `periodMs`, or a constant 0.7 if `reducedMotion` is true. */
export function getPulseValue(pageMs: number, periodMs: number, reducedMotion: boolean): number {
  return reducedMotion ? 0.7 : 0.5 + 0.5 * Math.sin((2 * Math.PI * pageMs) / periodMs);
}

export function createRainbowGradient(context: CanvasRenderingContext2D, startY: number, endY: number): CanvasGradient {
  const gradient = context.createLinearGradient(0, startY, 0, endY);
  RAINBOW_COLOURS.forEach((colour, index) => gradient.addColorStop(index / (RAINBOW_COLOURS.length - 1), colour));
  return gradient;
}

export function getEmblemTexture(paint: Paint, name: EmblemName, size: number): Texture {
  return paint(`rally emblem ${name} ${size}`, size, size, (context) => {
    context.scale(size / 26, size / 26);
    context.translate(1, 1);
    Object.assign(context, { lineJoin: 'round', strokeStyle: INK, lineWidth: 2 });
    for (const [path] of EMBLEMS[name]) context.stroke(new Path2D(path));
    for (const [path, colour] of EMBLEMS[name]) {
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    }
  });
}

export function getDiscTexture(paint: Paint, colour: string): Texture {
  return paint(`rally disc ${colour}`, 40, 40, (context) => {
    context.fillStyle = colour;
    context.arc(20, 20, 19, 0, 2 * Math.PI);
    context.fill();
  });
}

export function getRingTexture(paint: Paint, colour: string): Texture {
  return paint(`rally ring ${colour}`, 120, 120, (context) => {
    context.strokeStyle = colour === 'rainbow' ? createRainbowGradient(context, 4, 116) : colour;
    context.lineWidth = 9;
    context.arc(60, 60, 54, 0, 2 * Math.PI);
    context.stroke();
  });
}
