import { SAFE, STAGE_WIDTH } from 'swingcast/sdk';
import type { Box } from 'swingcast/sdk/view';

export const SHEET = { headingHeight: 32, gap: 12 } as const;
const PANE = { margin: 72, gap: 12 };

export const getRowHeight = (playerCount: number): number => (playerCount > 2 ? 52 : 64);

export function getSheetBox(playerCount: number): Box {
  const height = SHEET.headingHeight + playerCount * getRowHeight(playerCount);
  return { x: SAFE.left, y: SAFE.bottom - height, width: SAFE.right - SAFE.left, height };
}

/** Returns the lanes' panes, side by side above the score sheet. A single lane uses the full width. */
export function getPaneBoxes(laneCount: number, playerCount: number): Box[] {
  const height = getSheetBox(playerCount).y - SHEET.gap;
  if (laneCount === 1) return [{ x: 0, y: 0, width: STAGE_WIDTH, height }];
  const pitch = (STAGE_WIDTH - 2 * PANE.margin + PANE.gap) / laneCount;
  const width = pitch - PANE.gap;
  return Array.from({ length: laneCount }, (_, index) => ({ x: PANE.margin + index * pitch, y: 0, width, height }));
}

export const getCentreX = ({ x, width }: Box): number => x + width / 2;
