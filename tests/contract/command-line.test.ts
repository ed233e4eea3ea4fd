// Tests argument parsing and help through bin/swingcast.js.
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { expect, test } from 'vitest';
import { createEmptyDirectory, ROOT, runCli, SAMPLE_PACK } from './game-directory.fixture.ts';

const COMMAND_NAMES = ['simulate', 'replay', 'detect', 'chart', 'new', 'dev', 'check', 'pack'];

async function getStdout(...args) {
  const { code, stdout, stderr } = await runCli(createEmptyDirectory(), ...args);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

async function expectGameOptionKeys(help) {
  for (const listing of BUILT_IN_REGISTRY.games) {
    const game = await listing.load();
    for (const { key } of [...game.options, ...(game.seatOptions ?? [])]) expect(help).toContain(`  ${key}`);
  }
}

test.each(['--help', '-h', 'help'])(
  "%s lists every command, the relay's flags, the sandbox and every --set key",
  async (argument) => {
    const help = await getStdout(argument);
    for (const name of COMMAND_NAMES) expect(help).toContain(`swingcast ${name} `);
    expect(help).toMatch(/--port <n> [^-]*7700/);
    expect(help).toContain('Each runs in a sandbox');
    await expectGameOptionKeys(help);
  },
);

test.each(COMMAND_NAMES)("%s --help prints that command's usage without the relay's flags", async (name) => {
  const help = await getStdout(name, '--help');
  expect(help).toMatch(new RegExp(`^Usage: swingcast ${name} `));
  expect(help).not.toContain('--redis');
});

test('help simulate lists every --set key and mentions the sandbox, as simulate --help does', async () => {
  const help = await getStdout('help', 'simulate');
  await expectGameOptionKeys(help);
  expect(help).toContain('Each runs in a sandbox');
  expect(await getStdout('simulate', 'rally', '--seed', '-h')).toBe(help);
});

test.each([
  [['--seed', '-5'], -5],
  [['--seed=-5'], -5],
  [['--seed', '2', '--seed', '3'], 3],
  [[], 1],
])('simulate with the flags %j uses seed %i', async (flags, seed) => {
  const stdout = await getStdout('simulate', '--json', ...flags, 'ring-toss', `--games=${SAMPLE_PACK}`);
  expect(JSON.parse(stdout)).toMatchObject({ game: 'ring-toss', seed });
});

test.each([
  ['juggle', 'unknown command "juggle"'],
  ['--prot 80', "unknown option '--prot' (Did you mean --port?)"],
  ['--rediss=redis://:hunter2@store', "'--rediss=redis://***@store'"],
  ['--port', "'--port <n>' argument missing"],
  ['--port 70000', '--port must be an integer from 0 to 65535; got "70000"'],
  ['--host=', '--host needs a value'],
  ['--no-open rally', 'got 1: rally'],
  ['--games examples simulate rally', 'the command "simulate" must precede --games'],
  ['simulate', 'needs a game'],
  ['simulate chess', 'unknown game "chess"'],
  ['simulate rally plinko', 'got 2: rally, plinko'],
  ['simulate rally --port 80', "unknown option '--port'"],
  ['simulate rally --save --json', '--save needs a value; got the flag "--json"'],
  ['simulate rally --players 5', '--players must be an integer from 1 to 4; got "5"'],
  ['simulate rally --seed 1.5', '--seed must be an integer'],
  ['simulate rally --skill high', '--skill must be a number from 0 to 1; got "high"'],
  ['simulate rally --set spin=maybe', 'spin cannot be "maybe"'],
  ['simulate rally --set speed=3 --set spin=true', 'no setting "speed"'],
  ['simulate party --players 1', 'from 2 to 8; got "1"'],
  ['replay', "missing required argument 'file'"],
  ['replay missing.json', 'cannot read missing.json: no such file'],
  ['replay package.json', 'not a Swingcast replay'],
  ['replay LICENSE', 'not whole JSON'],
  ['chart song.wav --double --halve', "'--double' cannot be used with option '--halve'"],
  ['chart song.wav --bpm 90 --near-bpm 90', "cannot be used with option '--near-bpm <n>'"],
  ['dev missing --port -1', '--port must be an integer from 0 to 65535; got "-1"'],
  ['dev missing --no-open', 'missing: there is no such directory'],
  ['pack missing --out=', '--out needs a value'],
])('swingcast %s exits with a one-line error that names the cause', async (commandLine, expectedError) => {
  const { code, stdout, stderr } = await runCli(ROOT, ...commandLine.split(' '));
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^swingcast: .*\n$/);
  expect(stderr).toContain(expectedError);
});
