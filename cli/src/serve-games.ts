// Adapts external games to the relay's `/games` route.
import type { ServedGameManifest } from '@swingcast/display/external/manifest';
import { GameScanner } from './external/game-scanner.ts';
import { computeSha256, type Pack, SCRIPT_FILE } from './external/pack-format.ts';
import { printWarning } from './terminal.ts';

export interface ServedGame {
  manifest: ServedGameManifest;
  /** File contents by URL path. */
  files: Map<string, Uint8Array>;
}

export function toServedGame({ meta, messages, party, files }: Pack): ServedGame {
  const base = `/games/${meta.id}/`;
  const script = files.get(SCRIPT_FILE) ?? new Uint8Array();
  // The path has a content hash, because a TV identifies a build by this URL and the relay rescans only for unknown paths.
  const scriptUrl = `${base}${computeSha256(script).slice(0, 12)}/${SCRIPT_FILE}`;
  const assets = [...files].filter(([path]) => path !== SCRIPT_FILE);
  const servedFiles = new Map(assets.map(([path, bytes]) => [base + path, bytes]));
  const manifest = { meta, messages, party, script: scriptUrl, base, assets: [...servedFiles.keys()] };
  return { manifest, files: servedFiles.set(scriptUrl, script) };
}

/** Returns a function that scans `paths` for their current games. Throws if a directory cannot be read. */
export function openGameDirectories(paths: string[]): () => Promise<ServedGame[]> {
  const scanner = new GameScanner(paths, printWarning);
  let pendingScan: Promise<ServedGame[]> | null = null;
  const scanGames = async (): Promise<ServedGame[]> => (await scanner.scan()).map(({ pack }) => toServedGame(pack));
  // Concurrent calls share one scan.
  return () => (pendingScan ??= scanGames().finally(() => (pendingScan = null)));
}
