import { execFile } from 'node:child_process';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { GameDirectory } from '../external/game-directory.ts';
import type { Problem } from '../external/source-mapper.ts';
import { buildTsconfig } from './tsconfig.ts';

/** Matches one tsc diagnostic, including its indented continuation lines. */
const DIAGNOSTIC_PATTERN = /^(?:(\S.*)\((\d+),(\d+)\): )?error TS\d+: (.*(?:\r?\n +.*)*)/gm;

function parseDiagnostics(output: string): Problem[] {
  return [...output.matchAll(DIAGNOSTIC_PATTERN)].map(([, file, line, column, text = '']) => ({
    message: text.replace(/\s+/g, ' '),
    location: file === undefined ? undefined : { file, line: Number(line), column: Number(column) },
  }));
}

function runCompiler(configPath: string, cwd: string): Promise<Problem[]> {
  const compilerPath = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
  const args = [compilerPath, '-p', configPath, '--pretty', 'false'];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, { cwd }, (error, stdout, stderr) => {
      const problems = parseDiagnostics(stdout);
      if (error && problems.length === 0) reject(new Error(`tsc failed without a diagnostic: ${stderr || stdout}`));
      else resolve(problems);
    });
  });
}

/** Type-checks the entry file and its imports. Writes no files in `directory`. */
export async function findTypeErrors(directory: GameDirectory): Promise<Problem[]> {
  await using tempDirectory = await mkdtempDisposable(join(tmpdir(), 'swingcast-types-'));
  const configPath = join(tempDirectory.path, 'tsconfig.json');
  await writeFile(configPath, buildTsconfig([join(directory.path, directory.entry)]));
  return await runCompiler(configPath, directory.path);
}
