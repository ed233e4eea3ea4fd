import type { Game } from './game.ts';
import { Match, runToCompletion } from './match.ts';
import type { Replay } from './replay-format.ts';
import { prepareSetup, type SetupRequest } from './setup.ts';

export interface SimulationRequest {
  setup: SetupRequest;
  seed: number;
  /** The match time at which the match is ended. Defaults to `MAX_SIMULATION_MS`. */
  limitMs?: number;
}

/** Lets bots play a whole match, and returns its replay. */
export async function simulateMatch(game: Game, { setup, seed, limitMs }: SimulationRequest): Promise<Replay> {
  return runToCompletion(new Match(game, await prepareSetup(game, setup), seed).startBots(), limitMs).toReplay();
}
