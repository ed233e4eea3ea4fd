import { textOf } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import { type Game, type Setup, TICK_MS } from './game.ts';
import { Match } from './match.ts';
import { applyCommand, type MatchCommand } from './match-messages.ts';
import { resolveOptions } from './options.ts';
import type { Replay, ReplayEntry } from './replay-format.ts';
import { FormatError } from './stored-format.ts';

/** The arguments that create a match. `replayTicks` is the length of the recording, if the match is a replay. */
export interface MatchOrigin {
  setup: Setup;
  seed: number;
  replayTicks?: number;
}

/** Games assume valid options, so a replay file's options are resolved against the spec, as in the menus. */
export function getReplayOrigin({ options, seatOptions }: Game, replay: Replay): Required<MatchOrigin> {
  const { setup, seed, entries } = replay;
  const players = setup.players.map((player) => ({ ...player, options: resolveOptions(seatOptions, player.options) }));
  const replayTicks = Math.max(replay.ticks, entries[entries.length - 1]?.tick ?? 0);
  return { setup: { ...setup, options: resolveOptions(options, setup.options), players }, seed, replayTicks };
}

export function createMatch(game: Game, { setup, seed, replayTicks }: MatchOrigin): Match {
  if (replayTicks !== undefined) game.checkReplay?.(setup, replayTicks * TICK_MS);
  return new Match(game, setup, seed);
}

function toCommand(entry: ReplayEntry): MatchCommand {
  if ('input' in entry) return { type: 'input', input: entry.input };
  return 'notice' in entry ? { type: 'notice', notice: entry.notice } : { type: 'watermark', ...entry.heard };
}

/** Converts a replay's entries to the commands that reproduce its match. */
export class ReplayCursor {
  ticks = 0;
  private entryIndex = 0;
  private readonly entries: ReplayEntry[];

  constructor({ entries }: Replay) {
    this.entries = entries;
  }

  /** Returns the next command, or null after tick number `endTick` and the entries that follow it. */
  readCommand(endTick: number): MatchCommand | null {
    const entry = this.entries[this.entryIndex];
    if (entry && entry.tick <= this.ticks) {
      this.entryIndex += 1;
      return toCommand(entry);
    }
    if (this.ticks >= endTick) return null;
    this.ticks += 1;
    return { type: 'tick' };
  }
}

export function createReplayError({ meta }: Game, cause: unknown): FormatError {
  const values = { title: meta.title, cause: textOf(cause) };
  const error = new FormatError(msg('the replay is damaged: {title} cannot play it ({cause})', values));
  return Object.assign(error, { cause });
}

/** Applies the entries of `replay` to a new match, and returns it at the tick where the recording ended. */
export function runReplay(game: Game, replay: Replay): Match {
  try {
    const origin = getReplayOrigin(game, replay);
    const match = createMatch(game, origin);
    const cursor = new ReplayCursor(replay);
    for (let command; !match.outcome && (command = cursor.readCommand(origin.replayTicks));)
      applyCommand(match, command);
    return match;
  } catch (error) {
    throw createReplayError(game, error);
  }
}
