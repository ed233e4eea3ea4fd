import type { Meta } from 'swingcast/sdk';
import { msg } from './messages.ts';
import { BIG_TURN_SCORE } from './tuning.ts';

const createDiscPath = (radius: number): string =>
  `M${92 - radius} 108a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const BIG_TURN_GOAL = msg('Score {points} with three darts', { points: BIG_TURN_SCORE });

export const MEDALS = {
  bullseye: { id: 'bullseye', title: msg('Bullseye'), goal: msg('Hit the very middle') },
  bigTurn: { id: 'big-turn', title: msg('Big Turn'), goal: BIG_TURN_GOAL },
  clockwork: { id: 'clockwork', title: msg('Clockwork'), goal: msg('Finish Around the Clock') },
};

export const meta: Meta = {
  id: 'darts',
  title: msg('Darts'),
  version: 1,
  tagline: msg('Point, then throw'),
  icon: 'star',
  colour: '#ff5470',
  poster: [
    { path: createDiscPath(76), fill: '#17123a' },
    { path: createDiscPath(66), fill: '#2fbf71' },
    { path: createDiscPath(56), fill: '#f6e7c1' },
    { path: createDiscPath(40), fill: '#e8384f' },
    { path: createDiscPath(30), fill: '#f6e7c1' },
    { path: createDiscPath(13), fill: '#e8384f' },
    { path: 'M93 107l26-26', stroke: '#17123a', width: 5 },
    { path: 'M116 84l38-38', stroke: '#17123a', width: 12 },
    { path: 'M148 52l2-26 20-18 2 20 20 2-18 20z', fill: '#ffd23f', stroke: '#17123a', width: 4 },
  ],
  menuOrder: 10,
  seats: [1, 4],
  eightSeats: true,
  throws: true,
  medals: Object.values(MEDALS),
};
