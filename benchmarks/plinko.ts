// Simulates full four-player games between bots: npm run bench:plinko -- [--games N] [--mode turns|rush] [PART]...
import { parseArgs } from 'node:util';
import { game } from '@swingcast/games/plinko/game';
import { createBotMatch, measureWinRate, simulateGames } from '@swingcast/games/plinko/simulation.fixture';
import { RUSH, STEPS_PER_SECOND } from '@swingcast/games/plinko/tuning';
import { BOT_SKILLS, runReplay, runToCompletion } from '@swingcast/sdk/engine';
import { computeSum, formatPercent, getQuantile, measureCpuTime, reportMetric, runNamedBenchmarks } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '200' }, mode: { type: 'string', default: 'turns' } },
});
const gameCount = Number(values.games);
const options = { mode: values.mode };

const createFourSkills = (skill) => [skill, skill, skill, skill];
const formatRatio = (fraction) => formatPercent(fraction, 1);
const measureCpuMs = (task) => measureCpuTime(task).cpuMs;

/** Returns, for each pop, the seconds since the first pop of its chain. */
function computeChainSeconds(pops) {
  const chainStartsMs = [];
  return pops.map(
    ({ chainLength, nowMs }) =>
      (nowMs - (chainStartsMs[chainLength] = chainLength === 1 ? nowMs : chainStartsMs[chainLength - 1])) / 1000,
  );
}

function reportSurvey(title, skill) {
  console.log(`${gameCount} games between four ${title}`);
  const metrics = simulateGames(gameCount, createFourSkills(skill), options);
  const { pushes, popSeconds, dropSeconds } = metrics;
  const getEvents = (type) => metrics.events.filter((event) => event.type === type);
  const landings = getEvents('puck-landed').filter(({ cause }) => cause === 'dropped');
  const formatPerGame = (events) => (events.length / gameCount).toFixed(2);
  for (const failureKey of ['stuck', 'lost', 'throughWall', 'wrongTotals'])
    reportMetric(failureKey, metrics[failureKey], metrics[failureKey] === 0);
  reportMetric(
    'turns, cut off at 20 s, nudges',
    `${dropSeconds.length}, ${metrics.timedOut}, ${getEvents('puck-nudged').length}`,
  );
  const movingRatio = pushes.filter(({ moved }) => moved > 0).length / pushes.length;
  reportMetric(
    'pops with a neighbour that moved one',
    `${formatRatio(movingRatio)} of ${pushes.length}`,
    movingRatio >= 0.8,
  );
  reportMetric(
    'neighbours moved',
    formatRatio(computeSum(pushes.map(({ moved }) => moved)) / computeSum(pushes.map(({ near }) => near))),
  );
  reportMetric('slowest pop to resolve', `${getQuantile(popSeconds, 1).toFixed(2)} s`, getQuantile(popSeconds, 1) <= 3);
  reportMetric(
    'growths a game, and in chains',
    `${formatPerGame(getEvents('pucks-grew'))}, ${formatPerGame(getEvents('pucks-grew').filter(({ chainLength }) => chainLength > 1))}`,
  );
  const chainDurations = computeChainSeconds(getEvents('pucks-grew'));
  reportMetric('longest chain', `${getQuantile(chainDurations, 1).toFixed(2)} s`, getQuantile(chainDurations, 1) <= 3);
  reportMetric('deepest overlap at rest', metrics.maxOverlap.toFixed(3));
  const movedLandings = getEvents('puck-landed').filter(({ cause }) => cause === 'moved');
  reportMetric(
    'knock-outs a game, and into another bucket',
    `${formatPerGame(getEvents('puck-knocked-out'))}, ${formatPerGame(movedLandings)}`,
  );
  reportMetric(
    'median multiplier',
    getQuantile(
      landings.map(({ multiplier }) => multiplier),
      0.5,
    ).toFixed(2),
  );
  reportMetric('median drop', `${getQuantile(dropSeconds, 0.5).toFixed(1)} s`);
  const bucketRatios = [0, 1, 2, 3, 4].map(
    (index) => landings.filter(({ bucket }) => bucket === index).length / landings.length,
  );
  reportMetric('landings by bucket', bucketRatios.map(formatRatio).join(' / '));
  reportLengths(metrics.lengths);
}

function reportLengths(lengths) {
  const formatMedianAndMax = (seconds) =>
    [0.5, 1].map((fraction) => `${getQuantile(seconds, fraction).toFixed(0)} s`).join(', ');
  reportMetric('median and longest game', formatMedianAndMax(lengths.map(({ seconds }) => seconds)));
  if (options.mode !== 'rush') return;
  const worstCaseSeconds = lengths.map(
    ({ seconds, aimSeconds, turns }) => seconds - aimSeconds + (turns * RUSH.aimSteps) / STEPS_PER_SECOND,
  );
  reportMetric(
    'the same if every aim ran out of time',
    formatMedianAndMax(worstCaseSeconds),
    getQuantile(worstCaseSeconds, 1) < 120,
  );
}

