import { TextError, type Track } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import type { SuggestedCorrection } from '../analysis/beat-hypothesis.ts';
import type { Corrections } from '../analysis/corrections.ts';
import { computeRms } from '../analysis/statistics.ts';
import type { Chart } from '../chart/index.ts';
import { getBeatTimesMs } from '../charting/grid.ts';
import { BPM_RANGE } from '../decode/limits.ts';
import { SAMPLE_RATE } from '../decode/mono.ts';
import type { DecodedAudio } from '../import/chart-source.ts';
import { createClickTrack } from './click-track.ts';
import { decodeAudio } from './prepare.ts';
import { runTask, type TaskOptions } from './run-task.ts';
import type { SongLibrary } from './song-library.ts';
import type { SongEntry, SongStore, StoredSong } from './song-store.ts';

const PREVIEW_MS = 20_000;
const WAVEFORM_MS = 4000;
const INVERSE_CORRECTIONS: Record<SuggestedCorrection, SuggestedCorrection> = {
  double: 'halve',
  halve: 'double',
  'shift-half': 'shift-half',
};

/** Applies trial corrections to one song. Nothing is stored until `save`. */
export class BeatEditor {
  /** The preview range is fixed, so that corrections can be compared. */
  private readonly fromMs: number;
  private readonly lengthMs: number;
  private readonly originalEntry: SongEntry;
  private readonly store: SongStore;
  private song: StoredSong;
  private readonly audio: Blob;
  private readonly decoded: DecodedAudio;

  private constructor(store: SongStore, song: StoredSong, audio: Blob, decoded: DecodedAudio) {
    this.store = store;
    this.song = song;
    this.audio = audio;
    this.decoded = decoded;
    this.originalEntry = song.entry;
    this.lengthMs = Math.min(PREVIEW_MS, song.chart.durationMs);
    this.fromMs = Math.min(song.chart.previewMs, song.chart.durationMs - this.lengthMs);
  }

  static async open(library: SongLibrary, entry: SongEntry, { signal }: TaskOptions = {}): Promise<BeatEditor> {
    const [chart, audio] = await Promise.all([library.store.readChart(entry.id), library.readAudio(entry)]);
    if (!audio || !entry.corrections) throw new TextError(msg('this chart has its own timing'));
    return new BeatEditor(library.store, { entry, chart }, audio, await decodeAudio(audio, signal));
  }

  get entry(): SongEntry {
    return this.song.entry;
  }

  get chart(): Chart {
    return this.song.chart;
  }

  get corrections(): Corrections {
    return this.entry.corrections ?? {};
  }

  get isChanged(): boolean {
    return this.entry !== this.originalEntry;
  }

  /** Returns the corrections for double (1) or half (-1) the tempo, or null if the result is outside `BPM_RANGE`. */
  getScaledCorrections(doublings: 1 | -1): Corrections | null {
    const bpm = this.entry.bpm * 2 ** doublings;
    if (bpm < BPM_RANGE.min || bpm > BPM_RANGE.max) return null;
    return { ...this.corrections, doublings: (this.corrections.doublings ?? 0) + doublings };
  }

  getShiftedCorrections(): Corrections {
    return { ...this.corrections, shiftHalfBeat: !this.corrections.shiftHalfBeat };
  }

  async applyCorrections(corrections: Corrections, taskOptions?: TaskOptions): Promise<void> {
    const { title, artist, audio: path } = this.chart;
    const source = { path, audio: { path, blob: this.audio }, warnings: [] };
    const { charts, bpm } = await runTask('chart', { source, decoded: this.decoded, corrections }, taskOptions);
    const entry = { ...this.entry, bpm, corrections, otherReading: undefined };
    this.song = { entry, chart: { ...charts[0], title, artist } };
  }

  /** Applies `otherReading` and replaces it with the inverse correction. */
  async applySuggestedCorrection(taskOptions?: TaskOptions): Promise<void> {
    const { otherReading } = this.entry;
    if (!otherReading) return;
    const doublings = otherReading === 'double' ? 1 : -1;
    const isShift = otherReading === 'shift-half';
    const corrections = isShift ? this.getShiftedCorrections() : this.getScaledCorrections(doublings);
    if (!corrections) throw new TextError(msg('that tempo is out of range'));
    await this.applyCorrections(corrections, taskOptions);
    this.song = { ...this.song, entry: { ...this.entry, otherReading: INVERSE_CORRECTIONS[otherReading] } };
  }

  /** Returns the preview range with a click on each beat. */
  createClickPreview(): Track {
    return createClickTrack(this.chart.timing, this.fromMs, this.fromMs + this.lengthMs, this.getPreviewTrack());
  }

  getPreviewTrack(): Track {
    return { sampleRate: SAMPLE_RATE, channels: [this.getPreviewSamples(this.lengthMs)] };
  }

  /** Returns the levels of `barCount` slices of the preview's first seconds, and the beat positions, from 0 to 1. */
  computeWaveform(barCount: number): { levels: number[]; beats: number[] } {
    const lengthMs = Math.min(WAVEFORM_MS, this.lengthMs);
    const samples = this.getPreviewSamples(lengthMs);
    const sliceLength = samples.length / barCount;
    const levels = Array.from({ length: barCount }, (_, n) =>
      computeRms(samples.subarray(n * sliceLength, (n + 1) * sliceLength)),
    );
    const maxLevel = Math.max(...levels) || 1;
    const beatsMs = getBeatTimesMs(this.chart.timing, this.fromMs, this.fromMs + lengthMs);
    const beats = beatsMs.map((atMs) => (atMs - this.fromMs) / lengthMs);
    return { levels: levels.map((level) => level / maxLevel), beats };
  }

  save(): Promise<void> {
    return this.store.save([this.song]);
  }

  private getPreviewSamples(lengthMs: number): Float32Array<ArrayBuffer> {
    const toSampleIndex = (ms: number): number => (ms * SAMPLE_RATE) / 1000;
    return this.decoded.samples.subarray(toSampleIndex(this.fromMs), toSampleIndex(this.fromMs + lengthMs));
  }
}
