import type { ListingWithLibrary } from 'swingcast/sdk/menus';
import { msg } from './messages.ts';
import { meta } from './meta.ts';

export const plinko: ListingWithLibrary = {
  meta,
  load: async () => (await import('./game.ts')).game,
  challenges: [
    { title: msg('Three pucks'), options: { mode: 'rush', rounds: 3 }, minScore: 3500 },
    { title: msg('Shove all you like'), options: { mode: 'rush', rounds: 4, shoves: 'unlimited' }, minScore: 5000 },
    { title: msg('One puck'), options: { mode: 'rush', rounds: 1, shoves: '4' }, minScore: 1500 },
  ],
};
