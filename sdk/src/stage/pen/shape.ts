import type { Vec2 } from '@swingcast/shared/pad';

interface ShapeStyle {
  /** As `#rrggbb`. */
  colour: string;
  alpha: number;
}

/** Polylines with a shared style and round joins. */
export interface Stroke extends ShapeStyle {
  lines: Vec2[][];
  width: number;
  cap: 'butt' | 'round';
}

/** A convex polygon. */
export interface Fill extends ShapeStyle {
  vertices: Vec2[];
}

export type Shape = Stroke | Fill;
