import type { Meta } from 'swingcast/sdk';
import { msg } from '../messages.ts';

export const meta: Meta = {
  id: 'rally-how-to-play',
  title: msg('How to play'),
  version: 1,
  tagline: msg('Watch each rule of Rally played out'),
  icon: 'help',
  colour: '#ff9f43',
  menuOrder: 1,
  seats: [1, 4],
  eightSeats: true,
  controls: [{ icon: 'next', text: msg('Watch the TV, and tap Next to skip ahead') }],
};
