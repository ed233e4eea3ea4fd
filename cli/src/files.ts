import { readFileSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** Returns the system's description of `error.errno` if there is one; otherwise the error's message. */
export function describeError(error: unknown): string {
  const { errno, message } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message ?? String(error);
}

function createFileError(action: string, path: string, error: unknown): Error {
  return new Error(`cannot ${action} ${path}: ${describeError(error)}`);
}

export function readTextFile(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw createFileError('read', path, error);
  }
}

export function writeOutputFile(path: string, contents: string | Uint8Array): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    throw createFileError('write', path, error);
  }
}

/** Runs `action` and prefixes the message of any error with `path`. */
export async function runWithPathInErrors<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw new Error(`${path}: ${describeError(error)}`);
  }
}
