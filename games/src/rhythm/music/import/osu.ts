import { clamp, type Text, TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import {
  type BeatClock,
  createBeatClock,
  type Difficulty,
  findLastSorted,
  MIN_RUN_MS,
  type Note,
  type Timing,
} from '../chart/index.ts';
import { checkCount } from '../decode/limits.ts';
import { checkWithinSong, parseNumber, type ParseResult, parseValidItems } from './imported-song.ts';
import { getCurveLength } from './osu-path.ts';

const MODES = ['osu', 'taiko', 'catch', 'mania'];
const OBJECT_TYPE_FLAGS = { slider: 2, spinner: 8, hold: 128 };
/** osu! adds this offset to files older than format version 5. */
const OLD_FORMAT_OFFSET_MS = 24;
/** Beat lengths outside this range are scroll-speed effects, not tempos. */
const BEAT_MS_RANGE = { min: 60, max: 6000 };
/** osu!'s beat length for a beatmap that sets no tempo. */
const DEFAULT_BEAT_MS = 1000;
const MAX_LINES = 500_000;
const DIFFICULTY_PATTERNS: [RegExp, Difficulty][] = [
  [/insane|expert|extra|extreme|another|\boni\b/i, 'expert'],
  [/hard|hyper|muzukashii/i, 'hard'],
  [/normal|medium|futsuu/i, 'normal'],
  [/easy|beginner|kantan/i, 'easy'],
];

interface SourceLine {
  text: string;
  lineNumber: number;
}

/** A negative `beatMs` scales the slider speed instead of setting a tempo. */
interface TimingPoint {
  atMs: number;
  beatMs: number;
}

function parseSections(text: string): Map<string, SourceLine[]> {
  const sections = new Map<string, SourceLine[]>();
  let lines: SourceLine[] = [];
  const rows = text.split(/\r\n?|\n/, MAX_LINES);
  rows.forEach((rawLine, index) => {
    const line = rawLine.trim();
    const heading = /^\[(\w+)\]$/.exec(line)?.[1];
    if (heading) sections.set(heading.toLowerCase(), (lines = []));
    else if (line && !line.startsWith('//')) lines.push({ text: line, lineNumber: index + 1 });
  });
  checkCount(sections.get('hitobjects')?.length ?? 0, msg('notes // what a chart has too many of'));
  checkCount(sections.get('timingpoints')?.length ?? 0, msg('timing points'));
  if (rows.length === MAX_LINES) throw new TextError(msg('the beatmap has more than the limit of 500,000 lines'));
  return sections;
}

function parseSettings(lines: SourceLine[]): Map<string, string> {
  const pairs = lines.map(({ text }) => /^([^:]*):(.*)$/.exec(text) ?? []);
  return new Map(pairs.map(([, key = '', value = '']) => [key.trim().toLowerCase(), value.trim()]));
}

const formatLineField = (line: number, field: Text): Text => msg('line {line}: {field}', { line, field });

function parseTimingPoint({ text, lineNumber }: SourceLine, offsetMs: number): TimingPoint {
  const [time, length] = text.split(',');
  const beatMs =
    length?.trim() === 'NaN' ? -100 : parseNumber(length, formatLineField(lineNumber, msg('the beat length')));
  return { atMs: parseNumber(time, formatLineField(lineNumber, msg('the time'))) + offsetMs, beatMs };
}

/** Returns the points that set a tempo. If all are out of range, the first is scaled into range by a power of two. */
function selectTempoPoints(points: TimingPoint[]): TimingPoint[] {
  const { min, max } = BEAT_MS_RANGE;
  const tempos = points.filter(({ beatMs }) => beatMs >= min && beatMs <= max);
  if (tempos.length > 0) return tempos.filter(({ atMs }, index) => (tempos[index + 1]?.atMs ?? Infinity) - atMs >= min);
  const { atMs, beatMs } = points.find((point) => point.beatMs > 1e-3) ?? { atMs: 0, beatMs: DEFAULT_BEAT_MS };
  return [{ atMs, beatMs: beatMs * 2 ** Math.round(Math.log2(500 / beatMs)) }];
}

/** Each tempo starts on a whole beat, so the preceding beat is stretched to fit. */
function toTiming(tempoPoints: TimingPoint[]): Timing {
  const tempos: Timing['tempos'] = [];
  let beat = 0;
  tempoPoints.forEach(({ atMs, beatMs }, index) => {
    tempos.push({ beat, bpm: 60_000 / beatMs });
    const spanMs = (tempoPoints[index + 1]?.atMs ?? atMs + beatMs) - atMs;
    const wholeBeats = Math.max(1, Math.round(spanMs / beatMs)) - 1;
    const lastBeatMs = spanMs - wholeBeats * beatMs;
    if (Math.abs(lastBeatMs - beatMs) > 1e-6) tempos.push({ beat: beat + wholeBeats, bpm: 60_000 / lastBeatMs });
    beat += wholeBeats + 1;
  });
  return { beatZeroMs: tempoPoints[0]?.atMs ?? 0, tempos, stops: [] };
}

interface ParseContext {
  clock: BeatClock;
  offsetMs: number;
  getSliderMs(atMs: number, pixels: number): number;
}

function createSliderTimer(points: TimingPoint[], multiplier: number): ParseContext['getSliderMs'] {
  const tempos = points.filter(({ beatMs }) => beatMs > 0);
  return (atMs, pixels) => {
    const tempo = findLastSorted(tempos, (point) => point.atMs <= atMs) ?? tempos[0];
    const latestBeatMs = findLastSorted(points, (point) => point.atMs <= atMs)?.beatMs ?? 0;
    const speed = latestBeatMs < 0 ? clamp(-100 / latestBeatMs, 0.1, 10) : 1;
    return (pixels / (100 * multiplier * speed)) * (tempo?.beatMs ?? DEFAULT_BEAT_MS);
  };
}

function parseHitObject({ text, lineNumber }: SourceLine, context: ParseContext): Note {
  const fields = text.split(',');
  const parseField = (index: number, fieldName: Text): number =>
    parseNumber(fields[index]?.split(':')[0], formatLineField(lineNumber, fieldName));
  const [atMs, typeFlags] = [parseField(2, msg('the time')) + context.offsetMs, parseField(3, msg('the type'))];
  const getPixelLength = (): number =>
    (fields[7] ? parseField(7, msg('the length')) : 0) ||
    getCurveLength([parseField(0, msg('the x')), parseField(1, msg('the y'))], fields[5] ?? '');
  let lengthMs = 0;
  if (typeFlags & OBJECT_TYPE_FLAGS.slider)
    lengthMs = context.getSliderMs(atMs, parseField(6, msg('the repeat count')) * getPixelLength());
  else if (typeFlags & (OBJECT_TYPE_FLAGS.spinner | OBJECT_TYPE_FLAGS.hold))
    lengthMs = parseField(5, msg('the end time')) + context.offsetMs - atMs;
  const beat = context.clock.msToBeat(atMs);
  if (!(lengthMs >= 1)) return { type: 'tap', beat };
  const type = typeFlags & OBJECT_TYPE_FLAGS.spinner && lengthMs >= MIN_RUN_MS ? 'scratch' : 'hold';
  return { type, beat, length: context.clock.msToBeat(atMs + lengthMs) - beat };
}

function estimateDifficulty(name: string, notes: Note[], clock: BeatClock): Difficulty {
  const matchingPattern = DIFFICULTY_PATTERNS.find(([pattern]) => pattern.test(name));
  if (matchingPattern) return matchingPattern[1];
  const spanMs = clock.beatToMs(notes[notes.length - 1]?.beat ?? 0) - clock.beatToMs(notes[0]?.beat ?? 0);
  const notesPerSecond = (1000 * notes.length) / Math.max(1000, spanMs);
  if (notesPerSecond < 1.5) return 'easy';
  if (notesPerSecond < 2.5) return 'normal';
  return notesPerSecond < 4 ? 'hard' : 'expert';
}

function findBackgroundImageName(events: SourceLine[]): string {
  const background = events.find(({ text }) => /^(0|Background),/i.test(text));
  const match = /^[^,]*,[^,]*,(?:"([^"]*)"|([^,]*))/.exec(background?.text ?? '');
  return match?.slice(1).join('') ?? '';
}

