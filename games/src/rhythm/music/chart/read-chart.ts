import { joined, type Text, TextError } from 'swingcast/sdk';
import * as v from 'valibot';
import { msg } from '../../messages.ts';
import { type Chart, CHART_FORMAT, CHART_VERSION, DIFFICULTIES, getNoteLength, type Level } from './format.ts';
import { findUnplayableNotes, TIME_EPSILON_MS } from './playability.ts';
import { chartSchema, VALIDATION_MESSAGES } from './schema.ts';
import { createBeatClock } from './timing.ts';

function describeIssue(issue: v.BaseIssue<unknown>): Text {
  const pathSegments = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const jsonPath = pathSegments.join('').slice(1);
  if (issue.input === undefined) return msg('{place} is missing', { place: jsonPath });
  if (issue.type === 'strict_object' && issue.expected === 'never') {
    return msg('{place} is not one of {choices}', { place: jsonPath, choices: DIFFICULTIES.join(', ') });
  }
  const typeRule = issue.expected === 'Array' ? msg('must be a list') : msg('must be an object');
  const rule = VALIDATION_MESSAGES.get(issue.message) ?? typeRule;
  if (issue.type === 'non_empty' || typeof issue.input === 'object')
    return msg('{place} {rule}', { place: jsonPath, rule });
  return msg('{place} {rule}, not {found}', { place: jsonPath, rule, found: JSON.stringify(issue.input).slice(0, 40) });
}

function checkOrder(jsonPath: string, items: { beat: number }[]): void {
  items.forEach(({ beat }, index) => {
    if (beat < (items[index - 1]?.beat ?? beat))
      throw new TextError(msg('{place} at beat {beat} is out of order', { place: `${jsonPath}[${index}]`, beat }));
  });
}

function checkLevel(jsonPath: string, { notes, path, events }: Level, { timing, durationMs }: Chart): void {
  checkOrder(`${jsonPath}.notes`, notes);
  checkOrder(`${jsonPath}.events`, events);
  path.forEach(({ endBeat }, index) => {
    const beat = path[index - 1]?.endBeat ?? 0;
    const fieldPath = `${jsonPath}.path[${index}].endBeat`;
    if (endBeat <= beat) throw new TextError(msg('{place} must be after beat {beat}', { place: fieldPath, beat }));
  });
  const clock = createBeatClock(timing);
  const describeNote = (index: number): Text =>
    msg('{place} at beat {beat}', { place: `${jsonPath}.notes[${index}]`, beat: notes[index]?.beat ?? 0 });
  notes.forEach((note, index) => {
    if (clock.beatToMs(note.beat) < -TIME_EPSILON_MS)
      throw new TextError(msg('{note} is before the song starts', { note: describeNote(index) }));
    if (clock.beatToMs(note.beat + getNoteLength(note)) > durationMs + TIME_EPSILON_MS) {
      throw new TextError(msg('{note} ends after the song does', { note: describeNote(index) }));
    }
  });
  const [issue] = findUnplayableNotes(notes, timing);
  if (issue) throw new TextError(joined([describeNote(issue.index), issue.reason], ': '));
}

function checkHeader(data: unknown): void {
  if (!v.is(v.object({ format: v.literal(CHART_FORMAT) }), data)) {
    throw new TextError(msg('this is not a chart: its format must be "{format}"', { format: CHART_FORMAT }));
  }
  const version = 'version' in data ? data.version : undefined;
  if (typeof version === 'number' && version > CHART_VERSION) {
    throw new TextError(msg('this chart is version {version}, which needs a newer Swingcast', { version }));
  }
}

/** Validates parsed JSON and fills in defaults. Errors name the JSON path, such as `levels.hard.notes[3].beat`. */
export function readChart(data: unknown): Chart {
  checkHeader(data);
  const result = v.safeParse(chartSchema, data, { abortEarly: true });
  if (!result.success) throw new TextError(describeIssue(result.issues[0]));
  const chart: Chart = result.output;
  checkOrder('timing.tempos', chart.timing.tempos);
  checkOrder('timing.stops', chart.timing.stops);
  if (chart.previewMs >= chart.durationMs) throw new TextError(msg('previewMs must be before the end of the song'));
  if (!DIFFICULTIES.some((difficulty) => chart.levels[difficulty])) {
    throw new TextError(msg('levels must hold one of {choices}', { choices: DIFFICULTIES.join(', ') }));
  }
  for (const difficulty of DIFFICULTIES) {
    const level = chart.levels[difficulty];
    if (level) checkLevel(`levels.${difficulty}`, level, chart);
  }
  return chart;
}
