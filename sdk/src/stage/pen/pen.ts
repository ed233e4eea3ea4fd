import type { Vec2 } from '@swingcast/shared/pad';
import { CanvasRenderer, RenderContainer, type Renderer, WebGLRenderer } from 'pixi.js';
import type { Box } from '../../engine/view.ts';
import { drawShapesToCanvas } from './canvas-backend.ts';
import type { Shape, Stroke } from './shape.ts';
import { WebGlBackend } from './webgl-backend.ts';

const MIN_ALPHA = 0.01;

/**
 * Draws lines and shapes that change every frame, in stage units, clipped to a box. Use Pixi's Graphics for static
 * shapes: rebuilding one each frame takes several times as long. The layer's position, scale and alpha are ignored.
 */
export class Pen {
  /** Add this to the scene. */
  readonly layer = new RenderContainer((renderer) => this.render(renderer));
  private shapes: Shape[] = [];
  private webGlBackend: WebGlBackend | undefined;
  private readonly clipBox: Box;

  constructor(clipBox: Box) {
    this.clipBox = clipBox;
    this.layer.once('destroyed', () => this.webGlBackend?.destroy());
  }

  /** Removes all shapes. Call it at the start of each frame. */
  clear(): void {
    this.shapes = [];
  }

  /** Draws a polyline through `points`. */
  line(points: Vec2[], width: number, colour: string, alpha = 1, cap: Stroke['cap'] = 'butt'): void {
    this.lines([points], width, colour, alpha, cap);
  }

  /** Draws several polylines with a shared style. */
  lines(lines: Vec2[][], width: number, colour: string, alpha = 1, cap: Stroke['cap'] = 'butt'): void {
    if (alpha >= MIN_ALPHA) this.shapes.push({ lines, width, colour, alpha, cap });
  }

  /** Draws a filled circle. */
  dot(centre: Vec2, radius: number, colour: string): void {
    this.line([centre, { x: centre.x + 0.01, y: centre.y }], 2 * radius, colour, 1, 'round');
  }

  /** Draws a filled polygon, which must be convex. */
  polygon(corners: Vec2[], colour: string, alpha = 1): void {
    if (alpha >= MIN_ALPHA) this.shapes.push({ vertices: corners, colour, alpha });
  }

  /** Draws a filled rectangle. */
  rectangle({ x, y, width, height }: Box, colour: string, alpha = 1): void {
    const [right, bottom] = [x + width, y + height];
    const corners = [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
    this.polygon(corners, colour, alpha);
  }

  private render(renderer: Renderer): void {
    if (renderer instanceof CanvasRenderer) drawShapesToCanvas(renderer, this.shapes, this.clipBox);
    else if (renderer instanceof WebGLRenderer)
      (this.webGlBackend ??= new WebGlBackend()).draw(renderer, this.shapes, this.clipBox);
  }
}
