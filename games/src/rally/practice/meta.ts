import type { Meta } from 'swingcast/sdk';
import { msg } from '../messages.ts';

export const meta: Meta = {
  id: 'rally-practice',
  title: msg('Practice'),
  version: 1,
  tagline: msg('Learn the nine shots and spin'),
  icon: 'help',
  colour: '#ff9f43',
  menuOrder: 1,
  seats: [1, 4],
  eightSeats: true,
  swings: true,
};
