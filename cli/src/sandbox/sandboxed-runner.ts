import { declarationSchema } from '@swingcast/display/external/sandbox/declaration-schemas';
import { parseOutput } from '@swingcast/display/external/sandbox/output-schemas';
import type { Meta, Replay } from '@swingcast/sdk/engine';
import { outcomeSchema, seatSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import * as v from 'valibot';
import { type BuiltGame, getOpenSandbox } from '../external/built-game.ts';
import { ExternalGameError, type GameRunner } from '../game-runner.ts';
import type { GameSandbox } from './game-sandbox.ts';

const optionSpecsSchema = v.pick(declarationSchema, ['options', 'seatOptions', 'partyOptions']);

/** The parts of a replay that come from the game and that reports read. */
const reportedReplaySchema = v.object({
  setup: v.object({ players: v.array(v.object({ seat: seatSchema, name: v.string() })) }),
  outcome: v.nullable(outcomeSchema),
  log: v.array(v.string()),
});

/** Returns `value` itself, because the schema's output would omit and reorder fields. */
function validateReplay(value: unknown): Replay {
  parseOutput('replay', reportedReplaySchema, value);
  return value as Replay;
}

/** Returns a runner for `meta`, which is that of `game` or of one of its lessons. It throws `ExternalGameError`. */
export async function openSandboxedRunner(game: BuiltGame, meta: Meta): Promise<GameRunner> {
  const { id } = meta;

  async function runInSandbox<Result>(action: (sandbox: GameSandbox) => Promise<Result>): Promise<Result> {
    try {
      return await action(await getOpenSandbox(game));
    } catch (error) {
      throw new ExternalGameError(id, error);
    }
  }

  return {
    meta,
    ...(await runInSandbox((sandbox) => sandbox.runTask('getOptions', { id }, optionSpecsSchema))),
    resolvePlayerCount: (options, requestedCount) =>
      runInSandbox((sandbox) =>
        sandbox.runTask('resolvePlayerCount', { id, options, requestedCount }, wholeNumberSchema),
      ),
    simulateMatch: (request) =>
      runInSandbox((sandbox) => sandbox.runTask('simulateMatch', { id, request }, v.unknown()).then(validateReplay)),
    runReplay: (replay) =>
      runInSandbox((sandbox) => sandbox.runTask('runReplay', { id, replay }, v.unknown()).then(validateReplay)),
  };
}
