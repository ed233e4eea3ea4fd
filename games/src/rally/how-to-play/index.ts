import type { Listing } from 'swingcast/sdk';
import { meta } from './meta.ts';

export const howToPlay: Listing = { meta, load: async () => (await import('./game.ts')).game };
