// A packed game is a zip file that contains `manifest.json`, `game.js`, images and audio in `assets/`, and `locales/`.
// Readers ignore unknown fields and files, so adding an optional one needs no new format version.
import { createHash } from 'node:crypto';
import type { ExternalGameManifest } from '@swingcast/display/external/manifest';
import { wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import { FormatError, parseJson, parseStoredFormat, type StoredFormat } from '@swingcast/sdk/engine/stored-format';
import { SDK_VERSION } from '@swingcast/sdk/version';
import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { type OutputFileType, parseFormatId } from '../overwrite-guard.ts';
import { gameManifestSchema } from './game-manifest.ts';

export const PACK_EXTENSION = '.swingcast';
export const SCRIPT_FILE = 'game.js';
export const MAX_PACK_BYTES = 64 * 2 ** 20;
export const TOO_LARGE_MESSAGE = `it exceeds the size limit of ${MAX_PACK_BYTES / 2 ** 20} MB`;
const MANIFEST_FILE = 'manifest.json';
/** A fixed modification time, so that packing is reproducible. */
const ZIP_DATE = new Date(2000, 0, 1);
/** The number of bytes that are unzipped to read a manifest's `format`. */
const MANIFEST_PREFIX_BYTES = 4096;

export interface Pack extends ExternalGameManifest {
  /** The SDK version that the game was built with. */
  sdk: number;
  /** File contents by path, such as `game.js`. */
  files: Map<string, Uint8Array>;
}

interface PackManifest extends ExternalGameManifest {
  sdk: number;
  /** The SHA-256 of each file, by path. */
  files: Record<string, string>;
}

const MANIFEST_FORMAT: StoredFormat<PackManifest> = {
  id: 'swingcast-game',
  noun: 'game',
  version: 1,
  schema: v.object({
    sdk: wholeNumberSchema,
    ...gameManifestSchema.entries,
    files: v.record(v.string(), v.string()),
  }),
};

export const computeSha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Throws if `json` (a manifest or swingcast.json) has an `sdk` greater than `SDK_VERSION`. */
export function assertSupportedSdk(json: unknown): void {
  if (!v.is(v.object({ sdk: v.number() }), json) || json.sdk <= SDK_VERSION) return;
  throw new FormatError(`it needs a newer Swingcast (SDK ${json.sdk}; this one has ${SDK_VERSION})`);
}

export function encodePack({ sdk, meta, messages, party, files }: Pack): Uint8Array {
  const digests = Object.fromEntries([...files].map(([path, bytes]) => [path, computeSha256(bytes)]));
  const { id: format, version } = MANIFEST_FORMAT;
  const manifest = { format, version, sdk, meta, messages, party, files: digests };
  const zipEntries = { [MANIFEST_FILE]: Buffer.from(JSON.stringify(manifest, null, 2)), ...Object.fromEntries(files) };
  if (Object.values(zipEntries).reduce((sum, contents) => sum + contents.length, 0) > MAX_PACK_BYTES)
    throw new Error(TOO_LARGE_MESSAGE);
  return zipSync(zipEntries, { mtime: ZIP_DATE });
}

/** Returns true if `prefix` starts a zip file whose manifest is a game's. `encodePack` writes the manifest first. */
function isPackPrefix(prefix: Buffer): boolean {
  let isPack = false;
  const unzip = new Unzip((file) => {
    if (file.name !== MANIFEST_FILE) return;
    file.ondata = (error, bytes) => (isPack ||= !error && parseFormatId(Buffer.from(bytes)) === MANIFEST_FORMAT.id);
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    unzip.push(prefix.subarray(0, MANIFEST_PREFIX_BYTES));
  } catch {
    return false;
  }
  return isPack;
}

export const PACK_FILE_TYPE: OutputFileType = { description: 'a packed game', matchesPrefix: isPackPrefix };

function unzipPack(bytes: Uint8Array): Map<string, Uint8Array> {
  let unpackedBytes = 0;
  function checkUnpackedSize({ originalSize }: { originalSize: number }): boolean {
    unpackedBytes += originalSize;
    if (unpackedBytes > MAX_PACK_BYTES) throw new FormatError(TOO_LARGE_MESSAGE);
    return true;
  }
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter: checkUnpackedSize })));
  } catch (error) {
    throw error instanceof FormatError ? error : new FormatError('it is not a packed game, or only part of one');
  }
}

export function decodePack(bytes: Uint8Array): Pack {
  const zipEntries = unzipPack(bytes);
  const manifestBytes = zipEntries.get(MANIFEST_FILE);
  if (!manifestBytes) throw new FormatError(`it is not a packed game: it has no ${MANIFEST_FILE}`);
  const json = parseJson(new TextDecoder().decode(manifestBytes), MANIFEST_FILE);
  assertSupportedSdk(json);
  const { files: digests, ...manifest } = parseStoredFormat(MANIFEST_FORMAT, json);
  const files = new Map<string, Uint8Array>();
  for (const path of new Set([SCRIPT_FILE, ...Object.keys(digests)])) {
    const file = zipEntries.get(path);
    if (!file || computeSha256(file) !== digests[path]) throw new FormatError(`the game is damaged at ${path}`);
    files.set(path, file);
  }
  return { ...manifest, files };
}
