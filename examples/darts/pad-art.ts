import type { ArtShape, WidgetArt } from 'swingcast/sdk';

const WALL_COLOUR = '#123d2c';

const createDisc = (diameter: number, stroke: string): ArtShape => ({ path: 'M50 50h.1', stroke, width: diameter });

export const BOARD_ART: WidgetArt = {
  colour: WALL_COLOUR,
  backdrop: [
    createDisc(94, '#17123a'),
    createDisc(80, '#e8384f'),
    createDisc(72, '#f6e7c1'),
    createDisc(48, '#2fbf71'),
    createDisc(40, '#f6e7c1'),
    { path: 'M44 10h12L44 90h12zM10 44v12l80-12v12zM17 26l9-9 48 66 9-9zM74 17l9 9-66 48 9 9z', fill: '#17123a' },
    createDisc(14, '#2fbf71'),
    createDisc(7, '#e8384f'),
  ],
};

/** The floor, with the throwing line across it. */
export const DART_ART: WidgetArt = {
  colour: WALL_COLOUR,
  backdrop: [
    { path: 'M-300 70h700v200h-700z', fill: '#6b3a1e' },
    { path: 'M-300 70h700', stroke: '#ffd23f', width: 3 },
  ],
  token: [
    { path: 'M-30 9L32-12', stroke: '#e9e6ff', width: 2.5 },
    { path: 'M-2 0l20-7', stroke: '#ffd23f', width: 8 },
    { path: 'M-12 3l-15-8-13 3 9 11 0 15 12-6z', fill: '#e8384f', stroke: '#fff', width: 1.5 },
  ],
};
