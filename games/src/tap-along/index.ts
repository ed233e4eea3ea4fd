import type { Listing } from 'swingcast/sdk';
import { meta } from './meta.ts';

export const tapAlong: Listing = { meta, load: async () => (await import('./game.ts')).game };
