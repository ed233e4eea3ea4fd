import type { Texture } from 'pixi.js';
import { COLOURS, INK, seatLook } from 'swingcast/sdk';
import { type Paint, roundedRect } from 'swingcast/sdk/view';
import { getRow, type Lesson } from '../lessons.ts';

const TILE_SIZE = { width: 88, height: 72 };

const SPIN_ARROWS = {
  top: 'M44 54V18M31 31l13-13 13 13',
  back: 'M44 18v36M31 41l13 13 13-13',
  left: 'M62 36H26M39 23L26 36l13 13',
  right: 'M26 36h36M49 23l13 13-13 13',
};

/** Returns the SVG path of the ball's flight for `cell` and its end point. A harder shot has a longer path. */
function getFlightPath(cell: number): { path: string; x: number; y: number } {
  const halfLength = 14 + 8 * (cell % 3);
  const [startX, x] = [42 - halfLength, 42 + halfLength];
  if (getRow(cell) === 0) return { path: `M${startX} 54Q42 ${10 - halfLength} ${x} 46`, x, y: 46 };
  if (getRow(cell) === 1) return { path: `M${startX} 36H${x}`, x, y: 36 };
  return { path: `M${startX} ${36 - 0.6 * halfLength}L${x} ${36 + 0.6 * halfLength}`, x, y: 36 + 0.6 * halfLength };
}

/** Returns the tile for `lesson`, filled with the colour of seat `learnedBy` unless that is null. */
export function getTileTexture(paint: Paint, lesson: Lesson, learnedBy: number | null): Texture {
  return paint(`practice tile ${lesson} ${learnedBy}`, TILE_SIZE.width, TILE_SIZE.height, (context) => {
    context.fillStyle = learnedBy === null ? COLOURS.night : seatLook(learnedBy).colour;
    context.fill(roundedRect(2, 2, TILE_SIZE.width - 4, TILE_SIZE.height - 4, 14));
    context.strokeStyle = context.fillStyle = learnedBy === null ? COLOURS.muted : INK;
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = 5;
    if (learnedBy !== null) {
      context.lineWidth = 8;
      context.stroke(new Path2D('M27 37l12 12 22-25'));
    } else if (typeof lesson === 'number') {
      const { path, x, y } = getFlightPath(lesson);
      context.stroke(new Path2D(path));
      context.arc(x, y, 7, 0, 2 * Math.PI);
      context.fill();
    } else context.stroke(new Path2D(SPIN_ARROWS[lesson]));
  });
}

export function getOutlineTexture(paint: Paint): Texture {
  return paint('practice outline', TILE_SIZE.width + 8, TILE_SIZE.height + 8, (context) => {
    context.strokeStyle = COLOURS.text;
    context.lineWidth = 5;
    context.stroke(roundedRect(3, 3, TILE_SIZE.width + 2, TILE_SIZE.height + 2, 17));
  });
}

export function getRowHighlightTexture(paint: Paint, width: number): Texture {
  return paint(`practice band ${width}`, width, TILE_SIZE.height + 8, (context) => {
    context.fillStyle = COLOURS.edge;
    context.fill(roundedRect(0, 0, width, TILE_SIZE.height + 8, 16));
  });
}

export function getTiltIndicatorTexture(paint: Paint): Texture {
  return paint('practice needle', 22, 30, (context) => {
    context.fillStyle = COLOURS.gold;
    context.fill(new Path2D('M0 0l22 15L0 30z'));
  });
}

export function getBallTexture(paint: Paint): Texture {
  return paint('practice ball', 36, 36, (context) => {
    context.fillStyle = COLOURS.text;
    context.arc(18, 18, 17, 0, 2 * Math.PI);
    context.fill();
  });
}
