// Measures blind tapping and bots on every built-in chart: npm run bench:rhythm -- [blind] [bots] [skill]
import { getScore } from '@swingcast/games/rhythm/match.fixture';
import {
  listBuiltInCharts,
  playAsBot,
  simulateAdLibSearch,
  simulateBlindTapping,
  TAP_STYLES,
} from '@swingcast/games/rhythm/simulated-players.fixture';
import { BOT_SKILLS } from '@swingcast/sdk/engine';
import { computeMean, reportMetric, runNamedBenchmarks } from './report.ts';

const levels = await listBuiltInCharts();
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const TAPS_PER_SECOND = [3, 3.5, 4, 5, 6, 7, 8, 9, 10];

const formatLevel = ({ chart, difficulty }) => `${chart.title}, ${difficulty}`;

/**
 * Lists tapping strategies: steady and jittered at each rate, and aligned to the beat grid at each rate that fits
 * `bpm`.
 */
function listStrategies({ bpm }) {
  const gridRates = [1, 1.5, 2, 3, 4, 6]
    .map((perBeat) => (perBeat * bpm) / 60)
    .filter((rate) => rate >= 3 && rate <= 10);
  const timings = [
    ...TAPS_PER_SECOND.flatMap((perSecond) => [0, 0.2].map((jitter) => ({ perSecond, jitter }))),
    ...gridRates.map((perSecond) => ({ perSecond, onBeat: true })),
  ];
  return Object.keys(TAP_STYLES).flatMap((style) => timings.map((timing, seed) => ({ ...timing, style, seed })));
}

const benchmarks = {
  blind() {
    console.log('The best score of blind tapping at 3 to 10 a second');
    for (const level of levels) {
      const attempts = listStrategies(level).map((strategy) => ({
        ...strategy,
        score: getScore(simulateBlindTapping(level, strategy)),
      }));
      const { score, perSecond, style, jitter, onBeat } = attempts.sort((a, b) => b.score - a.score)[0];
      const timing = onBeat ? 'on the beat' : jitter ? 'jittered' : 'steady';
      reportMetric(
        formatLevel(level),
        `${score} of ${attempts.length} ways (${perSecond} a second, ${style}, ${timing})`,
        score <= 500_000,
      );
    }
  },

  bots() {
    console.log('A flawless player with one extra tap a bar');
    for (const level of levels) {
      const { score, extraCount } = simulateAdLibSearch(level, 1);
      reportMetric(formatLevel(level), `${score} with ${extraCount} extra taps`, score === 1_000_000);
    }
    console.log(`The Easy bot, mean and lowest of ${SEEDS.length}`);
    for (const level of levels.filter(({ difficulty }) => difficulty === 'easy')) {
      const scores = SEEDS.map((seed) => getScore(playAsBot(level, BOT_SKILLS.easy, seed)));
      reportMetric(
        formatLevel(level),
        `${Math.round(computeMean(scores))}, ${Math.min(...scores)}`,
        computeMean(scores) >= 680_000,
      );
    }
  },

  skill() {
    console.log('Bots: their share of the play pool, and the skill that it shows');
    for (const isEasy of [true, false]) {
      const group = levels.filter(({ difficulty }) => (difficulty === 'easy') === isEasy);
      for (const skill of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
        const matches = group.flatMap((level) => SEEDS.slice(0, 4).map((seed) => playAsBot(level, skill, seed)));
        const riders = matches.map(({ state }) => state.riders[0]);
        const unitRatio = computeMean(
          riders.map(({ tally, committedRun }) => tally.units / (1000 * committedRun.attempts.length)),
        );
        const estimatedSkill = computeMean(matches.map(({ outcome }) => outcome.results[0].skillShown));
        const label = `${isEasy ? 'wide' : 'standard'} windows, skill ${skill}`;
        reportMetric(
          label,
          `${unitRatio.toFixed(3)}, ${estimatedSkill.toFixed(2)}`,
          Math.abs(estimatedSkill - skill) <= 0.05,
        );
      }
    }
  },
};

await runNamedBenchmarks(benchmarks, process.argv.slice(2));
