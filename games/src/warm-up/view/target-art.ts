import type { Texture } from 'pixi.js';
import { INK } from 'swingcast/sdk';
import type { Paint } from 'swingcast/sdk/view';
import type { Target } from '../tuning.ts';

type Context = CanvasRenderingContext2D;

const TEXTURE_SIZE = 220;
const buildCirclePath = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

function fillPath(context: Context, path: string, lightColour: string, darkColour = lightColour): void {
  const gradient = context.createRadialGradient(36, 30, 4, 50, 50, 56);
  gradient.addColorStop(0, lightColour);
  gradient.addColorStop(1, darkColour);
  context.fillStyle = gradient;
  context.fill(new Path2D(path));
}

function strokePath(context: Context, path: string, colour: string, width = 2.5): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function drawFace(context: Context, y: number, colour: string = INK): void {
  fillPath(context, buildCirclePath(41, y, 2.8) + buildCirclePath(59, y, 2.8), colour);
  strokePath(context, `M44 ${y + 7}q6 6 12 0`, colour);
}

/** Each painter draws in a 100 by 100 box. */
const PAINTERS: Record<Target, (context: Context) => void> = {
  soft(context) {
    fillPath(context, buildCirclePath(50, 50, 40), '#ffffff11', '#8fe3ffaa');
    strokePath(context, buildCirclePath(50, 50, 40), '#c9f2ff', 1.5);
    strokePath(context, 'M22 42q4-16 20-21', '#ffffff', 4);
    drawFace(context, 52, '#ffffff');
  },
  medium(context) {
    strokePath(context, 'M50 80q-7 6 0 10t0 8', '#ffffff', 1.5);
    fillPath(context, 'M50 3c42 0 42 58 3 73l4 7H43l4-7C8 61 8 3 50 3z', '#ffa1b0', '#e8274d');
    strokePath(context, 'M29 30q3-12 14-16', '#ffffffcc', 4);
    drawFace(context, 42);
  },
  hard(context) {
    strokePath(context, 'M36 8v14M64 8v14', '#e9dcc3', 2);
    strokePath(context, 'M7 96V8M93 96V8M3 7h94', '#b5522f', 6);
    fillPath(context, buildCirclePath(50, 54, 36), '#fff0a8', '#d18a12');
    strokePath(context, buildCirclePath(50, 54, 29) + buildCirclePath(50, 54, 21), '#a8690a88', 1.5);
    drawFace(context, 51);
  },
  lob(context) {
    fillPath(context, 'M50 5l14 28 31 4-23 22 6 32-28-15-28 15 6-32L5 37l31-4z', '#fff6c2', '#ffb81f');
    drawFace(context, 48);
  },
  smash(context) {
    fillPath(context, 'M50 28C100 14 112 92 50 90C-12 92 0 14 50 28z', '#ffc078', '#e8620c');
    strokePath(context, 'M36 28C16 44 18 76 36 88M64 28C84 44 82 76 64 88', '#b8480688', 2);
    strokePath(context, 'M50 28q-2-11 7-16', '#3fae6a', 7);
    drawFace(context, 56);
  },
  roll(context) {
    for (const colour of ['#ff6b7a', '#45c4ff', '#ffd23f', '#5be39a']) {
      fillPath(context, 'M50 50V3q32 12 24 36z', colour);
      fillPath(context, 'M50 50L74 39q-4-12-24-12z', '#00000033');
      context.transform(0, 1, -1, 0, 100, 0);
    }
    fillPath(context, buildCirclePath(50, 50, 6), '#ffffff');
  },
  twist(context) {
    strokePath(context, 'M50 7v20', '#e8b878', 8);
    fillPath(context, 'M8 48C12 16 88 16 92 48C86 70 60 76 50 97C40 76 14 70 8 48z', '#d5c4ff', '#7446f0');
    strokePath(context, 'M11 51q39 22 78 0', '#ffd23f', 5);
    drawFace(context, 41);
  },
};

/** The colour of each target's hit effect. */
export const TARGET_COLOURS: Record<Target, string> = {
  soft: '#8fe3ff',
  medium: '#ff5470',
  hard: '#ffd23f',
  lob: '#fff6c2',
  smash: '#ff9f43',
  roll: '#5be39a',
  twist: '#a98bff',
};

export function getTargetTexture(paint: Paint, target: Target): Texture {
  return paint(`warm-up ${target}`, TEXTURE_SIZE, TEXTURE_SIZE, (context) => {
    context.scale(TEXTURE_SIZE / 100, TEXTURE_SIZE / 100);
    context.lineCap = context.lineJoin = 'round';
    PAINTERS[target](context);
  });
}
