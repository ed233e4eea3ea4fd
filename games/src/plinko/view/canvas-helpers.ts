import { FONT } from 'swingcast/sdk';

export type Context = CanvasRenderingContext2D;

export function createCirclePath(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** Adds `colours` to `gradient` as evenly spaced stops. */
export function addColourStops(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function fillPath(context: Context, path: Path2D, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(path);
}

export function strokePath(context: Context, path: Path2D, style: string | CanvasGradient, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke(path);
}

export function drawWithGlow(context: Context, colour: string, blur: number, draw: () => void): void {
  context.save();
  context.shadowColor = colour;
  // `shadowBlur` is in pixels, and ignores the transform's scale.
  context.shadowBlur = blur * context.getTransform().a;
  draw();
  context.restore();
}

/** Strokes `path` in `colour`, with a glow and a white core. */
export function strokeNeon(context: Context, path: Path2D, colour: string, width: number): void {
  drawWithGlow(context, colour, width * 4, () => strokePath(context, path, colour, width));
  strokePath(context, path, '#ffffffcc', width / 3);
}

export function setFont(context: Context, size: number): void {
  context.font = `600 ${size}px ${FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
}
