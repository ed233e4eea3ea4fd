import { COLOURS, type Drawing, type HowTo } from 'swingcast/sdk';
import { msg } from './messages.ts';

const LANE: Drawing = { path: 'M60 26h40l34 64H26z', fill: '#f2b56b' };
const PIN: Drawing = {
  path: 'M0-23c5 0 3 6 2 8c0 4 6 8 2 15h-8c-4-7 2-11 2-15c-1-2-3-8 2-8z',
  fill: '#ffffff',
  stroke: COLOURS.night,
  width: 1,
};
const BALL: Drawing = {
  path: 'M0 0h.1',
  stroke: '#2f6fe8',
  width: 24,
  parts: [{ path: 'M-3-4h.1M4-3h.1M0 3h.1', stroke: COLOURS.night, width: 3 }],
};

/** Returns drawings of three pins. If `fallAt` is given, they fall at that fraction of the animation. */
function createPinDrawings(fallAt?: number): Drawing[] {
  return [-1, 1, 0].map((side) => {
    const uprightPosition = { x: 80 + 12 * side, y: side === 0 ? 33 : 29 };
    const fallenPose = { x: 80 + 26 * side, y: 24, turnDeg: side < 0 ? -85 : 85 };
    if (!fallAt) return { ...PIN, keys: [{ at: 0, ...uprightPosition }] };
    const fallenKey = { at: fallAt + 0.08, ...fallenPose };
    return { ...PIN, keys: [{ at: fallAt, ...uprightPosition }, fallenKey] };
  });
}

const AIM_DRAWINGS: Drawing[] = [
  LANE,
  ...createPinDrawings(),
  {
    path: 'M0 0v-42M-7-35l7-8 7 8',
    stroke: '#ff3355',
    width: 4,
    isEased: true,
    keys: [
      [0, 0],
      [0.2, -22],
      [0.5, 14],
      [0.75, 14],
      [1, 0],
    ].map(([at = 0, turnDeg]) => ({ at, turnDeg, x: 80, y: 82 })),
  },
];

const ROLL_DRAWINGS: Drawing[] = [
  LANE,
  ...createPinDrawings(0.72),
  {
    ...BALL,
    keys: [
      { at: 0.5, x: 80, y: 74 },
      { at: 0.72, x: 80, y: 32, scale: 0.5 },
      { at: 0.8, x: 80, y: 24, scale: 0.4, opacity: 0 },
    ],
  },
];

export const getHowTo = (): HowTo => ({
  motion: {
    line: msg('Point, hold and swing'),
    demonstrations: [
      { move: 'point', onTv: AIM_DRAWINGS },
      { move: 'throw-underarm', onTv: ROLL_DRAWINGS },
    ],
  },
  touch: {
    line: msg('Aim, then swipe up'),
    demonstrations: [
      { move: 'drag', onTv: AIM_DRAWINGS },
      { move: 'swipe-up', onTv: ROLL_DRAWINGS },
    ],
  },
});
