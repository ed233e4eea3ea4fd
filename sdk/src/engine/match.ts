import { bindSeats } from '@swingcast/shared/character';
import type { Gesture } from '@swingcast/shared/pad';
import { english, inEnglish, type Text, type WithStringMessages } from '@swingcast/shared/text';
import type { Cue, Highlight } from './cues.ts';
import { type Bot, type Game, type Notice, type Setup, type Step, TICK_MS } from './game.ts';
import { InputWatermarks } from './input-watermarks.ts';
import type { Outcome } from './outcome.ts';
import { createRandom } from './random.ts';
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION, type ReplayEntry } from './replay-format.ts';

export interface LogLine {
  /** The English text, as stored in replays. */
  line: string;
  text: Text;
  seat?: number;
}

/** `atMs` is the match time of the highlight's event. */
export type TimedHighlight = Highlight & { atMs: number };

/** Runs one game on a fixed timestep and records its inputs. It has no clock: the owner calls `tick`. */
export class Match<Content = unknown, State = unknown, Snapshot = unknown, Event = unknown> {
  readonly log: LogLine[] = [];
  readonly highlights: TimedHighlight[] = [];
  ticks = 0;
  /** In English, as stored in replays and records. */
  outcome: WithStringMessages<Outcome> | null = null;
  /** The outcome as the game returned it, for a screen to translate. */
  translatableOutcome: Outcome | null = null;
  /** Called synchronously for each event. */
  onEvent: (event: Event, cues: Cue[], tick: number) => void = () => {};

  private readonly state: State;
  private readonly entries: ReplayEntry[] = [];
  private readonly bots = new Map<number, Bot<Snapshot>>();
  private readonly watermarks: InputWatermarks;
  private cachedSnapshot: Snapshot | undefined;
  private clockMs = 0;
  readonly game: Game<Content, State, Snapshot, Event>;
  readonly setup: Setup<Content>;
  readonly seed: number;

  constructor(game: Game<Content, State, Snapshot, Event>, setup: Setup<Content>, seed: number) {
    this.game = game;
    this.setup = setup;
    this.seed = seed;
    bindSeats(setup.players);
    this.state = game.start(setup, createRandom(seed).fork('game'));
    this.watermarks = new InputWatermarks(setup.players, (seat, untilMs) => {
      this.entries.push({ tick: this.ticks, heard: { seat, untilMs } });
    });
  }

  /** The time of the last tick. */
  get nowMs(): number {
    return this.ticks * TICK_MS;
  }

  get snapshot(): Snapshot {
    return (this.cachedSnapshot ??= this.game.snapshot(this.state));
  }

  /** Starts a bot in each seat whose `control` is `bot`. Replays skip this, because they contain the bots' gestures. */
  startBots(): this {
    for (const { seat, control, skill } of this.setup.players) if (control === 'bot') this.addBot(seat, skill ?? 0.5);
    return this;
  }

  addBot(seat: number, skill: number): void {
    const random = createRandom(this.seed).fork(`bot ${seat} from ${this.ticks}`);
    this.bots.set(seat, this.game.bot(seat, skill, random, this.setup));
  }

  removeBot(seat: number): void {
    this.bots.delete(seat);
  }

  tick(): void {
    if (this.outcome) return;
    // Here and below, a step that throws is still recorded, so that the replay reproduces the error.
    try {
      this.runStep(this.ticks + 1, (this.ticks + 1) * TICK_MS, (step) => this.game.tick(this.state, step));
    } finally {
      this.ticks += 1;
    }
    if (this.bots.size === 0) return;
    // Every bot receives the same snapshot, so that acting later gives no advantage.
    const snapshot = this.snapshot;
    for (const [seat, bot] of this.bots) {
      for (const move of bot.act(snapshot, this.nowMs)) this.input(seat, move.gesture, move.atMs ?? this.nowMs);
    }
  }

  /** Runs every tick that is due by `matchMs`. */
  advanceTo(matchMs: number): void {
    while (!this.outcome && (this.ticks + 1) * TICK_MS <= matchMs) this.tick();
  }

  /** Applies `gesture` immediately. `atMs` is clamped to at most `arrivedMs`. */
  input(seat: number, gesture: Gesture, atMs: number, arrivedMs = this.nowMs): void {
    if (this.outcome || !this.setup.players.some((player) => player.seat === seat)) return;
    const input = { seat, gesture, atMs: Math.min(atMs, arrivedMs), arrivedMs };
    try {
      this.runStep(this.ticks, arrivedMs, (step) => this.game.input(this.state, input, step));
    } finally {
      this.entries.push({ tick: this.ticks, input });
    }
  }

  notice(notice: Notice): void {
    if (this.outcome) return;
    this.watermarks.handleNotice(notice);
    try {
      this.runStep(this.ticks, this.nowMs, (step) => this.game.notice(this.state, notice, step));
    } finally {
      this.entries.push({ tick: this.ticks, notice });
    }
  }

  /** Records that the phone in `seat` has sent every gesture with a timestamp before `untilMs`. */
  advanceWatermark(seat: number, untilMs: number): void {
    this.watermarks.advanceWatermark(seat, untilMs);
  }

  /** Returns and clears the seats whose phones should be pinged. */
  drainAwaitedSeats(): number[] {
    return this.watermarks.drainAwaitedSeats();
  }

  /** Returns the recorded replay entries from `startIndex` on. */
  getEntriesFrom(startIndex: number): ReplayEntry[] {
    return this.entries.slice(startIndex);
  }

  toReplay(): Replay {
    return createReplay(this);
  }

  private runStep(tick: number, atMs: number, callback: (step: Step<Event>) => void): void {
    const nowMs = (this.clockMs = Math.max(this.clockMs, atMs));
    const events: Event[] = [];
    callback({
      nowMs,
      tick,
      settled: (seat, timestampMs) => this.watermarks.isSettled(seat, timestampMs, nowMs),
      emit: (event) => void events.push(event),
    });
    this.cachedSnapshot = undefined;
    this.translatableOutcome = this.game.outcome(this.state);
    this.outcome = inEnglish(this.translatableOutcome);
    for (const event of events) {
      const cues = this.game.cues(event, this.setup);
      for (const cue of cues) {
        if (cue.type === 'log') this.log.push({ line: english(cue.line), text: cue.line, seat: cue.seat });
        if (cue.type === 'highlight') this.highlights.push({ ...cue, atMs: nowMs });
      }
      this.onEvent(event, cues, tick);
    }
  }
}

type RecordedMatch = Pick<Match, 'game' | 'seed' | 'setup' | 'ticks' | 'outcome' | 'log' | 'getEntriesFrom'>;

export function createReplay(match: RecordedMatch): Replay {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: match.game.meta.id,
    gameVersion: match.game.meta.version,
    seed: match.seed,
    setup: match.setup,
    ticks: match.ticks,
    entries: match.getEntriesFrom(0),
    outcome: match.outcome,
    log: match.log.map(({ line }) => line),
  };
}

export const MAX_SIMULATION_MS = 30 * 60_000;

type RunnableMatch = Pick<Match, 'advanceTo' | 'notice'>;

/** Runs `match` until it has an outcome, or ends it at `limitMs`. */
export function runToCompletion<M extends RunnableMatch>(match: M, limitMs = MAX_SIMULATION_MS): M {
  // The epsilon prevents rounding from dropping the last tick.
  match.advanceTo(limitMs + 1e-6);
  match.notice({ type: 'ended' });
  return match;
}
