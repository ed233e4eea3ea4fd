import { expect, test } from 'vitest';
import { buildSeatCourse } from './course.ts';
import { game } from './game.ts';
import {
  createChart,
  createHumanPlayer,
  createMatch,
  createNotesOfAllTypes,
  getStats,
  playMoves,
} from './match.fixture.ts';
import { REQUIRED_HANDS } from './music/chart/index.ts';

const CHART = createChart([
  ...createNotesOfAllTypes(1),
  { type: 'hold', beat: 16, length: 2 },
  { type: 'tap', beat: 17 },
]);
const createPlayer = (oneThumb, overrides = {}) =>
  createHumanPlayer(0, { options: { difficulty: 'normal', oneThumb }, ...overrides });

/** Replays a skill-1 bot's gestures with all of them sent to the `right` surface. */
function playWithOneThumb(oneThumb) {
  const botMatch = createMatch(CHART, { players: [createPlayer(oneThumb, { control: 'bot', skill: 1 })] }).startBots();
  botMatch.advanceTo(1e7);
  const inputs = botMatch.toReplay().entries.flatMap(({ input }) => input ?? []);
  const moves = inputs.map(({ atMs, gesture }) => ({ atMs, gesture: { ...gesture, widget: 'right' } }));
  return playMoves(createMatch(CHART, { players: [createPlayer(oneThumb)] }), moves);
}

test('one surface scores 1,000,000 with oneThumb on, and misses notes with it off', () => {
  expect(playWithOneThumb(true).outcome.results[0]).toMatchObject({ score: 1_000_000 });
  expect(getStats(playWithOneThumb(false)).miss).toBeGreaterThan(0);
});

test('oneThumb removes only overlapping notes, and the pad has one surface', () => {
  const match = createMatch(CHART, { players: [createPlayer(true)] });
  const { notes } = buildSeatCourse(match.setup, 0);
  expect(notes).toHaveLength(CHART.levels.normal.notes.length - 2);
  expect(notes.filter(({ type }) => REQUIRED_HANDS[type] > 1)).toEqual([]);
  expect(game.pad(match.snapshot, createPlayer(true)).widgets.map(({ type }) => type)).toEqual(['text', 'surface']);
});

test('oneThumb results have a separate categoryId', () => {
  const getCategoryId = (oneThumb) => playWithOneThumb(oneThumb).outcome.results[0].categoryId;
  expect(getCategoryId(true)).toBe(`${getCategoryId(false)}/one-thumb`);
});
