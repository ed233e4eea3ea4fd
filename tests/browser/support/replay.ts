import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { BIN } from '../../integration/relay-process.fixture.ts';

/** Runs `swingcast replay` on `path`, asserts that it gives the log and results of `replay`, and returns its output. */
export async function expectReplayReproduces(path, { log, outcome }) {
  const { stdout } = await promisify(execFile)(process.execPath, [BIN, 'replay', path, '--json', '--log']);
  const output = JSON.parse(stdout);
  expect(output.log).toEqual(log);
  expect(output.results).toMatchObject(outcome.results.map(({ seat, rank, score }) => ({ seat, rank, score })));
  return output;
}
