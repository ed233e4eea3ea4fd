import { GROWTH } from '../tuning.ts';
import type { EmitEvent } from './events.ts';
import type { PhysicsWorld } from './physics.ts';
import { getGap, getVectorLength, type Layout, type Puck } from './puck.ts';

interface PuckPair {
  key: number;
  pucks: [Puck, Puck];
  hasGrown: boolean;
}

/** Returns every pair of pucks with the same seat, in id order. */
function listPuckPairs(pucks: Puck[]): PuckPair[] {
  return pucks.flatMap((first) =>
    pucks
      .filter((second) => second.seat === first.seat && second.id > first.id)
      .map((second): PuckPair => ({ key: first.id * 1000 + second.id, pucks: [first, second], hasGrown: false })),
  );
}

const canGrow = ({ radius }: Puck): boolean => radius < GROWTH.maxRadius;

/** Grows pucks of the same seat on contact, during one drop. */
export class GrowthSystem {
  private readonly pairs: PuckPair[];
  private readonly lastPopByPuck = new Map<Puck, { step: number; chainLength: number }>();
  private popCount = 0;
  private readonly layout: Layout;
  private readonly physics: PhysicsWorld;
  private readonly maxPops: number;

  constructor(layout: Layout, physics: PhysicsWorld, maxPops: number) {
    this.layout = layout;
    this.physics = physics;
    this.maxPops = maxPops;
    this.pairs = listPuckPairs(layout.pucks);
  }

  update(step: number, emit: EmitEvent): void {
    for (const pair of this.pairs) {
      if (!this.detectNewContact(pair) || pair.hasGrown || !pair.pucks.some(canGrow)) continue;
      if (this.popCount < this.maxPops) this.popPair(pair, step, emit);
    }
  }

  private detectNewContact({ key, pucks: [a, b] }: PuckPair): boolean {
    const gap = getGap(a, b);
    const wasTouching = this.layout.touching.includes(key);
    if (wasTouching && gap > GROWTH.separationGap)
      this.layout.touching = this.layout.touching.filter((touchingKey) => touchingKey !== key);
    if (wasTouching || gap > 0) return false;
    this.layout.touching = [...this.layout.touching, key];
    return true;
  }

  private popPair(pair: PuckPair, step: number, emit: EmitEvent): void {
    const [a, b] = pair.pucks;
    pair.hasGrown = true;
    this.popCount += 1;
    const grown = pair.pucks.filter(canGrow);
    for (const puck of grown) {
      this.physics.resizePuck(puck, Math.min(GROWTH.maxRadius, puck.radius * Math.sqrt(GROWTH.areaRate)));
    }
    const pushed = this.layout.pucks.filter((puck) => puck !== a && puck !== b && this.pushNeighbour(puck, pair));
    const chainLength = 1 + Math.max(this.getChainLength(a, step), this.getChainLength(b, step));
    for (const puck of [a, b, ...pushed]) this.lastPopByPuck.set(puck, { step, chainLength });
    const getIds = (pucks: Puck[]): number[] => pucks.map(({ id }) => id);
    const at = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    emit({ type: 'pucks-grew', seat: a.seat, at, grown: getIds(grown), pushed: getIds(pushed), chainLength });
  }

  /** Returns whether `neighbour` was within `popRange` of either puck in the pair. */
  private pushNeighbour(neighbour: Puck, { pucks }: PuckPair): boolean {
    const nearbyPucks = pucks.filter((partner) => getGap(partner, neighbour) <= GROWTH.popRange);
    for (const partner of nearbyPucks) {
      const [x, y] = [neighbour.x - partner.x, neighbour.y - partner.y];
      const scale = GROWTH.popSpeed / (getVectorLength(x, y) || 1);
      this.physics.addVelocity(neighbour, { x: x * scale, y: y * scale });
    }
    return nearbyPucks.length > 0;
  }

  private getChainLength(puck: Puck, step: number): number {
    const lastPop = this.lastPopByPuck.get(puck);
    return lastPop && step - lastPop.step <= GROWTH.chainSteps ? lastPop.chainLength : 0;
  }
}
