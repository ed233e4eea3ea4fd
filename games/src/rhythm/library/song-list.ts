// Sorting, searching and paging of a song list, so that a remote reaches any of thousands of songs in a few presses.

import { groupBy } from '../music/analysis/statistics.ts';

interface SortableSong {
  id: string;
  title: string;
  artist: string;
  addedAtMs?: number;
}

export const SORT_ORDERS = ['title', 'artist', 'newest'] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

export const COLUMN_COUNT = 3;
/** From the centre tile, selecting any of 15 tiles takes at most four presses, and any of 9 at most three. */
const TILES_PER_PAGE = { standard: 15, reduced: 9 };
const MAX_LETTERS = 42;
const OVERFLOW_GROUP_LABEL = '…';

const COLLATOR = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/** Lower-cases `text` and removes its accents. */
const normalizeText = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
/** Strips leading quotes, brackets and other punctuation. */
const stripLeadingPunctuation = (name: string): string => name.replace(/^[^\p{L}\p{N}]+(?=[\p{L}\p{N}])/u, '');

/** Returns the artist or title by which a song is sorted under `order`. */
export const getSortName = (order: SortOrder, { title, artist }: SortableSong): string =>
  (order === 'artist' && artist) || title;

export function getInitial(name: string): string {
  const [letter = '#'] = /^\p{L}/u.exec(normalizeText(stripLeadingPunctuation(name)).toUpperCase()) ?? [];
  return letter;
}

export function sortSongs<Song extends SortableSong>(songs: Song[], order: SortOrder): Song[] {
  const entries = songs.map((song) => ({
    song,
    key: stripLeadingPunctuation(getSortName(order, song)),
    atMs: order === 'newest' ? (song.addedAtMs ?? 0) : 0,
  }));
  const { compare } = COLLATOR;
  entries.sort((a, b) => b.atMs - a.atMs || compare(a.key, b.key) || compare(a.song.title, b.song.title));
  return entries.map(({ song }) => song);
}

/** Returns the songs whose title or artist contains every term of `query`. */
export function searchSongs<Song extends SortableSong>(songs: Song[], query: string): Song[] {
  const terms = normalizeText(query).split(/\s+/);
  return songs.filter(({ title, artist }) => {
    const text = normalizeText(`${title} ${artist}`);
    return terms.every((term) => text.includes(term));
  });
}

/** If there are more than `MAX_LETTERS` initials, as in Japanese, those outside A to Z share one group. */
export function groupByInitial<Song extends SortableSong>(songs: Song[], order: SortOrder): Map<string, Song[]> {
  const getSongInitial = (song: Song): string => getInitial(getSortName(order, song));
  const groups = groupBy(songs, getSongInitial);
  if (groups.size <= MAX_LETTERS) return groups;
  return groupBy(songs, (song) => getSongInitial(song).replace(/^[^#A-Z]+$/, OVERFLOW_GROUP_LABEL));
}

/** Three levels of 15 tiles reach 3,375 songs in twelve presses; four levels of 9 reach 6,561. */
export function getTilesPerPage(songCount: number): number {
  const { standard, reduced } = TILES_PER_PAGE;
  return songCount > standard ** 3 && songCount <= reduced ** 4 ? reduced : standard;
}

/** Splits `songs` into at most `maxTiles` near-equal ranges. A range of several songs opens its own page. */
export function splitIntoTiles<Song>(songs: Song[], maxTiles: number): Song[][] {
  let maxRangeSize = 1;
  while (maxRangeSize * maxTiles < songs.length) maxRangeSize *= maxTiles;
  const tileCount = Math.ceil(songs.length / maxRangeSize);
  const getBoundary = (index: number): number => Math.floor((index * songs.length) / tileCount);
  return Array.from({ length: tileCount }, (_, index) => songs.slice(getBoundary(index), getBoundary(index + 1)));
}

/** Returns the index of the centre tile, which has the initial focus. */
export function getCentreIndex(tileCount: number, columnCount = COLUMN_COUNT): number {
  const row = Math.floor((Math.ceil(tileCount / columnCount) - 1) / 2);
  return row * columnCount + Math.floor((Math.min(tileCount, columnCount) - 1) / 2);
}
