import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { getDailyChallenge } from '@swingcast/display/session/history/daily-challenge';
import { describeUnlock, getUnlockedItemIds } from '@swingcast/display/session/history/unlocks';
import { createProfile } from '@swingcast/display/store/profiles';
import { createBotPlayer, Match, prepareSetup, resolveOptions, runToCompletion } from '@swingcast/sdk/engine';
import { CHARACTER_PARTS, listLockedItemIds } from '@swingcast/shared/character';
import { english } from '@swingcast/shared/text';
import { expect, test } from 'vitest';
import darts from '../../examples/darts/index.ts';

const DAY_MS = 24 * 3600_000;

test.each(['bowling', 'plinko', 'rally', 'rhythm', 'darts'])('%s marks highlights', async (id) => {
  const game = id === 'darts' ? darts : await BUILT_IN_REGISTRY.find(id).load();
  const players = [createBotPlayer(0, 0.9), createBotPlayer(1, 0.2)];
  const setup = await prepareSetup(game, { players, options: game.partyOptions });
  const { highlights, nowMs } = runToCompletion(new Match(game, setup, 1).startBots());
  expect(highlights).not.toEqual([]);
  expect(highlights.filter(({ merit, atMs }) => !(merit >= 0 && merit <= 1 && atMs <= nowMs))).toEqual([]);
});

test.each([
  ['plinko', 'points', { type: 'puck-landed', cause: 'dropped' }],
  ['rally', 'rallyShots', { type: 'ball-missed', free: false }],
])('a highlight of %s has more merit for more %s, however many', async (id, key, fields) => {
  const game = await BUILT_IN_REGISTRY.find(id).load();
  const setup = await prepareSetup(game, { players: [createBotPlayer(0, 0.9), createBotPlayer(1, 0.2)] });
  const events = [];
  runToCompletion(Object.assign(new Match(game, setup, 1), { onEvent: (event) => events.push(event) }).startBots());
  const event = { ...events.find(({ type }) => type === fields.type), ...fields };
  const getMerit = (value) =>
    game.cues({ ...event, [key]: value }, setup).find(({ type }) => type === 'highlight').merit;
  const merits = [20, 100, 5000, 70_000].map(getMerit);
  expect([...new Set(merits)].toSorted((a, b) => a - b)).toEqual(merits);
  expect(merits.at(-1)).toBeLessThanOrEqual(1);
});

test('the daily challenge depends only on the date, and no game repeats on the next day', () => {
  const getChallenge = (time) => getDailyChallenge(BUILT_IN_REGISTRY, Date.parse(time));
  expect(getChallenge('2027-01-09T01:00')).toEqual(getChallenge('2027-01-08T09:00'));
  const startMs = Date.parse('2027-03-20T12:00');
  const challenges = Array.from({ length: 12 }, (_, day) =>
    getDailyChallenge(BUILT_IN_REGISTRY, startMs + day * DAY_MS),
  );
  expect(new Set(challenges.map(({ seed }) => seed)).size).toBe(12);
  expect(new Set(challenges.map(({ options }) => options)).size).toBe(12);
  expect(challenges.filter(({ listing }, day) => listing === challenges[day + 1]?.listing)).toEqual([]);
});

test.each(BUILT_IN_REGISTRY.games.map((listing) => [listing.meta.id, listing]))(
  'each challenge of %s has valid options, and a Hard bot completes it within three seeds',
  async (_id, listing) => {
    const game = await listing.load();
    for (const { options, minScore } of listing.challenges) {
      expect(resolveOptions(game.options, options)).toMatchObject(options);
      const setup = await prepareSetup(game, { players: [createBotPlayer(0, 0.9)], options });
      const getScore = (seed) =>
        runToCompletion(new Match(game, setup, seed).startBots(), 120_000).outcome.results[0].score;
      expect(
        [1, 2, 3].some((seed) => getScore(seed) >= minScore),
        JSON.stringify(options),
      ).toBe(true);
    }
  },
);

test('every locked item has its own goal, and medals, rivals and challenges unlock over 30', () => {
  const itemIds = CHARACTER_PARTS.flatMap(listLockedItemIds);
  const goals = itemIds.map((id) => english(describeUnlock(id, BUILT_IN_REGISTRY)));
  expect(new Set(goals).size).toBe(itemIds.length);
  expect(goals).not.toContain('Locked');

  const profile = createProfile('id');
  expect(getUnlockedItemIds(profile)).toEqual([]);
  const challengeIds = Array.from(
    { length: 30 },
    (_, day) => getDailyChallenge(BUILT_IN_REGISTRY, day * DAY_MS).earnedId,
  );
  for (const { meta, ladder } of BUILT_IN_REGISTRY.games) {
    const rivalIds = ladder?.rivals.map(({ earnedId }) => earnedId) ?? [];
    profile.progress[meta.id] = { earned: [...meta.medals.map(({ id }) => id), ...rivalIds, ...challengeIds] };
  }
  expect(getUnlockedItemIds(profile)).toHaveLength(31);
  profile.records = [{ game: 'rally', played: 100, wins: 10 }];
  expect(getUnlockedItemIds(profile).toSorted()).toEqual(itemIds.toSorted());
});
