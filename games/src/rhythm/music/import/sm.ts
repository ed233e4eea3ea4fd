// Parses StepMania's two formats. An .sm has one chart per #NOTES tag; an .ssc starts each chart's tags with #NOTEDATA.
import { english, type Text, TextError, textOf } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { createBeatClock, type Difficulty, findLastSorted, type Timing } from '../chart/index.ts';
import { checkCount, checkTotalNoteCount } from '../decode/limits.ts';
import {
  checkWithinSong,
  type ImportedChart,
  type ImportedSong,
  type ParseResult,
  retimeChart,
} from './imported-song.ts';
import { parseSmNotes } from './sm-notes.ts';
import {
  convertStopsToTempos,
  getSscVersion,
  parseSmTiming,
  parseSpans,
  SPLIT_TIMING_VERSION,
  type Tags,
} from './sm-timing.ts';

const MAX_CHARTS = 64;
/** Placeholder for an escaped semicolon while tags are split. */
const ESCAPED_SEMICOLON = '\uffff';
const TIMING_TAGS = ['BPMS', 'STOPS', 'FREEZES', 'DELAYS', 'WARPS', 'FAKES'];
const DIFFICULTY_PATTERNS: [RegExp, Difficulty][] = [
  [/beginner|easy|basic|light/i, 'easy'],
  [/medium|another|trick|standard/i, 'normal'],
  [/^(hard|maniac|heavy)/i, 'hard'],
];

interface ChartWithTiming {
  chart: ImportedChart;
  timing: Timing;
}

