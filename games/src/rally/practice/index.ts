import type { Listing } from 'swingcast/sdk';
import { meta } from './meta.ts';

export const practice: Listing = { meta, load: async () => (await import('./game.ts')).game };
