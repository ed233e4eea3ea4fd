import {
  type Input,
  nameOf,
  type Notice,
  type Outcome,
  type Player,
  type Random,
  type Setup,
  type Step,
  type Text,
} from 'swingcast/sdk';
import { getMode, getRotation, hasOpponents } from '../options.ts';
import { TIMING } from '../tuning.ts';
import { Entrant } from './entrant.ts';
import type { EmitEvent, RallyEvent } from './events.ts';
import { FlightPlanner } from './flight-planner.ts';
import { ClassicMode } from './modes/classic.ts';
import { KnockoutMode } from './modes/knockout.ts';
import type { Mode } from './modes/mode.ts';
import { TeamMode } from './modes/team.ts';
import { PlayerStats } from './player-stats.ts';
import { Referee } from './referee.ts';
import { buildResult, getCategory, getSuggestedLessons, type PlayerRecord } from './results.ts';
import { Scorer } from './scorer.ts';
import { SeatMap } from './seat-map.ts';
import { readShot } from './shots.ts';
import type { Snapshot, Streak } from './snapshot.ts';

const STREAK_KINDS: Partial<Record<RallyEvent['type'], Streak['kind']>> = {
  'spin-type-added': 'spin',
  'copy-rank-reached': 'copy-cat',
  'copy-run-completed': 'copy-cat',
  'golden-cleared': 'golden',
};

function getPlayer({ players }: Setup, seat: number): Player {
  const player = players.find((candidate) => candidate.seat === seat);
  if (!player) throw new RangeError(`setup.players has no player with seat ${seat}`);
  return player;
}

function createMode(setup: Setup, random: Random, emit: EmitEvent): Mode {
  const [name, rotation] = [getMode(setup), getRotation(setup)];
  if (name === 'classic') return new ClassicMode(rotation, emit);
  if (name === 'knockout') return new KnockoutMode(rotation, random, emit);
  return new TeamMode(rotation, new Scorer(rotation, setup.options, random, emit));
}

/** The state of one Rally match, from the first serve to the outcome. */
export class MatchState {
  outcome: Outcome | null = null;
  readonly mode: Mode;
  private readonly referee: Referee;
  private readonly playerRecords: PlayerRecord[] = [];
  private readonly pendingEvents: RallyEvent[] = [];
  private streak: Streak | null = null;
  private endsAtMs = Infinity;
  private endedEarly = false;
  /** State changes only with an event, so the snapshot is cached until the next one. */
  private cachedSnapshot: Snapshot | null = null;
  private readonly setup: Setup;

  constructor(setup: Setup, random: Random) {
    this.setup = setup;
    const emit: EmitEvent = (event) => void this.pendingEvents.push(event);
    const mode = createMode(setup, random.fork('mode'), emit);
    const entrants = new SeatMap((seat) => new Entrant(getPlayer(setup, seat), setup, emit));
    const flightPlanner = new FlightPlanner(mode, entrants, random.fork('flights'));
    this.mode = mode;
    for (const { seat } of setup.players)
      this.playerRecords.push({ entrant: entrants.get(seat), playerStats: new PlayerStats(seat) });
    this.referee = new Referee({ mode, entrants, flightPlanner, screenLagMs: setup.lags.screenLagMs, emit });
  }

  handleInput({ seat, gesture, atMs }: Input, step: Step<RallyEvent>): void {
    const shot = readShot(gesture);
    if (shot) this.referee.handleSwing(seat, shot, atMs, step.nowMs);
    this.flushEvents(step);
  }

  handleNotice({ type }: Notice, step: Step<RallyEvent>): void {
    if (type === 'resumed') this.referee.replayPoint(step.nowMs);
    if (type === 'ended') this.endedEarly = this.referee.phase !== 'over';
    this.flushEvents(step, type === 'ended');
    if (type === 'ended') this.outcome = this.buildOutcome(step.nowMs);
  }

  tick(step: Step<RallyEvent>): void {
    this.referee.tick(step);
    this.flushEvents(step, step.nowMs >= (this.mode.durationMs ?? Infinity));
    if (step.nowMs >= this.endsAtMs) this.outcome = this.buildOutcome(step.nowMs);
  }

  getSnapshot(): Snapshot {
    const { phase, turn, serveFromMs, ball, previousBall, rallyShots } = this.referee;
    return (this.cachedSnapshot ??= {
      mode: getMode(this.setup),
      phase,
      turn,
      serveFromMs,
      ball,
      previousBall,
      rallyShots,
      entrants: this.playerRecords.map(({ entrant }) => entrant.createSnapshot()),
      streak: this.streak,
      headline: phase === 'over' ? this.getHeadline() : null,
      endedEarly: this.endedEarly,
      ...this.mode.getStanding(),
    });
  }

  /** Ends the match if it is over, then emits the pending events. */
  private flushEvents(step: Step<RallyEvent>, isTimeUp = false): void {
    if (this.referee.phase !== 'over' && (isTimeUp || this.mode.isOver)) this.endMatch(step.nowMs);
    for (const event of this.pendingEvents.splice(0)) {
      const kind = STREAK_KINDS[event.type];
      if (kind) this.streak = { kind, atMs: step.nowMs };
      for (const { playerStats } of this.playerRecords) playerStats.recordEvent(event);
      this.cachedSnapshot = null;
      step.emit(event);
    }
  }

  private endMatch(nowMs: number): void {
    this.referee.phase = 'over';
    this.endsAtMs = nowMs + TIMING.breakMs;
    const seats = hasOpponents(this.setup) ? this.setup.players.map(({ seat }) => seat) : [];
    const winners = seats.filter((seat) => this.mode.getRanking(seat).rank === 1);
    this.pendingEvents.push({ type: 'match-ended', headline: this.getHeadline(), winners });
  }

  private getHeadline(): Text {
    return this.mode.getHeadline((seat) => nameOf(this.setup.players, seat));
  }

  private buildOutcome(nowMs: number): Outcome {
    const { mode, setup, playerRecords } = this;
    const results = playerRecords.map((playerRecord) => buildResult(playerRecord, mode, setup));
    const suggests = getSuggestedLessons(playerRecords, nowMs);
    return { headline: this.getHeadline(), ...getCategory(setup), versus: hasOpponents(setup), results, suggests };
  }
}
