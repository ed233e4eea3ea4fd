import type { Vec2 } from '@swingcast/shared/pad';
import type { CanvasRenderer, ICanvasRenderingContext2D } from 'pixi.js';
import type { Box } from '../../engine/view.ts';
import type { Shape } from './shape.ts';

function tracePolyline(context: ICanvasRenderingContext2D, points: Vec2[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

export function drawShapesToCanvas({ canvasContext, resolution }: CanvasRenderer, shapes: Shape[], clipBox: Box): void {
  const context = canvasContext.activeContext;
  context.save();
  context.setTransform(resolution, 0, 0, resolution, 0, 0);
  context.beginPath();
  context.rect(clipBox.x, clipBox.y, clipBox.width, clipBox.height);
  context.clip();
  context.lineJoin = 'round';
  for (const shape of shapes) {
    context.globalAlpha = shape.alpha;
    context.beginPath();
    if ('vertices' in shape) {
      tracePolyline(context, shape.vertices);
      context.fillStyle = shape.colour;
      context.fill();
    } else {
      for (const points of shape.lines) tracePolyline(context, points);
      context.strokeStyle = shape.colour;
      context.lineWidth = shape.width;
      context.lineCap = shape.cap;
      context.stroke();
    }
  }
  context.restore();
}
