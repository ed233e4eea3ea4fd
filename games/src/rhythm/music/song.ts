import { english, type Text, type Track } from 'swingcast/sdk';
import type { Chart, Difficulty } from './chart/index.ts';
import { deserializeText, type SerializedText, serializeText } from './library/serialized-text.ts';

/** An entry in the song list. Listing is cheap: the chart and audio are generated or fetched on demand. */
export interface Song extends SongTitle {
  /** Stable identifier: stored in settings and replays, and passed to `--set song=`. */
  id: string;
  artist: string;
  bpm: number;
  durationMs: number;
  /** The available difficulties. If undefined, any difficulty may be requested. */
  levels?: Difficulty[];
  /** For a built-in song, must not depend on the audio or on a browser. */
  loadChart(): Promise<Chart>;
  /** Loads the whole song from time 0. Called for every preview and match, so cache a slow result. */
  loadTrack(): Promise<Track>;
}

/** A title is untranslated user text, except for the placeholders of a missing name: "Untitled" and "set 2". */
export interface SongTitle {
  /** Any placeholder is in English. */
  title: string;
  /** The same title as a translatable message. Present only if the title contains a placeholder. */
  titleText?: SerializedText;
}

export function toStoredTitle(title: Text): SongTitle {
  return typeof title === 'string' ? { title } : { title: english(title), titleText: serializeText(title) };
}

/** Returns `title` itself if it no longer matches `titleText`, as after a rename. */
export function getDisplayTitle({ title, titleText }: SongTitle): Text {
  const text = deserializeText(titleText ?? title);
  return english(text) === title ? text : title;
}

export function formatDuration(durationMs: number): string {
  const seconds = Math.round(durationMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
