// Tests that a careless external game costs only itself in each command, and reaches nothing outside its sandbox.
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { decodePack, encodePack } from '@swingcast/cli/external/pack-format';
import { expect, onTestFinished, test } from 'vitest';
import {
  createCarelessGame,
  createCarelessGames,
  writeCarelessDirectory,
  writeCarelessPack,
} from '../contract/careless-games.fixture.ts';
import { createEmptyDirectory, runCli, SAMPLE_PACK } from '../contract/game-directory.fixture.ts';
import { expectExchange, hostRoom, joinRoom } from './relay.fixture.ts';
import { startRelayProcess } from './relay-process.fixture.ts';

const TIMEOUT_PATTERN = 'it did not respond for 5 s';
const MEMORY_PATTERN = 'it used more than 256 MB of memory';

/** The cause that is reported for each game, by id. `AT` stands for a file, line and column. */
const LOAD_CAUSES = {
  'load-throw': 'AT: thrown at load',
  'load-loop': TIMEOUT_PATTERN,
  'load-fetch': 'AT: cannot fetch "words.json"',
  'load-timer': 'AT: thrown in a timer',
  'load-leak': 'AT: the rules cannot start a repeating timer',
  'load-storage': 'AT: localStorage is not defined',
  'load-file': 'AT: process is not defined',
  'load-require': 'AT: the rules import "node:fs"',
  'load-environment': 'AT: process is not defined',
  'load-server': 'AT: cannot fetch "http:',
  'load-buffers': MEMORY_PATTERN,
  'load-constructor': 'AT: Code generation from strings disallowed',
  'load-rejection': 'AT: thrown in a promise',
};
const RULES_CAUSES = {
  'rules-throw': 'AT: thrown in tick',
  'rules-loop': TIMEOUT_PATTERN,
  'rules-leak': MEMORY_PATTERN,
  'rules-storage': 'AT: indexedDB is not defined',
  'rules-file': 'AT: process is not defined',
  'rules-server': 'AT: XMLHttpRequest is not defined',
  'rules-outcome': 'its replay.outcome.category is invalid',
};
const NODE_ONLY_GAMES = [
  ['load-buffers', 'const chunks = []; for (;;) chunks.push(new Float64Array(1e6));'],
  ['load-constructor', `structuredClone({}).constructor.constructor('return process')().env;`],
  ['load-rejection', `(async () => { throw new Error('thrown in a promise'); })();`],
].map(([id, code]) => createCarelessGame(id, 'load', code));

const matchCause = (prefix, cause) => new RegExp(`${prefix}: ${cause.replace('AT', '\\w+\\.js:\\d+:\\d+')}`);

/** Creates the careless games, and a file and a loopback server that must be untouched when the test finishes. */
async function createGamesWithTargets() {
  const filePath = join(createEmptyDirectory(), 'diary.txt');
  writeFileSync(filePath, 'original');
  let connectionCount = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => (connectionCount += 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const games = [
    ...createCarelessGames({ filePath, serverUrl: `http://127.0.0.1:${server.address().port}/` }),
    ...NODE_ONLY_GAMES,
  ];
  return {
    getGame: (id) => games.find((game) => game.id === id),
    expectTargetsUntouched: () => expect([readFileSync(filePath, 'utf8'), connectionCount]).toEqual(['original', 0]),
  };
}

async function expectFailure(command, pattern) {
  const { code, stderr } = await command;
  expect(stderr).toMatch(pattern);
  expect(stderr).toMatch(/^swingcast: .*\n$/);
  expect(code).toBe(1);
}

test('the relay names each game that fails to load, lists the others, and keeps its room', async () => {
  const { getGame, expectTargetsUntouched } = await createGamesWithTargets();
  const directory = createEmptyDirectory();
  for (const id of [...Object.keys(LOAD_CAUSES), 'rules-loop']) writeCarelessDirectory(directory, getGame(id));
  cpSync(SAMPLE_PACK, join(directory, 'sample.swingcast'));
  const relay = await startRelayProcess(['--games', directory]);
  const tv = await hostRoom(relay.url);
  const phone = await joinRoom(relay.url, { code: tv.code });
  await expectExchange(tv, phone);

  const { games } = await (await fetch(`${relay.url}/games`)).json();
  expect(games.map(({ meta }) => meta.id)).toEqual(['rules-loop', 'ring-toss']);
  await expect.poll(() => relay.output.stderr.match(/^.*\n/gm)).toHaveLength(Object.keys(LOAD_CAUSES).length);
  for (const [id, cause] of Object.entries(LOAD_CAUSES))
    expect(relay.output.stderr).toMatch(matchCause(`swingcast: skipped .*${id}`, cause));
  await expectExchange(tv, phone);
  expect([tv, phone].flatMap((client) => client.getReceived('disconnect'))).toEqual([]);
  expectTargetsUntouched();
});

test('simulate fails with one line that names a careless pack and the cause, and writes no file', async () => {
  const { getGame, expectTargetsUntouched } = await createGamesWithTargets();
  const [directory, cwd] = [createEmptyDirectory(), createEmptyDirectory()];
  const causes = Object.entries({ ...RULES_CAUSES, 'load-fetch': LOAD_CAUSES['load-fetch'] });
  for (const [id] of causes) writeCarelessPack(directory, getGame(id));
  const simulateGame = (id) => runCli(cwd, 'simulate', id, '--games', directory, '--save', 'replay.json');
  await Promise.all(causes.map(([id, cause]) => expectFailure(simulateGame(id), matchCause(id, cause))));
  expect(readdirSync(cwd)).toEqual([]);
  expectTargetsUntouched();
});

test('simulate, check and pack report the source line of a game directory, and --help runs no game', async () => {
  const { getGame, expectTargetsUntouched } = await createGamesWithTargets();
  const cwd = createEmptyDirectory();
  const source = readFileSync(join(writeCarelessDirectory(cwd, getGame('load-file')), 'index.js'), 'utf8');
  const lineNumber = source.split('\n').findIndex((line) => line.includes('writeFileSync')) + 1;
  const cause = `index.js:${lineNumber}:1: process is not defined`;
  await expectFailure(runCli(cwd, 'simulate', 'load-file', '--games', '.'), `skipped load-file: ${cause}`);
  for (const command of ['check', 'pack']) await expectFailure(runCli(cwd, command, 'load-file'), cause);
  expect(await runCli(cwd, '--games', '.', '--help')).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(cwd)).toEqual(['load-file']);
  expectTargetsUntouched();
});

