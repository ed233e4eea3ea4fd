// Simulated players that ignore the notes, and reference players to compare them with. Tests run a sample of the cases;
// the benchmark runs all.
import { createRandom, runToCompletion } from '@swingcast/sdk/engine';
import { buildSeatCourse } from './course.ts';
import { createHumanPlayer, createMatch, createPress, createRelease, getScore, playMoves } from './match.fixture.ts';
import { DIFFICULTIES } from './music/chart/index.ts';
import { BUILT_IN_SONGS } from './music/originals/index.ts';

export async function listBuiltInCharts() {
  const charts = await Promise.all(BUILT_IN_SONGS.map((song) => song.loadChart()));
  return charts.flatMap((chart, index) =>
    DIFFICULTIES.map((difficulty) => ({ chart, difficulty, bpm: BUILT_IN_SONGS[index].bpm })),
  );
}

const createLevelMatch = ({ chart, difficulty }, player = {}, seed = 1) =>
  createMatch(chart, { players: [createHumanPlayer(0, { options: { difficulty }, ...player })], seed });

const createTapMoves = (widget, atMs) => [createPress(atMs, widget), createRelease(atMs + 50, widget)];
const sortByTime = (moves) => moves.sort((a, b) => a.atMs - b.atMs);

/** Generates the gestures of one stroke in each style. */
export const TAP_STYLES = {
  'one thumb': (atMs) => createTapMoves('left', atMs),
  'alternating thumbs': (atMs, strokeIndex) => createTapMoves(strokeIndex % 2 ? 'left' : 'right', atMs),
  'both thumbs': (atMs) => [...createTapMoves('left', atMs), ...createTapMoves('right', atMs + 8)],
  swing: (atMs) => [{ atMs, gesture: { type: 'swing' } }],
};

/**
 * `jitter` is the standard deviation of each gap, as a fraction of it. With `onBeat`, the first stroke falls on beat 0.
 */
export function simulateBlindTapping(level, { perSecond, style, jitter = 0, onBeat = false, seed = 1 }) {
  const match = createLevelMatch(level);
  const random = createRandom(seed);
  const { clock, notes } = buildSeatCourse(match.setup, 0);
  const gapMs = 1000 / perSecond;
  const moves = [];
  let atMs = clock.beatToMs(0) + (onBeat ? 0 : random.between(0, gapMs));
  for (let strokeIndex = 0; atMs < notes.at(-1).endMs + 500; strokeIndex += 1) {
    moves.push(...TAP_STYLES[style](atMs, strokeIndex));
    atMs += Math.max(60, gapMs * (1 + jitter * random.normal()));
  }
  return playMoves(match, sortByTime(moves));
}

export const playAsBot = (level, skill, seed) =>
  runToCompletion(createLevelMatch(level, { control: 'bot', skill }, seed).startBots());

/** Simulates a perfect player who adds one tap per bar, outside every note's timing window. */
export function simulateAdLibSearch(level, seed) {
  const match = createLevelMatch(level);
  const random = createRandom(seed);
  const { clock, notes, windows } = buildSeatCourse(match.setup, 0);
  const marginMs = windows.good + 20;
  const isOutsideNoteWindows = (atMs) =>
    notes.every((note) => atMs < note.atMs - marginMs || atMs > note.endMs + marginMs);
  const extraTapsMs = Array.from({ length: Math.ceil(notes.at(-1).beat / 4) }, (_, bar) => {
    const sixteenths = Array.from({ length: 16 }, (__, stepIndex) => clock.beatToMs(4 * bar + stepIndex / 4));
    return random.shuffle(sixteenths.filter(isOutsideNoteWindows)).slice(0, 1);
  }).flat();
  const perfectMoves = playAsBot(level, 1, seed)
    .toReplay()
    .entries.map(({ input }) => input);
  const moves = [...perfectMoves, ...extraTapsMs.flatMap((atMs) => createTapMoves('left', atMs))];
  return { score: getScore(playMoves(match, sortByTime(moves))), extraCount: extraTapsMs.length };
}
