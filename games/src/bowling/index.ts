import type { ListingWithLibrary } from 'swingcast/sdk/menus';
import { msg } from './messages.ts';
import { meta } from './meta.ts';

export const bowling: ListingWithLibrary = {
  meta,
  load: async () => (await import('./game.ts')).game,
  challenges: [
    { title: msg('{n, plural, one {# frame} other {# frames}}', { n: 3 }), options: { frames: 3 }, minScore: 33 },
    { title: msg('Spare trainer'), options: { mode: 'trainer' }, minScore: 4 },
    { title: msg('{n, plural, one {# frame} other {# frames}}', { n: 5 }), options: { frames: 5 }, minScore: 55 },
  ],
};
