import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SDK_VERSION } from '@swingcast/sdk/version';
import { english } from '@swingcast/shared/text';
import { findTypeErrors } from '../check/type-errors.ts';
import { buildGame } from '../external/bundle.ts';
import { openGameDirectory } from '../external/game-directory.ts';
import { GameIdRegistry } from '../external/game-id-registry.ts';
import { encodePack, type Pack, PACK_EXTENSION, PACK_FILE_TYPE } from '../external/pack-format.ts';
import { SourceError } from '../external/source-mapper.ts';
import { runWithPathInErrors, writeOutputFile } from '../files.ts';
import { assertOverwritable } from '../overwrite-guard.ts';
import { sanitizeForTerminal } from '../terminal.ts';

async function buildPack(path: string): Promise<Pack> {
  const directory = openGameDirectory(path);
  const [{ pack }, typeErrors] = await Promise.all([buildGame(directory), findTypeErrors(directory)]);
  if (typeErrors.length > 0) throw new SourceError(typeErrors);
  new GameIdRegistry().claim(pack.meta, path);
  // The game was type-checked against this SDK and may use any of its exports, whatever swingcast.json declares.
  return { ...pack, sdk: SDK_VERSION };
}

export async function runPack(path: string, { out }: { out?: string }): Promise<void> {
  if (out === '') throw new Error('--out needs a value');
  const pack = await runWithPathInErrors(path, () => buildPack(path));
  const bytes = await runWithPathInErrors(path, () => encodePack(pack));
  const outputPath = out ?? pack.meta.id + PACK_EXTENSION;
  assertOverwritable(outputPath, PACK_FILE_TYPE);
  await runWithPathInErrors(outputPath, () => mkdirSync(dirname(outputPath), { recursive: true }));
  writeOutputFile(outputPath, bytes);
  console.log(`Packed ${sanitizeForTerminal(english(pack.meta.title))} into ${outputPath} (${Math.ceil(bytes.length / 1000)} kB).
A friend puts that file in a directory, and starts Swingcast with --games and the directory's name.`);
}
