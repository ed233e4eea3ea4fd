// Builds the proxy that stands for an external game in the TV's page. None of the game's code runs here.
import { type Game, type Meta, type OptionSpec, type Player, resolveOptions } from '@swingcast/sdk/engine';
import { createRangeSchema, playerSchema } from '@swingcast/sdk/engine/schemas';
import { pageLanguage } from '@swingcast/shared/language';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import * as v from 'valibot';
import type { ServedGameManifest } from '../manifest.ts';
import type { SandboxedGame } from '../sandboxed-game.ts';
import { choicesSchema, declarationSchema, howToSchema, musicSchema, trackSchema } from './declaration-schemas.ts';
import { GameConnection } from './game-connection.ts';
import type { OPTIONAL_METHODS } from './optional-methods.ts';
import { parseOutput } from './output-schemas.ts';
import { QueryCache } from './query-cache.ts';
import type { MethodArguments } from './runtime/rules-runtime.ts';
import type { SandboxHost } from './sandbox.ts';
import { SandboxedDisplay } from './sandboxed-display.ts';
import { SandboxedMatchPort } from './sandboxed-match-port.ts';

type OptionalMethods = Required<Pick<Game, (typeof OPTIONAL_METHODS)[number]>>;

function rejectRulesCall(): never {
  throw new Error("an external game's rules and view run only in its sandbox; use a MatchPort");
}

const UNREACHABLE_MEMBERS = {
  start: rejectRulesCall,
  input: rejectRulesCall,
  notice: rejectRulesCall,
  tick: rejectRulesCall,
  snapshot: rejectRulesCall,
  outcome: rejectRulesCall,
  needs: rejectRulesCall,
  pad: rejectRulesCall,
  bot: rejectRulesCall,
  cues: rejectRulesCall,
  loadView: rejectRulesCall,
};

const formatSeats = (players: Player[]): string => players.map(({ seat, control }) => `${seat} ${control}`).join();

const createCastSchema = (players: Player[]): v.GenericSchema<Player[]> =>
  v.pipe(
    v.array(playerSchema),
    v.check((cast) => formatSeats(cast) === formatSeats(players), 'expected the same seats and controls'),
  );

function createOptionalMethods(connection: GameConnection, queries: QueryCache): OptionalMethods {
  const { reference } = connection;
  function callMethod<Name extends keyof MethodArguments, T>(
    name: Name,
    args: MethodArguments[Name],
    schema: v.GenericSchema<unknown, T>,
  ): Promise<T> {
    return connection.run(
      async ({ rules }) => parseOutput(name, schema, await rules.request('callMethod', { ...reference, name, args })),
      { canRefuse: name === 'playersFor' },
    );
  }
  const queryMethod = <Name extends keyof MethodArguments, T>(
    name: Name,
    args: MethodArguments[Name],
    schema: v.GenericSchema<unknown, T>,
    provisionalValue: T,
  ): T => queries.read([name, args], () => callMethod(name, args, schema), provisionalValue);
  let lastHowTo: ReturnType<OptionalMethods['howTo']> = { touch: { line: '', demonstrations: [] } };
  return {
    playersFor: (options, count) =>
      queryMethod('playersFor', [options, count], createRangeSchema(0, SEAT_COUNT), count),
    castBots: (options, players) => queryMethod('castBots', [options, players], createCastSchema(players), players),
    howTo: (options, players) => (lastHowTo = queryMethod('howTo', [options, players], howToSchema, lastHowTo)),
    listChoices: () => callMethod('listChoices', [], choicesSchema),
    load: (options, seatOptions) => callMethod('load', [options, seatOptions], v.unknown()),
    loadMusic: (setup) =>
      connection.run(async (sandbox) => {
        const client = await sandbox.connectToView();
        return parseOutput('loadMusic', musicSchema, await client.request('loadMusic', { ...reference, setup }));
      }),
    loadPreview: (options) =>
      connection.run(
        async (sandbox) => {
          const client = await sandbox.connectToView();
          return parseOutput(
            'loadPreview',
            trackSchema,
            await client.request('loadPreview', { ...reference, options }),
          );
        },
        { canRefuse: true },
      ),
  };
}

/** Restores `applies` to the options whose keys are in `conditionalKeys`. */
function addConditions(
  spec: OptionSpec,
  conditionalKeys: string[],
  connection: GameConnection,
  queries: QueryCache,
): OptionSpec {
  let hiddenKeys: string[] = [];
  return spec.map((option) => {
    if (!conditionalKeys.includes(option.key)) return option;
    return {
      ...option,
      applies(options) {
        const listHiddenKeys = (): Promise<string[]> =>
          connection.run(async ({ rules }) => {
            const keys = await rules.request('listHiddenOptions', { ...connection.reference, options });
            return parseOutput('applies', v.array(v.string()), keys);
          });
        hiddenKeys = queries.read(['applies', options], listHiddenKeys, hiddenKeys);
        return !hiddenKeys.includes(option.key);
      },
    };
  });
}

/** Loads the game of `manifest` in a sandbox. `meta` is that game's, or one of its lessons'. */
export async function loadSandboxedGame(
  manifest: ServedGameManifest,
  meta: Meta,
  host: SandboxHost,
): Promise<SandboxedGame> {
  const connection = new GameConnection(manifest, meta, host);
  const { reference } = connection;
  const queries = new QueryCache(() => host.onChange());
  const declarationPromise = connection.run(async ({ rules }) => {
    const declaration = parseOutput('game', declarationSchema, await rules.request('describeGame', reference));
    // The page fetches these, so they must be the game's own files.
    const soundFilesSchema = v.record(v.string(), v.picklist(manifest.assets, 'expected an imported file'));
    parseOutput('soundFiles', soundFilesSchema, declaration.soundFiles ?? {});
    return declaration;
  });
  const [{ methods, conditionalKeys, ...declaration }] = await Promise.all([
    declarationPromise,
    pageLanguage.loadGameTranslations(manifest.meta.id),
  ]);
  const optionalMethods = createOptionalMethods(connection, queries);
  const game: SandboxedGame = {
    ...UNREACHABLE_MEMBERS,
    ...declaration,
    ...Object.fromEntries(methods.map((name) => [name, optionalMethods[name]])),
    meta,
    options: addConditions(declaration.options, conditionalKeys, connection, queries),
    sandbox: {
      openMatch: (origin) => connection.run((sandbox) => SandboxedMatchPort.open(sandbox, game, reference, origin)),
      loadDisplay: (setup, listener) =>
        connection.run(async (sandbox) => {
          const client = await sandbox.connectToView();
          await client.request('loadView', { ...reference, text: JSON.stringify(setup) });
          return () => new SandboxedDisplay({ sandbox, client, reference, setup, listener });
        }),
      resolveQueries: (callback) => queries.resolve(callback),
    },
  };
  // The results for the default options are the first provisional values.
  const defaults = resolveOptions(game.options);
  await queries.resolve(() => [game.howTo?.(defaults, []), game.options.map((option) => option.applies?.(defaults))]);
  return game;
}
