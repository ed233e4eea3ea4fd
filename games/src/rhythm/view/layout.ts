import { clamp, SAFE, STAGE_HEIGHT, STAGE_WIDTH, type Vec2 } from 'swingcast/sdk';
import type { Box } from 'swingcast/sdk/view';

const TEXT_MARGIN = 30;

/** One player's viewport. */
export interface Pane extends Box {
  centre: Vec2;
  /** Stage units per rail unit, before any zoom. */
  unit: number;
  /** The scale of notes and figures: 1 for a full screen. */
  size: number;
  /** The safe area for text. */
  safe: Record<'left' | 'top' | 'right' | 'bottom', number>;
}

const PANE_LAYOUTS = {
  fullScreen: { columns: 1, rows: 1, unit: 270, size: 1 },
  halves: { columns: 2, rows: 1, unit: 205, size: 0.8 },
  quarters: { columns: 2, rows: 2, unit: 165, size: 0.64 },
};

/** Three players get four panes; the fourth shows the standings. */
export function splitScreen(playerCount: number): Pane[] {
  const { columns, rows, unit, size } =
    playerCount > 2 ? PANE_LAYOUTS.quarters : playerCount > 1 ? PANE_LAYOUTS.halves : PANE_LAYOUTS.fullScreen;
  const [width, height] = [STAGE_WIDTH / columns, STAGE_HEIGHT / rows];
  return Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    const safe = {
      left: Math.max(SAFE.left, x + TEXT_MARGIN),
      top: Math.max(SAFE.top, y + TEXT_MARGIN),
      right: Math.min(SAFE.right, x + width - TEXT_MARGIN),
      bottom: Math.min(SAFE.bottom, y + height - TEXT_MARGIN),
    };
    return { x, y, width, height, centre: { x: x + width / 2, y: y + height / 2 }, unit, size, safe };
  });
}

/** Returns the pane's bounds, inset by `inset` at edges shared with another pane and extended by it at screen edges. */
function getInsetBounds({ x, y, width, height }: Box, inset: number): Pane['safe'] {
  return {
    left: x > 0 ? x + inset : -inset,
    top: y > 0 ? y + inset : -inset,
    right: x + width < STAGE_WIDTH ? x + width - inset : STAGE_WIDTH + inset,
    bottom: y + height < STAGE_HEIGHT ? y + height - inset : STAGE_HEIGHT + inset,
  };
}

export function isOutside({ centre, width, height }: Pane, { x, y }: Vec2, radius: number): boolean {
  return Math.abs(x - centre.x) > width / 2 + radius || Math.abs(y - centre.y) > height / 2 + radius;
}

/** Returns an alpha that falls to 0 as an object of `radius` leaves `pane`, so it never shows in an adjacent pane. */
export function getEdgeFadeAlpha(pane: Box, { x, y }: Vec2, radius: number): number {
  const { left, top, right, bottom } = getInsetBounds(pane, radius * 1.5);
  return clamp(1 + Math.min(x - left, y - top, right - x, bottom - y) / radius);
}
