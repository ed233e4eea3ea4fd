import { lerp, type Step } from 'swingcast/sdk';
import { CENTRE, TIMING } from '../tuning.ts';
import type { Entrant } from './entrant.ts';
import type { EmitEvent, Miss } from './events.ts';
import type { FlightPlanner } from './flight-planner.ts';
import type { Mode } from './modes/mode.ts';
import type { SeatMap } from './seat-map.ts';
import type { Shot } from './shots.ts';
import type { Ball, Snapshot, Weakness } from './snapshot.ts';
import { computeTimingErrorMs } from './timing.ts';

interface RefereeDependencies {
  mode: Mode;
  entrants: SeatMap<Entrant>;
  flightPlanner: FlightPlanner;
  screenLagMs: number;
  emit: EmitEvent;
}

/** A swing in display time: the screen lag has been subtracted from `atMs`. */
interface Swing {
  seat: number;
  shot: Shot;
  atMs: number;
}

interface ReturnSwing extends Swing {
  /** Non-zero only when a shield absorbs a timing error. */
  errorMs: number;
  weak: Weakness | null;
}

const AUTO_SERVE_SHOT: Shot = { cell: CENTRE, spin: null };
const WEAK_SHOT: Shot = { cell: 0, spin: null };

/** Point state machine, shared by all modes. Validates each swing's turn and timing. */
export class Referee {
  phase: Snapshot['phase'] = 'serve';
  serveFromMs = 0;
  ball: Ball | null = null;
  previousBall: Ball | null = null;
  rallyShots = 0;
  private playMs = 0;
  private lastTickMs = 0;
  private readonly lastHitPlayMs = new Map<number, number>();
  /** An early swing, accepted by a shield or a gentle level, that returns the ball at its `atMs`. */
  private deferredReturn: ReturnSwing | null = null;
  private lastMiss: Miss | null = null;
  /** True if the next serve resumes an interrupted rally. */
  private isReplay = false;
  private readonly dependencies: RefereeDependencies;

  constructor(dependencies: RefereeDependencies) {
    this.dependencies = dependencies;
  }

  get turn(): number {
    return this.phase === 'rally' && this.ball ? this.ball.to : this.dependencies.mode.server;
  }

  handleSwing(seat: number, shot: Shot, timestampMs: number, nowMs: number): void {
    const { phase, ball, dependencies } = this;
    if (phase === 'over') return;
    const swing = { seat, shot, atMs: timestampMs - dependencies.screenLagMs };
    if (phase === 'rally' && ball) return this.handleReturnSwing(ball, swing, nowMs);
    // A serve has no hit window, so its timestamp is compared without subtracting the screen lag.
    if (seat === dependencies.mode.server && timestampMs >= this.serveFromMs) {
      dependencies.entrants.get(seat).swingTracker.recordHit(swing.atMs);
      return this.launchServe(shot, nowMs);
    }
    const isLateAttempt = ball?.to === seat && this.lastMiss?.reason === 'no-swing';
    this.ignoreSwing(swing, isLateAttempt ? computeTimingErrorMs(swing.atMs, ball) : 0);
  }

  tick(step: Pick<Step<never>, 'nowMs' | 'settled'>): void {
    const { nowMs } = step;
    const { mode, emit } = this.dependencies;
    if (this.phase === 'rally' && this.ball) this.tickFlight(this.ball, step);
    else if (this.phase === 'break' && nowMs >= this.serveFromMs) this.enterServePhase();
    else if (this.phase === 'serve' && nowMs >= this.serveFromMs + (mode.serveTimeoutMs ?? Infinity)) {
      emit({ type: 'serve-timed-out', seat: mode.server });
      this.launchServe(AUTO_SERVE_SHOT, nowMs);
    }
    this.lastTickMs = nowMs;
  }

