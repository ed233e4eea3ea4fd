import { Match, NO_LAGS, resolveOptions } from '@swingcast/sdk/engine';
import { game } from './game.ts';
import { CHART_FORMAT, CHART_VERSION, createBeatClock, getNoteLength, readChart } from './music/chart/index.ts';
import { LEAD_IN_MS } from './tuning.ts';

export const CONSTANT_TIMING = { beatZeroMs: 0, tempos: [{ beat: 0, bpm: 120 }], stops: [] };

/** Returns the match time of `beat` under `CONSTANT_TIMING`. */
export const getBeatMs = (beat) => LEAD_IN_MS + beat * 500;

export const createTapNotes = (count, intervalBeats = 1) =>
  Array.from({ length: count }, (_, index) => ({ type: 'tap', beat: index * intervalBeats }));

/** Sixteen beats that contain all ten note types. */
const ALL_NOTE_TYPES_PATTERN = [
  { type: 'tap', beat: 0 },
  { type: 'slide', beat: 0.5, direction: 'NE' },
  { type: 'hold', beat: 1, length: 1.5 },
  { type: 'critical', beat: 3 },
  { type: 'tap', beat: 3.5 },
  { type: 'tap', beat: 3.75 },
  { type: 'slide-hold', beat: 4.5, direction: 'S', length: 1.5 },
  { type: 'dual-slide', beat: 6.75, directions: ['W', 'NE'] },
  { type: 'scratch', beat: 7.5, length: 2 },
  { type: 'ad-lib', beat: 10 },
  { type: 'beat', beat: 10.5, length: 2 },
  { type: 'critical-hold', beat: 13, length: 1.5 },
  { type: 'tap', beat: 15 },
  { type: 'tap', beat: 15 },
];

export const createNotesOfAllTypes = (repeatCount) =>
  Array.from({ length: repeatCount }, (_, repeatIndex) =>
    ALL_NOTE_TYPES_PATTERN.map((note) => ({ ...note, beat: note.beat + 16 * repeatIndex })),
  ).flat();

export function createChart(notes, { timing = CONSTANT_TIMING, difficulty = 'normal', ...overrides } = {}) {
  const lastBeat = Math.max(...notes.map((note) => note.beat + getNoteLength(note)));
  const durationMs = createBeatClock(timing).beatToMs(lastBeat) + 500;
  const levels = { [difficulty]: { notes } };
  return readChart({
    format: CHART_FORMAT,
    version: CHART_VERSION,
    title: 'Test',
    durationMs,
    timing,
    levels,
    ...overrides,
  });
}

export function createHumanPlayer(seat = 0, overrides = {}) {
  const name = ['Ada', 'Bo', 'Cy', 'Di'][seat];
  return { seat, name, avatar: 0, control: 'touch', options: { difficulty: 'normal' }, inputOffsetMs: 0, ...overrides };
}

export function createMatch(chart, { players = [createHumanPlayer()], options = {}, lags = NO_LAGS, seed = 1 } = {}) {
  const content = { chart, fromMs: 0, toMs: chart.durationMs };
  const match = new Match(game, { options: resolveOptions(game.options, options), players, lags, content }, seed);
  const events = [];
  match.onEvent = (event) => events.push(event);
  return Object.assign(match, { events });
}

/** Delivers `moves` as seat 0's input in order, each delayed by `getDelayMs()`, then runs the match to its outcome. */
export function playMoves(match, moves, getDelayMs = () => 0) {
  let arrivalMs = 0;
  for (const { gesture, atMs } of moves) {
    arrivalMs = Math.max(arrivalMs, atMs + getDelayMs());
    match.advanceTo(arrivalMs);
    match.input(0, gesture, atMs, arrivalMs);
    match.advanceWatermark(0, atMs);
  }
  match.advanceWatermark(0, 1e9);
  match.advanceTo(1e7);
  return match;
}

export const createPress = (atMs, widget = 'left') => ({ atMs, gesture: { type: 'press', widget } });
export const createRelease = (atMs, widget = 'left') => ({ atMs, gesture: { type: 'release', widget } });
export const createTap = (atMs, widget = 'left') => [createPress(atMs, widget), createRelease(atMs + 1, widget)];

export const getStats = (match, index = 0) =>
  Object.fromEntries(match.outcome.results[index].stats.map(({ key, value }) => [key, value]));

export const getScore = (match, index = 0) => match.outcome.results[index].score;

export const getHitEvents = (match) => match.events.filter(({ type }) => type === 'note-hit');

/** Returns every input that a bot of `skill` produces on `chart`. */
export function recordBotMoves(chart, skill, seed = 1) {
  const match = createMatch(chart, { players: [createHumanPlayer(0, { control: 'bot', skill })], seed }).startBots();
  match.advanceTo(1e7);
  return match.toReplay().entries.flatMap(({ input }) => (input ? [input] : []));
}
