import type { Drawing, HowTo } from 'swingcast/sdk';
import { msg } from './messages.ts';

const CENTRE = { x: 80, y: 45 };

const BOARD: Drawing[] = ['#2fbf71', '#f6e7c1', '#e8384f', '#f6e7c1', '#e8384f'].map((stroke, ringIndex) => ({
  path: `M${CENTRE.x} ${CENTRE.y}h.1`,
  stroke,
  width: 80 - 17 * ringIndex,
}));

const CROSSHAIR_PATH = 'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0M0-16v9M0 7v9M-16 0h9M7 0h9';
const CROSSHAIR: Drawing = {
  path: CROSSHAIR_PATH,
  stroke: '#17123a',
  width: 7,
  parts: [{ path: CROSSHAIR_PATH, stroke: '#ffffff', width: 3 }],
  isEased: true,
  keys: [
    { at: 0, x: 62, y: 38 },
    { at: 0.2, x: 40, y: 30 },
    { at: 0.5, ...CENTRE },
    { at: 0.75, ...CENTRE },
    { at: 1, x: 62, y: 38 },
  ],
};

const DART: Drawing = {
  path: 'M0 0l-24 14',
  stroke: '#17123a',
  width: 5,
  parts: [{ path: 'M-22 13l-12-4-10 6 9 6 1 10 10-6z', fill: '#ffd23f', stroke: '#17123a', width: 2 }],
  keys: [
    { at: 0.42, x: -4, y: 80, scale: 1.6 },
    { at: 0.56, ...CENTRE },
  ],
};

const AIM_DRAWINGS = [...BOARD, CROSSHAIR];
const THROW_DRAWINGS = [...BOARD, DART];

export const createHowTo = (): HowTo => ({
  motion: {
    line: msg('Point, hold and throw'),
    demonstrations: [
      { move: 'point', onTv: AIM_DRAWINGS },
      { move: 'throw-overarm', onTv: THROW_DRAWINGS },
    ],
  },
  touch: {
    line: msg('Aim, then swipe up'),
    demonstrations: [
      { move: 'drag', onTv: AIM_DRAWINGS },
      { move: 'swipe-up', onTv: THROW_DRAWINGS },
    ],
  },
});
