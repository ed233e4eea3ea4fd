import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { getFormatId, parseJson } from '@swingcast/sdk/engine/stored-format';
import { describeError } from './files.ts';

/** The maximum number of bytes that are read to identify a file. */
const MAX_PREFIX_BYTES = 2 ** 20;
const LEADING_FORMAT_PATTERN = /^\s*\{\s*"format"\s*:\s*"([^"]*)"/;

export interface OutputFileType {
  /** The type's name in error messages, such as "a packed game". */
  description: string;
  /** Returns true if a file that starts with `prefix` has this type. */
  matchesPrefix(prefix: Buffer): boolean;
}

/** Returns the top-level `format` property. If `prefix` is incomplete JSON, `format` must be the first property. */
export function parseFormatId(prefix: Buffer): string | null {
  const text = prefix.toString('utf8');
  try {
    return getFormatId(parseJson(text, 'file'));
  } catch {
    return LEADING_FORMAT_PATTERN.exec(text)?.[1] ?? null;
  }
}

function readPrefix(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const buffer = Buffer.alloc(MAX_PREFIX_BYTES);
    return buffer.subarray(0, readSync(descriptor, buffer));
  } catch (error) {
    throw new Error(`cannot read ${path} before overwriting it: ${describeError(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Returns undefined if `stat` fails. The subsequent write either creates the file or reports the error. */
function getStats(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Throws if `path` is a directory, or a non-empty regular file whose type is not `fileType`. */
export function assertOverwritable(path: string, fileType: OutputFileType): void {
  const stats = getStats(path);
  if (stats?.isDirectory()) throw new Error(`cannot write ${path}: illegal operation on a directory`);
  if (!stats?.isFile() || stats.size === 0 || fileType.matchesPrefix(readPrefix(path))) return;
  throw new Error(`cannot overwrite ${path}: the existing file is not ${fileType.description}`);
}
