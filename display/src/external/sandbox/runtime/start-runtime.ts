// The code that both threads of the sandbox share.
import type { Game } from '@swingcast/sdk/engine';
import { type GameScript, runGameScript, type SharedModules } from '../../game-script.ts';
import { type RpcHandlers, serveRequests } from '../rpc-server.ts';

/** The sandbox prepends the game's script to the runtime's, as this function. */
declare const swingcastGameScript: GameScript;

/** Identifies the external game, or one of its lessons. */
export interface GameReference {
  assetBase: string;
  lessonId?: string;
}

/** Returns a function that runs the game's script on its first call, and returns the game or lesson. */
export function createGameLoader(modules: SharedModules): (reference: GameReference) => Promise<Game> {
  let game: Game | undefined;
  return async ({ assetBase, lessonId }) => {
    game ??= runGameScript(swingcastGameScript, modules, assetBase);
    if (lessonId === undefined) return game;
    const lesson = game.meta.extras?.find(({ meta }) => meta.id === lessonId);
    if (!lesson) throw new Error(`meta.extras has no lesson with the id "${lessonId}"`);
    return lesson.load();
  };
}

export const createNetworkError = (url: unknown): TypeError =>
  new TypeError(`cannot fetch "${String(url)}": a game has no network access, so import the file instead`);

/** Serves `handlers` on the first port that the sandbox's document sends, and passes any others to `onConnect`. */
export function startRuntime(handlers: RpcHandlers, onConnect?: (ports: MessagePort[]) => void): void {
  function handleConnection({ data, ports: [port, ...otherPorts] }: MessageEvent): void {
    if (data !== 'connect' || !port) return;
    removeEventListener('message', handleConnection);
    const server = serveRequests(port, handlers);
    addEventListener('error', (event) => {
      event.preventDefault();
      server.sendUncaughtError(event.error ?? event.message);
    });
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      server.sendUncaughtError(event.reason);
    });
    onConnect?.(otherPorts);
  }
  addEventListener('message', handleConnection);
}
