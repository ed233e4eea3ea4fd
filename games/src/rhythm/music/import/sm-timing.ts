import { type Text, TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { createBeatClock, type Timing } from '../chart/index.ts';
import { checkCount } from '../decode/limits.ts';
import { parseNumber, parseValidItems } from './imported-song.ts';

/** StepMania quantizes everything to this grid, so a stop written at 16.333 is on the row at 16 1/3. */
const ROWS_PER_BEAT = 48;
/** Tempo applied to skipped beats. */
const WARP_BPM = 1e9;
/** A delay is a stop just before its row's notes instead of after them. */
const DELAY_EPSILON_BEATS = 1e-7;
/** From this .ssc version, a warp specifies its length instead of its end, and a chart may have its own timing. */
export const SPLIT_TIMING_VERSION = 0.7;

export type Tags = Map<string, string>;

interface TimingChange {
  beat: number;
  bpm?: number;
  stopMs?: number;
  /** 1 where a warp starts, and -1 where it ends. */
  warpDelta?: number;
}

const snapToRow = (beat: number): number => Math.round(beat * ROWS_PER_BEAT) / ROWS_PER_BEAT;

export const getSscVersion = (tags: Tags): number => Number(tags.get('VERSION')) || SPLIT_TIMING_VERSION;

/** Skips invalid pairs, as StepMania does, and appends their causes to `errors`. */
function parsePairs(tags: Tags, tag: string, errors: Text[]): [beat: number, value: number][] {
  const pairs = (tags.get(tag) ?? '').split(',').filter((pair) => pair.trim());
  checkCount(pairs.length, msg('entries in #{tag}', { tag }));
  return parseValidItems(pairs, errors, (pair) => {
    const [beatText, valueText] = pair.split('=');
    const beat = snapToRow(parseNumber(beatText, msg('a beat in #{tag}', { tag })));
    return [beat, parseNumber(valueText, msg('a value in #{tag}', { tag }))];
  });
}

/** Returns the beat ranges that #WARPS skips or that #FAKES marks as unjudged. */
export function parseSpans(tags: Tags, tag: 'WARPS' | 'FAKES', errors: Text[]): { beat: number; endBeat: number }[] {
  const canSpecifyEnd = tag === 'WARPS' && getSscVersion(tags) < SPLIT_TIMING_VERSION;
  return parsePairs(tags, tag, errors)
    .map(([beat, value]) => ({ beat, endBeat: snapToRow(canSpecifyEnd && value > beat ? value : beat + value) }))
    .filter(({ beat, endBeat }) => endBeat > beat)
    .sort((a, b) => a.beat - b.beat);
}

/** A negative tempo or stop moves time backwards; beats are skipped until time reaches its previous maximum. */
function resolveWarps(changes: TimingChange[], firstBpm: number): Pick<Timing, 'tempos' | 'stops'> {
  const tempos: Timing['tempos'] = [];
  const stops: Timing['stops'] = [];
  const setTempo = (beat: number, bpm: number): void => {
    if (tempos[tempos.length - 1]?.bpm !== bpm) tempos.push({ beat, bpm });
  };
  let declaredBpm = firstBpm;
  let deficitMs = 0;
  let warpDepth = 0;
  changes.forEach(({ beat, stopMs = 0, ...change }, index) => {
    declaredBpm = change.bpm ?? declaredBpm;
    warpDepth += change.warpDelta ?? 0;
    const bpm = warpDepth > 0 ? WARP_BPM : declaredBpm;
    if (stopMs > deficitMs) stops.push({ beat, ms: stopMs - deficitMs });
    deficitMs = Math.max(0, deficitMs - stopMs);
    const spanMs = (((changes[index + 1]?.beat ?? Infinity) - beat) * 60_000) / bpm;
    setTempo(beat, bpm < 0 || deficitMs > 0 ? WARP_BPM : bpm);
    if (bpm > 0 && deficitMs > 0 && deficitMs <= spanMs) setTempo(beat + (deficitMs * bpm) / 60_000, bpm);
    deficitMs = Math.max(0, deficitMs - spanMs);
  });
  return { tempos, stops };
}

export function parseSmTiming(tags: Tags, errors: Text[]): Timing {
  const bpms = parsePairs(tags, 'BPMS', errors)
    .filter(([, bpm]) => bpm !== 0)
    .sort(([a], [b]) => a - b);
  const firstBpm = bpms[0]?.[1] ?? 0;
  if (firstBpm <= 0) throw new TextError(msg('#BPMS sets no tempo to start with'));
  const stopPairs = parsePairs(tags, tags.has('STOPS') ? 'STOPS' : 'FREEZES', errors);
  const delayPairs = parsePairs(tags, 'DELAYS', errors);
  const changes: TimingChange[] = [
    { beat: Math.min(0, bpms[0]?.[0] ?? 0) },
    ...bpms.map(([beat, bpm]) => ({ beat, bpm: Math.min(bpm, WARP_BPM) })),
    ...stopPairs.map(([beat, seconds]) => ({ beat, stopMs: seconds * 1000 })),
    ...delayPairs.map(([beat, seconds]) => ({ beat: beat - DELAY_EPSILON_BEATS, stopMs: seconds * 1000 })),
    ...parseSpans(tags, 'WARPS', errors).flatMap(({ beat, endBeat }) => [
      { beat, warpDelta: 1 },
      { beat: endBeat, warpDelta: -1 },
    ]),
  ];
  changes.sort((a, b) => a.beat - b.beat);
  const { tempos, stops } = resolveWarps(changes, firstBpm);
  const delayedMs = stops.filter(({ beat }) => beat < 0).reduce((total, { ms }) => total + ms, 0);
  return { beatZeroMs: delayedMs - 1000 * parseNumber(tags.get('OFFSET')?.trim() || '0', '#OFFSET'), tempos, stops };
}

/** Replaces each stop with one slow row, so that each time has a distinct beat, as retiming other charts requires. */
export function convertStopsToTempos(timing: Timing): Timing {
  const clock = createBeatClock(timing);
  const stopBoundaryBeats = timing.stops.flatMap(({ beat }) => [beat, beat + 1 / ROWS_PER_BEAT]);
  const beats = [...new Set([0, ...timing.tempos.map(({ beat }) => beat), ...stopBoundaryBeats])].sort((a, b) => a - b);
  // The first tempo also applies before its `beat`, so it must not be a slowed row.
  const tempos = [(beats[0] ?? 0) - 1, ...beats].map((beat, index) => {
    const endBeat = beats[index] ?? beat + 1;
    const bpm = (60_000 * (endBeat - beat)) / (clock.beatToMs(endBeat) - clock.beatToMs(beat));
    return { beat, bpm: Math.min(WARP_BPM, bpm) };
  });
  return { beatZeroMs: timing.beatZeroMs, tempos, stops: [] };
}
