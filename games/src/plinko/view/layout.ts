import { COLOURS, STAGE_WIDTH, type Vec2 } from 'swingcast/sdk';
import type { Box } from 'swingcast/sdk/view';
import { BOARD } from '../tuning.ts';

/** Stage units per board unit. */
export const SCALE = 64;
export const CENTRE_X = STAGE_WIDTH / 2;
export const FLOOR_Y = 958;

export const toStageX = (x: number): number => CENTRE_X + x * SCALE;
export const toStageY = (y: number): number => FLOOR_Y - y * SCALE;
export const toStagePosition = ({ x, y }: Vec2): Vec2 => ({ x: toStageX(x), y: toStageY(y) });

export const PLAYFIELD: Box = {
  x: toStageX(-BOARD.halfWidth),
  y: toStageY(BOARD.height),
  width: 2 * BOARD.halfWidth * SCALE,
  height: BOARD.height * SCALE,
};

export const SIDE_WIDTH = 384;
export const LEFT_SIDE_X = 78;
export const RIGHT_SIDE_X = STAGE_WIDTH - LEFT_SIDE_X - SIDE_WIDTH;
export const LOG_PANEL: Box = { x: RIGHT_SIDE_X, y: 642, width: SIDE_WIDTH, height: 388 };

export const NEON_COLOURS = { pink: '#ff7ad9', cyan: '#6ff0ff' } as const;

export function getBucketColour(value: number): string {
  if (value >= 10_000) return COLOURS.gold;
  return value >= 1000 ? NEON_COLOURS.pink : '#8a8cff';
}
