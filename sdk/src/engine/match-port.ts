import type { Match } from './match.ts';
import {
  applyCommand,
  createRecordReader,
  type MatchCommand,
  type MatchEvent,
  type MatchUpdate,
  readMatchState,
} from './match-messages.ts';

/** The output of a match so far. Call `game.pad`, `needs`, `pace` and `isDecided` only with the current `snapshot`. */
export type MatchView = Readonly<
  Pick<
    Match,
    | 'game'
    | 'setup'
    | 'seed'
    | 'ticks'
    | 'nowMs'
    | 'snapshot'
    | 'outcome'
    | 'translatableOutcome'
    | 'log'
    | 'highlights'
    | 'getEntriesFrom'
    | 'toReplay'
  >
>;

export interface MatchListener {
  onEvent?(event: MatchEvent): void;
  /** Called after one or more commands have been applied. The first update has every entry and log line so far. */
  onUpdate?(update: MatchUpdate): void;
  /** Called for a failure that `send` cannot throw, because the match runs on another thread. */
  onFailure?(error: unknown): void;
}

/** The only interface to a running match, whether its rules run on this thread or in a sandbox. */
export interface MatchPort {
  readonly match: MatchView;
  /** The match time after every command sent so far. `match.nowMs` is earlier while commands are in flight. */
  readonly nowMs: number;
  /** Commands are applied in order. Throws if the game has failed. */
  send(command: MatchCommand): void;
  /** Returns a function that unsubscribes. */
  subscribe(listener: MatchListener): () => void;
  /** Calls `callback` once `match` reflects every command sent so far, or the match has failed or closed. */
  flush(callback: () => void): void;
  /** Returns and clears the seats whose phones should be pinged. */
  drainAwaitedSeats(): number[];
  close(): void;
}

/** Applies each command synchronously, and computes an update only for a listener that has `onUpdate`. */
export class LocalMatchPort implements MatchPort {
  readonly match: Match;
  private readonly listeners = new Set<MatchListener>();
  private readonly updateCallbacks = new Set<() => void>();

  constructor(match: Match) {
    this.match = match;
    match.onEvent = (event, cues, tick) => {
      for (const listener of this.listeners) listener.onEvent?.({ tick, event, cues });
    };
  }

  get nowMs(): number {
    return this.match.nowMs;
  }

  send(command: MatchCommand): void {
    applyCommand(this.match, command);
    for (const sendUpdate of this.updateCallbacks) sendUpdate();
  }

  subscribe(listener: MatchListener): () => void {
    const readRecords = createRecordReader(this.match);
    const sendUpdate = (): void => listener.onUpdate?.({ ...readRecords(), ...readMatchState(this.match) });
    this.listeners.add(listener);
    if (listener.onUpdate) this.updateCallbacks.add(sendUpdate);
    return () => {
      this.listeners.delete(listener);
      this.updateCallbacks.delete(sendUpdate);
    };
  }

  flush(callback: () => void): void {
    callback();
  }

  drainAwaitedSeats(): number[] {
    return this.match.drainAwaitedSeats();
  }

  close(): void {
    this.listeners.clear();
    this.updateCallbacks.clear();
  }
}
