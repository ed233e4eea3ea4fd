import type { ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { sendJson } from './responses.ts';
import { SANDBOX_PATH, sendSandboxDocument } from './sandbox.ts';

/** A game from a `--games` directory. Its contents are opaque to the relay, which serves them to TVs. */
interface ServedGame {
  manifest: object;
  /** File contents by URL path. */
  files: Map<string, Uint8Array>;
}

/** Returns the current list of games. */
export type GameSource = () => Promise<ServedGame[]>;

export const isGamePath = (path: string): boolean =>
  [SANDBOX_PATH, '/games'].includes(path) || path.startsWith('/games/');

/** Translation files are the only part of an external game that a phone needs. */
export const isTranslationPath = (path: string): boolean => /^\/games\/[^/]+\/locales\/\w+\.json$/.test(path);

/** Serves the list of external games at `/games`, their files under it, and the sandbox that runs them. */
export class GameRoutes {
  private cachedGames: ServedGame[] = [];
  private readonly source: GameSource;

  constructor(source: GameSource = () => Promise.resolve([])) {
    this.source = source;
  }

  /** Returns false if no game has a file at `path`. */
  async serve(path: string, response: ServerResponse): Promise<boolean> {
    if (path === SANDBOX_PATH) {
      sendSandboxDocument(response);
      return true;
    }
    // Rescans for an unknown path, because a TV's list may be from another relay or from before a restart.
    if (path === '/games' || !this.findFile(path)) this.cachedGames = await this.source();
    if (path === '/games') {
      sendJson(response, 200, { games: this.cachedGames.map(({ manifest }) => manifest) });
      return true;
    }
    const file = this.findFile(path);
    if (!file) return false;
    const type = lookup(path) ?? 'application/octet-stream';
    // An SVG that is opened directly must not run the game's script with the TV's origin.
    response.appendHeader('Content-Security-Policy', 'sandbox');
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': file.length, 'Cache-Control': 'no-cache' });
    response.end(file);
    return true;
  }

  private findFile(path: string): Uint8Array | undefined {
    return this.cachedGames.find(({ files }) => files.has(path))?.files.get(path);
  }
}
