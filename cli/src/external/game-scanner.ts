import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { compileFunction } from 'node:vm';
import { SCRIPT_PARAMETERS } from '@swingcast/display/external/game-script';
import { describeError } from '../files.ts';
import type { BuiltGame } from './built-game.ts';
import { isGameDirectory, openGameDirectory } from './game-directory.ts';
import { GameIdRegistry } from './game-id-registry.ts';
import { decodePack, MAX_PACK_BYTES, SCRIPT_FILE, TOO_LARGE_MESSAGE } from './pack-format.ts';
import { SourceMapper } from './source-mapper.ts';

/** Each game directory that is loading has a sandbox process. */
const MAX_CONCURRENT_LOADS = 4;
/** File names that are never games: dotfiles, dependencies, OS metadata and documentation. */
const IGNORED_NAME_PATTERN = /^\.|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini|LICEN[CS]E|README)$|\.(md|txt)$/i;

/** Returns `path` itself if it is a file or a game directory; otherwise the paths of its entries. */
function listGamePaths(path: string): string[] {
  if (statSync(path).isFile() || isGameDirectory(path)) return [path];
  const names = readdirSync(path).filter((name) => !IGNORED_NAME_PATTERN.test(name));
  return names.sort().map((name) => join(path, name));
}

/** Returns a string that changes whenever a file at or under `path` changes. Does not follow links under `path`. */
export function computeFingerprint(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  const entryFingerprint = `${stats?.size} ${stats?.mtimeMs}`;
  if (!stats?.isDirectory()) return entryFingerprint;
  const childFingerprints = readdirSync(path, { withFileTypes: true })
    .filter((entry) => !IGNORED_NAME_PATTERN.test(entry.name) && !entry.isSymbolicLink())
    .map(({ name }) => computeFingerprint(join(path, name)));
  return [entryFingerprint, ...childFingerprints].join();
}

async function loadGame(path: string): Promise<BuiltGame> {
  const stats = statSync(path);
  if (!stats.isFile()) {
    const directory = openGameDirectory(path);
    return (await import('./bundle.ts')).buildGame(directory);
  }
  if (stats.size > MAX_PACK_BYTES) throw new Error(TOO_LARGE_MESSAGE);
  const pack = decodePack(readFileSync(path));
  // Finds syntax errors. The compiled function is never called.
  compileFunction(new TextDecoder().decode(pack.files.get(SCRIPT_FILE)), [...SCRIPT_PARAMETERS]);
  return { pack, sourceMapper: new SourceMapper() };
}

/** Scans the `--games` directories. Reloads only the games that changed, and runs no game's code in this process. */
export class GameScanner {
  private readonly cache = new Map<string, { fingerprint: string; game: Promise<BuiltGame> }>();
  private warnings = new Set<string>();
  private readonly paths: string[];
  private readonly onWarning: (warning: string) => void;

  /** Throws if one of `paths` cannot be read. `onWarning` is called once for each skipped game. */
  constructor(paths: string[], onWarning: (warning: string) => void) {
    this.paths = paths;
    this.onWarning = onWarning;
    for (const path of paths) {
      try {
        listGamePaths(path);
      } catch (error) {
        throw new Error(`cannot read the --games directory ${path}: ${describeError(error)}`);
      }
    }
  }

  async scan(): Promise<BuiltGame[]> {
    const warnings = new Set<string>();
    const recordSkipped = (path: string, error: unknown): void =>
      void warnings.add(`skipped ${path}: ${describeError(error)}`);
    const paths = this.listAllGamePaths(recordSkipped);
    const games: BuiltGame[] = [];
    const ids = new GameIdRegistry();
    // Games load concurrently, and claim their ids in the order of `paths`.
    const loads: AsyncIterable<[string, PromiseSettledResult<BuiltGame>]> = Readable.from(paths).map(
      async (path: string) => [path, ...(await Promise.allSettled([this.loadIfChanged(path)]))],
      { concurrency: MAX_CONCURRENT_LOADS },
    );
    for await (const [path, result] of loads) {
      try {
        if (result.status === 'rejected') throw result.reason;
        ids.claim(result.value.pack.meta, path);
        games.push(result.value);
      } catch (error) {
        recordSkipped(path, error);
      }
    }
    for (const path of this.cache.keys()) if (!paths.includes(path)) this.cache.delete(path);
    for (const warning of warnings) if (!this.warnings.has(warning)) this.onWarning(warning);
    this.warnings = warnings;
    return games;
  }

  /** A failure is cached too, so a game that times out delays only one scan. */
  private async loadIfChanged(path: string): Promise<BuiltGame> {
    const fingerprint = statSync(path).isFile() || isGameDirectory(path) ? computeFingerprint(path) : '';
    const cachedEntry = this.cache.get(path);
    const entry = cachedEntry?.fingerprint === fingerprint ? cachedEntry : { fingerprint, game: loadGame(path) };
    this.cache.set(path, entry);
    return entry.game;
  }

  /** Deduplicates by resolved path. */
  private listAllGamePaths(onError: (path: string, error: unknown) => void): string[] {
    const gamePaths = this.paths.flatMap((path) => {
      try {
        return listGamePaths(path);
      } catch (error) {
        onError(path, error);
        return [];
      }
    });
    return [...new Map(gamePaths.map((path) => [resolve(path), path])).values()];
  }
}
