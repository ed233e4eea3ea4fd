/** Filled paths in a 24 by 24 box, back to front. The TV fills them in colour and the phone strokes their outlines. */
type Emblem = [path: string, colour: string][];

const createCirclePath = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const DARK_COLOUR = '#17123a';
const HEART_PATH = 'M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z';

export const EMBLEMS = {
  golden: [
    [createCirclePath(12, 12, 10), '#f5a80f'],
    ['M12 5l2.1 4.5 4.9.6-3.6 3.4.9 4.9-4.3-2.4-4.3 2.4.9-4.9L5 10.1l4.9-.6z', '#fff3b0'],
  ],
  banana: [
    [
      'M10.5 5h3c1.5 5 2 11 9 11.5-2 4-7 2.5-9-1.5 0 3-.5 5-2.5 7-2-2-1.5-5-1-7-2 3.5-6 4.5-8.5 1.5C8 16 9 10 10.5 5z',
      '#ffe14d',
    ],
    ['M10.5 5V2h3v3z', '#8a5a24'],
  ],
  mine: [
    ['M12 1l2 5 5.8-1.8L18 10l5 2-5 2 1.8 5.8L14 18l-2 5-2-5-5.8 1.8L6 14l-5-2 5-2-1.8-5.8L10 6z', '#ffe9ec'],
    [createCirclePath(12, 12, 7), '#2b2545'],
    [createCirclePath(12, 12, 2.8), '#ff3355'],
  ],
  target: [
    [createCirclePath(12, 12, 10.5), '#ff3355'],
    [createCirclePath(12, 12, 7), '#ffffff'],
    [createCirclePath(12, 12, 3.4), '#ff3355'],
  ],
  cat: [
    ['M3 3l6 4h6l6-4c1 5 1 8 1 11 0 5-5 7.5-10 7.5S2 19 2 14c0-3 0-6 1-11z', '#ffb35c'],
    [`${createCirclePath(8, 13, 1)}${createCirclePath(16, 13, 1)}M11 16.5h2l-1 1.2z`, DARK_COLOUR],
  ],
  paw: [
    ['M12 11.5c3.5 0 7 5 6 8s-4 1.2-6 1.2-5 1.8-6-1.2 2.5-8 6-8z', '#ffd9b0'],
    [
      createCirclePath(4, 11, 2.5) +
        createCirclePath(8.8, 5.5, 2.7) +
        createCirclePath(15.2, 5.5, 2.7) +
        createCirclePath(20, 11, 2.5),
      '#ffd9b0',
    ],
  ],
  plug: [
    ['M7.5 1.5h3V8h-3zM13.5 1.5h3V8h-3zM10.5 17h3v5.5h-3z', '#d5d2ee'],
    ['M4.5 7.5h15V11a7.5 7.5 0 0 1-15 0z', '#ff9f43'],
  ],
  bulb: [
    ['M8.5 17c0-3-4-4-4-8.2a7.5 7.3 0 0 1 15 0c0 4.2-4 5.2-4 8.2z', '#fff07a'],
    ['M8.5 17h7v3l-2 2.5h-3l-2-2.5z', '#d5d2ee'],
  ],
  bolt: [['M15 1L4 14h6.5L9 23l11-13.5h-6.5z', '#ffd23f']],
  spin: [
    ['M2 13A10 10 0 0 1 17.5 3.7L20 1.5l1 9-9-1 2.5-2.7A6 6 0 0 0 6 13z', '#8fe3ff'],
    ['M22 13a10 10 0 0 1-14 8l1.5-3.7A6 6 0 0 0 18 13z', '#c9b4ff'],
  ],
  racket: [
    ['M9 12l3 3-6.5 7.5-3-3z', '#e8b878'],
    [createCirclePath(14, 9.5, 8), '#ff6b7a'],
  ],
  grid: [
    ['M2.5 2.5h9v9h-9zM12.5 12.5h9v9h-9z', '#5be39a'],
    ['M12.5 2.5h9v9h-9zM2.5 12.5h9v9h-9z', '#d5d2ee'],
  ],
  cross: [['M5.5 2L12 8.5 18.5 2 22 5.5 15.5 12l6.5 6.5-3.5 3.5-6.5-6.5L5.5 22 2 18.5 8.5 12 2 5.5z', '#ff3355']],
  sweat: [
    ['M9 5c3 5 5.5 8 5.5 11.5a5.5 5.5 0 0 1-11 0C3.5 13 6 10 9 5z', '#8fe3ff'],
    ['M18.5 1.5c2 3 3.5 5 3.5 7a3.5 3.5 0 0 1-7 0c0-2 1.5-4 3.5-7z', '#8fe3ff'],
  ],
  heart: [[HEART_PATH, '#ff5470']],
  lostHeart: [[HEART_PATH, '#40368c']],
} satisfies Record<string, Emblem>;

export type EmblemName = keyof typeof EMBLEMS;

/** Shot icon outline, in a 24 by 24 box, for each grid row: lob, flat and smash. */
const FLIGHT_PATHS = [
  'M3 14Q11-7 20 13M15.5 11l4.8 3 1.2-5.5',
  'M3 9h18M16.5 4.5L21 9l-4.5 4.5',
  'M4 3l16 11M17.5 8l2.7 6.2-6.5.3',
];
const DOT_SPACING = 6;

export const getFlightIconPath = (cell: number): string => FLIGHT_PATHS[Math.floor(cell / 3)] ?? '';

/** Returns a path of one to three dots, below the trajectory. */
export function getStrengthIconPath(cell: number): string {
  const dotCount = 1 + (cell % 3);
  const firstX = 12 - (DOT_SPACING * (dotCount - 1)) / 2;
  const createDotPath = (index: number): string =>
    `M${firstX + DOT_SPACING * index - 1} 20a1 1 0 1 0 2 0a1 1 0 1 0-2 0`;
  return Array.from({ length: dotCount }, (_, index) => createDotPath(index)).join('');
}
