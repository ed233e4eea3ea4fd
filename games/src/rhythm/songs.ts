import {
  type Choice,
  type Game,
  joined,
  type Music,
  type Options,
  type Setup,
  TextError,
  textOf,
  type Track,
} from 'swingcast/sdk';
import { buildCourse, type Content, getSelectedDifficulty } from './course.ts';
import { msg } from './messages.ts';
import { type Chart, createBeatClock, findNearestLevel, readChart } from './music/chart/index.ts';
import { formatDuration, getDisplayTitle, type Song } from './music/song.ts';
import type { SongRepository } from './music/song-repository.ts';
import { EXCERPT, LEAD_IN_MS, PREVIEW } from './tuning.ts';

export function toSongChoice(song: Song): Choice {
  const { id, artist, bpm, durationMs, levels } = song;
  // An uncharted song has a `bpm` and `durationMs` of 0.
  const tempo = bpm > 0 ? msg('{bpm} BPM', { bpm: Math.round(bpm) }) : '';
  const duration = durationMs > 0 ? formatDuration(durationMs) : '';
  const note = joined([artist, tempo, duration].filter(Boolean), ' · ');
  return { value: id, label: getDisplayTitle(song), note, seatValues: levels && { difficulty: levels } };
}

async function loadChart(song: Song): Promise<Chart> {
  const data = await song.loadChart();
  try {
    return readChart(data);
  } catch (error) {
    throw new TextError(joined([getDisplayTitle(song), textOf(error)], ': '));
  }
}

function createExcerpt(chart: Chart, firstNoteMs: number): Content {
  const fromMs = Math.max(0, Math.min(firstNoteMs - EXCERPT.runUpMs, chart.durationMs - EXCERPT.lengthMs));
  return { chart, fromMs, toMs: Math.min(chart.durationMs, fromMs + EXCERPT.lengthMs) };
}

/** Retains only the levels in use, because the content is saved with the replay every second. */
export function createContent(fullChart: Chart, seatOptions: Options[], isExcerpt: boolean): Content {
  const selectedLevels = seatOptions.map((options) => findNearestLevel(fullChart, getSelectedDifficulty(options)));
  const levels = Object.fromEntries(selectedLevels.map(({ difficulty, level }) => [difficulty, level]));
  const chart = { ...fullChart, levels };
  if (!isExcerpt) return { chart, fromMs: 0, toMs: chart.durationMs };
  const content = createExcerpt(chart, chart.previewMs);
  const emptyLevel = selectedLevels.find(({ difficulty }) => buildCourse(content, difficulty).notes.length === 0);
  if (!emptyLevel) return content;
  return createExcerpt(chart, createBeatClock(chart.timing).beatToMs(emptyLevel.level.notes[0]?.beat ?? 0));
}

async function loadContent(song: Song, options: Options, seatOptions: Options[]): Promise<Content> {
  const content = createContent(await loadChart(song), seatOptions, options.excerpt === true);
  return song.titleText ? { ...content, titleText: song.titleText } : content;
}

function sliceTrackWithFades(track: Track, fromMs: number, toMs: number, fadeInMs: number, fadeOutMs: number): Track {
  const toSampleCount = (ms: number): number => Math.round((ms * track.sampleRate) / 1000);
  const [fadeInSamples, fadeOutSamples] = [toSampleCount(fadeInMs), toSampleCount(fadeOutMs)];
  const channels = track.channels.map((channel) => {
    const segment = new Float32Array(toSampleCount(toMs - fromMs));
    segment.set(channel.subarray(toSampleCount(fromMs), toSampleCount(fromMs) + segment.length));
    for (let index = 0; index < fadeInSamples; index += 1)
      segment[index] = ((segment[index] ?? 0) * index) / fadeInSamples;
    for (let offsetFromEnd = 1; offsetFromEnd <= fadeOutSamples; offsetFromEnd += 1) {
      const index = segment.length - offsetFromEnd;
      segment[index] = ((segment[index] ?? 0) * (offsetFromEnd - 1)) / fadeOutSamples;
    }
    return segment;
  });
  return { sampleRate: track.sampleRate, channels };
}

async function loadMusic(song: Song, { content, lags }: Setup<Content>): Promise<Music> {
  const { chart, fromMs, toMs } = content;
  const fullTrack = await song.loadTrack();
  const fadeInMs = fromMs > 0 ? EXCERPT.runUpMs / 2 : 0;
  const fadeOutMs = toMs < chart.durationMs ? EXCERPT.runOutMs : 0;
  const track =
    fadeInMs + fadeOutMs > 0 ? sliceTrackWithFades(fullTrack, fromMs, toMs, fadeInMs, fadeOutMs) : fullTrack;
  return { track, startsAtMs: LEAD_IN_MS - lags.audioLagMs };
}

async function loadPreview(song: Song): Promise<Track> {
  const [{ previewMs, durationMs }, track] = await Promise.all([song.loadChart(), song.loadTrack()]);
  const fromMs = Math.max(0, Math.min(previewMs, durationMs - PREVIEW.lengthMs));
  const toMs = Math.min(durationMs, fromMs + PREVIEW.lengthMs);
  return sliceTrackWithFades(track, fromMs, toMs, PREVIEW.fadeMs / 4, PREVIEW.fadeMs);
}

/** Creates the `Game` methods that load songs from `repository`. */
export function createSongLoaders(
  repository: SongRepository,
): Pick<Game<Content>, 'listChoices' | 'load' | 'loadMusic' | 'loadPreview'> {
  const findSong = (options: Options): Promise<Song> => repository.find(String(options.song));
  return {
    listChoices: async () => ({ song: (await repository.list()).map(toSongChoice) }),
    load: async (options, seatOptions) => loadContent(await findSong(options), options, seatOptions),
    loadMusic: async (setup) => loadMusic(await findSong(setup.options), setup),
    loadPreview: async (options) => loadPreview(await findSong(options)),
  };
}
