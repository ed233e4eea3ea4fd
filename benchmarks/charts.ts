// npm run bench:charts -- [DIRECTORY]: imports each file listed in the directory's expected.json and plays it with a
// bot of skill 1.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createHumanPlayer, createMatch, getScore } from '@swingcast/games/rhythm/match.fixture';
import { createBeatClock } from '@swingcast/games/rhythm/music/chart';
import { generateChartsFromPath } from '@swingcast/games/rhythm/music/import/chart-file';
import { createReport } from '@swingcast/games/rhythm/music/import/report';

const directory = process.argv[2] ?? join(import.meta.dirname, '../../shared/data/charts');

const countNotes = (notes, type) => notes.filter((note) => note.type === type).length;

/** Each check is `[label, actual, expected]`. */
function checkOsu(expected, { charts: [{ notes }] }, timing) {
  const clock = createBeatClock(timing);
  const getBpmAfter = (atMs) => Math.round(60_000 * (clock.msToBeat(atMs + 2) - clock.msToBeat(atMs + 1)));
  return [
    ['objects', notes.length, expected.objects],
    ['circles', countNotes(notes, 'tap'), expected.circles],
    ['sliders and holds', countNotes(notes, 'hold'), expected.sliders + expected.holds],
    ['spinners', countNotes(notes, 'scratch'), expected.spinners],
    ['first note', notes[0].atMs, expected.firstMs],
    ['last note', notes.at(-1).atMs, expected.lastStartMs],
    ...expected.tempo.map(([atMs, bpm]) => [`tempo at ${atMs} ms`, getBpmAfter(atMs), bpm]),
  ];
}

function checkSm(expected, { charts }, { beatZeroMs, tempos, stops }) {
  return [
    ['charts', charts.length, expected.charts.length],
    ['offset', -beatZeroMs / 1000, expected.offset],
    ['tempos', tempos.map(({ beat, bpm }) => [beat, bpm]), expected.bpms],
    ['stops', stops.map(({ beat, ms }) => [beat, ms / 1000]), expected.stops],
    ...expected.charts.flatMap(({ type, difficulty, rows, firstSec, lastSec }, index) => {
      const { name, notes } = charts[index];
      const seconds = [notes[0], notes.at(-1)].map(({ atMs }) => Math.round(atMs) / 1000);
      return [
        [`chart ${index + 1}`, [name, notes.length, ...seconds], [`${type} ${difficulty}`, rows, firstSec, lastSec]],
      ];
    }),
  ];
}

function checkBot(chart) {
  return Object.keys(chart.levels).map((difficulty) => {
    const match = createMatch(chart, {
      players: [createHumanPlayer(0, { control: 'bot', skill: 1, options: { difficulty } })],
    }).startBots();
    match.advanceTo(1e7);
    return [`the flawless bot on ${difficulty}`, getScore(match), 1_000_000];
  });
}

for (const [name, expected] of Object.entries(JSON.parse(readFileSync(join(directory, 'expected.json'), 'utf8')))) {
  const { songs } = await generateChartsFromPath(join(directory, name));
  const [{ charts }] = songs;
  const checks = [
    ...(expected.charts ? checkSm : checkOsu)(expected, createReport(songs), charts[0].timing),
    ...charts.flatMap(checkBot),
  ];
  const failedChecks = checks.filter(
    ([, actual, expectedValue]) => JSON.stringify(actual) !== JSON.stringify(expectedValue),
  );
  console.log(`${name}: ${checks.length - failedChecks.length} of ${checks.length} checks`);
  for (const [label, actual, expectedValue] of failedChecks)
    console.log(`  ${label}: ${JSON.stringify(actual)}, not ${JSON.stringify(expectedValue)}`);
  if (failedChecks.length > 0) process.exitCode = 1;
}
