import { COLOURS, type Drawing, type HowTo } from 'swingcast/sdk';
import { msg } from './messages.ts';

const createCirclePath = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const NOTE_POSITION = { x: 88, y: 45 };

/** Animation of a rider moving along the rail to a note, which bursts. */
const NOTE_HIT_ANIMATION: Drawing[] = [
  { path: 'M0 45h160', stroke: '#ff5fd2', width: 5 },
  {
    path: createCirclePath(11),
    fill: '#35dcff',
    stroke: '#ffffff',
    width: 3,
    keys: [
      { at: 0.5, ...NOTE_POSITION },
      { at: 0.56, ...NOTE_POSITION, opacity: 0 },
    ],
  },
  {
    path: 'M0-20v-10M0 20v10M15-15l7-7M-15 15l-7 7M15 15l7 7M-15-15l-7-7',
    stroke: COLOURS.gold,
    width: 4,
    keys: [
      { at: 0.47, ...NOTE_POSITION, scale: 0.6, opacity: 0 },
      { at: 0.5, ...NOTE_POSITION },
      { at: 0.7, ...NOTE_POSITION, scale: 1.4, opacity: 0 },
    ],
  },
  {
    path: createCirclePath(13),
    fill: '#ff5470',
    stroke: '#ffffff',
    width: 3,
    parts: [{ path: 'M-2-3h.1M6-3h.1', stroke: COLOURS.night, width: 4 }],
    keys: [
      { at: 0, x: -14, y: 45 },
      { at: 0.5, x: 74, y: 45 },
      { at: 1, x: 174, y: 45 },
    ],
  },
];

export const getHowTo = (): HowTo => ({
  touch: { line: msg('Tap on each note'), demonstrations: [{ move: 'tap', onTv: NOTE_HIT_ANIMATION }] },
});
