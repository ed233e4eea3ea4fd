import { type Control, createReplay, type Game, type MatchOrigin, type Player, TICK_MS } from '@swingcast/sdk/engine';
import type { MatchCommand, MatchEvent, MatchRecords, MatchState } from '@swingcast/sdk/engine/match-messages';
import type { MatchListener, MatchPort, MatchView } from '@swingcast/sdk/engine/match-port';
import type { Pad } from '@swingcast/shared/pad';
import { inEnglish, TextError } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { matchOutputSchema, parseOutcome, parseOutput, parseSeats } from './output-schemas.ts';
import { toGameError } from './rpc-client.ts';
import type { GameReference } from './runtime/start-runtime.ts';
import type { Sandbox } from './sandbox.ts';

/** Rules that are this far behind slow the match clock, so that the backlog stays bounded. */
const MAX_BACKLOG_MS = 1000;
/** Above 0, because gestures made at a pace of 0 are dropped. */
const BACKLOG_PACE = 0.01;
/** Entries, log lines and highlights in total. Four pointers at 30 Hz for an hour make 432,000 entries. */
const MAX_RECORD_COUNT = 500_000;
/** More simultaneous sounds are inaudible, and would only stall the page. */
const MAX_SOUNDS_PER_UPDATE = 32;

let nextMatchId = 0;

function limitSounds(events: MatchEvent[]): MatchEvent[] {
  let soundCount = 0;
  const isAllowed = ({ type }: { type: string }): boolean =>
    type !== 'sound' || (soundCount += 1) <= MAX_SOUNDS_PER_UPDATE;
  return events.map((event) => ({ ...event, cues: event.cues.filter(isAllowed) }));
}

/** Sends commands to a match in a sandbox's worker, and mirrors its validated output. */
export class SandboxedMatchPort implements MatchPort {
  readonly match: { -readonly [Key in keyof MatchView]: MatchView[Key] };
  private state: MatchState = { snapshot: null, outcome: null, isDecided: false, pace: 1, tension: 0, seats: [] };
  private readonly records: Omit<MatchRecords, 'ticks'> = { entries: [], log: [], highlights: [] };
  private readonly listeners = new Set<MatchListener>();
  /** The listeners that have not yet received the records from before they subscribed. */
  private readonly newListeners = new WeakSet<MatchListener>();
  private readonly awaitedSeats = new Set<number>();
  private readonly controls: Record<number, Control> = {};
  private readonly matchId = (nextMatchId += 1);
  private queuedCommands: MatchCommand[] | null = null;
  private readonly unansweredBatches: MatchCommand[][] = [];
  private pendingBatch: Promise<void> | null = null;
  private sentTicks = 0;
  private failure: { error: unknown } | null = null;
  private releaseSandbox: (() => void) | null;
  private readonly sandbox: Sandbox;
  private readonly isLesson: boolean;

  static async open(sandbox: Sandbox, game: Game, reference: GameReference, origin: MatchOrigin): Promise<MatchPort> {
    const port = new SandboxedMatchPort(sandbox, game, origin, reference.lessonId !== undefined);
    await sandbox.rules.request('openMatch', { ...reference, matchId: port.matchId, origin }).catch(port.handleFailure);
    port.queueBatch();
    await new Promise<void>((resolve) => port.flush(resolve));
    if (!port.failure) return port;
    port.close();
    throw port.failure.error;
  }

  private constructor(sandbox: Sandbox, game: Game, { setup, seed }: MatchOrigin, isLesson: boolean) {
    const { entries, log, highlights } = this.records;
    this.sandbox = sandbox;
    this.isLesson = isLesson;
    this.releaseSandbox = sandbox.retain();
    sandbox.failureListeners.add(this.handleSandboxFailure);
    const mirroredGame: Game = {
      ...game,
      pad: (_snapshot, player) => this.getPad(player),
      needs: (_snapshot, seat) => this.findSeat(seat)?.isRequired ?? false,
      getTension: () => this.state.tension,
      isDecided: () => this.state.isDecided,
      pace: () => (this.nowMs - this.match.nowMs > MAX_BACKLOG_MS ? BACKLOG_PACE : this.state.pace),
    };
    this.match = {
      game: mirroredGame,
      setup,
      seed,
      ticks: 0,
      nowMs: 0,
      snapshot: null,
      outcome: null,
      translatableOutcome: null,
      log,
      highlights,
      getEntriesFrom: (startIndex) => entries.slice(startIndex),
      toReplay: () => createReplay(this.match),
    };
  }

  get nowMs(): number {
    return this.match.outcome ? this.match.nowMs : this.sentTicks * TICK_MS;
  }

