import type { ListingWithLibrary } from 'swingcast/sdk/menus';
import { LADDER } from './ladder.ts';
import { msg } from './messages.ts';
import { meta } from './meta.ts';

export const rally: ListingWithLibrary = {
  meta,
  load: async () => (await import('./game.ts')).game,
  ladder: LADDER,
  challenges: [
    { title: msg('Spin'), options: { spin: true }, minScore: 150 },
    { title: msg('Special Squares'), options: { specialSquares: true }, minScore: 150 },
    { title: msg('Power Outage'), options: { powerOutage: true }, minScore: 120 },
  ],
};
