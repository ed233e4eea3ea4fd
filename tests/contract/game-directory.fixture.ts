import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');
export const SAMPLE_PACK = join(import.meta.dirname, 'samples/game-1.swingcast');

export function createEmptyDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'swingcast games '));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Replaces the first `searchText` in `file` with `replacement`, and returns its 1-based line number. */
export function replaceInFile(file, searchText, replacement) {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(searchText);
  writeFileSync(file, text.replace(searchText, replacement));
  return text.slice(0, text.indexOf(searchText)).split('\n').length;
}

/** Creates the same game as `swingcast new`, without spawning a process. */
export function createStarterGame(directory = createEmptyDirectory(), id = 'my-game') {
  cpSync(join(ROOT, 'cli/template'), directory, { recursive: true });
  writeFileSync(join(directory, 'swingcast.json'), '{ "sdk": 1 }');
  replaceInFile(join(directory, 'index.ts'), 'my-game', id);
  return directory;
}

/** Runs the built CLI in `cwd`. */
export function runCli(cwd, ...args) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [join(ROOT, 'bin/swingcast.js'), ...args],
      { cwd, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
