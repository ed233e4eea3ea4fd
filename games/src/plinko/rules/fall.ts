import type { Vec2 } from 'swingcast/sdk';
import { BOARD, BOUNCE } from '../tuning.ts';
import { type EmitEvent, getPuckEventFields } from './events.ts';
import type { Collision, PhysicsWorld } from './physics.ts';
import type { Puck } from './puck.ts';
import { PuckTracker } from './puck-tracker.ts';

const NON_SCORING_OBSTACLES = ['floor', 'lid'];

/** State of one newly dropped puck: the bounces that have raised its multiplier, and whether it can still be shoved. */
export class Fall {
  /** The obstacles that have raised the multiplier, in order. */
  scoredObstacles: string[] = [];
  isZoneOpen = true;
  readonly tracker: PuckTracker;
  readonly puck: Puck;
  private readonly physics: PhysicsWorld;

  constructor(puck: Puck, physics: PhysicsWorld) {
    this.puck = puck;
    this.physics = physics;
    this.tracker = new PuckTracker(puck, physics);
  }

  /** The multiplier no longer changes once this is true. */
  get hasLanded(): boolean {
    return this.tracker.hasScored;
  }

  get velocity(): Vec2 {
    return this.physics.getVelocity(this.puck);
  }

  shove(impulse: Vec2): void {
    this.physics.applyImpulse(this.puck, impulse);
  }

  /** Processes the `hits` of all dropped pucks from one physics step. */
  update(hits: Collision[], emit: EmitEvent): void {
    for (const hit of hits) if (hit.puck === this.puck) this.handleHit(hit, emit);
    if (this.isZoneOpen && this.puck.y < BOARD.shoveLineY) {
      this.isZoneOpen = false;
      emit({ type: 'zone-closed', seat: this.puck.seat });
    }
  }

  private handleHit({ obstacle, speed }: Collision, emit: EmitEvent): void {
    const { puck } = this;
    if (speed < BOUNCE.minSpeed) return;
    if (this.hasLanded || NON_SCORING_OBSTACLES.includes(obstacle) || this.scoredObstacles.includes(obstacle)) {
      emit({ type: 'puck-collided', ...getPuckEventFields(puck), speed });
      return;
    }
    this.scoredObstacles = [...this.scoredObstacles, obstacle];
    puck.multiplier = Math.min(BOUNCE.maxMultiplier, puck.multiplier * BOUNCE.rate);
    const bounces = this.scoredObstacles.length;
    emit({ type: 'bounce-scored', ...getPuckEventFields(puck), obstacle, bounces, multiplier: puck.multiplier });
  }
}
