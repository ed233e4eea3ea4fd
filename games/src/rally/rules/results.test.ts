import { createBotPlayer, Match, prepareSetup, runToCompletion } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { describe, expect, test } from 'vitest';
import { game } from '../game.ts';
import { NEW_PROFILE, simulateMatch } from '../match.fixture.ts';
import { getRivalAchievementId, RIVALS } from '../rivals.ts';

const simulateResult = (request) => simulateMatch(request).outcome.results[0];

test.each([
  [{ level: 'easy' }, 'solo-easy', 'Solo · Easy'],
  [{ level: 'gentle' }, 'solo-gentle', 'Solo · Gentle'],
  [{ level: 'auto', players: 2 }, 'coop-auto', 'Co-op · Auto'],
  [{ level: 'hard', options: { windowMs: '1200' } }, 'solo-custom', 'Solo · Own timing'],
])('options %j use record category %s', (request, categoryId, category) => {
  expect(simulateResult({ ...request, limitMs: 0 })).toMatchObject({ categoryId, category });
});

test('knockout results include a scoreLabel', () => {
  const options = game.partyOptions;
  expect(simulateResult({ players: 2, options, limitMs: 0 })).toMatchObject({ score: 3, scoreLabel: 'lives left' });
});

test('a long rally and a high tier earn medals, and a 10 s match earns none', () => {
  expect(simulateResult({ skill: 1, limitMs: 150_000 }).earned).toEqual(['marathon', 'grid-master']);
  expect(simulateResult({ skill: 1, limitMs: 10_000 }).earned).toEqual([]);
});

test.each([0.25, 0.6, 0.9])('skillShown is within 0.15 of bot skill %d in solo, and undefined in classic', (skill) => {
  const skillEstimates = [1, 2, 3, 4].map((seed) => simulateResult({ skill, seed, limitMs: 120_000 }).skillShown);
  expect(
    Math.abs(skillEstimates.reduce((sum, estimate) => sum + estimate) / skillEstimates.length - skill),
  ).toBeLessThan(0.15);
  expect(
    simulateResult({ skill, players: 2, options: { mode: 'classic' }, limitMs: 20_000 }).skillShown,
  ).toBeUndefined();
});

describe('ladder mode', () => {
  const createChallenger = (beatenCount, seat = 2) => ({
    ...createBotPlayer(seat, 1),
    name: 'Ada',
    control: 'local',
    history: { ...NEW_PROFILE, played: 9, earned: RIVALS.slice(0, beatenCount).map(getRivalAchievementId) },
  });
  const prepareLadderSetup = (players, rival = 'next') =>
    prepareSetup(game, { players, options: { mode: 'ladder', rival } });

  test.each([
    [0, 'next', 'Pip', 1],
    [2, 'next', 'Basher', 3],
    [2, 'pip', 'Pip', 1],
    [2, 'maestro', 'Basher', 3],
    [8, 'next', 'Maestro', 8],
  ])(
    'with %i beaten, rival option %s selects %s and names it in the how-to note',
    async (beatenCount, rival, name, rivalNumber) => {
      const { options, players } = await prepareLadderSetup([createChallenger(beatenCount)], rival);
      expect(players.map((player) => player.name)).toEqual([name, 'Ada']);
      expect(game.howTo(options, [createChallenger(beatenCount)]).note).toEqual(
        matchMessage(`Next: ${name}, rival ${rivalNumber} of 8`),
      );
    },
  );

  test('rejects two human players', async () => {
    await expect(prepareLadderSetup([createChallenger(0, 0), createChallenger(0, 1)])).rejects.toThrow(
      'Rivals is for one player',
    );
  });

  test.each([
    [1, ['beat-lofty']],
    [7, ['beat-maestro', 'champion']],
  ])('a win with %i beaten earns %j, and quitting while ahead earns nothing', async (beatenCount, earned) => {
    const isAhead = ({ classic }) => classic.sides[1].points > classic.sides[0].points;
    const playMatch = async (shouldQuit) => {
      const match = new Match(game, await prepareLadderSetup([createChallenger(beatenCount)]), 1).startBots();
      match.addBot(2, 1);
      while (!match.outcome && !shouldQuit(match.snapshot)) match.tick();
      match.notice({ type: 'ended' });
      const { rank, earned: earnedIds } = match.outcome.results[1];
      return [rank, earnedIds.filter((id) => id !== 'marathon')];
    };
    expect([await playMatch(() => false), await playMatch(isAhead)]).toEqual([
      [1, earned],
      [1, []],
    ]);
  });

  test.each([
    ['lofty', 'LOB'],
    ['basher', 'SMASH'],
    ['twirl', 'spin'],
  ])('over 80 percent of the shots of %s match its style', async (rival, expectedText) => {
    const { log } = runToCompletion(
      new Match(game, await prepareLadderSetup([createBotPlayer(0, 0.8)], rival), 1).startBots(),
      90_000,
    );
    const hits = log.filter(({ seat, line }) => seat === 1 && line.includes(' hit: '));
    expect(hits.filter(({ line }) => line.includes(expectedText)).length / hits.length).toBeGreaterThan(0.8);
  });
});
