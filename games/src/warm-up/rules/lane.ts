import {
  applyMeasuredLimits,
  type Hand,
  type Input,
  type Player,
  type Result,
  STANDARD_STYLE,
  type Step,
  type SwingStyle,
} from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { HIT_BUTTON, LEAD_IN_MS, REST_MS, type Target, TARGET_TIMEOUT_MS, TARGETS } from '../tuning.ts';
import { matchesTarget, measureHand, measureLimits, type TargetSwings } from './measure.ts';
import type { LaneSnapshot, WarmUpEvent } from './snapshot.ts';

/** One player's sequence of targets, which advances independently of the other lanes. */
export class Lane {
  /** A bot has taken over this seat, so its swings are not measured. */
  hasBotTakeover = false;
  private readonly hits: TargetSwings = {};
  private readonly results: boolean[] = [];
  private readonly previousStyle: SwingStyle;
  private opensAtMs = LEAD_IN_MS;
  private isRetrying = false;
  private chosenHand: Hand | null = null;
  readonly player: Player;
  private readonly screenLagMs: number;

  constructor(player: Player, screenLagMs: number) {
    this.player = player;
    this.screenLagMs = screenLagMs;
    this.previousStyle = player.swingStyle ?? STANDARD_STYLE;
  }

  get target(): Target | null {
    return TARGETS[this.results.length] ?? null;
  }

  private get hand(): Hand | null {
    if (Object.keys(this.hits).length === 0) return null;
    return this.chosenHand ?? measureHand(this.hits) ?? this.previousStyle.hand;
  }

  handleInput({ seat, gesture, atMs }: Input, step: Step<WarmUpEvent>): void {
    const { target } = this;
    if (!target || atMs - this.screenLagMs < this.opensAtMs) return;
    if (gesture.type === 'press' && gesture.widget === HIT_BUTTON) return this.completeTarget(target, true, step);
    if (gesture.type !== 'swing') return;
    if (this.hasBotTakeover) return this.completeTarget(target, true, step);
    if (matchesTarget(target, gesture, this.hits)) {
      this.hits[target] = gesture;
      return this.completeTarget(target, true, step);
    }
    this.isRetrying = true;
    step.emit({ type: 'swing-rejected', seat, target });
  }

  tick(step: Step<WarmUpEvent>): void {
    const closesAtMs = this.opensAtMs + TARGET_TIMEOUT_MS + this.screenLagMs;
    if (this.target && step.settled(this.player.seat, closesAtMs)) this.completeTarget(this.target, false, step);
  }

  /** Restarts the current target's timeout at `nowMs`. */
  restartTimeout(nowMs: number): void {
    this.opensAtMs = Math.max(this.opensAtMs, nowMs);
  }

  toggleHand(step: Step<WarmUpEvent>): void {
    if (!this.hand) return;
    this.chosenHand = this.hand === 'left' ? 'right' : 'left';
    step.emit({ type: 'hand-changed', seat: this.player.seat, hand: this.chosenHand });
  }

  /** Returns null if nothing was measured. */
  getSwingStyle(): SwingStyle | null {
    return this.hand && applyMeasuredLimits(this.previousStyle, this.hand, measureLimits(this.hits));
  }

  createSnapshot(): LaneSnapshot {
    const { target, opensAtMs, isRetrying, hand, hits } = this;
    const strengths = [hits.soft, hits.medium, hits.hard].map((swing) => (swing ? Math.round(swing.strength) : null));
    return { seat: this.player.seat, target, opensAtMs, results: [...this.results], isRetrying, hand, strengths };
  }

  getResult(): Result {
    const score = this.results.filter(Boolean).length;
    const stats = [{ key: 'targets', label: msg('Targets of {count}', { count: TARGETS.length }), value: score }];
    const { hard } = this.hits;
    if (hard) stats.push({ key: 'hardest', label: msg('Power of your hard swing'), value: Math.round(hard.strength) });
    return { seat: this.player.seat, rank: 1, score, stats, awards: [] };
  }

  private completeTarget(target: Target, wasHit: boolean, step: Step<WarmUpEvent>): void {
    this.results.push(wasHit);
    this.opensAtMs = step.nowMs + REST_MS;
    this.isRetrying = false;
    step.emit({ type: wasHit ? 'target-hit' : 'target-skipped', seat: this.player.seat, target });
  }
}
