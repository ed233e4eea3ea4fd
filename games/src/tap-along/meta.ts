import type { Meta } from 'swingcast/sdk';
import { msg } from './messages.ts';

export const meta: Meta = {
  id: 'tap-along',
  title: msg('Tap-along'),
  version: 1,
  tagline: msg("Measures how late this TV's picture and sound are"),
  icon: 'clock',
  colour: '#45c4ff',
  menuOrder: 20,
  seats: [1, 4],
  eightSeats: true,
  localPlay: true,
};
