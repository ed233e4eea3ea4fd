import type { Meta } from 'swingcast/sdk';
import { howToPlay } from './how-to-play/index.ts';
import { msg } from './messages.ts';
import { practice } from './practice/index.ts';
import { MEDALS } from './tuning.ts';

export const meta: Meta = {
  id: 'rally',
  title: msg('Rally'),
  version: 2,
  tagline: msg('Table tennis in the air'),
  icon: 'racket',
  colour: '#ff9f43',
  poster: [
    { path: 'M40 138h120l32 44H8z', fill: '#2f6fe8', stroke: '#fff', width: 4 },
    { path: 'M100 138v44M24 160h152', stroke: '#ffffff99', width: 3 },
    { path: 'M58 112l-24 34', stroke: '#e8b878', width: 18 },
    { path: 'M36 72a48 48 0 1 0 96 0a48 48 0 1 0-96 0', fill: '#ff6b7a', stroke: '#e8b878', width: 6 },
    { path: 'M58 66a9 9 0 1 0 18 0a9 9 0 1 0-18 0M88 66a9 9 0 1 0 18 0a9 9 0 1 0-18 0', fill: '#fff' },
    {
      path: 'M66 64a4 4 0 1 0 8 0a4 4 0 1 0-8 0M96 64a4 4 0 1 0 8 0a4 4 0 1 0-8 0M70 84h26q-2 15-13 15T70 84',
      fill: '#17123a',
    },
    { path: 'M132 156q-2-70 20-118l28 14q-36 40-48 104z', fill: '#ffd23f' },
    { path: 'M150 42a17 17 0 1 0 34 0a17 17 0 1 0-34 0', fill: '#fff' },
  ],
  menuOrder: 1,
  seats: [1, 4],
  eightSeats: true,
  swings: true,
  medals: [
    {
      id: 'marathon',
      title: msg('Marathon'),
      goal: msg('Keep a rally going for {shots} shots', { shots: MEDALS.rallyShots }),
    },
    {
      id: 'grid-master',
      title: msg('Grid Master'),
      goal: msg('Raise your grid to tier {tier}', { tier: MEDALS.tier }),
    },
    { id: 'champion', title: msg('Champion'), goal: msg('Beat all eight rivals') },
  ],
  extras: [howToPlay, practice],
};
