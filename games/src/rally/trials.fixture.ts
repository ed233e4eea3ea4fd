// The measurements reported in docs/rally.md. The benchmark runs them with large samples, and a test with small ones.
import {
  BOT_SKILLS,
  createBotPlayer,
  createRandom,
  Match,
  MAX_SIMULATION_MS,
  prepareSetup,
} from '@swingcast/sdk/engine';
import { game } from './game.ts';
import { NEW_PROFILE } from './match.fixture.ts';
import { RIVALS } from './rivals.ts';
import { createBlindPlayer, createExpert, createNovice, createSkilledPlayer } from './simulated-players.fixture.ts';

export const LEVELS = ['gentle', 'easy', 'medium', 'hard', 'auto'];

export const computeMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const computeMedian = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Each entry of `seats` has a bot `skill` or a simulated `human`, and optional seat `options` and `history`. */
export async function playMatch(seats, options, seed, limitMs = MAX_SIMULATION_MS) {
  const players = seats.map(({ skill = 0, human, history, options: seatOptions }, seat) => ({
    ...createBotPlayer(seat, skill, seatOptions),
    ...(human && { control: human.control, history }),
  }));
  const match = new Match(game, await prepareSetup(game, { players, options }), seed).startBots();
  const simulatedPlayers = seats.flatMap(({ human }, seat) =>
    human ? [{ seat, agent: human.create(seat, createRandom(`person ${seat} ${seed}`), match.setup) }] : [],
  );
  while (!match.outcome && match.nowMs < limitMs) {
    match.tick();
    for (const { seat, agent } of simulatedPlayers) {
      for (const { gesture, atMs } of agent.act(match.snapshot, match.nowMs)) match.input(seat, gesture, atMs);
      match.advanceWatermark(seat, match.nowMs);
    }
  }
  match.notice({ type: 'ended' });
  return match;
}

async function collectSamples(count, measure) {
  const values = [];
  for (let seed = 1; seed <= count; seed += 1) values.push(await measure(seed));
  return values;
}

/** Plays a match with `seats[0]` in a seat chosen by `seed`. Returns its result first, then the others'. */
async function playRotatedMatch(seats, options, seed) {
  const seat = seed % seats.length;
  const { results } = (await playMatch(seats.slice(1).toSpliced(seat, 0, seats[0]), options, seed)).outcome;
  return [results[seat], ...results.toSpliced(seat, 1)];
}

async function measureWinRate(seats, options, count) {
  return computeMean(
    await collectSamples(count, async (seed) => Number((await playRotatedMatch(seats, options, seed))[0].rank === 1)),
  );
}

/**
 * Creates a blind player for each combination of rate, jitter and shot choice, alternating touch and motion control.
 */
export function createBlindPlayers(rates, shotChoices) {
  return rates.flatMap((swingsPerSecond) =>
    [0, 0.2].flatMap((jitter) =>
      shotChoices.map((cells, index) => {
        const strategy = { swingsPerSecond, jitter, cells, control: index % 2 ? 'touch' : 'motion' };
        return { ...createBlindPlayer(strategy), strategy };
      }),
    ),
  );
}

export async function measureSoloScore(seat, count, limitMs) {
  return computeMean(
    await collectSamples(count, async (seed) => (await playMatch([seat], {}, seed, limitMs)).outcome.results[0].score),
  );
}

export function measureBlindWinRate({ human, level, history }, mode, playerCount, count) {
  const bots = Array.from({ length: playerCount - 1 }, () => ({ skill: BOT_SKILLS.normal, options: { level } }));
  return measureWinRate([{ human, history, options: { level } }, ...bots], { mode }, count);
}

/** Both players have the same timing and shot selection; only the first places the ball. */
export function measurePlacementWinRate(skill, level, count) {
  const seats = [createSkilledPlayer(skill), createSkilledPlayer(skill, 0)].map((human) => ({
    human,
    options: { level },
  }));
  return measureWinRate(seats, { mode: 'classic' }, count);
}

/** Returns medians over four novices' first matches: the duration, and the lowest count of clean returns. */
export async function measureFirstMatches(shouldRetry, count) {
  const seats = Array.from({ length: 4 }, () => ({ human: createNovice({ shouldRetry }), history: NEW_PROFILE }));
  const matches = await collectSamples(count, (seed) => playMatch(seats, {}, seed));
  const getReturnCount = ({ stats }) => stats.find(({ key }) => key === 'returns').value;
  return {
    seconds: computeMedian(matches.map(({ nowMs }) => nowMs / 1000)),
    minReturnCount: computeMedian(matches.map(({ outcome }) => Math.min(...outcome.results.map(getReturnCount)))),
  };
}

/**
 * Plays Classic matches on Auto. With `persistsLevels`, each match starts at the previous match's final levels;
 * otherwise at Gentle.
 */
export async function measureNoviceVersusExpert(persistsLevels, count) {
  let savedOptions = [{}, {}];
  const scores = await collectSamples(count, async (seed) => {
    const seats = [createNovice(), createExpert()].map((human, index) => ({
      human,
      options: { level: 'auto', ...savedOptions[index] },
    }));
    const results = await playRotatedMatch(seats, { mode: 'classic' }, seed);
    if (persistsLevels) savedOptions = results.map(({ seatOptions }) => seatOptions);
    return results.map(({ score }) => score);
  });
  return {
    novicePointRatio:
      computeMean(scores.map(([noviceScore]) => noviceScore)) /
      computeMean(scores.map(([noviceScore, expertScore]) => noviceScore + expertScore)),
    expertWinRate: computeMean(scores.map(([noviceScore, expertScore]) => Number(expertScore > noviceScore))),
  };
}

/** Returns the fractions of points and matches that `challenger` wins against each rival. */
export async function measureLadderResults(challenger, count, rivals = RIVALS) {
  const rivalResults = [];
  for (const { id, name } of rivals) {
    const results = await collectSamples(count, (seed) =>
      playRotatedMatch([challenger, {}], { mode: 'ladder', rival: id }, seed),
    );
    const points =
      computeMean(results.map(([challengerResult]) => challengerResult.score)) /
      computeMean(results.map(([challengerResult, rivalResult]) => challengerResult.score + rivalResult.score));
    rivalResults.push({
      name,
      points,
      wins: computeMean(results.map(([challengerResult]) => Number(challengerResult.rank === 1))),
    });
  }
  return rivalResults;
}
