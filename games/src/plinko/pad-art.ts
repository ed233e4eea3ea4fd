import type { WidgetArt } from 'swingcast/sdk';

const PIN_ROW_COUNT = 7;
const PINS_PER_ROW = 13;

const createPinRow = (_: unknown, row: number): string =>
  `M${row % 2 === 0 ? -100 : -112} ${-25 + 25 * row}${'h.1m25 0'.repeat(PINS_PER_ROW)}`;

export const BOARD_ART: WidgetArt = {
  colour: '#3b1466',
  backdrop: [{ path: Array.from({ length: PIN_ROW_COUNT }, createPinRow).join(''), stroke: '#ff8ad8', width: 4 }],
};

export const PUCK_ART: WidgetArt = {
  ...BOARD_ART,
  token: [
    { path: 'M0 0h.1', stroke: '#17123a', width: 42 },
    { path: 'M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0', fill: '#ffd23f' },
    { path: 'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0', stroke: '#c98a12', width: 3 },
  ],
};
