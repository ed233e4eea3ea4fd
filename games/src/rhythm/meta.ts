import type { Meta } from 'swingcast/sdk';
import { KEYS } from './keys.ts';
import { msg } from './messages.ts';

export const meta: Meta = {
  id: 'rhythm',
  title: msg('Rhythm Rail'),
  version: 2,
  tagline: msg('Ride the music, and hit every note'),
  icon: 'music',
  colour: '#35c8ff',
  poster: [
    { path: 'M8 176C40 176 48 150 62 128L84 92l44 34 34-70 32-22', stroke: '#ff5fd266', width: 20 },
    { path: 'M8 176C40 176 48 150 62 128L84 92l44 34 34-70 32-22', stroke: '#ffffff', width: 6 },
    { path: 'M14 126l-9-6M32 106l-4-11M78 178l9 8M56 188l1 9', stroke: '#ffd83a', width: 5 },
    { path: 'M22 152a28 28 0 1 0 56 0a28 28 0 1 0-56 0', fill: '#ff6b7a', stroke: '#ffffff', width: 5 },
    { path: 'M34 143h32v5q-1 7-8 7t-7-7h-2q0 7-7 7t-8-7zM41 162h18q-2 9-9 9t-9-9z', fill: '#17123a' },
    { path: 'M68 90a16 16 0 1 0 32 0a16 16 0 1 0-32 0', fill: '#35dcff', stroke: '#ffffff', width: 5 },
    { path: 'M108 126a20 20 0 1 0 40 0a20 20 0 1 0-40 0', fill: '#ff9330', stroke: '#ffffff', width: 5 },
    { path: 'M120 134l16-16m-12 0h12v12', stroke: '#17123a', width: 5 },
    { path: 'M162 28l27 28-27 28-27-28z', fill: '#ffd83a', stroke: '#ffffff', width: 5 },
    { path: 'M154 56h.1M170 56h.1', stroke: '#17123a', width: 10 },
    { path: 'M56 54V22l28-7v31M56 54a6 5 0 1 0 0 .1M84 46a6 5 0 1 0 0 .1', stroke: '#ff9be6', width: 6 },
  ],
  menuOrder: 3,
  seats: [1, 4],
  eightSeats: true,
  medals: [
    { id: 'trance', title: msg('In a trance'), goal: msg('Reach a chain of 100') },
    { id: 'unbroken', title: msg('Unbroken'), goal: msg('Play a song with no miss') },
    { id: 'rail-master', title: msg('Rail master'), goal: msg('Get rank S on Hard or Expert') },
  ],
  needsCalibration: true,
  localPlay: true,
  keys: KEYS,
  countInMs: 3000,
};
