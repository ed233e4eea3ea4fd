import { getBucketIndex } from '../board.ts';
import { BOARD, LANDING, REST, STALL } from '../tuning.ts';
import { type EmitEvent, getPuckEventFields } from './events.ts';
import type { PhysicsWorld } from './physics.ts';
import { getPuckScore, type Puck } from './puck.ts';

/** Tracks one puck during one drop, and detects when it scores, is knocked out, or needs a nudge. */
export class PuckTracker {
  /** The bucket that contains the puck at this step. It may not have scored there yet. */
  private currentBucket: number | null;
  private lastScoredBucket: number | null;
  private stepsInBucket = 0;
  private stepsOutOfBucket = 0;
  private stepsStill = 0;
  private stepsStalled = 0;
  private nudgeCount = 0;
  readonly puck: Puck;
  private readonly physics: PhysicsWorld;

  constructor(puck: Puck, physics: PhysicsWorld) {
    this.puck = puck;
    this.physics = physics;
    this.currentBucket = this.lastScoredBucket = puck.bucket;
  }

  get hasScored(): boolean {
    return this.lastScoredBucket !== null;
  }

  get isAtRest(): boolean {
    return this.stepsStill >= REST.steps && this.currentBucket !== null;
  }

  update(isOnHeap: boolean, emit: EmitEvent): void {
    const { puck } = this;
    const speed = this.physics.getSpeed(puck);
    if (isOnHeap || speed > STALL.dislodgingSpeed) puck.lodged = false;
    const currentBucket = isOnHeap || puck.lodged ? getBucketIndex(puck.x) : null;
    this.stepsInBucket = currentBucket === this.currentBucket ? this.stepsInBucket + 1 : 0;
    this.currentBucket = currentBucket;
    this.stepsOutOfBucket = puck.bucket !== null && currentBucket !== puck.bucket ? this.stepsOutOfBucket + 1 : 0;
    this.stepsStill = speed < REST.speed ? this.stepsStill + 1 : 0;
    this.stepsStalled = speed < REST.speed && currentBucket === null ? this.stepsStalled + 1 : 0;

    if (this.stepsOutOfBucket >= LANDING.steps) this.handleKnockOut(emit);
    if (puck.bucket === null && currentBucket !== null && this.hasSettled(speed))
      this.scoreLanding(currentBucket, emit);
    if (this.stepsStalled === STALL.warningSteps && this.nudgeCount < STALL.nudgeSpeeds.length) {
      emit({ type: 'puck-stalled', ...getPuckEventFields(puck) });
    }
    if (this.stepsStalled === STALL.steps) this.applyNudge(emit);
  }

  /** Scores the puck at its current position, at the end of the turn. */
  finish(emit: EmitEvent): void {
    const { puck } = this;
    const bucket = getBucketIndex(puck.x);
    if (this.currentBucket === null) puck.lodged = true;
    puck.previous = { x: puck.x, y: puck.y, angle: puck.angle };
    if (puck.bucket === bucket) return;
    if (puck.bucket !== null) this.handleKnockOut(emit);
    this.scoreLanding(bucket, emit);
  }

  private hasSettled(speed: number): boolean {
    const isBetweenDividers = this.puck.y + this.puck.radius / 2 < BOARD.dividerHeight;
    const maxSpeed = isBetweenDividers ? LANDING.speedInBucket : LANDING.speedOnHeap;
    return this.stepsInBucket >= LANDING.steps && speed < maxSpeed;
  }

  private scoreLanding(bucket: number, emit: EmitEvent): void {
    const { puck, lastScoredBucket } = this;
    const cause = lastScoredBucket === null ? 'dropped' : lastScoredBucket === bucket ? 'returned' : 'moved';
    puck.bucket = this.lastScoredBucket = bucket;
    const points = getPuckScore(puck);
    emit({ type: 'puck-landed', ...getPuckEventFields(puck), bucket, multiplier: puck.multiplier, points, cause });
  }

  private handleKnockOut(emit: EmitEvent): void {
    const points = getPuckScore(this.puck);
    this.puck.bucket = null;
    emit({ type: 'puck-knocked-out', ...getPuckEventFields(this.puck), points });
  }

  /** Nudges upwards at 45°: inward, outward, then inward. A puck still stalled after all three becomes lodged. */
  private applyNudge(emit: EmitEvent): void {
    const speed = STALL.nudgeSpeeds[this.nudgeCount];
    if (speed === undefined) {
      this.puck.lodged = true;
      return;
    }
    const inwardSign = this.puck.x > 0 ? -1 : 1;
    const side = this.nudgeCount % 2 === 0 ? inwardSign : -inwardSign;
    this.physics.addVelocity(this.puck, { x: side * speed * Math.SQRT1_2, y: speed * Math.SQRT1_2 });
    this.nudgeCount += 1;
    this.stepsStalled = 0;
    emit({ type: 'puck-nudged', ...getPuckEventFields(this.puck) });
  }
}
