import { msg } from '../../messages.ts';
import type { GameTileInfo } from '../components/game-card.ts';

export const PARTY_TILE: Required<Omit<GameTileInfo, 'art'>> = {
  title: msg('Party'),
  tagline: msg('Every game, one champion'),
  icon: 'party',
  colour: '#a98bff',
  poster: [
    { path: 'M62 58H36c0 28 12 38 32 40M138 58h26c0 28-12 38-32 40', stroke: '#ff9f43', width: 10 },
    { path: 'M91 118h18v36H91z', fill: '#ff9f43' },
    { path: 'M58 42h84v42a42 42 0 0 1-84 0z', fill: '#ffd23f', stroke: '#ffd23f', width: 6 },
    { path: 'M100 58l7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z', fill: '#fff' },
    { path: 'M68 154h64v18H68z', fill: '#ffd23f', stroke: '#ffd23f', width: 8 },
    { path: 'M14 132a11 11 0 1 0 22 0a11 11 0 1 0-22 0', fill: '#ff6b7a' },
    { path: 'M160 124l20 5-5 20-20-5z', fill: '#45c4ff' },
    { path: 'M166 10l12 13-12 13-12-13z', fill: '#5be39a' },
    { path: 'M32 12l12 20H20z', fill: '#ffd23f' },
    { path: 'M76 24l-5-12M100 22V8M124 24l5-12', stroke: '#fff', width: 5 },
  ],
  controls: [
    { icon: 'phone', text: msg('Vote for each round on your phone') },
    { icon: 'star', text: msg('Places earn 5, 3, 2 and 1 points') },
    { icon: 'trophy', text: msg('The last round counts double') },
  ],
};
