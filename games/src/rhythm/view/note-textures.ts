// Each note type has a distinct outline and symbol as well as a colour. Each is drawn centred in its texture.
import type { Texture } from 'pixi.js';
import { COLOURS } from 'swingcast/sdk';
import { type Paint, roundedRect } from 'swingcast/sdk/view';
import { type Direction, DIRECTIONS, type Note } from '../music/chart/index.ts';
import { blendColours, NOTE_COLOURS } from './palette.ts';

export const NOTE_RADIUS = 36;

type CanvasContext = CanvasRenderingContext2D;

const createCirclePath = (x: number, radius: number): Path2D =>
  new Path2D(`M${x - radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`);

function createStarPath(pointCount: number, outerRadius: number, innerRadius: number): Path2D {
  const path = new Path2D();
  for (let vertexIndex = 0; vertexIndex < 2 * pointCount; vertexIndex += 1) {
    const [angle, radius] = [(vertexIndex * Math.PI) / pointCount, vertexIndex % 2 === 0 ? outerRadius : innerRadius];
    path.lineTo(Math.sin(angle) * radius, -Math.cos(angle) * radius);
  }
  path.closePath();
  return path;
}

const createDiamondPath = (radius: number): Path2D => createStarPath(2, radius, radius);

/** Draws a glowing gradient fill with a white rim, and a dark outline that separates it from adjacent notes. */
function drawNoteBody(context: CanvasContext, outline: Path2D, colour: string): void {
  context.save();
  context.shadowColor = colour;
  context.shadowBlur = 22 * Math.hypot(context.getTransform().a, context.getTransform().b);
  strokePath(context, outline, colour, 14);
  context.restore();
  strokePath(context, outline, COLOURS.night, 15);
  const gradient = context.createLinearGradient(0, -44, 0, 44);
  gradient.addColorStop(0, blendColours(colour, '#ffffff', 0.45));
  gradient.addColorStop(0.5, colour);
  gradient.addColorStop(1, blendColours(colour, COLOURS.night, 0.3));
  fillPath(context, outline, gradient);
  strokePath(context, outline, '#ffffff', 6);
}

function fillPath(context: CanvasContext, path: Path2D, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(path);
}

function strokePath(context: CanvasContext, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

function createRotatedPath(direction: Direction, path: string, x = 0, scale = 1): Path2D {
  const angleDeg = -45 * DIRECTIONS.indexOf(direction);
  const rotatedPath = new Path2D();
  rotatedPath.addPath(new Path2D(path), new DOMMatrix().translate(x, 0).rotate(angleDeg).scale(scale));
  return rotatedPath;
}

const ARROW_PATH = 'M29 0L3-24v15h-27v18h27v15z';
const BARRED_ARROW_PATH = 'M38 0L12-24v15h-23v18h23v15zM-26-20h9v40h-9z';
/** A teardrop, so that the outline also indicates the direction. */
const TEARDROP_PATH = 'M58 0L26-30A40 40 0 1 0 26 30z';
const TAG_PATH = 'M60 0L24-37h-52q-8 0-8 8v58q0 8 8 8h52z';

function drawNote(context: CanvasContext, note: Note): void {
  const colour = NOTE_COLOURS[note.type];
  const symbolColour = COLOURS.night;
  switch (note.type) {
    case 'tap':
      drawNoteBody(context, createCirclePath(0, 32), colour);
      return fillPath(context, createCirclePath(0, 12), '#ffffff');
    case 'hold':
      drawNoteBody(context, createCirclePath(0, 37), colour);
      return fillPath(context, roundedRect(-15, -15, 30, 30, 6), symbolColour);
    case 'slide':
      drawNoteBody(context, createRotatedPath(note.direction, TEARDROP_PATH), colour);
      return fillPath(context, createRotatedPath(note.direction, ARROW_PATH), symbolColour);
    case 'slide-hold':
      drawNoteBody(context, createRotatedPath(note.direction, TAG_PATH), colour);
      return fillPath(context, createRotatedPath(note.direction, BARRED_ARROW_PATH), symbolColour);
    case 'scratch':
      drawNoteBody(context, createStarPath(10, 52, 39), colour);
      return strokePath(context, new Path2D('M-25 11l10-23 10 24 10-24 10 24 10-23'), symbolColour, 7);
    case 'beat':
      drawNoteBody(context, createCirclePath(-22, 31), colour);
      drawNoteBody(context, createCirclePath(22, 31), '#4f8dff');
      fillPath(context, createCirclePath(-28, 10), symbolColour);
      return fillPath(context, createCirclePath(24, 10), symbolColour);
    case 'critical':
      drawNoteBody(context, createDiamondPath(56), colour);
      fillPath(context, createCirclePath(-14, 10), symbolColour);
      return fillPath(context, createCirclePath(14, 10), symbolColour);
    case 'critical-hold':
      drawNoteBody(context, createCirclePath(0, 52), '#ff6a2a');
      fillPath(context, createDiamondPath(46), NOTE_COLOURS.critical);
      strokePath(context, createDiamondPath(46), '#ffffff', 4);
      fillPath(context, roundedRect(-19, -12, 15, 24, 4), symbolColour);
      return fillPath(context, roundedRect(4, -12, 15, 24, 4), symbolColour);
    case 'dual-slide':
      drawNoteBody(context, roundedRect(-74, -39, 148, 78, 39), colour);
      strokePath(context, new Path2D('M0-37v74'), '#ffffff', 4);
      fillPath(context, createRotatedPath(note.directions[0], ARROW_PATH, -36, 0.95), symbolColour);
      return fillPath(context, createRotatedPath(note.directions[1], ARROW_PATH, 36, 0.95), symbolColour);
    case 'ad-lib':
      return drawNoteBody(context, createStarPath(5, 54, 26), '#ffe9a8');
  }
}

export function getNoteTexture(paint: Paint, note: Note): Texture {
  const directionKey = 'direction' in note ? note.direction : 'directions' in note ? note.directions.join() : '';
  const [width, height] = [note.type === 'dual-slide' ? 224 : 184, 184];
  return paint(`rhythm note ${note.type} ${directionKey}`, width, height, (context) => {
    context.translate(width / 2, height / 2);
    context.lineCap = context.lineJoin = 'round';
    drawNote(context, note);
  });
}

export function getApproachRingTexture(paint: Paint, colour: string): Texture {
  return paint(`rhythm approach ring ${colour}`, 200, 200, (context) => {
    context.translate(100, 100);
    strokePath(context, createCirclePath(0, 94), colour, 6);
  });
}