  /** Restarts the point after a pause, preserving `rallyShots`. Does nothing if the ball has a fault. */
  replayPoint(nowMs: number): void {
    if ((this.phase !== 'rally' && this.phase !== 'serve') || this.ball?.fault) return;
    if (this.phase === 'rally') {
      this.dependencies.emit({ type: 'point-replayed' });
      this.isReplay = true;
    }
    this.serveFromMs = nowMs;
    this.enterServePhase();
  }

  private enterServePhase(): void {
    this.phase = 'serve';
    this.ball = this.previousBall = this.deferredReturn = null;
    this.dependencies.emit({ type: 'serve-ready', seat: this.dependencies.mode.server });
  }

  private launchServe(shot: Shot, nowMs: number): void {
    this.ball = null;
    this.lastHitPlayMs.clear();
    this.launchBall({ seat: this.dependencies.mode.server, shot, atMs: nowMs, errorMs: 0, weak: null }, nowMs);
    this.isReplay = false;
  }

  private ignoreSwing({ seat, shot, atMs }: Swing, errorMs: number): void {
    this.dependencies.entrants.get(seat).swingTracker.recordEmptySwing(atMs);
    this.dependencies.emit({ type: 'swing-ignored', seat, shot, errorMs });
  }

  /** True if the swing is an attempt at `ball`, not an out-of-turn swing or the previous stroke's follow-through. */
  private isAttempt(ball: Ball, { seat, atMs }: Swing): boolean {
    const flightElapsedMs = Math.round(atMs - ball.launchedAtMs);
    const sinceLastHitMs = this.playMs + flightElapsedMs - (this.lastHitPlayMs.get(seat) ?? -Infinity);
    const canReturn = seat === ball.to && !ball.fault && (!this.deferredReturn || this.deferredReturn.weak !== null);
    const isApproaching = flightElapsedMs >= Math.round((ball.wallAtMs ?? ball.launchedAtMs) - ball.launchedAtMs);
    const isFollowThrough = computeTimingErrorMs(atMs, ball) !== 0 && sinceLastHitMs < TIMING.followThroughMs;
    return canReturn && isApproaching && !isFollowThrough;
  }

  private handleReturnSwing(ball: Ball, swing: Swing, nowMs: number): void {
    const { mode, entrants } = this.dependencies;
    const { seat, shot, atMs } = swing;
    if (!this.isAttempt(ball, swing)) return this.ignoreSwing(swing, 0);
    const { swingTracker, pace } = entrants.get(seat);
    const errorMs = computeTimingErrorMs(atMs, ball);
    if (errorMs > TIMING.maxLateMs) return this.ignoreSwing(swing, errorMs);
    if (errorMs < 0 && pace.gentleness > 0) return this.deferEarlySwing(ball, swing);
    const weak = swingTracker.isRestless(atMs) ? 'restless' : (this.deferredReturn?.weak ?? null);
    const isMined = !weak && mode.isMined?.(seat, shot.cell);
    const isShielded = !weak && mode.isShielded?.(seat);
    if ((isMined || errorMs !== 0) && !isShielded) {
      swingTracker.recordEmptySwing(atMs);
      return this.endPoint({ seat, shot, errorMs, reason: isMined ? 'mine' : 'timing' }, nowMs);
    }
    swingTracker.recordHit(atMs);
    const returnSwing: ReturnSwing = { seat, shot, atMs: atMs - errorMs, errorMs, weak };
    if (nowMs < ball.opensAtMs && errorMs < 0) this.deferredReturn = returnSwing;
    else this.launchBall(returnSwing, nowMs);
  }

  /** Defers a weak return after an early swing, so that the ball is returned even without a second swing. */
  private deferEarlySwing(ball: Ball, swing: Swing): void {
    this.ignoreSwing(swing, computeTimingErrorMs(swing.atMs, ball));
    const isRestless = this.dependencies.entrants.get(swing.seat).swingTracker.isRestless(swing.atMs);
    const atMs = lerp(ball.opensAtMs, ball.closesAtMs, TIMING.blockFraction);
    this.deferredReturn = { ...swing, atMs, errorMs: 0, weak: isRestless ? 'restless' : 'early' };
  }

