import type { WidgetArt } from 'swingcast/sdk';

export const TABLE_ART: WidgetArt = { colour: '#174a9e' };

export const RACKET_ART: WidgetArt = {
  ...TABLE_ART,
  backdrop: [{ path: 'M50-200v500M-300 14h700', stroke: '#fff', width: 1.5 }],
  token: [
    { path: 'M-4 6l-10 13', stroke: '#e8a75c', width: 7 },
    { path: 'M-12-5a15 15 0 1 0 30 0a15 15 0 1 0-30 0', fill: '#e8384f', stroke: '#fff', width: 1.5 },
    { path: 'M-21-14h.1', stroke: '#fff', width: 7 },
  ],
};
