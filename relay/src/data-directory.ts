import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** The `env-paths` package appends `Data` on Windows, and throws on import if there is no home directory. */
function getUserDataDirectory(): string {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** Throws if the user has no home directory, as with some service accounts, so call it only to store data. */
export const getDefaultDataDirectory = (): string => join(getUserDataDirectory(), 'swingcast');

/**
 * Writes `content` to `path` with mode 0600. A failure leaves the old or the new file, never a partial one. The
 * `write-file-atomic` package ignores a short write, so on a full disk it would replace `path` with a truncated file.
 */
export async function writeFileAtomic(
  path: string,
  content: string | Iterable<string> | AsyncIterable<Buffer>,
): Promise<void> {
  const tempPath = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(tempPath, content, { mode: 0o600, flush: true });
    await rename(tempPath, path);
  } finally {
    await rm(tempPath, { force: true });
  }
}
