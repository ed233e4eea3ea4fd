import { clamp, type Random } from 'swingcast/sdk';
import { getLaneAt, getSideSpinSign, getTableEnd, getTargetAtFraction, getWindowFraction } from '../aim.ts';
import { CHANGE_OF_PACE, RISK, RUNNING, STEERING } from '../tuning.ts';
import type { Entrant } from './entrant.ts';
import type { Mode } from './modes/mode.ts';
import type { SeatMap } from './seat-map.ts';
import { isLob, isSmash, type Shot } from './shots.ts';
import type { Ball, Fault, SweepSegment, Target, Weakness } from './snapshot.ts';
import { computeShotTiming, getWindowOpenDelayMs } from './timing.ts';

/** A racket-ball contact. */
interface Contact {
  seat: number;
  shot: Shot;
  /** Null for a serve. */
  incoming: Ball | null;
  /** Swing timestamp in display time. */
  atMs: number;
  weak: Weakness | null;
}

type FlightTarget = Target & { fault: Fault | null };

/** Computes each flight: target, duration, the receiver's running effort and any fault. */
export class FlightPlanner {
  private launchCount = 0;
  /** Number of consecutive fast rebounds from the wall. */
  private fastBallCount = 0;
  private readonly mode: Mode;
  private readonly entrants: SeatMap<Entrant>;
  private readonly random: Random;

  constructor(mode: Mode, entrants: SeatMap<Entrant>, random: Random) {
    this.mode = mode;
    this.entrants = entrants;
    this.random = random;
  }

  resolveTarget(contact: Contact): FlightTarget {
    const target = this.computeTarget(contact);
    return { ...target, fault: this.sampleFault(contact, target.lane) };
  }

  launchBall(contact: Contact, flightTarget: FlightTarget, rallyShots: number, nowMs: number): Ball {
    const { mode, random } = this;
    const { seat, shot, incoming, weak } = contact;
    const serve = incoming === null;
    const { to, lane } = flightTarget;
    const receiver = this.entrants.get(to);
    const { pace } = receiver;
    const isPutAway = isSmash(shot) && incoming?.isHighBounce === true;
    const shrinkMs = mode.getShrinkMs(to, rallyShots);
    const { flightMs, windowMs: fullWindowMs } = computeShotTiming(pace, { shot, serve, isPutAway, shrinkMs }, random);
    const fromLane = serve ? 0 : getLaneAt(receiver.stance, nowMs);
    const lanesPerSecond = (1000 * (Math.abs(lane - fromLane) - RUNNING.reachLanes)) / flightMs;
    const stretch = clamp(lanesPerSecond / RUNNING.maxLanesPerSecond);
    const windowReduction = RUNNING.maxWindowReduction * stretch * (1 - pace.gentleness / 2);
    const leadInMs = to === seat ? this.computeWallReboundMs(flightMs, serve) : getWindowOpenDelayMs(flightMs);
    const windowMs = Math.round(fullWindowMs * (1 - windowReduction));
    const sweep = this.computeSweep(flightTarget, windowMs);
    const wasScramble = (incoming?.stretch ?? 0) >= RUNNING.scrambleThreshold;
    this.launchCount += 1;
    return {
      id: this.launchCount,
      from: seat,
      ...flightTarget,
      shot,
      serve,
      launchedAtMs: nowMs,
      wallAtMs: to === seat ? nowMs + Math.round(leadInMs / 2) : null,
      opensAtMs: nowMs + leadInMs,
      closesAtMs: nowMs + leadInMs + windowMs,
      stretch,
      weak,
      isHighBounce: sweep.length > 0 && !serve && (isLob(shot) || (wasScramble && !isSmash(shot))),
      sweep,
    };
  }

  private computeSweep({ to, lane }: Target, windowMs: number): SweepSegment[] {
    const width = Math.min(1, windowMs / STEERING.fullWidthWindowMs);
    const segments = this.mode.getSweep?.(to, lane) ?? [];
    return segments.map((segment) => ({ ...segment, fromLane: segment.fromLane * width }));
  }

  private computeTarget({ seat, shot, incoming, atMs, weak }: Contact): Target {
    const { mode } = this;
    const side = mode.getSweep ? getSideSpinSign(shot.spin) : 0;
    // For a player at the left end, right is towards the near line.
    const spinOffset = side === 0 ? 0 : side * STEERING.spinLanes * getTableEnd(mode.rotation, seat);
    const aimedTarget = incoming && !weak ? getTargetAtFraction(incoming, getWindowFraction(incoming, atMs)) : null;
    if (!incoming || !aimedTarget) return { to: mode.getDefaultReceiver(seat), lane: spinOffset };
    const deviation = this.random.between(-1, 1) * STEERING.maxDeviationLanes * incoming.stretch;
    return { to: aimedTarget.to, lane: clamp(aimedTarget.lane + spinOffset + deviation, -1, 1) };
  }

  private sampleFault({ seat, shot, incoming, weak }: Contact, lane: number): Fault | null {
    const { knockUp, pace } = this.entrants.get(seat);
    if (!incoming || incoming.sweep.length === 0 || knockUp.isActive) return null;
    const { stretch, isHighBounce: isOffHighBall } = incoming;
    const attempt = { shot, lane, stretch, isOffHighBall, gentleness: pace.gentleness };
    const odds = weak ? { net: 0, out: RISK.weakOutPercent[weak] } : this.mode.getFaultOdds?.(attempt);
    if (!odds) return null;
    const randomPercent = 100 * this.random.next();
    return randomPercent < odds.net ? 'net' : randomPercent < odds.net + odds.out ? 'out' : null;
  }

  /** Returns the time to the bounce in solo mode. Slows one ball after several fast ones, so fixed-rate swings fail. */
  private computeWallReboundMs(flightMs: number, serve: boolean): number {
    const leadInMs = getWindowOpenDelayMs(flightMs);
    const isFast = leadInMs < CHANGE_OF_PACE.fastThresholdMs;
    this.fastBallCount = (serve || !isFast ? 0 : this.fastBallCount) + (isFast ? 1 : 0);
    if (this.fastBallCount <= CHANGE_OF_PACE.maxFastBallCount) return leadInMs;
    this.fastBallCount = 0;
    return CHANGE_OF_PACE.slowMs;
  }
}