  send(command: MatchCommand): void {
    if (command.type === 'tick') this.sentTicks += 1;
    this.queueBatch().push(command);
  }

  subscribe(listener: MatchListener): () => void {
    this.listeners.add(listener);
    this.newListeners.add(listener);
    if (this.failure) listener.onFailure?.(this.failure.error);
    return () => void this.listeners.delete(listener);
  }

  flush(callback: () => void): void {
    this.sendBatch();
    if (this.pendingBatch) void this.pendingBatch.then(callback);
    else callback();
  }

  drainAwaitedSeats(): number[] {
    const seats = [...this.awaitedSeats];
    this.awaitedSeats.clear();
    return seats;
  }

  close(): void {
    const { sandbox, releaseSandbox } = this;
    if (!releaseSandbox) return;
    this.releaseSandbox = null;
    this.listeners.clear();
    sandbox.failureListeners.delete(this.handleSandboxFailure);
    // A sandbox that has closed has no match to delete.
    sandbox.rules.request('closeMatch', { matchId: this.matchId }).catch(() => {});
    releaseSandbox();
  }

  private findSeat(seat: number): MatchState['seats'][number] | undefined {
    return this.state.seats.find((seatState) => seatState.seat === seat);
  }

  /** After a phone switches between motion and touch, returns the previous pad until the next update. */
  private getPad({ seat, control }: Player): Pad {
    if (this.controls[seat] !== control) this.queueBatch();
    this.controls[seat] = control;
    return this.findSeat(seat)?.pad ?? { widgets: [] };
  }

  /** The commands of one task are sent together. */
  private queueBatch(): MatchCommand[] {
    if (!this.queuedCommands) queueMicrotask(() => this.sendBatch());
    return (this.queuedCommands ??= []);
  }

  private sendBatch(): void {
    const { queuedCommands: commands, matchId, controls } = this;
    this.queuedCommands = null;
    if (!commands || this.failure || !this.releaseSandbox) return;
    this.unansweredBatches.push(commands);
    const batch: Promise<void> = this.sandbox.rules
      .request('applyCommands', { matchId, commands, controls })
      .then((output) => this.handleOutput(output))
      .catch(this.handleFailure)
      .then(() => {
        if (this.pendingBatch === batch) this.pendingBatch = null;
      });
    this.pendingBatch = batch;
  }

  private handleOutput(output: unknown): void {
    if (this.failure || !this.releaseSandbox) return;
    this.unansweredBatches.shift();
    const { records, events, awaitedSeats, error, state } = parseOutput('match', matchOutputSchema, output);
    this.appendRecords(records);
    if (!state) throw toGameError(error ?? { text: 'the match has no state', stack: '' });
    const outcome = state.outcome ? parseOutcome(state.outcome, this.isLesson) : null;
    this.state = { ...state, outcome, seats: state.seats ? parseSeats(state.seats) : this.state.seats };
    Object.assign(this.match, { snapshot: state.snapshot, translatableOutcome: outcome, outcome: inEnglish(outcome) });
    for (const seat of awaitedSeats) this.awaitedSeats.add(seat);
    const limitedEvents = limitSounds(events);
    for (const listener of this.listeners) {
      for (const event of limitedEvents) listener.onEvent?.(event);
      const earlierRecords = this.newListeners.delete(listener) ? this.records : {};
      listener.onUpdate?.({ ...records, ...earlierRecords, ...this.state });
    }
  }

  private appendRecords({ ticks, ...newRecords }: MatchRecords): void {
    const { entries, log, highlights } = this.records;
    for (const entry of newRecords.entries) entries.push(entry);
    for (const line of newRecords.log) log.push(line);
    for (const highlight of newRecords.highlights) highlights.push(highlight);
    this.match.ticks = Math.min(ticks, this.sentTicks);
    this.match.nowMs = this.match.ticks * TICK_MS;
    if (entries.length + log.length + highlights.length > MAX_RECORD_COUNT)
      throw new TextError(msg('it used too much memory // a game'));
  }

  /** Records the batch that the worker never answered, so that the replay reproduces a loop in the rules. */
  private readonly handleSandboxFailure = (error: unknown): void => {
    const { match, records } = this;
    for (const command of (!this.failure && this.unansweredBatches[0]) || []) {
      if (command.type === 'tick') match.ticks += 1;
      if (command.type === 'input') records.entries.push({ tick: match.ticks, input: command.input });
      if (command.type === 'notice') records.entries.push({ tick: match.ticks, notice: command.notice });
    }
    this.handleFailure(error);
  };

  private readonly handleFailure = (error: unknown): void => {
    if (this.failure) return;
    this.failure = { error };
    this.sandbox.fail(error);
    for (const listener of this.listeners) listener.onFailure?.(error);
  };
}
