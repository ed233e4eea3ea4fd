// Court geometry. `x` is along the table from the net, `depth` is across it from -1 (near) to 1 (far), and `height` is
// above its surface. Lengths are in stage units at depth 0.
import { type Setup, STAGE_WIDTH, type Vec2 } from 'swingcast/sdk';
import { getTableEnd } from '../aim.ts';
import { getMode, getRotation } from '../options.ts';
import type { EntrantSnapshot, ModeName, Snapshot, Target } from '../rules/snapshot.ts';

export interface CourtPosition {
  x: number;
  depth: number;
  height: number;
}

/** A player's base position. `end` is -1 on the left and 1 on the right. */
export interface PlayerPosition {
  end: number;
  depth: number;
}

export const TABLE_HALF_LENGTH = 420;
export const NET_HEIGHT = 50;
export const FLOOR_HEIGHT = -104;
/** Distances from the net to the bounce that opens the window, to the player, and to the ball when it closes. */
export const [BOUNCE_X, PLAYER_X, ZONE_END_X] = [330, 690, 760];

/** `low` leaves the bottom of the screen for the grids. `high` shows placement in modes with opponents. */
const CAMERAS = {
  low: { y: 484, eyeHeight: 600, foreshortening: 0.15, barrierDepth: 3.3 },
  high: { y: 548, eyeHeight: 1750, foreshortening: 0.11, barrierDepth: 2.1 },
};

export function findEntrant({ entrants }: Snapshot, seat: number): EntrantSnapshot | undefined {
  return entrants.find((entrant) => entrant.seat === seat);
}

export class Court {
  readonly mode: ModeName;
  readonly hasGrids: boolean;
  readonly hasWall: boolean;
  /** True if players at the same end hit to each other, which adds a second net along the centre line. */
  readonly isQuartered: boolean;
  readonly rotation: number[];
  readonly camera: (typeof CAMERAS)['low'];
  private readonly centre: Vec2;

  constructor(setup: Setup) {
    const mode = (this.mode = getMode(setup));
    this.hasGrids = mode === 'solo' || mode === 'coop';
    this.rotation = getRotation(setup);
    this.hasWall = mode === 'solo';
    this.isQuartered = this.rotation.length === 3 || (mode === 'knockout' && this.rotation.length === 4);
    this.camera = this.hasGrids ? CAMERAS.low : CAMERAS.high;
    this.centre = { x: STAGE_WIDTH / 2 + (this.hasWall ? 130 : 0), y: this.camera.y };
  }

  /** Cache key for textures that depend on the geometry. */
  get cacheKey(): string {
    return `${this.centre.x} ${this.centre.y} ${this.isQuartered} ${this.mode}`;
  }

  getPlayerPosition(seat: number): PlayerPosition {
    const index = this.rotation.indexOf(seat);
    return { end: getTableEnd(this.rotation, seat), depth: this.rotation.length <= 2 ? 0 : index < 2 ? 0.72 : -0.72 };
  }

  /** Converts a target's lane to a depth across the table. */
  getTargetDepth({ to, lane }: Target): number {
    const { depth } = this.getPlayerPosition(to);
    if (this.hasGrids) return depth;
    return this.isQuartered ? 0.52 * Math.sign(depth) + 0.38 * lane : 0.94 * lane;
  }

  getScaleAtDepth(depth: number): number {
    return 1 / (1 + this.camera.foreshortening * depth);
  }

  project({ x, depth, height }: CourtPosition): Vec2 {
    const scale = this.getScaleAtDepth(depth);
    const { eyeHeight } = this.camera;
    return { x: this.centre.x + x * scale, y: this.centre.y - eyeHeight + (eyeHeight - height) * scale };
  }
}
