import type { PlainMeta } from '@swingcast/display/external/manifest';
import { english } from '@swingcast/shared/text';
import * as v from 'valibot';
import { getContractRules, type PlayableKind } from '../contract/index.ts';
import { type BuiltGame, getOpenSandbox } from '../external/built-game.ts';
import { buildGame } from '../external/bundle.ts';
import type { GameDirectory } from '../external/game-directory.ts';
import { GameIdRegistry } from '../external/game-id-registry.ts';
import { getProblems, type Problem } from '../external/source-mapper.ts';
import { findIndeterminism } from './determinism.ts';
import { findTypeErrors } from './type-errors.ts';

export interface CheckResult {
  title: string;
  /** Empty if the check passed. */
  problems: Problem[];
  /** Rationale and suggested fix, printed if the check failed. */
  advice: string;
}

async function tryBuildGame(directory: GameDirectory): Promise<BuiltGame | Problem[]> {
  try {
    const builtGame = await buildGame(directory);
    new GameIdRegistry().claim(builtGame.pack.meta, directory.path);
    return builtGame;
  } catch (error) {
    return getProblems(error);
  }
}

/** Runs the contract suite in a sandbox. Stops early if the game hangs or runs out of memory. */
export async function* checkContract(game: BuiltGame): AsyncGenerator<CheckResult> {
  const { pack } = game;
  using sandbox = await getOpenSandbox(game);
  const isPartyGame = await sandbox.runTask('hasPartyOptions', null, v.boolean());
  const playables: [PlainMeta, PlayableKind][] = [
    [pack.meta, isPartyGame ? 'party game' : 'game'],
    ...(pack.meta.extras ?? []).map((extra): [PlainMeta, PlayableKind] => [extra, 'lesson']),
  ];
  for (const [meta, kind] of playables) {
    for (const [ruleIndex, { title, advice }] of getContractRules(kind).entries()) {
      const problems = await sandbox
        .runTask('checkRule', { id: meta.id, kind, ruleIndex }, v.null())
        .then(() => [], getProblems);
      yield { title: `${english(meta.title)} ${title}`, problems, advice: sandbox.isOpen ? advice : STOPPED_ADVICE };
      if (!sandbox.isOpen) return;
    }
  }
}

const STOPPED_ADVICE = 'The sandbox stopped the game, so the remaining checks did not run.';
const LOAD_ADVICE =
  "The game must be the index file's default export, and only its view may import Pixi or swingcast/sdk/view.";
const DETERMINISM_ADVICE =
  'A replay or a TV reload re-runs the rules, which must produce the same match. A view may use all of these APIs.';

/** Yields each check's result as it completes. Only the type check runs on a game that fails to load. */
export async function* checkGame(directory: GameDirectory): AsyncGenerator<CheckResult> {
  const [buildResult, typeErrors] = await Promise.all([tryBuildGame(directory), findTypeErrors(directory)]);
  yield { title: 'It builds and loads', problems: Array.isArray(buildResult) ? buildResult : [], advice: LOAD_ADVICE };
  const typeAdvice = 'An editor shows these as you type.';
  const typeCheckResult = { title: 'It has no type errors', problems: typeErrors, advice: typeAdvice };
  if (Array.isArray(buildResult)) return yield typeCheckResult;
  const problems = await findIndeterminism(directory);
  yield { title: 'Its rules use no wall clock and no unseeded randomness', problems, advice: DETERMINISM_ADVICE };
  yield typeCheckResult;
  yield* checkContract(buildResult);
}
