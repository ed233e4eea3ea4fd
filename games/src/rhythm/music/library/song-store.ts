import { english, type Text } from 'swingcast/sdk';
import type { SuggestedCorrection } from '../analysis/beat-hypothesis.ts';
import type { Corrections } from '../analysis/corrections.ts';
import type { Chart, Difficulty } from '../chart/index.ts';
import type { SongTitle } from '../song.ts';
import { deserializeText, type SerializedText, serializeText } from './serialized-text.ts';

/** The stored metadata of a charted song. */
export interface SongEntry extends SongTitle {
  id: string;
  artist: string;
  bpm: number;
  durationMs: number;
  levels: Difficulty[];
  /** A store key, shared by all songs from one file, or a path in the relay's directory. Null if there is no audio. */
  audio: { key: string } | { path: string } | null;
  /** Present if the chart was generated from audio. */
  corrections?: Corrections;
  /** Present while the beat detection is ambiguous and the user has not confirmed it. */
  otherReading?: SuggestedCorrection;
  /** For a song from the relay's directory: the id of the `DirectorySong` and its `revision` when charted. */
  folder?: { id: string; stamp: string };
  /** Wall-clock time. Absent in entries from version 1 of the store. */
  addedAtMs?: number;
  /** The user's adjustment, added to the chart's `offsetMs`. */
  nudgeMs?: number;
  isRenamed?: boolean;
  hasCover?: boolean;
  /** In English. */
  warnings?: string[];
  /** The same warnings as translatable messages. Absent in entries stored before translations were added. */
  warningTexts?: SerializedText[];
}

export interface StoredSong {
  entry: SongEntry;
  chart: Chart;
  /** A thumbnail as a data URL. If omitted, any stored cover is retained. */
  cover?: string;
}

export interface SongStore {
  readEntries(): Promise<SongEntry[]>;
  readChart(id: string): Promise<Chart>;
  readCover(id: string): Promise<string>;
  readAudio(key: string): Promise<Blob>;
  /** Atomic. Deletes audio that no song references any more. */
  save(songs: StoredSong[], audio?: { key: string; blob: Blob }): Promise<void>;
  remove(ids: string[]): Promise<void>;
}

/** The wall-clock time of the last addition, removal, and change to each part. 0 is never. */
export type SongRevisions = Record<'added' | 'removed' | 'names' | 'nudge' | 'chart', number>;

/** One copy's state of a song. `song` is absent if it was removed. */
export interface SongVersion<Song extends StoredSong = StoredSong> {
  revisions: SongRevisions;
  song?: Song;
}

/** An added song, or with no `entry` a removed one. */
export interface SongRecord {
  id: string;
  revisions: SongRevisions;
  entry?: SongEntry;
}

/** A store that records when each added song changed, so that it can be merged with another copy. */
export interface ReplicaStore extends SongStore {
  /** Omits the songs of the relay's directory. */
  readRecords(): Promise<SongRecord[]>;
  /** Atomic. Returns false, and changes nothing, unless the song still has `expectedRevisions`. */
  replaceVersion(
    id: string,
    expectedRevisions: SongRevisions | undefined,
    version: SongVersion,
    audio?: { key: string; blob: Blob },
  ): Promise<boolean>;
}

export function toStoredWarnings(warnings: Text[]): Pick<SongEntry, 'warnings' | 'warningTexts'> {
  return { warnings: warnings.map(english), warningTexts: warnings.map(serializeText) };
}

export function getWarnings({ warnings = [], warningTexts }: SongEntry): Text[] {
  return warningTexts?.map(deserializeText) ?? warnings;
}
