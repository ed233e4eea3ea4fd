import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { english, joined, messagesOf, numberText, type Text } from 'swingcast/sdk';
import { type ButtonItem, createButtonItem, type LibraryHost, renderIcon, t } from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import { mapMessageValues, type SerializedText } from '../music/library/serialized-text.ts';
import { formatDuration, getDisplayTitle, type SongTitle } from '../music/song.ts';
import type { DisplayedSong, SongCollection } from './song-collection.ts';
import { getInitial, getSortName, type SortOrder } from './song-list.ts';

/** Limited by the width of a phone button, and by a page of labels having to fit in one message. */
const MAX_LABEL_LENGTH = 48;
/** The first and last names of a range also form the title of its page. */
const MAX_RANGE_NAME_LENGTH = 16;
const MAX_MESSAGE_VALUE_LENGTH = 160;

/** A button on a phone, and an image with text on the TV. */
export interface Tile {
  item: ButtonItem;
  renderContent(): TemplateResult;
}

/** Returns a CSS gradient whose hue is a hash of `name`, so similar names get distinct colours. */
function getGradientStyle(name: string): string {
  const hue = name.split('').reduce((hash, letter) => (hash * 47 + 137 * letter.charCodeAt(0)) % 359, 0);
  return `background: linear-gradient(135deg, hsl(${hue}, 65%, 44%), hsl(${hue + 50}, 70%, 26%))`;
}

/** Renders the cover image over a coloured placeholder. */
export function renderCoverArt(collection: SongCollection, song: DisplayedSong): TemplateResult {
  const cover = collection.getCover(song);
  const image = cover ? html`<span class="picture" .style=${`background-image: url("${cover}")`}></span>` : nothing;
  return html`<span class="music-cover" .style=${getGradientStyle(song.title)}>${renderIcon('music')}${image}</span>`;
}

export const formatTempo = (bpm: number): Text => joined([numberText(bpm), 'BPM']);

/** Returns an empty string for an uncharted song, which has no tempo or duration. */
export function formatSongDetails(song: DisplayedSong): Text {
  return 'bpm' in song ? joined([formatTempo(Math.round(song.bpm)), formatDuration(song.durationMs)], ' · ') : '';
}

export function truncateText(text: string, maxLength = MAX_LABEL_LENGTH): string {
  const codePoints = Array.from(text);
  return codePoints.length > maxLength ? `${codePoints.slice(0, maxLength - 1).join('')}…` : text;
}

/** A message is not yet translated, so only its interpolated values can be truncated. */
export function truncateMessage(text: SerializedText, maxLength = MAX_MESSAGE_VALUE_LENGTH): Text {
  if (typeof text === 'string') return truncateText(text, maxLength);
  const values = mapMessageValues(text, (value) => truncateMessage(value, maxLength));
  return messagesOf(text.area)(text.id, values);
}

export const getTruncatedTitle = (song: SongTitle): Text => truncateMessage(getDisplayTitle(song), MAX_LABEL_LENGTH);

/** Returns the display text of the name by which `song` is sorted. */
function getDisplayName(order: SortOrder, song: DisplayedSong): Text {
  const name = getSortName(order, song);
  return name === song.title ? getDisplayTitle(song) : name;
}

export function createSongTile(collection: SongCollection, song: DisplayedSong, onSelect: () => unknown): Tile {
  const note = song.artist || formatSongDetails(song);
  const hasWarning = 'levels' in song && 'audio' in song && (song.otherReading ?? song.warnings?.[0]);
  const itemNote = song.artist ? truncateText(song.artist) : note;
  const itemOptions: Partial<ButtonItem> = { note: itemNote, icon: 'music', inBody: true };
  return {
    item: createButtonItem(`song ${song.id}`, getTruncatedTitle(song), onSelect, itemOptions),
    renderContent: () =>
      html`${renderCoverArt(collection, song)}
        <span class="words"><strong class="two-lines">${t(getDisplayTitle(song))}</strong><span>${t(note)}</span></span>
        ${hasWarning ? renderIcon('warning') : nothing}`,
  };
}

/** Creates the tile of a range of songs, labelled with its first and last names. */
export function createRangeTile(
  { order }: SongCollection,
  range: DisplayedSong[],
  index: number,
  onOpen: () => unknown,
): Tile {
  const names = [...range.slice(0, 1), ...range.slice(-1)].map((song) => getDisplayName(order, song));
  const [firstName = '', lastName = ''] = names;
  const initials = [...new Set([firstName, lastName].map(english).map(getInitial))].join('–');
  const note = msg('{count} songs', { count: range.length });
  const truncateName = (name: Text): Text => truncateMessage(name, MAX_RANGE_NAME_LENGTH);
  const label = joined([truncateName(firstName), truncateName(lastName)], ' – ');
  return {
    item: createButtonItem(`run ${index}`, label, onOpen, { note, icon: 'next', inBody: true }),
    renderContent: () =>
      html`<span class="music-cover stacked" .style=${getGradientStyle(english(firstName))}
          >${order === 'newest' ? renderIcon('clock') : html`<b>${initials}</b>`}</span
        >
        <span class="words"
          ><strong>${t(firstName)}</strong><strong class="last">${t(lastName)}</strong><span>${t(note)}</span></span
        >`,
  };
}

export function createLetterTile(letter: string, songCount: number, onOpen: () => unknown): Tile {
  return {
    item: createButtonItem(`letter ${letter}`, letter, onOpen, { note: String(songCount), inBody: true }),
    renderContent: () => html`<strong>${letter}</strong><span>${songCount}</span>`,
  };
}

/** `layoutClass` is the CSS class that sets the number of rows or columns. */
export function renderTileGrid(host: LibraryHost, tiles: Tile[], layoutClass: string): TemplateResult {
  const renderTileButton = (tile: Tile): TemplateResult =>
    html`<button
      class="music-tile"
      data-focus=${tile.item.id}
      aria-label=${t(tile.item.label)}
      @click=${() => host.activateItem(tile.item)}
    >
      ${tile.renderContent()}
    </button>`;
  return html`<div class="music-tiles ${layoutClass}">${repeat(tiles, ({ item }) => item.id, renderTileButton)}</div>`;
}
