import type { Ladder } from 'swingcast/sdk/menus';
import { msg } from './messages.ts';
import { getRivalAchievementId, RIVALS } from './rivals.ts';

export const LADDER: Ladder = {
  tile: {
    title: msg('Rivals'),
    tagline: msg('Beat eight rivals, one by one'),
    icon: 'crown',
    colour: '#ff6b7a',
  },
  options: { mode: 'ladder' },
  rivalOption: 'rival',
  rivals: RIVALS.map((rival) => ({ ...rival, earnedId: getRivalAchievementId(rival) })),
};
