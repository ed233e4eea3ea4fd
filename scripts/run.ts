import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** Parses the JSON file at `path`, which is relative to the repository root. */
export const readJson = <T>(path: string): T => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Runs `command` in the repository root. Its output goes to stderr, so that `npm pack --json` prints only JSON. */
export function runCommand(command: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  return spawnSync(command, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2] }).status === 0;
}

export function exitWithError(message: string): never {
  console.error(`swingcast: ${message}`);
  process.exit(1);
}
