import type { Input, Notice, Outcome, Setup, Step } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { HAND_BUTTON, REST_MS, SUMMARY_MS } from '../tuning.ts';
import { Lane } from './lane.ts';
import type { Snapshot, WarmUpEvent } from './snapshot.ts';

export class WarmUpSession {
  outcome: Outcome | null = null;
  private readonly lanes: Lane[];
  /** The lanes that must finish before the summary. Touch players are excluded if there is any motion player. */
  private readonly requiredLanes: Lane[];
  private doneAtMs: number | null = null;
  private endsAtMs: number | null = null;

  constructor({ players, lags }: Setup) {
    this.lanes = players.map((player) => new Lane(player, lags.screenLagMs));
    const motionLanes = this.lanes.filter(({ player }) => player.control === 'motion');
    this.requiredLanes = motionLanes.length > 0 ? motionLanes : this.lanes;
  }

  handleInput(input: Input, step: Step<WarmUpEvent>): void {
    const lane = this.findLane(input.seat);
    if (input.gesture.type === 'press' && input.gesture.widget === HAND_BUTTON) {
      lane?.toggleHand(step);
      if (this.endsAtMs !== null) this.endsAtMs = Math.max(this.endsAtMs, step.nowMs + SUMMARY_MS / 2);
    } else if (this.endsAtMs === null) lane?.handleInput(input, step);
  }

  handleNotice(notice: Notice, { nowMs }: Step<WarmUpEvent>): void {
    if (notice.type === 'ended') this.finish();
    if (notice.type === 'resumed') for (const lane of this.lanes) lane.restartTimeout(nowMs);
    if (notice.type !== 'bot-took-over' && notice.type !== 'seat-back') return;
    const lane = this.findLane(notice.seat);
    if (lane) lane.hasBotTakeover = notice.type === 'bot-took-over';
  }

  tick(step: Step<WarmUpEvent>): void {
    if (this.endsAtMs !== null) {
      if (step.nowMs >= this.endsAtMs) this.finish();
      return;
    }
    for (const lane of this.lanes) lane.tick(step);
    if (this.requiredLanes.some((lane) => lane.target)) return;
    this.doneAtMs ??= step.nowMs;
    if (step.nowMs < this.doneAtMs + REST_MS) return;
    this.endsAtMs = step.nowMs + SUMMARY_MS;
    step.emit({ type: 'summary-began', hasMeasuredSwing: this.lanes.some((lane) => lane.getSwingStyle() !== null) });
  }

  createSnapshot(): Snapshot {
    return { lanes: this.lanes.map((lane) => lane.createSnapshot()), isSummaryPhase: this.endsAtMs !== null };
  }

  private findLane(seat: number): Lane | undefined {
    return this.lanes.find(({ player }) => player.seat === seat);
  }

  private finish(): void {
    const seats = this.lanes.flatMap((lane) => {
      const swingStyle = lane.getSwingStyle();
      return swingStyle ? [{ seat: lane.player.seat, swingStyle }] : [];
    });
    this.outcome = {
      headline: seats.length > 0 ? msg('Warmed up!') : msg('No swings to measure'),
      category: msg('Warm-up'),
      versus: false,
      results: this.lanes.map((lane) => lane.getResult()),
      findings: { seats },
    };
  }
}
