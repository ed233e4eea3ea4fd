import { GROWTH, REST } from '../tuning.ts';
import type { EmitEvent } from './events.ts';
import { Fall } from './fall.ts';
import { GrowthSystem } from './growth.ts';
import { PhysicsWorld } from './physics.ts';
import { findHeap, type Layout, type Puck } from './puck.ts';
import { PuckTracker } from './puck-tracker.ts';

/** Simulates pucks released together until the board is at rest. Adds them to `layout`, which each step mutates. */
export class Drop {
  steps = 0;
  isOver = false;
  readonly falls: Fall[];

  private readonly physics: PhysicsWorld;
  private readonly growthSystem: GrowthSystem;
  private readonly trackers: PuckTracker[];
  private readonly layout: Layout;

  constructor(layout: Layout, pucks: Puck[]) {
    this.layout = layout;
    const existingPucks = layout.pucks;
    layout.pucks = [...existingPucks, ...pucks];
    this.physics = new PhysicsWorld(layout.pucks, pucks);
    this.growthSystem = new GrowthSystem(layout, this.physics, GROWTH.maxPopsPerDrop * pucks.length);
    this.falls = pucks.map((puck) => new Fall(puck, this.physics));
    const existingTrackers = existingPucks.map((puck) => new PuckTracker(puck, this.physics));
    this.trackers = [...existingTrackers, ...this.falls.map(({ tracker }) => tracker)];
  }

  get hasLanded(): boolean {
    return this.falls.every((fall) => fall.hasLanded);
  }

  findFall(seat: number): Fall | undefined {
    return this.falls.find(({ puck }) => puck.seat === seat);
  }

  step(emit: EmitEvent): void {
    this.steps += 1;
    const hits = this.physics.step();
    for (const fall of this.falls) fall.update(hits, emit);
    this.growthSystem.update(this.steps, emit);
    const heap = findHeap(this.layout.pucks);
    for (const tracker of this.trackers) tracker.update(heap.includes(tracker.puck), emit);
    this.isOver = this.steps >= REST.maxDropSteps || this.trackers.every((tracker) => tracker.isAtRest);
    if (this.isOver) for (const tracker of this.trackers) tracker.finish(emit);
  }
}