/** A tag ends at a semicolon or, if that is missing, at the next line that starts with #. */
function* parseTags(text: string): Generator<[name: string, value: string]> {
  const strippedText = text.replace(/\r\n?/g, '\n').replace(/\\.|\/\/.*/g, (match) => {
    if (match === '\\;') return ESCAPED_SEMICOLON;
    return match.startsWith('\\') ? match : '';
  });
  let tagCount = 0;
  for (const [, name = '', value = ''] of strippedText.matchAll(/#(\w+)\s*:([^;]*?)(?:;|\n(?=[ \t]*#)|$)/g)) {
    checkCount((tagCount += 1), msg('tags // what a chart has too many of'));
    yield [name.toUpperCase(), value.split(ESCAPED_SEMICOLON).join(';')];
  }
}

/** Converts the six fields of an .sm chart to the equivalent .ssc tags. */
function parseNotesFields(value: string): Tags {
  const [style = '', , name = '', , , data] = value.replace(/\\./g, '').split(':', 6);
  const tags = new Map(Object.entries({ STEPSTYPE: style, DIFFICULTY: name }));
  return data === undefined ? tags : tags.set('NOTES', data);
}

function splitCharts(text: string): { song: Tags; charts: Tags[] } {
  const song: Tags = new Map();
  const charts: Tags[] = [];
  let currentTags = song;
  for (const [name, value] of parseTags(text)) {
    const isNotes = name === 'NOTES' || name === 'NOTES2';
    if (name === 'NOTEDATA') charts.push((currentTags = new Map()));
    else if (isNotes && currentTags === song) charts.push(parseNotesFields(value));
    else currentTags.set(isNotes ? 'NOTES' : name, value);
  }
  if (charts.length === 0) throw new TextError(msg('the simfile has no #NOTES'));
  if (charts.length > MAX_CHARTS)
    throw new TextError(msg('the simfile has more than the limit of {most} charts', { most: MAX_CHARTS }));
  return { song, charts };
}

const getTagText = (tags: Tags, name: string): string => (tags.get(name) ?? '').replace(/\\(.)/g, '$1').trim();

/** A chart with its own #BPMS inherits none of the song's stops or warps. */
function resolveTimingTags(chart: Tags, song: Tags): Tags {
  if (getSscVersion(song) < SPLIT_TIMING_VERSION) return song;
  const hasChartTempos = getTagText(chart, 'BPMS') !== '';
  const inheritedTags = [...song].filter(([name]) => !hasChartTempos || !TIMING_TAGS.includes(name));
  return new Map([...inheritedTags, ...[...chart].filter(([, value]) => value.trim())]);
}

function parseChart(chart: Tags, song: Tags, errors: Text[]): ChartWithTiming {
  const data = chart.get('NOTES');
  if (data === undefined) throw new TextError(msg('it is cut short before its steps'));
  const music = getTagText(chart, 'MUSIC');
  if (music && music !== getTagText(song, 'MUSIC'))
    throw new TextError(msg('it is for other audio, {name}', { name: music.slice(0, 60) }));
  const tags = resolveTimingTags(chart, song);
  const timing = parseSmTiming(tags, errors);
  const clock = createBeatClock(timing);
  const fakes = parseSpans(tags, 'FAKES', errors);
  const isJudged = (beat: number): boolean =>
    beat >= (findLastSorted(fakes, (fake) => fake.beat <= beat)?.endBeat ?? beat);
  const notes = parseSmNotes(data, clock).filter(({ beat }) => isJudged(beat));
  if (notes.length === 0) throw new TextError(msg('it has no steps'));
  checkWithinSong(notes, clock);
  const name = getTagText(chart, 'DIFFICULTY');
  const likeness = DIFFICULTY_PATTERNS.find(([pattern]) => pattern.test(name))?.[1] ?? 'expert';
  return { chart: { name, style: getTagText(chart, 'STEPSTYPE'), likeness, notes }, timing };
}

/** A song has one timing, so charts with different timings are retimed to the beats of `firstTiming`. */
function mergeTimings(firstTiming: Timing, charts: ChartWithTiming[]): Pick<ImportedSong, 'timing' | 'steps'> {
  const firstTimingJson = JSON.stringify(firstTiming);
  if (charts.every(({ timing }) => JSON.stringify(timing) === firstTimingJson)) {
    return { timing: firstTiming, steps: charts.map(({ chart }) => chart) };
  }
  const sharedTiming = convertStopsToTempos(firstTiming);
  return { timing: sharedTiming, steps: charts.map(({ chart, timing }) => retimeChart(chart, timing, sharedTiming)) };
}

function removeDuplicateTexts(texts: Text[]): Text[] {
  return [...new Map(texts.map((text) => [english(text), text])).values()];
}

/** Each chart is timed separately, so its tempos and stops count towards the note limit. */
const countEntries = ({ chart, timing }: ChartWithTiming): number =>
  chart.notes.length + timing.tempos.length + timing.stops.length;

export function parseSm(text: string): ParseResult {
  const { song, charts } = splitCharts(text);
  const timingErrors: Text[] = [];
  const errors: Text[] = [];
  const parsedCharts: ChartWithTiming[] = [];
  for (const [index, chart] of charts.entries()) {
    try {
      parsedCharts.push(parseChart(chart, song, timingErrors));
    } catch (error) {
      errors.push(msg('chart {number}: {cause}', { number: index + 1, cause: textOf(error) }));
    }
    checkTotalNoteCount(parsedCharts.reduce((count, parsedChart) => count + countEntries(parsedChart), 0));
  }
  if (!parsedCharts[0]) throw new TextError(errors[0] ?? '');
  const score = {
    title: `${getTagText(song, 'TITLE')} ${getTagText(song, 'SUBTITLE')}`.trim(),
    artist: getTagText(song, 'ARTIST'),
    audio: getTagText(song, 'MUSIC'),
    previewMs: 1000 * Number(getTagText(song, 'SAMPLESTART')) || 0,
    ...mergeTimings(parsedCharts[0].timing, parsedCharts),
  };
  const imageName = getTagText(song, 'JACKET') || getTagText(song, 'BACKGROUND') || getTagText(song, 'BANNER');
  return { game: 'stepmania', score, imageName, errors: [...errors, ...removeDuplicateTexts(timingErrors)] };
}
