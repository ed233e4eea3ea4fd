import type { Meta } from 'swingcast/sdk';
import { msg } from './messages.ts';

function buildCirclesPath(radius: number, ...centres: [number, number][]): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return centres.map(([x, y]) => `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`).join('');
}

/** A smiling puck bouncing off two lit pins, above the jackpot bucket. */
const poster: Meta['poster'] = [
  { path: 'M14 160h54v32H14zM132 160h54v32h-54z', fill: '#ff7ad955' },
  { path: 'M68 160h64v32H68z', fill: '#ffd23f' },
  { path: 'M14 154v38h172v-38M68 154v38M132 154v38', stroke: '#ffffff', width: 5 },
  { path: 'M100 163q2 11 13 13q-11 2-13 13q-2-11-13-13q11-2 13-13z', fill: '#7a5210' },
  { path: buildCirclesPath(8, [100, 26], [164, 26], [178, 78], [36, 126], [164, 126]), fill: '#a98bff' },
  { path: buildCirclesPath(17, [36, 40], [46, 88]), fill: '#ffd23f44' },
  { path: buildCirclesPath(9, [36, 40], [46, 88]), fill: '#fff3b0' },
  { path: 'M30 8l6 18q30-10 14 48q16-14 32-4', stroke: '#6ff0ff', width: 4 },
  { path: buildCirclesPath(36, [114, 96]), fill: '#ff6b7a', stroke: '#ffffff', width: 6 },
  { path: buildCirclesPath(9, [102, 90], [126, 90]), fill: '#ffffff' },
  { path: `${buildCirclesPath(4.5, [102, 93], [126, 93])}M103 106h22q-2 13-11 13t-11-13z`, fill: '#17123a' },
];

export const meta: Meta = {
  id: 'plinko',
  title: msg('Plinko'),
  version: 1,
  tagline: msg('Drop, shove and grow your pucks'),
  icon: 'puck',
  colour: '#5be39a',
  poster,
  menuOrder: 2,
  seats: [1, 4],
  eightSeats: true,
  medals: [
    { id: 'jackpot', title: msg('Jackpot'), goal: msg('Land a puck in the middle') },
    { id: 'chain-reaction', title: msg('Chain reaction'), goal: msg('Make one pop set off another') },
    { id: 'hat-trick', title: msg('Hat trick'), goal: msg('Land three jackpots in one game') },
  ],
  countInMs: 2000,
};