const benchmarks = {
  soundness() {
    reportSurvey('who drop anywhere', 0);
    reportSurvey('normal bots', BOT_SKILLS.normal);
  },

  bots() {
    console.log(`Wins against three who drop anywhere`);
    for (const [name, skill] of Object.entries(BOT_SKILLS)) {
      // A hard bot simulates each drop ten times, so use fewer games.
      const count = name === 'hard' ? Math.ceil(gameCount / 4) : gameCount;
      const fraction = measureWinRate(count, skill, options);
      reportMetric(
        name,
        `${formatRatio(fraction)} of ${count} games`,
        name !== 'normal' || options.mode === 'rush' || fraction >= 0.4,
      );
    }
  },

  order() {
    console.log(`Wins in ${3 * gameCount} three-round games between four normal bots`);
    const wins = { 'by place in the order': [0, 0, 0, 0], 'by seat': [0, 0, 0, 0] };
    for (let seed = 1; seed <= 3 * gameCount; seed += 1) {
      const match = createBotMatch(createFourSkills(BOT_SKILLS.normal), seed, {
        ...options,
        rounds: 3,
        first: 'drawn',
      });
      const order = match.snapshot.droppers.map((dropper) => dropper.seat);
      const { seat } = runToCompletion(match).outcome.results.find(({ rank }) => rank === 1);
      // In Rush, the order index is the position on the rail in the first round.
      wins['by place in the order'][order.length > 1 ? order.indexOf(seat) : (seat - order[0] + 4) % 4] += 1;
      wins['by seat'][seat] += 1;
    }
    for (const [label, counts] of Object.entries(wins))
      reportMetric(label, counts.map((winCount) => formatRatio(winCount / computeSum(counts))).join(' / '));
  },

  solo() {
    console.log(`Points a puck alone, and the skill that they show (the rest is how often each medal is won)`);
    for (const skill of [0, ...Object.values(BOT_SKILLS)]) {
      const count = skill === BOT_SKILLS.hard ? Math.ceil(gameCount / 4) : gameCount;
      const results = Array.from(
        { length: count },
        (_, seed) => runToCompletion(createBotMatch([skill], seed + 1, options)).outcome.results[0],
      );
      const computeResultMean = (getValue) => computeSum(results.map(getValue)) / count;
      const medals = game.meta.medals.map(
        ({ id }) => `${id} ${formatRatio(computeResultMean(({ earned }) => Number(earned.includes(id))))}`,
      );
      const metrics = [
        computeResultMean(({ score }) => score / 5).toFixed(0),
        computeResultMean(({ skillShown }) => skillShown).toFixed(2),
      ];
      reportMetric(`skill ${skill}, ${count} games`, [...metrics, ...medals].join(', '));
    }
  },

  speed() {
    console.log('CPU time, median of 9 games');
    const formatMedian = (measure) => `${getQuantile([1, 2, 3, 4, 5, 6, 7, 8, 9].map(measure), 0.5).toFixed(0)} ms`;
    const playMatch = (skill, seed) => runToCompletion(createBotMatch(createFourSkills(skill), seed, options));
    reportMetric(
      'four normal bots',
      formatMedian((seed) => measureCpuMs(() => playMatch(BOT_SKILLS.normal, seed))),
    );
    reportMetric(
      'four hard bots',
      formatMedian((seed) => measureCpuMs(() => playMatch(BOT_SKILLS.hard, seed))),
    );
    const measureRerunMs = (replay) => measureCpuMs(() => runReplay(game, replay));
    reportMetric(
      'rerunning a saved game',
      formatMedian((seed) => measureRerunMs(playMatch(BOT_SKILLS.normal, seed).toReplay())),
    );
    const [match, ticksMs] = [createBotMatch(createFourSkills(BOT_SKILLS.hard), 1, options), []];
    while (!match.outcome) ticksMs.push(measureCpuMs(() => match.tick()));
    reportMetric(
      'a tick with hard bots, p50 and p99',
      [0.5, 0.99].map((fraction) => `${getQuantile(ticksMs, fraction).toFixed(2)} ms`).join(', '),
    );
  },
};

if (!(gameCount >= 1)) throw new Error(`--games must be at least 1; got ${values.games}`);
if (!['turns', 'rush'].includes(values.mode)) throw new Error(`--mode must be turns or rush; got ${values.mode}`);
await runNamedBenchmarks(benchmarks, positionals);
