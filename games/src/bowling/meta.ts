import type { Medal, Meta } from 'swingcast/sdk';
import { msg } from './messages.ts';

export const MEDALS = {
  hundred: { id: 'hundred', title: msg('Hundred'), goal: msg('Score 100 in ten frames') },
  turkey: { id: 'turkey', title: msg('Turkey'), goal: msg('Bowl three strikes in a row') },
  twoHundred: { id: 'two-hundred', title: msg('Two hundred'), goal: msg('Score 200 without bumpers') },
} satisfies Record<string, Medal>;

/** Returns the SVG path of a pin 112 units high, with the top of its head at (`x`, `y`). */
const createPinPath = (x: number, y: number): string =>
  `M${x} ${y}c15 0 12 18 7 28c-3 14 13 28 13 50q0 18-10 34h-20q-10-16-10-34c0-22 16-36 13-50c-5-10-8-28 7-28z`;
const createStripesPath = (x: number, y: number): string => `M${x - 6} ${y + 27}h12M${x - 7} ${y + 36}h14`;
const STRIPES_PATH = createStripesPath(76, 8) + createStripesPath(148, 8) + createStripesPath(112, 24);

/** A ball on the lane in front of three pins. */
const poster: Meta['poster'] = [
  { path: 'M58 104h104l34 88H4z', fill: '#f2b56b' },
  { path: 'M84 104l-32 88M110 104l-10 88M136 104l12 88', stroke: '#c9853f', width: 2 },
  { path: createPinPath(76, 8) + createPinPath(148, 8), fill: '#d9d3f7' },
  { path: createPinPath(112, 24), fill: '#ffffff', stroke: '#17123a', width: 2 },
  { path: STRIPES_PATH, stroke: '#ff5470', width: 4 },
  { path: 'M22 146a42 42 0 1 0 84 0a42 42 0 1 0-84 0', fill: '#45c4ff', stroke: '#ffffff', width: 5 },
  { path: 'M58 126h.1M78 130h.1M64 152h.1', stroke: '#14467f', width: 12 },
  { path: 'M172 34q2 12 14 14q-12 2-14 14q-2-12-14-14q12-2 14-14z', fill: '#ffd23f' },
];

export const meta: Meta = {
  id: 'bowling',
  title: msg('Bowling'),
  version: 1,
  tagline: msg('Swing, curve and strike'),
  icon: 'pin',
  colour: '#a98bff',
  poster,
  menuOrder: 4,
  seats: [1, 4],
  eightSeats: true,
  throws: true,
  medals: Object.values(MEDALS),
};
