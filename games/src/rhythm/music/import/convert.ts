import { english, type Text } from 'swingcast/sdk';
import { extractFeatures } from '../analysis/features.ts';
import { type BeatLevels, findSections, measureBeatLevels } from '../analysis/structure.ts';
import {
  type Chart,
  CHART_FORMAT,
  CHART_VERSION,
  createBeatClock,
  type Difficulty,
  readChart,
} from '../chart/index.ts';
import { generateLevelRail } from '../charting/index.ts';
import { getBeatTimesMs } from '../charting/grid.ts';
import { checkTotalNoteCount, MAX_DURATION_MS } from '../decode/limits.ts';
import { getSamplesDurationMs } from '../decode/mono.ts';
import { getLastNoteEndMs, type ImportedChart, type ImportedSong } from './imported-song.ts';
import { formatLabelledTitle, groupIntoLevelSets } from './level-sets.ts';
import { fitToTwoThumbs } from './two-thumbs.ts';

/** Without audio, the song ends this long after its last note. */
const TAIL_MS = 2000;
const BEATS_PER_BAR = 4;

/** Without audio, note density approximates loudness. */
function estimateLevelsFromNotes({ steps }: ImportedSong, beatCount: number): BeatLevels[] {
  const counts = Array.from({ length: beatCount }, () => 0);
  for (const { beat } of steps.flatMap(({ notes }) => notes)) {
    if (beat >= 0 && beat < beatCount) counts[Math.floor(beat)] = (counts[Math.floor(beat)] ?? 0) + 1;
  }
  const maxCount = counts.reduce((a, b) => Math.max(a, b), 1);
  return counts.map((count) => ({ bass: count / maxCount, treble: count / maxCount, loudness: count / maxCount }));
}

/** Returns undefined for audio too quiet or short to analyse, which an imported chart can still use. */
function measureLevelsFromAudio(
  samples: Float32Array,
  beatsMs: number[],
  onProgress: (progress: number) => void,
): BeatLevels[] | undefined {
  try {
    return measureBeatLevels(extractFeatures(samples, onProgress), beatsMs);
  } catch {
    return undefined;
  }
}

/** Returns the charts converted from `score`, the label of each, and the difficulty assigned to each imported chart. */
export function convertImportedSong(
  score: ImportedSong,
  samples: Float32Array | undefined,
  onProgress: (progress: number) => void,
): { charts: Chart[]; labels: Text[]; difficulties: Map<ImportedChart, Difficulty> } {
  const { title, artist, audio, timing } = score;
  const clock = createBeatClock(timing);
  const notes = score.steps.flatMap((importedChart) => importedChart.notes);
  checkTotalNoteCount(notes.length);
  const endMs = getLastNoteEndMs(notes, clock);
  const audioDurationMs = samples ? getSamplesDurationMs(samples) : Math.min(MAX_DURATION_MS, endMs + TAIL_MS);
  const durationMs = Math.ceil(Math.max(audioDurationMs, endMs));
  const beatsMs = getBeatTimesMs(timing, timing.beatZeroMs, durationMs);
  const beatLevels =
    (samples && measureLevelsFromAudio(samples, beatsMs, onProgress)) ?? estimateLevelsFromNotes(score, beatsMs.length);
  const downbeats = beatLevels.map((_, beat) => beat).filter((beat) => beat % BEATS_PER_BAR === 0);
  const structure = { beatLevels, sections: findSections(beatLevels, downbeats) };
  const previewMs = score.previewMs > 0 && score.previewMs < durationMs ? score.previewMs : 0;
  const levelSets = groupIntoLevelSets(score.steps);
  const charts = levelSets.map(({ label, levels }) => {
    const entries = [...levels].map(([importedChart, difficulty]) => {
      const { path, events } = generateLevelRail(structure, difficulty);
      return [difficulty, { notes: fitToTwoThumbs(importedChart.notes, timing), path, events }] as const;
    });
    const header = { format: CHART_FORMAT, version: CHART_VERSION, title: english(formatLabelledTitle(title, label)) };
    return readChart({ ...header, artist, audio, durationMs, previewMs, timing, levels: Object.fromEntries(entries) });
  });
  const labels = levelSets.map(({ label }) => label);
  return { charts, labels, difficulties: new Map(levelSets.flatMap(({ levels }) => [...levels])) };
}
