import type { SuggestedCorrection } from '../analysis/beat-hypothesis.ts';
import {
  type BeatClock,
  createBeatClock,
  type Difficulty,
  getNoteLength,
  type Note,
  type NoteType,
} from '../chart/index.ts';
import { computeRoundedBpm } from '../charting/grid.ts';
import { formatDuration } from '../song.ts';
import type { ChartedSong } from './chart-source.ts';

interface TimedNote {
  type: NoteType;
  atMs: number;
  endMs?: number;
}

/** The output of `swingcast chart --json`. */
interface ChartReport {
  title: string;
  artist: string;
  durationMs: number;
  bpm: number;
  beatsMs: number[];
  /** Offset added to every time in this report during play. */
  offsetMs: number;
  /** These three fields are present only if the beat was detected from the audio. */
  downbeatsMs?: number[];
  phrasesMs?: number[];
  sectionsMs?: number[];
  /** Present only if the beat detection is ambiguous. */
  otherReading?: SuggestedCorrection;
  charts: { title: string; difficulty: Difficulty; name: string; notes: TimedNote[] }[];
}

const CORRECTION_HINTS: Record<SuggestedCorrection, string> = {
  double: 'The beat may be twice as fast: try --double',
  halve: 'The beat may be half as fast: try --halve',
  'shift-half': 'These may be the off-beats: try --shift-half',
};

const roundToMicrosecond = (ms: number): number => Math.round(ms * 1000) / 1000 + 0;

function toTimedNote(note: Note, clock: BeatClock): TimedNote {
  const timedNote = { type: note.type, atMs: roundToMicrosecond(clock.beatToMs(note.beat)) };
  const length = getNoteLength(note);
  return length > 0 ? { ...timedNote, endMs: roundToMicrosecond(clock.beatToMs(note.beat + length)) } : timedNote;
}

function getStructureTimes({ analysis }: ChartedSong): Partial<ChartReport> {
  if (!analysis) return {};
  const { timing, audibleBeats, downbeats, phrases, sections, otherReading } = analysis;
  const clock = createBeatClock(timing);
  const getBeatMs = (beat: number): number =>
    roundToMicrosecond(clock.beatToMs(Math.max(beat, audibleBeats.firstBeat)));
  return {
    downbeatsMs: downbeats.filter((beat) => beat >= audibleBeats.firstBeat).map(getBeatMs),
    phrasesMs: phrases.map(getBeatMs),
    sectionsMs: sections.map(({ startBeat }) => getBeatMs(startBeat)),
    otherReading,
  };
}

/** `charts` covers all `songs`; the other fields describe the first song. */
export function createReport(songs: ChartedSong[]): ChartReport {
  const [firstSong] = songs;
  if (!firstSong) throw new Error('the file holds no chart or song');
  const [{ title, artist, durationMs, offsetMs = 0 }] = firstSong.charts;
  const charts = songs.flatMap(({ charts: [song], originals }) => {
    const clock = createBeatClock(song.timing);
    const toTimedNotes = (notes: Note[]): TimedNote[] => notes.map((note) => toTimedNote(note, clock));
    return originals.map(({ difficulty, name, notes }) => ({
      title: song.title,
      difficulty,
      name,
      notes: toTimedNotes(notes),
    }));
  });
  const [bpm, beatsMs] = [computeRoundedBpm(firstSong.beatsMs), firstSong.beatsMs.map(roundToMicrosecond)];
  return { title, artist, durationMs, bpm, beatsMs, offsetMs, ...getStructureTimes(firstSong), charts };
}

function formatChartLine({ difficulty, name, notes }: ChartReport['charts'][number]): string {
  const counts = new Map<NoteType, number>();
  for (const { type } of notes) counts.set(type, (counts.get(type) ?? 0) + 1);
  const parts = [...counts].sort(([, a], [, b]) => b - a).map(([type, count]) => `${count} ${type}`);
  const nameSuffix = name === difficulty ? '' : ` (${name})`;
  return `  ${difficulty.padEnd(6)}${String(notes.length).padStart(6)} notes: ${parts.join(', ')}${nameSuffix}`;
}

export function formatReport({ title, artist, durationMs, bpm, beatsMs, otherReading, charts }: ChartReport): string[] {
  return [
    artist ? `${title}, by ${artist}` : title,
    `${formatDuration(durationMs)}, ${bpm} BPM, ${beatsMs.length} beats`,
    ...(otherReading ? [CORRECTION_HINTS[otherReading]] : []),
    ...charts.map(formatChartLine),
  ];
}
