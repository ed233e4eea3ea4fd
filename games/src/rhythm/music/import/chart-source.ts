import { type Text, TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { analyseAudio, type Analysis } from '../analysis/index.ts';
import type { Corrections } from '../analysis/corrections.ts';
import { computeMean } from '../analysis/statistics.ts';
import {
  type Chart,
  CHART_FORMAT,
  CHART_VERSION,
  createBeatClock,
  DIFFICULTIES,
  type Difficulty,
  type Note,
  readChart,
} from '../chart/index.ts';
import { generateLevels } from '../charting/index.ts';
import { getBeatTimesMs } from '../charting/grid.ts';
import type { AudioMetadata } from '../decode/inspect-audio.ts';
import { convertImportedSong } from './convert.ts';
import { formatLabelledTitle } from './level-sets.ts';
import { getBaseName, resolveSongNames, resolveTitle } from './paths.ts';
import type { SongSource } from './source.ts';

const EXCERPT_MS = 60_000;
/** Beatmaps are timed this much ahead of their audio (WAVEFORM_VISUAL_OFFSET in osu!'s Editor.cs). */
const OSU_LATENCY_MS = 20;

export interface DecodedAudio {
  metadata: AudioMetadata;
  /** Mono, at `SAMPLE_RATE`. */
  samples: Float32Array<ArrayBuffer>;
}

export interface ChartedSong {
  /** Playable charts. The first is the main one. */
  charts: [Chart, ...Chart[]];
  /** The charts' titles, if they may contain translatable placeholders. */
  titles?: Text[];
  beatsMs: number[];
  /** Every chart of the source in its original order, including notes that two thumbs cannot play. */
  originals: { name: string; difficulty: Difficulty; notes: Note[] }[];
  /** Present only if the beat was detected from the audio. */
  analysis?: Analysis;
  warnings: Text[];
}

/** Returns the start of the loudest section that is followed by enough time for an excerpt. */
function choosePreviewMs({ sections, beatLevels, timing, durationMs }: Analysis): number {
  const clock = createBeatClock(timing);
  const getLoudness = ({ startBeat, endBeat }: Analysis['sections'][number]): number =>
    computeMean(beatLevels.slice(startBeat, endBeat).map((levels) => levels.loudness));
  const [loudestSection] = sections
    .filter(({ startBeat }) => startBeat === 0 || clock.beatToMs(startBeat) + EXCERPT_MS <= durationMs)
    .sort((a, b) => getLoudness(b) - getLoudness(a));
  return Math.max(0, Math.floor(clock.beatToMs(loudestSection?.startBeat ?? 0)));
}

function listLevels({ levels }: Chart): ChartedSong['originals'] {
  return DIFFICULTIES.flatMap((difficulty) => {
    const notes = levels[difficulty]?.notes;
    return notes ? [{ name: difficulty, difficulty, notes }] : [];
  });
}

type ChartNames = Pick<Chart, 'title' | 'artist' | 'audio'>;

export function generateChartFromAnalysis(analysis: Analysis, names: ChartNames): ChartedSong {
  const { timing, audibleBeats } = analysis;
  const chart = readChart({
    format: CHART_FORMAT,
    version: CHART_VERSION,
    ...names,
    durationMs: Math.round(analysis.durationMs),
    previewMs: choosePreviewMs(analysis),
    timing,
    levels: generateLevels(analysis),
  });
  const clock = createBeatClock(timing);
  const beatsMs = getBeatTimesMs(timing, clock.beatToMs(audibleBeats.firstBeat), clock.beatToMs(audibleBeats.lastBeat));
  return { charts: [chart], beatsMs, originals: listLevels(chart), analysis, warnings: [] };
}

/** Returns the delay of the audio here relative to its timing in the source game. */
function getSourceOffset({ game }: SongSource, metadata: AudioMetadata | undefined): Pick<Chart, 'offsetMs'> {
  const offsetMs = game === 'osu' ? OSU_LATENCY_MS : -Math.round(metadata?.stepManiaLeadMs ?? 0);
  return offsetMs ? { offsetMs } : {};
}

/** `corrections` apply only to audio without a chart. */
export function generateChartsFromSource(
  source: SongSource,
  decoded: DecodedAudio | undefined,
  corrections: Corrections,
  onProgress: (progress: number) => void = () => {},
): ChartedSong {
  const { path, audio, score, chart, warnings } = source;
  const audioField = audio ? { audio: getBaseName(audio.path) } : {};
  if (chart) {
    const beatsMs = getBeatTimesMs(chart.timing, 0, chart.durationMs);
    const namedChart = { ...chart, ...audioField, ...resolveSongNames(path, chart) };
    return { charts: [namedChart], beatsMs, originals: listLevels(chart), warnings };
  }
  if (score) {
    const namedScore = { ...score, ...audioField, ...resolveSongNames(path, score) };
    const converted = convertImportedSong(namedScore, decoded?.samples, onProgress);
    const offsetField = getSourceOffset(source, decoded?.metadata);
    const [mainChart, ...otherCharts] = converted.charts.map((songChart) => ({ ...songChart, ...offsetField }));
    if (!mainChart) throw new TextError(msg('the file holds no chart'));
    const originals = score.steps.map((importedChart) => ({
      name: `${importedChart.style} ${importedChart.name}`.trim(),
      difficulty: converted.difficulties.get(importedChart) ?? importedChart.likeness,
      notes: importedChart.notes,
    }));
    const titles = converted.labels.map((label) => formatLabelledTitle(resolveTitle(path, score), label));
    const beatsMs = getBeatTimesMs(mainChart.timing, 0, mainChart.durationMs);
    return { charts: [mainChart, ...otherCharts], titles, beatsMs, originals, warnings };
  }
  if (!audio || !decoded) throw new TextError(msg('there is no audio to chart'));
  const names = { ...resolveSongNames(path, decoded.metadata), audio: getBaseName(audio.path) };
  const chartedSong = generateChartFromAnalysis(analyseAudio(decoded.samples, corrections, onProgress), names);
  return { ...chartedSong, titles: [resolveTitle(path, decoded.metadata)] };
}
