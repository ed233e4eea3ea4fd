import { COLOURS, type Drawing, type DrawingKey, type HowTo } from 'swingcast/sdk';
import { msg } from './messages.ts';

const BOARD_DRAWING: Drawing[] = [
  { path: 'M32 36h.1M64 36h.1M96 36h.1M128 36h.1M48 56h.1M80 56h.1M112 56h.1', stroke: COLOURS.violet, width: 7 },
  { path: 'M64 75h32v15H64z', fill: COLOURS.gold },
  { path: 'M32 72v18M64 72v18M96 72v18M128 72v18', stroke: '#ffffff', width: 3 },
];

function createBoardDrawing(arrowPath: string, keys: DrawingKey[]): Drawing[] {
  const puck = { path: 'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0', fill: '#ff5470', stroke: '#ffffff', width: 3, keys };
  return [...BOARD_DRAWING, { path: arrowPath, stroke: '#6ff0ff', width: 3 }, puck];
}

const AIM_KEYFRAMES = [
  { at: 0, x: 80, y: 14 },
  { at: 0.2, x: 48, y: 14 },
  { at: 0.5, x: 104, y: 14 },
];
const FALL_KEYFRAMES = [
  { at: 0.62, x: 104, y: 14 },
  { at: 0.7, x: 102, y: 26 },
  { at: 0.82, x: 114, y: 44 },
  { at: 1, x: 100, y: 68 },
];
const HORIZONTAL_ARROW_PATH = 'M28 14h104M34 8l-7 6 7 6M126 8l7 6-7 6';

const AIM_DRAWING = createBoardDrawing(HORIZONTAL_ARROW_PATH, [
  ...AIM_KEYFRAMES,
  { at: 0.75, x: 104, y: 14 },
  { at: 1, x: 80, y: 14 },
]);
const AIM_AND_DROP_DRAWING = createBoardDrawing(HORIZONTAL_ARROW_PATH, [...AIM_KEYFRAMES, ...FALL_KEYFRAMES]);
const DROP_DRAWING = createBoardDrawing('M122 8v16M116 18l6 7 6-7', [
  { at: 0.5, x: 104, y: 14 },
  ...FALL_KEYFRAMES.slice(1),
]);
const SHOVE_DRAWING = createBoardDrawing('M58 46h24M76 40l7 6-7 6', [
  { at: 0, x: 30, y: 6 },
  { at: 0.25, x: 36, y: 25 },
  { at: 0.5, x: 46, y: 44 },
  { at: 0.62, x: 72, y: 48 },
  { at: 0.72, x: 68, y: 62 },
  { at: 0.85, x: 80, y: 81 },
]);

export const getHowTo = (): HowTo => ({
  motion: {
    line: msg('Tilt, drop, then flick'),
    demonstrations: [
      { move: 'tilt', onTv: AIM_DRAWING },
      { move: 'tap', onTv: DROP_DRAWING },
      { move: 'flick', onTv: SHOVE_DRAWING },
    ],
  },
  touch: {
    line: msg('Drag, let go, then swipe'),
    demonstrations: [
      { move: 'drag', onTv: AIM_AND_DROP_DRAWING },
      { move: 'swipe-across', onTv: SHOVE_DRAWING },
    ],
  },
});
