import { type AnimationName, ANIMATIONS, blendPoses, type RigPose, sampleAnimation } from '@swingcast/shared/character';
import { easeOut } from '../../engine/easing.ts';

const BLEND_DURATION_MS = 140;

/** Selects and blends a character's animations: one that loops, and a temporary one that overrides it. */
export class Animator {
  pose: RigPose = sampleAnimation('idle', 0);
  private loop: AnimationName = 'idle';
  private override: { name: AnimationName; durationMs: number } | null = null;
  private elapsedMs: number;
  private blend = { from: this.pose, elapsedMs: Infinity };
  private readonly isStill: boolean;

  /** If `isStill`, each animation is shown as a single pose. `offsetMs` desynchronizes characters. */
  constructor(isStill: boolean, offsetMs: number) {
    this.isStill = isStill;
    this.elapsedMs = offsetMs;
  }

  get animation(): AnimationName {
    return this.override?.name ?? this.loop;
  }

  setLoop(name: AnimationName): void {
    if (name === this.loop) return;
    this.loop = name;
    if (!this.override) this.restart();
  }

  /** Plays `name` `loopCount` times, starting at `startProgress`, then returns to the loop. */
  play(name: AnimationName, loopCount: number, startProgress = 0): void {
    const { durationMs } = ANIMATIONS[name];
    this.override = { name, durationMs: loopCount * durationMs };
    this.restart();
    this.elapsedMs = startProgress * durationMs;
  }

  advance(deltaMs: number): void {
    this.elapsedMs += deltaMs;
    this.blend.elapsedMs += deltaMs;
    if (this.override && this.elapsedMs >= this.override.durationMs) {
      this.override = null;
      this.restart();
    }
    const { durationMs, stillProgress } = ANIMATIONS[this.animation];
    const pose = sampleAnimation(this.animation, this.isStill ? stillProgress : this.elapsedMs / durationMs);
    const amount = this.isStill ? 1 : easeOut(this.blend.elapsedMs / BLEND_DURATION_MS);
    this.pose = amount < 1 ? blendPoses(this.blend.from, pose, amount) : pose;
  }

  private restart(): void {
    this.elapsedMs = 0;
    this.blend = { from: this.pose, elapsedMs: 0 };
  }
}
