import type { WidgetArt } from 'swingcast/sdk';

/** A rail that recedes to the horizon, with a note on it. */
export const RAIL_ART: WidgetArt = {
  colour: '#140b38',
  backdrop: [
    { path: 'M47-120h6l70 360H-23z', fill: '#2b1a70' },
    { path: 'M47-120L-23 240M53-120l70 360', stroke: '#3ee6ff', width: 2.5 },
    { path: 'M39-80h22M33-45h34M24 0h52M12 60h76M-4 140h108', stroke: '#ff4fd8', width: 1.5 },
  ],
  token: [{ path: 'M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0', fill: '#ff4fd8', stroke: '#fff', width: 3 }],
};
