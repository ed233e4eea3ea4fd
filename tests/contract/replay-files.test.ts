import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { createRandom, fillWithBots, Match, prepareSetup, runReplay, runToCompletion } from '@swingcast/sdk/engine';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { FormatError, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { expect, test } from 'vitest';
import { corruptJson } from './corrupt-json.fixture.ts';
import { createEmptyDirectory, ROOT, runCli } from './game-directory.fixture.ts';

const runCliJson = async (...args) => JSON.parse((await runCli(ROOT, ...args, '--json')).stdout);

test.each([
  ['rally', '--set', 'mode=knockout'],
  ['plinko', '--set', 'rounds=1'],
  ['rhythm', '--set', 'excerpt=true', '--set', 'difficulty=easy,hard'],
  ['bowling', '--set', 'frames=1', '--set', 'bumpers=on,off'],
  ['party', '--set', 'minutes=taster'],
])('simulate %s saves a file that replays to the same results and log', async (game, ...settings) => {
  const file = join(createEmptyDirectory(), 'match.json');
  const simulation = await runCliJson(
    'simulate',
    game,
    ...settings,
    '--players',
    '2',
    '--seed',
    '5',
    '--save',
    file,
    '--log',
  );
  expect(simulation).toMatchObject({ game, seed: 5, results: [{ seat: 0 }, { seat: 1 }] });
  expect(simulation.log.length).toBeGreaterThan(0);
  expect(await runCliJson('replay', file, '--log')).toEqual(simulation);
});

test("simulate party logs each round's game and repeats none until all are played", async () => {
  const { log } = await runCliJson('simulate', 'party', '--players', '2', '--log');
  const rounds = log.flatMap((line) => /^Round \d+ of \d+: (.+)/.exec(line)?.[1] ?? []);
  expect(rounds.length).toBeGreaterThanOrEqual(4);
  const titles = BUILT_IN_REGISTRY.games.map(({ meta }) => String(meta.title));
  expect(titles).toEqual(expect.arrayContaining(rounds));
  expect(new Set(rounds).size).toBe(Math.min(rounds.length, titles.length));
});

test('replay prints the saved outcome and log when gameVersion differs', async () => {
  const file = join(createEmptyDirectory(), 'match.json');
  const simulation = await runCliJson('simulate', 'rally', '--skill', '0.1', '--save', file, '--log');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), gameVersion: 0, entries: [] }));
  expect(await runCliJson('replay', file, '--log')).toEqual(simulation);
});

test.each(BUILT_IN_REGISTRY.games.map((listing) => [listing.meta.id, listing]))(
  'a corrupted %s replay either runs or throws FormatError',
  async (id, listing) => {
    const game = await listing.load();
    const setup = await prepareSetup(game, { players: fillWithBots([], 2, 0.6), options: game.partyOptions });
    const replay = runToCompletion(new Match(game, setup, 1).startBots(), 7000).toReplay();
    const random = createRandom(id);
    const errors = Array.from({ length: 150 }, (_, index) => {
      // Every third case corrupts `content`, which only the game can validate.
      const corruptedReplay =
        index % 3
          ? corruptJson(replay, random)
          : { ...replay, setup: { ...setup, content: corruptJson(setup.content, random) } };
      try {
        runReplay(game, parseStoredFormat(REPLAY_STORED_FORMAT, corruptedReplay));
        return [];
      } catch (error) {
        return [error];
      }
    }).flat();
    expect(errors.length).toBeGreaterThan(30);
    expect(errors.filter((error) => !(error instanceof FormatError))).toEqual([]);
  },
);
