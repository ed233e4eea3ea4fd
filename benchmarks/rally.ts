// npm run bench:rally -- [--matches 200] [--only blind,placing,first,auto,ladder]: checks that skill determines wins
// and that novices' matches last long enough.
import { parseArgs } from 'node:util';
import { NEW_PROFILE } from '@swingcast/games/rally/match.fixture';
import { createNovice, createSkilledPlayer } from '@swingcast/games/rally/simulated-players.fixture';
import * as trials from '@swingcast/games/rally/trials.fixture';
import { BOT_SKILLS } from '@swingcast/sdk/engine';
import { computeMean, formatPercent } from './report.ts';

const SWINGS_PER_SECOND = [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4];
/** Random shots; a single fast, medium or slow shot; and the fastest grid row in order. */
const SHOT_CHOICES = [undefined, [8], [5], [4], [0], [6, 7, 8]];

/** Time limit for solo matches, because blind swinging on Gentle never misses. */
const SOLO_LIMIT_MS = 180_000;

function reportResult(line, isMet) {
  console.log(`${line}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

async function measureBlindSwinging(matchCount) {
  const blindPlayers = trials.createBlindPlayers(SWINGS_PER_SECOND, SHOT_CHOICES);
  const matchesPerPlayer = Math.ceil(matchCount / 100);
  for (const level of trials.LEVELS) {
    const botScore = await trials.measureSoloScore(
      { skill: BOT_SKILLS.easy, options: { level } },
      matchCount,
      SOLO_LIMIT_MS,
    );
    const scores = [];
    const wins = { classic: [], 'knockout of 2': [], 'knockout of 4': [], 'as a newcomer': [] };
    for (const human of blindPlayers) {
      scores.push(await trials.measureSoloScore({ human, options: { level } }, matchesPerPlayer, SOLO_LIMIT_MS));
      wins.classic.push(await trials.measureBlindWinRate({ human, level }, 'classic', 2, matchesPerPlayer));
      wins['knockout of 2'].push(await trials.measureBlindWinRate({ human, level }, 'knockout', 2, matchesPerPlayer));
      wins['knockout of 4'].push(await trials.measureBlindWinRate({ human, level }, 'knockout', 4, matchesPerPlayer));
      wins['as a newcomer'].push(
        await trials.measureBlindWinRate({ human, level, history: NEW_PROFILE }, 'knockout', 2, matchesPerPlayer),
      );
    }
    const maxScore = Math.max(...scores);
    const bestStrategy = JSON.stringify(blindPlayers[scores.indexOf(maxScore)].strategy);
    reportResult(
      `Blind on ${level}: solo ${maxScore.toFixed(1)} at best ${bestStrategy}; the Easy bot ${botScore.toFixed(0)}`,
      maxScore <= botScore / 2,
    );
    for (const [name, winRates] of Object.entries(wins)) {
      const byRate = SWINGS_PER_SECOND.map((rate) =>
        computeMean(winRates.filter((_, index) => blindPlayers[index].strategy.swingsPerSecond === rate)),
      );
      const maxWinRate = Math.max(...byRate);
      reportResult(
        `  ${name}: wins ${formatPercent(computeMean(winRates))}, and ${formatPercent(maxWinRate)} at the best rate`,
        maxWinRate <= 0.1,
      );
    }
  }
}

async function measurePlacement(matchCount) {
  for (const skill of [BOT_SKILLS.normal, 0.75, BOT_SKILLS.hard]) {
    for (const level of ['hard', 'medium', 'easy', 'gentle']) {
      const wins = await trials.measurePlacementWinRate(skill, level, matchCount);
      reportResult(`Placing on ${level}, at skill ${skill}: wins ${formatPercent(wins)}`, wins >= 0.7);
    }
  }
}

async function measureFirstMatch(matchCount) {
  for (const shouldRetry of [true, false]) {
    const { seconds, minReturnCount } = await trials.measureFirstMatches(shouldRetry, matchCount);
    const label = `Four novices who ${shouldRetry ? 'swing again' : 'swing once'}`;
    reportResult(
      `${label}: ${seconds.toFixed(0)} s, ${minReturnCount} returns or more each`,
      seconds >= 90 && minReturnCount >= 5,
    );
  }
}

async function measureAutoLevel(matchCount) {
  for (const persistsLevels of [false, true]) {
    const { novicePointRatio, expertWinRate } = await trials.measureNoviceVersusExpert(persistsLevels, matchCount);
    const summary = `the novice takes ${formatPercent(novicePointRatio)} of points, the expert wins ${formatPercent(expertWinRate)}`;
    reportResult(
      `Auto, ${persistsLevels ? 'remembered' : 'from Gentle'}: ${summary}`,
      novicePointRatio >= 0.3 && expertWinRate >= 0.7,
    );
  }
}

/** Two rivals are not comparable if the challenger wins almost all, or almost none, of the points against both. */
const areComparable = (...pointRatios) => Math.max(...pointRatios) > 0.1 && Math.min(...pointRatios) < 0.9;

async function measureLadder(matchCount) {
  const challengers = {
    'a novice on Auto': { human: createNovice(), options: { level: 'auto' } },
    'skill 0.6 on Easy': { human: createSkilledPlayer(0.6), options: { level: 'easy' } },
    'skill 0.75 on Auto': { human: createSkilledPlayer(0.75), options: { level: 'auto' } },
    'skill 0.85 on Easy': { human: createSkilledPlayer(0.85), options: { level: 'easy' } },
  };
  for (const [label, challenger] of Object.entries(challengers)) {
    const rivalResults = await trials.measureLadderResults(challenger, matchCount);
    const summary = rivalResults
      .map(({ name, points, wins }) => `${name} ${formatPercent(points)} (${formatPercent(wins)})`)
      .join(', ');
    const isMonotonic = rivalResults.slice(1).every(({ points }, index) => {
      const previousPoints = rivalResults[index].points;
      return points < previousPoints || !areComparable(previousPoints, points);
    });
    reportResult(`Ladder, points (matches) won by ${label}: ${summary}`, isMonotonic);
  }
}

const BENCHMARKS = {
  blind: measureBlindSwinging,
  placing: measurePlacement,
  first: measureFirstMatch,
  auto: measureAutoLevel,
  ladder: measureLadder,
};
const { values } = parseArgs({ options: { matches: { type: 'string', default: '200' }, only: { type: 'string' } } });
const names = values.only?.split(',') ?? Object.keys(BENCHMARKS);
if (!names.every((name) => name in BENCHMARKS)) throw new Error(`--only takes ${Object.keys(BENCHMARKS).join(', ')}`);
if (!(Number(values.matches) >= 1)) throw new Error('--matches takes a number from 1');
for (const name of names) await BENCHMARKS[name](Number(values.matches));