/** Skips invalid lines, as osu! does, and reports them in `errors`. */
export function parseOsu(text: string): ParseResult {
  const sections = parseSections(text);
  const getSection = (name: string): SourceLine[] => sections.get(name) ?? [];
  const settings = parseSettings(['general', 'metadata', 'difficulty'].flatMap(getSection));
  const offsetMs = Number(/osu file format v(\d+)/i.exec(text)?.[1]) < 5 ? OLD_FORMAT_OFFSET_MS : 0;
  const errors: Text[] = [];
  const points = parseValidItems(getSection('timingpoints'), errors, (line) => parseTimingPoint(line, offsetMs));
  points.sort((a, b) => a.atMs - b.atMs || Math.sign(b.beatMs) - Math.sign(a.beatMs));
  const timing = toTiming(selectTempoPoints(points));
  const clock = createBeatClock(timing);
  const multiplier = Math.max(0.1, parseNumber(settings.get('slidermultiplier') ?? '1.4', 'SliderMultiplier'));
  const context = { clock, offsetMs, getSliderMs: createSliderTimer(points, multiplier) };
  const notes = parseValidItems(getSection('hitobjects'), errors, (line) => parseHitObject(line, context));
  if (notes.length === 0) throw new TextError(errors[0] ?? msg('the beatmap has no [HitObjects]'));
  notes.sort((a, b) => a.beat - b.beat);
  checkWithinSong(notes, clock);
  const name = settings.get('version') ?? '';
  const style = MODES[Number(settings.get('mode'))] ?? 'osu';
  const score = {
    title: settings.get('titleunicode') || (settings.get('title') ?? ''),
    artist: settings.get('artistunicode') || (settings.get('artist') ?? ''),
    audio: settings.get('audiofilename') ?? '',
    previewMs: Number(settings.get('previewtime')) || 0,
    timing,
    steps: [{ name, style, likeness: estimateDifficulty(name, notes, clock), notes }],
  };
  return { game: 'osu', score, imageName: findBackgroundImageName(getSection('events')), errors };
}