test('check stops at the first contract rule in which a game exceeds a limit', async () => {
  const { getGame } = await createGamesWithTargets();
  const gamePath = writeCarelessDirectory(createEmptyDirectory(), getGame('rules-leak'));
  const { code, stdout } = await runCli(gamePath, 'check', '.');
  expect(stdout).toMatch(new RegExp(`${MEMORY_PATTERN}.*\n.*the remaining checks did not run\\.\n$`));
  expect(code).toBe(1);
});

test("replay reports the location of the game's exception", async () => {
  const { getGame } = await createGamesWithTargets();
  const cwd = createEmptyDirectory();
  const packPath = writeCarelessPack(cwd, { ...getGame('rules-throw'), code: '' });
  await runCli(cwd, 'simulate', 'rules-throw', '--games', packPath, '--save', 'replay.json');
  writeCarelessPack(cwd, getGame('rules-throw'));
  const replayCommand = runCli(cwd, 'replay', 'replay.json', '--games', packPath);
  await expectFailure(replayCommand, matchCause('rules-throw', 'AT: .*thrown in tick'));
});

test('simulate party names a game that fails in its round, and finishes with the other games', async () => {
  const { getGame } = await createGamesWithTargets();
  const directory = createEmptyDirectory();
  const packPath = writeCarelessPack(directory, getGame('rules-throw'));
  writeFileSync(packPath, encodePack({ ...decodePack(readFileSync(packPath)), party: true }));
  cpSync(SAMPLE_PACK, join(directory, 'sample.swingcast'));
  const flags = ['--players', '2', '--set', 'minutes=taster', '--log'];
  const partyCommand = runCli(directory, 'simulate', 'party', '--games', '.', ...flags);
  await expectFailure(partyCommand, matchCause('skipped rules-throw', RULES_CAUSES['rules-throw']));
  expect((await partyCommand).stdout).toMatch(/Round \d+ of \d+: Ring Toss[^]*won the party/);
});

test('a frozen game can use the web APIs that do no I/O, and its console output does not corrupt --json', async () => {
  const code = `game.load = async () => {
    await new Promise((resolve) => setTimeout(resolve, 60000));
    const bytes = new TextEncoder().encode('é');
    const isSameRealm = structuredClone(new Map()) instanceof Map && bytes instanceof Uint8Array;
    console.log(new TextDecoder().decode(bytes), atob(btoa('text')), { isSameRealm });
    return null;
  };
  Object.freeze(game);`;
  const packPath = writeCarelessPack(createEmptyDirectory(), createCarelessGame('careful', 'rules', code));
  const { stdout, stderr } = await runCli(createEmptyDirectory(), 'simulate', 'careful', '--games', packPath, '--json');
  expect(stderr).toBe('é text {"isSameRealm":true}\n');
  expect(JSON.parse(stdout)).toMatchObject({ game: 'careful', durationMs: 20_000 });
});