  /** Launches at `nowMs`, not at the swing's timestamp, so that network delay never shortens the receiver's time. */
  private launchBall({ seat, shot: swungShot, atMs, errorMs, weak }: ReturnSwing, nowMs: number): void {
    const { mode, entrants, flightPlanner, emit } = this.dependencies;
    const incoming = this.ball;
    const serve = incoming === null;
    const shot = weak ? WEAK_SHOT : swungShot;
    const isScored = !weak && !this.isReplay;
    const hitter = entrants.get(seat);
    if (incoming) this.playMs += Math.round(atMs - incoming.launchedAtMs);
    if (isScored) this.rallyShots += 1;
    this.lastHitPlayMs.set(seat, this.playMs);
    const contact = { seat, shot, incoming, atMs, weak };
    const flightTarget = flightPlanner.resolveTarget(contact);
    const { rallyShots } = this;
    const timing = incoming && {
      afterBounceMs: atMs - incoming.opensAtMs,
      windowMs: incoming.closesAtMs - incoming.opensAtMs,
    };
    const stretch = incoming?.stretch ?? 0;
    emit({ type: 'ball-hit', seat, to: flightTarget.to, shot, serve, rallyShots, isScored, weak, timing, stretch });
    if (isScored) mode.handleHit?.({ seat, shot, serve, errorMs, playMs: this.playMs });
    if (incoming) hitter.recordReturnResult(weak ? 'weak' : 'clean');
    hitter.stance = { lane: incoming?.lane ?? 0, atMs: nowMs };
    this.phase = 'rally';
    this.deferredReturn = null;
    this.previousBall = incoming;
    this.ball = flightPlanner.launchBall(contact, flightTarget, rallyShots, nowMs);
  }

  private tickFlight(ball: Ball, step: Pick<Step<never>, 'nowMs' | 'settled'>): void {
    const { nowMs } = step;
    const { mode, screenLagMs, emit } = this.dependencies;
    const isInCurrentTick = (atMs: number | null): boolean => atMs !== null && this.lastTickMs < atMs && atMs <= nowMs;
    if (isInCurrentTick(ball.wallAtMs)) emit({ type: 'wall-hit', cell: ball.shot.cell });
    if (nowMs < ball.opensAtMs) return;
    if (ball.fault) return this.endPoint({ seat: ball.from, shot: ball.shot, errorMs: 0, reason: ball.fault }, nowMs);
    if (isInCurrentTick(ball.opensAtMs)) emit({ type: 'ball-bounced', seat: ball.to, lane: ball.lane });
    if (this.deferredReturn && nowMs >= this.deferredReturn.atMs) return this.launchBall(this.deferredReturn, nowMs);
    const deadlineMs = ball.closesAtMs + (mode.shouldWaitForLateSwing?.(ball.to) ? TIMING.maxLateMs : 0);
    if (step.settled(ball.to, deadlineMs + screenLagMs))
      this.endPoint({ seat: ball.to, shot: null, errorMs: 0, reason: 'no-swing' }, nowMs);
  }

  private endPoint(miss: Miss, nowMs: number): void {
    const { mode, entrants, emit } = this.dependencies;
    const entrant = entrants.get(miss.seat);
    const free = entrant.knockUp.isActive;
    emit({ type: 'ball-missed', ...miss, free, rallyShots: this.rallyShots });
    if (miss.reason === 'timing' || miss.reason === 'no-swing') entrant.recordReturnResult('missed');
    this.isReplay = free;
    if (!free) {
      mode.handleMiss(miss);
      this.rallyShots = 0;
    }
    this.lastMiss = miss;
    this.phase = 'break';
    this.serveFromMs = nowMs + TIMING.breakMs;
  }
}
