// Entry point of the sandbox's worker, which runs an external game's rules and answers the menus' queries.
import * as sdk from '@swingcast/sdk';
import type { Control, MatchOrigin, Options, Player } from '@swingcast/sdk/engine';
import type { MatchCommand } from '@swingcast/sdk/engine/match-messages';
import { OPTIONAL_METHODS } from '../optional-methods.ts';
import { HostedMatch } from './hosted-match.ts';
import { createGameLoader, createNetworkError, type GameReference, startRuntime } from './start-runtime.ts';

/** Enough for `load` to yield, and too few for a timeout that schedules itself. */
const MAX_TIMEOUT_COUNT = 100;
/** An error in a timer or a promise that the script starts is then reported before the game's menu opens. */
const LOAD_SETTLE_MS = 20;

const scheduleTimeout = setTimeout.bind(self);
const loadGame = createGameLoader({ 'swingcast/sdk': sdk });
const matches = new Map<number, HostedMatch>();

/** A repeating timer could leak memory where no check sees it, and the contract allows the rules no timer. */
function restrictGlobals(): void {
  let timeoutCount = 0;
  function rejectRepeatingTimer(): never {
    throw new Error('the rules cannot start a repeating timer; use tick() instead');
  }
  Object.assign(self, {
    setInterval: rejectRepeatingTimer,
    setTimeout: (...args: Parameters<Window['setTimeout']>) =>
      (timeoutCount += 1) > MAX_TIMEOUT_COUNT ? rejectRepeatingTimer() : scheduleTimeout(...args),
    fetch: (url: unknown) => Promise.reject(createNetworkError(url)),
    Worker: undefined,
  });
}

/** The arguments of each method that the page may call. */
export interface MethodArguments {
  playersFor: [options: Options, requestedCount: number];
  castBots: [options: Options, players: Player[]];
  howTo: [options: Options, players: Player[]];
  listChoices: [];
  load: [options: Options, seatOptions: Options[]];
}

const handlers = {
  async describeGame(reference: GameReference): Promise<object> {
    const game = await loadGame(reference);
    await new Promise((resolve) => scheduleTimeout(resolve, LOAD_SETTLE_MS));
    const { options, seatOptions, partyOptions, turnOptions, sounds, soundFiles, backgroundScore } = game;
    const conditionalKeys = options.flatMap((option) => (option.applies ? option.key : []));
    const methods = OPTIONAL_METHODS.filter((name) => game[name]);
    return {
      options,
      seatOptions,
      partyOptions,
      turnOptions,
      sounds,
      soundFiles,
      backgroundScore,
      conditionalKeys,
      methods,
    };
  },

  async callMethod(request: GameReference & { name: keyof MethodArguments; args: unknown[] }): Promise<unknown> {
    const game = await loadGame(request);
    return Reflect.apply(game[request.name] ?? (() => null), game, request.args);
  },

  /** Returns the keys of the options whose `applies` is false. */
  async listHiddenOptions(request: GameReference & { options: Options }): Promise<string[]> {
    const game = await loadGame(request);
    return game.options.flatMap((option) => ((option.applies?.(request.options) ?? true) ? [] : option.key));
  },

  async openMatch(request: GameReference & { matchId: number; origin: MatchOrigin }): Promise<void> {
    matches.set(request.matchId, new HostedMatch(await loadGame(request), request.origin));
  },

  applyCommands(request: { matchId: number; commands: MatchCommand[]; controls: Record<number, Control> }): unknown {
    return matches.get(request.matchId)?.applyCommands(request.commands, request.controls);
  },

  closeMatch({ matchId }: { matchId: number }): void {
    matches.delete(matchId);
  },
};

export type RulesHandlers = typeof handlers;

restrictGlobals();
startRuntime(handlers);
