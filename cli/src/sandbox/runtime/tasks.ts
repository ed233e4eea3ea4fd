// The operations that the command can request of a sandboxed game.
import { runGameScript } from '@swingcast/display/external/game-script';
import * as sdk from '@swingcast/sdk';
import {
  type Game,
  type Listing,
  type Options,
  type Replay,
  resolvePlayerCount,
  runReplay,
} from '@swingcast/sdk/engine';
import { simulateMatch, type SimulationRequest } from '@swingcast/sdk/engine/simulate-match';
import { clamp } from '@swingcast/shared/math';
import { getContractRules, type PlayableKind } from '../../contract/index.ts';
import { buildGameManifest } from '../../external/game-manifest.ts';
import { HEARTBEAT_INTERVAL_MS, type HostFunctions } from '../protocol.ts';

/** A task's `id` selects the game or one of its lessons. */
export type Tasks = {
  loadGame(code: string): void;
  buildManifest(_: null): unknown;
  hasPartyOptions(_: null): boolean;
  getOptions(parameters: { id: string }): Promise<unknown>;
  resolvePlayerCount(parameters: { id: string; options: Options; requestedCount: number }): Promise<number>;
  simulateMatch(parameters: { id: string; request: SimulationRequest }): Promise<Replay>;
  runReplay(parameters: { id: string; replay: Replay }): Promise<Replay>;
  checkRule(parameters: { id: string; kind: PlayableKind; ruleIndex: number }): Promise<void>;
};

/** Returns a proxy for `game` that calls `onTick` before each tick. `game` may be frozen, or an instance of a class. */
function observeTicks(game: Game, onTick: () => void): Game {
  return new Proxy({} as Game, {
    get(_, key) {
      if (key === 'tick') onTick();
      const member: unknown = Reflect.get(game, key);
      return typeof member === 'function' ? (member.bind(game) as unknown) : member;
    },
  });
}

/** JSON cannot represent `Infinity`, which an option may have as its `min` or `max`. */
const replaceInfinity = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE) : value;

export function createTasks(host: HostFunctions): Tasks {
  const getTimeMs = Date.now;
  let lastHeartbeatMs = 0;
  let game: Game;

  function sendHeartbeat(): void {
    if (Math.abs(getTimeMs() - lastHeartbeatMs) < HEARTBEAT_INTERVAL_MS) return;
    lastHeartbeatMs = getTimeMs();
    host.sendMessage({ type: 'heartbeat' });
  }

  function getListing(id: string): Listing {
    const lesson = game.meta.extras?.find(({ meta }) => meta.id === id);
    const load = async (): Promise<Game> => observeTicks(lesson ? await lesson.load() : game, sendHeartbeat);
    return { meta: (lesson ?? game).meta, load };
  }

  return {
    loadGame(code) {
      game = runGameScript(host.compileScript(code), { 'swingcast/sdk': sdk }, '');
    },
    buildManifest: () => buildGameManifest(game),
    hasPartyOptions: () => Boolean(game.partyOptions),
    async getOptions({ id }) {
      const { options, seatOptions, partyOptions } = await getListing(id).load();
      return JSON.parse(JSON.stringify({ options, seatOptions, partyOptions }, replaceInfinity)) as unknown;
    },
    resolvePlayerCount: async ({ id, options, requestedCount }) =>
      resolvePlayerCount(await getListing(id).load(), options, requestedCount),
    simulateMatch: async ({ id, request }) => simulateMatch(await getListing(id).load(), request),
    runReplay: async ({ id, replay }) => runReplay(await getListing(id).load(), replay).toReplay(),
    checkRule: async ({ id, kind, ruleIndex }) => getContractRules(kind)[ruleIndex]?.check(getListing(id)),
  };
}
