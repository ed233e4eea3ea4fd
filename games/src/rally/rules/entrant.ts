import { clamp, type Player, type Setup } from 'swingcast/sdk';
import { getInitialLevelStep, hasOpponents } from '../options.ts';
import { findMatchRival } from '../rivals.ts';
import { AUTO_LEVEL, KNOCK_UP, MAX_LEVEL_STEP, RIVAL_LEVEL_STEP } from '../tuning.ts';
import type { EmitEvent } from './events.ts';
import { KnockUp } from './knock-up.ts';
import type { EntrantSnapshot, Stance } from './snapshot.ts';
import { SwingTracker } from './swing-tracker.ts';
import { computePace, type Pace } from './timing.ts';

type ReturnResult = 'clean' | 'weak' | 'missed';

/** One player's rule state: level, swing history and position. */
export class Entrant {
  readonly swingTracker = new SwingTracker();
  readonly knockUp: KnockUp;
  readonly isAutoLevel: boolean;
  stance: Stance = { lane: 0, atMs: 0 };
  /** From 0 (Gentle) to 3 (Hard), before `minLevelStep` is applied. Changes, and may be fractional, only on Auto. */
  baseLevelStep: number;
  private cleanStreak = 0;
  private readonly minLevelStep: number;
  private readonly autoStepDeltas: Record<ReturnResult, number>;
  readonly player: Player;
  private readonly setup: Setup;
  private readonly emit: EmitEvent;

  constructor(player: Player, setup: Setup, emit: EmitEvent) {
    this.player = player;
    this.setup = setup;
    this.emit = emit;
    const rival = findMatchRival(setup);
    const isRival = rival?.seat === player.seat;
    const kind = hasOpponents(setup) ? 'versus' : 'team';
    this.knockUp = new KnockUp(player, setup.options.knockUp === false ? 0 : KNOCK_UP.maxFailedBalls[kind]);
    this.isAutoLevel = player.options.level === 'auto' && !isRival;
    this.baseLevelStep = isRival ? RIVAL_LEVEL_STEP : getInitialLevelStep(player.options);
    this.minLevelStep = rival && !isRival ? rival.minLevelStep : 0;
    this.autoStepDeltas = AUTO_LEVEL[kind];
  }

  get levelStep(): number {
    return Math.max(this.minLevelStep, this.baseLevelStep);
  }

  get pace(): Pace {
    const { options, players } = this.setup;
    const isSolo = players.length === 1;
    if (!this.knockUp.isActive) return computePace(options, this.levelStep, isSolo);
    return { ...computePace(options, 0, isSolo), minFlightMs: KNOCK_UP.flightMs };
  }

  recordReturnResult(returnResult: ReturnResult): void {
    const { knockUp } = this;
    this.cleanStreak = returnResult === 'clean' ? this.cleanStreak + 1 : 0;
    if (knockUp.isActive) {
      if (returnResult === 'clean') knockUp.recordReturn();
      else knockUp.recordFailedBall();
      if (!knockUp.isActive) this.emit({ type: 'knock-up-ended', seat: this.player.seat, passed: knockUp.isPassed });
    } else if (this.isAutoLevel && (returnResult !== 'clean' || this.cleanStreak >= AUTO_LEVEL.minCleanStreak)) {
      this.baseLevelStep = clamp(this.baseLevelStep + this.autoStepDeltas[returnResult], 0, MAX_LEVEL_STEP);
    }
  }

  createSnapshot(): EntrantSnapshot {
    const { player, levelStep, stance, swingTracker, knockUp } = this;
    const { restlessUntilMs } = swingTracker;
    return { seat: player.seat, levelStep, stance, restlessUntilMs, knockUpReturnsLeft: knockUp.returnsLeft };
  }
}
