// A small sample of `npm run bench:rally`: skill determines wins, and novices' matches last long enough.
import { BOT_SKILLS, runReplay } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { game } from './game.ts';
import { RIVALS } from './rivals.ts';
import { createBlindPlayer, createSkilledPlayer } from './simulated-players.fixture.ts';
import * as trials from './trials.fixture.ts';

const BLIND_PLAYERS = [
  createBlindPlayer({ swingsPerSecond: 1, cells: [5] }),
  createBlindPlayer({ swingsPerSecond: 2, jitter: 0.2, control: 'touch' }),
  createBlindPlayer({ swingsPerSecond: 4, cells: [6, 7, 8] }),
];

test.each(['gentle', 'easy', 'hard'])(
  "blind swinging on %s scores at most half the Easy bot's score and wins no match",
  async (level) => {
    const botScore = await trials.measureSoloScore({ skill: BOT_SKILLS.easy, options: { level } }, 6, 120_000);
    for (const human of BLIND_PLAYERS) {
      expect(await trials.measureSoloScore({ human, options: { level } }, 1, 120_000)).toBeLessThanOrEqual(
        botScore / 2,
      );
      expect(await trials.measureBlindWinRate({ human, level }, 'classic', 2, 1)).toBe(0);
      expect(await trials.measureBlindWinRate({ human, level }, 'knockout', 4, 1)).toBe(0);
    }
  },
);

test("a blind player's match replays to the same outcome", async () => {
  const match = await trials.playMatch([{ human: BLIND_PLAYERS[1], options: { level: 'gentle' } }], {}, 1, 30_000);
  expect(runReplay(game, JSON.parse(JSON.stringify(match.toReplay()))).outcome).toEqual(match.outcome);
});

test('with equal timing, the player who places the ball wins at least 70% of matches', async () => {
  expect(await trials.measurePlacementWinRate(BOT_SKILLS.normal, 'easy', 12)).toBeGreaterThanOrEqual(0.7);
});

test("four novices' first match lasts at least 90 s with at least 5 returns each", async () => {
  const { seconds, minReturnCount } = await trials.measureFirstMatches(true, 3);
  expect(seconds).toBeGreaterThanOrEqual(90);
  expect(minReturnCount).toBeGreaterThanOrEqual(5);
});

test('on Auto a novice wins at least 30% of points and the expert at least 70% of matches', async () => {
  const { novicePointRatio, expertWinRate } = await trials.measureNoviceVersusExpert(true, 10);
  expect(novicePointRatio).toBeGreaterThanOrEqual(0.3);
  expect(expertWinRate).toBeGreaterThanOrEqual(0.7);
});

test('a skill 0.6 player beats the first rival, scores in between against the fifth and loses to the last', async () => {
  const challenger = { human: createSkilledPlayer(0.6), options: { level: 'easy' } };
  const [easiestResult, middleResult, hardestResult] = await trials.measureLadderResults(challenger, 3, [
    RIVALS[0],
    RIVALS[4],
    RIVALS[7],
  ]);
  expect([easiestResult.wins, hardestResult.wins]).toEqual([1, 0]);
  expect(middleResult.points).toBeLessThan(easiestResult.points - 0.1);
  expect(middleResult.points).toBeGreaterThan(hardestResult.points + 0.1);
});
