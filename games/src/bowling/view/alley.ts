import { LANE } from '../tuning.ts';
import type { Camera } from './camera.ts';

export const ALLEY = {
  /** Distances from a lane's centre to the outer edge of its gutter, and to the next lane's centre. */
  wallX: LANE.halfWidth + LANE.gutterWidth,
  lanePitch: 1.72,
  /** The y of the front wall, and the z of the top of its opening over the pins. */
  frontY: LANE.kickbackY,
  openingZ: 0.68,
} as const;

export const ALLEY_COLOURS = {
  maple: '#f0b872',
  board: '#a85f28',
  deck: '#fbe0b0',
  approach: '#c98a4e',
  gutter: '#2b2360',
  gutterBed: '#171240',
  cap: '#4a3f9e',
  pit: '#07051a',
  kickback: '#2c2170',
  wall: '#1a1150',
  pink: '#ff7ad9',
  cyan: '#6ff0ff',
} as const;

/** Returns the centre x of each neighbouring lane that `camera` can see. */
export function getNeighbourLaneXs(camera: Camera): number[] {
  const { frontY, lanePitch } = ALLEY;
  const laneXs: number[] = [];
  for (let x = lanePitch; x - lanePitch / 2 < camera.getHalfWidthAt(frontY); x += lanePitch) laneXs.push(-x, x);
  return laneXs;
}
