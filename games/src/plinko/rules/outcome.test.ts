import { runToCompletion } from '@swingcast/sdk/engine';
import { expect, it } from 'vitest';
import { meta } from '../meta.ts';
import { createBotMatch } from '../simulation.fixture.ts';
import { getProgress } from './outcome.ts';
import { createPlayerStats } from './player-stats.ts';

function computeProgress({ carriedScore = 0, stats = {}, hadBotTakeover = false, ...stateOverrides }) {
  const entrant = { seat: 0, carriedScore, hadBotTakeover, stats: { ...createPlayerStats(), ...stats } };
  const state = {
    isFinished: true,
    rounds: 5,
    shoveLimit: 2,
    layout: { pucks: [] },
    entrants: [entrant],
    ...stateOverrides,
  };
  return getProgress(state, entrant);
}

it('awards each medal when its condition is met', () => {
  expect(computeProgress({ stats: { landings: [2, 1, 0, 1, 1], maxChainLength: 1 } }).earned).toEqual([]);
  expect(computeProgress({ stats: { landings: [1, 1, 2, 1, 0] } }).earned).toEqual(['jackpot']);
  const bestStats = { landings: [0, 1, 3, 1, 0], maxChainLength: 2 };
  expect(computeProgress({ stats: bestStats }).earned).toEqual(meta.medals.map(({ id }) => id));
});

it('reports a higher skillShown for more points per puck, in solo play with the default shove limit', () => {
  const skills = [0, 40_000, 200_000].map((carriedScore) => computeProgress({ carriedScore }).skillShown);
  expect(skills[0]).toBe(0);
  expect(skills[1]).toBeGreaterThan(0);
  expect(skills[2]).toBeGreaterThan(1);
  expect(computeProgress({ carriedScore: 8000, rounds: 1 }).skillShown).toBe(skills[1]);
  expect(computeProgress({ shoveLimit: null })).toEqual({ earned: [] });
});

it('reports no progress if the match ended early or a bot took over', () => {
  const getResultAfter = (...notices) => {
    const match = createBotMatch([0.6], 1, { rounds: 1 });
    for (const notice of notices) match.notice(notice);
    return runToCompletion(match).outcome.results[0];
  };
  expect(getResultAfter()).toMatchObject({ earned: expect.any(Array), skillShown: expect.any(Number) });
  expect(getResultAfter({ type: 'ended' })).not.toHaveProperty('earned');
  expect(getResultAfter({ type: 'bot-took-over', seat: 0 })).not.toHaveProperty('skillShown');
});
