import type { Meta } from 'swingcast/sdk';
import { msg } from './messages.ts';

export const meta: Meta = {
  id: 'warm-up',
  title: msg('Warm-up'),
  version: 1,
  tagline: msg('Seven swings fit the games to your arm'),
  icon: 'swing',
  colour: '#5be39a',
  menuOrder: 1,
  seats: [1, 4],
  eightSeats: true,
  swings: true,
  rawSwings: true,
};
