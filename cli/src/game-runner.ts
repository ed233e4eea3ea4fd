import type { SimulatedGame } from '@swingcast/display/session/party/simulate-party';
import { type Game, type Options, type Replay, resolvePlayerCount, runReplay } from '@swingcast/sdk/engine';
import { simulateMatch } from '@swingcast/sdk/engine/simulate-match';
import { describeError } from './files.ts';

/** What `simulate` and `replay` do with a game, whether its rules run in this process or in a sandbox. */
export interface GameRunner extends SimulatedGame, Pick<Game, 'seatOptions'> {
  resolvePlayerCount(options: Options, requestedCount: number): Promise<number>;
  /** Plays `replay` again, and returns the replay of the resulting match. */
  runReplay(replay: Replay): Promise<Replay>;
}

/** A failure of the external game `gameId`. */
export class ExternalGameError extends Error {
  readonly gameId: string;

  constructor(gameId: string, cause: unknown) {
    super(`${gameId}: ${describeError(cause)}`);
    this.gameId = gameId;
  }
}

/** Returns a runner that calls `game` directly. */
export function createLocalRunner(game: Game): GameRunner {
  return {
    meta: game.meta,
    options: game.options,
    seatOptions: game.seatOptions,
    partyOptions: game.partyOptions,
    resolvePlayerCount: async (options, requestedCount) => resolvePlayerCount(game, options, requestedCount),
    simulateMatch: (request) => simulateMatch(game, request),
    runReplay: async (replay) => runReplay(game, replay).toReplay(),
  };
}
