import type { MenuMusic } from '@swingcast/sdk/menus';

export const PODIUM_MUSIC: MenuMusic = {
  key: 'podium',
  load: async () => (await import('./menu-music.ts')).loadPodiumMusic(),
};
