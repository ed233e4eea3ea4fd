// The messages that enter and leave a running match. They are plain data, so they can cross a thread or a network.
import type { Pad } from '@swingcast/shared/pad';
import type { Cue } from './cues.ts';
import type { Control, Input, Notice } from './game.ts';
import type { LogLine, Match, TimedHighlight } from './match.ts';
import type { Outcome } from './outcome.ts';
import type { ReplayEntry } from './replay-format.ts';

export type MatchCommand =
  | { type: 'tick' }
  | { type: 'input'; input: Input }
  | { type: 'notice'; notice: Notice }
  | { type: 'watermark'; seat: number; untilMs: number }
  | { type: 'start-bots' }
  | { type: 'add-bot'; seat: number; skill: number }
  | { type: 'remove-bot'; seat: number };

export interface MatchEvent {
  /** The number of ticks that had begun when the rules emitted `event`. */
  tick: number;
  event: unknown;
  cues: Cue[];
}

/** What a match has recorded since the previous update. */
export interface MatchRecords {
  ticks: number;
  entries: ReplayEntry[];
  log: LogLine[];
  highlights: TimedHighlight[];
}

/** A match's snapshot, and the game's answers for that snapshot. */
export interface MatchState {
  snapshot: unknown;
  outcome: Outcome | null;
  isDecided: boolean;
  pace: number;
  tension: number;
  /** One for each human player. Empty once there is an outcome. */
  seats: { seat: number; pad: Pad; isRequired: boolean }[];
}

export type MatchUpdate = MatchRecords & MatchState;

export function applyCommand(match: Match, command: MatchCommand): void {
  switch (command.type) {
    case 'tick':
      return match.tick();
    case 'input':
      return match.input(command.input.seat, command.input.gesture, command.input.atMs, command.input.arrivedMs);
    case 'notice':
      return match.notice(command.notice);
    case 'watermark':
      return match.advanceWatermark(command.seat, command.untilMs);
    case 'start-bots':
      return void match.startBots();
    case 'add-bot':
      return match.addBot(command.seat, command.skill);
    case 'remove-bot':
      return match.removeBot(command.seat);
  }
}

/** Returns a function that returns what `match` has recorded since its previous call. */
export function createRecordReader(match: Match): () => MatchRecords {
  let [entryCount, lineCount, highlightCount] = [0, 0, 0];
  return () => {
    const entries = match.getEntriesFrom(entryCount);
    const log = match.log.slice(lineCount);
    const highlights = match.highlights.slice(highlightCount);
    entryCount += entries.length;
    lineCount += log.length;
    highlightCount += highlights.length;
    return { ticks: match.ticks, entries, log, highlights };
  };
}

/** `controlsBySeat` overrides the setup for phones that have switched between motion and touch. */
export function readMatchState(match: Match, controlsBySeat: Record<number, Control> = {}): MatchState {
  const { game, setup, snapshot, translatableOutcome: outcome } = match;
  const activePlayers = outcome ? [] : setup.players.filter(({ control }) => control !== 'bot');
  const seats = activePlayers.map((player) => ({
    seat: player.seat,
    pad: game.pad(snapshot, { ...player, control: controlsBySeat[player.seat] ?? player.control }),
    isRequired: Boolean(game.needs(snapshot, player.seat)),
  }));
  const pace = outcome ? 1 : (game.pace?.(snapshot) ?? 1);
  const tension = game.getTension?.(snapshot) ?? 1;
  return { snapshot, outcome, isDecided: game.isDecided?.(snapshot) === true, pace, tension, seats };
}
