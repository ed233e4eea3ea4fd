// Bowling's checks at full sample size: npm run bench:bowling -- [--games N] [pins] [leaves] [bots] [touch] [pace]
// [speed]
import { parseArgs } from 'node:util';
import { FULL_RACK } from '@swingcast/games/bowling/rack';
import * as simulation from '@swingcast/games/bowling/simulation.fixture';
import { TRAINER } from '@swingcast/games/bowling/tuning';
import { BOT_SKILLS } from '@swingcast/sdk/engine';
import {
  measureTouchPlay,
  RANDOM_SWIPE_DEVIATION_DEG,
  SWIPE_DEVIATIONS_DEG,
} from '@swingcast/tests/integration/bowling-touch.fixture';
import { computeMean, formatPercent, getQuantile, reportMetric, runNamedBenchmarks } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '100' } },
});
const gameCount = Number(values.games);

const formatRange = (numbers) => `${Math.min(...numbers).toFixed(1)} to ${Math.max(...numbers).toFixed(1)}`;
const isInRange = (value, [low, high]) => value >= low && value <= high;

function reportScores(label, { score, strikes, turkeys }) {
  reportMetric(
    label,
    `${score.toFixed(0)}, ${formatPercent(strikes)} strikes, three in a row in ${formatPercent(turkeys)} of games`,
  );
}

const benchmarks = {
  pins() {
    const hooked = simulation.sampleHeadPinHits(4 * gameCount, simulation.POCKET_BOARDS, simulation.STRONG_HOOK_RANGE);
    const straight = simulation.sampleHeadPinHits(4 * gameCount, simulation.POCKET_BOARDS, simulation.NO_HOOK_RANGE);
    const headOn = simulation.sampleHeadPinHits(4 * gameCount, simulation.HEAD_ON_BOARDS, simulation.NO_HOOK_RANGE);
    const isAngleInRange = hooked.anglesDeg.every((angle) => isInRange(angle, [4, 6]));
    reportMetric(
      'Hooked balls enter at',
      `${formatRange(hooked.anglesDeg)}°, ${formatRange(hooked.speedsMps)} m/s`,
      isAngleInRange,
    );
    reportMetric(
      'Strikes, hooked into the pocket',
      formatPercent(hooked.strikes),
      isInRange(hooked.strikes, [0.7, 0.95]),
    );
    reportMetric(
      'Strikes, straight into the pocket',
      formatPercent(straight.strikes),
      straight.strikes < hooked.strikes,
    );
    reportMetric('Strikes, full on the head pin', formatPercent(headOn.strikes), headOn.strikes < 0.35);
    reportMetric('Splits, full on the head pin', formatPercent(headOn.splits), headOn.splits > 0.3);
  },

  leaves() {
    for (const leave of [...FULL_RACK.map((pin) => [pin]), ...TRAINER.leaves]) {
      const width = simulation.measureSpareWindow(leave, 0.004);
      reportMetric(`Room to pick up ${leave.join('-')}`, `${(100 * width).toFixed(0)} cm`, width > 0);
    }
  },

  bots() {
    const randomThrowScore = computeMean(simulation.simulateRandomScores(gameCount));
    reportMetric('Random throws', randomThrowScore.toFixed(0), randomThrowScore < 80);
    const expectedRanges = { easy: [80, 115], normal: [125, 165], hard: [185, 235] };
    for (const [name, skill] of Object.entries({ worst: 0, ...BOT_SKILLS, best: 1 })) {
      const score = computeMean(
        simulation.simulateBotScores(skill, name in expectedRanges ? gameCount : gameCount / 4),
      );
      const spares = computeMean(simulation.simulateBotScores(skill, gameCount / 2, { mode: 'trainer' }));
      const value = `${score.toFixed(0)}, and ${spares.toFixed(1)} in the trainer`;
      reportMetric(`The ${name} bot`, value, isInRange(score, expectedRanges[name] ?? [0, 300]));
    }
  },

  touch() {
    for (const [swipeStyle, deviationDeg] of Object.entries(SWIPE_DEVIATIONS_DEG)) {
      for (const playStyle of ['plain', 'aimed', 'hooked'])
        reportScores(`A ${swipeStyle} thumb, ${playStyle}`, measureTouchPlay(playStyle, deviationDeg, gameCount));
    }
    reportScores('Wild swipes', measureTouchPlay('plain', RANDOM_SWIPE_DEVIATION_DEG, gameCount));
  },

  pace() {
    const matches = Array.from({ length: gameCount / 10 }, (_, seed) => simulation.simulateCasualMatch(seed));
    const minutes = matches.map(({ nowMs }) => nowMs / 60_000);
    reportMetric('Minutes for four guests, a lane each', formatRange(minutes), Math.max(...minutes) < 7);
    reportMetric(
      'Their mean score',
      computeMean(matches.flatMap(({ outcome }) => outcome.results.map(({ score }) => score))).toFixed(0),
    );
    reportMetric(
      'Minutes for a party round',
      (simulation.simulateCasualMatch(0, { frames: 3 }).nowMs / 60_000).toFixed(1),
    );
    reportMetric(
      'Minutes for four guests in turns',
      (simulation.simulateCasualMatch(0, { lanes: 'turns' }).nowMs / 60_000).toFixed(1),
    );
  },

  speed() {
    const match = simulation.createBotMatch([0.9, 0.9, 0.9, 0.9]);
    const ticksMs = [];
    while (!match.outcome) {
      const startMs = performance.now();
      match.tick();
      ticksMs.push(performance.now() - startMs);
    }
    reportMetric(
      'A tick of four lanes',
      `mean ${computeMean(ticksMs).toFixed(3)} ms, p99 ${getQuantile(ticksMs, 0.99).toFixed(2)} ms`,
    );
  },
};

await runNamedBenchmarks(benchmarks, positionals);
