import type { Listing } from 'swingcast/sdk';
import { meta } from './meta.ts';

export const warmUp: Listing = { meta, load: async () => (await import('./game.ts')).game };
