import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { createBotPlayer, Match, prepareSetup, runToCompletion } from '@swingcast/sdk/engine';
import { outcomeSchema } from '@swingcast/sdk/engine/schemas';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import darts from '../../examples/darts/index.ts';

async function createMatch(id, options) {
  const game = id === 'darts' ? darts : await BUILT_IN_REGISTRY.find(id).load();
  const players = [createBotPlayer(0, 0.9), createBotPlayer(1, 0.2)];
  const setup = await prepareSetup(game, { players, options: options ?? game.partyOptions });
  return new Match(game, setup, 1).startBots();
}

test.each(['bowling', 'plinko', 'rally', 'rhythm', 'darts'])(
  '%s: isDecided is true in the closing phase, and the ended notice does not change it',
  async (id) => {
    const earlyMatch = runToCompletion(await createMatch(id), 1000);
    expect(earlyMatch.game.isDecided(earlyMatch.snapshot)).toBe(false);

    const match = await createMatch(id);
    while (!match.outcome && !match.game.isDecided(match.snapshot)) match.tick();
    expect(match.outcome).toBeNull();
    match.notice({ type: 'ended' });
    expect(match.game.isDecided(match.snapshot)).toBe(true);
    expect(match.outcome.results).toEqual(runToCompletion(await createMatch(id)).outcome.results);
  },
);

test.each([
  ['bowling', { frames: 1 }, 0.1],
  ['bowling', { frames: 10 }, 1],
  ['bowling', { mode: 'trainer', frames: 1 }, 1],
  ['plinko', { rounds: 1 }, 0.2],
  ['plinko', { rounds: 5 }, 1],
  ['plinko', { rounds: 10 }, 1],
  ['rhythm', { excerpt: false }, 1],
])('%s with options %j stores ratingWeight %d', async (id, options, expected) => {
  const { outcome } = runToCompletion(await createMatch(id, options), 0);
  expect(v.parse(outcomeSchema, outcome).ratingWeight).toBe(expected);
});

test("an excerpt's ratingWeight is its fraction of the song's duration", async () => {
  const { outcome, setup } = runToCompletion(await createMatch('rhythm', { excerpt: true }), 0);
  expect(outcome.ratingWeight).toBeCloseTo(60_000 / setup.content.chart.durationMs);
});
