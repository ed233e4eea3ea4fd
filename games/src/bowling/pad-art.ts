import type { ArtShape, WidgetArt } from 'swingcast/sdk';

const ALLEY_COLOUR = '#2a1650';

const LANE: ArtShape[] = [
  { path: 'M14-100h72l40 300H-26z', fill: '#120a2b' },
  { path: 'M24-100h52l34 300H-10z', fill: '#e8a75c' },
  { path: 'M34-100L14 200M45-100l-7 300M55-100l7 300M66-100l20 300', stroke: '#c98238', width: 0.8 },
];

const createPinPath = (x: number, y: number): string =>
  `M${x} ${y}c9 0 5 11 3 15c0 7 11 14 4 28h-14c-7-14 4-21 4-28c-2-4-6-15 3-15z`;
const PIN_POSITIONS = [
  [28, 8],
  [72, 8],
  [50, 14],
] as const;

export const PINS_ART: WidgetArt = {
  colour: ALLEY_COLOUR,
  backdrop: [
    { path: 'M-20 34h140l90 166h-320z', fill: '#e8a75c' },
    { path: PIN_POSITIONS.map(([x, y]) => createPinPath(x, y)).join(''), fill: '#fff', stroke: '#17123a', width: 1.5 },
    { path: PIN_POSITIONS.map(([x, y]) => `M${x - 2} ${y + 15}h4`).join(''), stroke: '#e8384f', width: 3 },
  ],
};

export const BALL_ART: WidgetArt = {
  colour: ALLEY_COLOUR,
  backdrop: [...LANE, { path: 'M30 24l3-8 3 8zM64 24l3-8 3 8zM47 12l3-8 3 8z', fill: '#8a4a1c' }],
  token: [
    { path: 'M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0', fill: '#2f6fe8', stroke: '#17123a', width: 2 },
    { path: 'M-10-7h.1M-2-12h.1M7-9h.1', stroke: '#17123a', width: 5 },
  ],
};
