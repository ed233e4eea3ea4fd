import { expect, test } from 'vitest';
import {
  COLUMN_COUNT,
  getCentreIndex,
  getTilesPerPage,
  groupByInitial,
  searchSongs,
  sortSongs,
  splitIntoTiles,
} from './song-list.ts';

/** Returns, for each song, the number of arrow and OK presses needed to select it. */
function countPresses(songs, maxTiles) {
  const tiles = splitIntoTiles(songs, maxTiles);
  const centreIndex = getCentreIndex(tiles.length);
  expect(tiles.length).toBeLessThanOrEqual(maxTiles);
  expect(tiles.flat()).toEqual(songs);
  return tiles.flatMap((tile, index) => {
    const columnDistance = Math.abs((index % COLUMN_COUNT) - (centreIndex % COLUMN_COUNT));
    const rowDistance = Math.abs(Math.floor(index / COLUMN_COUNT) - Math.floor(centreIndex / COLUMN_COUNT));
    return (tile.length > 1 ? countPresses(tile, maxTiles) : [0]).map(
      (nestedPressCount) => columnDistance + rowDistance + 1 + nestedPressCount,
    );
  });
}

test.each([
  [15, 4],
  [16, 8],
  [150, 8],
  [3375, 12],
  [3376, 12],
  [5000, 12],
  [6561, 12],
])('any of %d songs is selectable in at most %d presses', (songCount, maxPresses) => {
  const pressCounts = countPresses([...Array(songCount).keys()], getTilesPerPage(songCount));
  expect(pressCounts).toHaveLength(songCount);
  expect(Math.max(...pressCounts)).toBeLessThanOrEqual(maxPresses);
});

const SONGS = [
  { title: 'Track 10', artist: 'Bo', addedAtMs: 3 },
  { title: '“Écho”', artist: 'Zoë', addedAtMs: 1 },
  { title: 'track 9', artist: 'Ada', addedAtMs: 2 },
  { title: '99 Cats', artist: '' },
];
const getTitles = (songs) => songs.map(({ title }) => title);

test('sortSongs ignores case, accents and leading quotes, and sorts numbers numerically', () => {
  expect(getTitles(sortSongs(SONGS, 'title'))).toEqual(['99 Cats', '“Écho”', 'track 9', 'Track 10']);
  expect(getTitles(sortSongs(SONGS, 'artist'))).toEqual(['99 Cats', 'track 9', 'Track 10', '“Écho”']);
  expect(getTitles(sortSongs(SONGS, 'newest'))).toEqual(['Track 10', 'track 9', '“Écho”', '99 Cats']);
});

test('searchSongs requires every term to match the title or the artist', () => {
  expect(getTitles(searchSongs(SONGS, ' ZOE echo'))).toEqual(['“Écho”']);
  expect(getTitles(searchSongs(SONGS, 'track zoe'))).toEqual([]);
});

test('groupByInitial returns only non-empty groups, and merges non-Latin initials above MAX_LETTERS', () => {
  expect([...groupByInitial(sortSongs(SONGS, 'title'), 'title').keys()]).toEqual(['#', 'E', 'T']);
  const kanjiSongs = Array.from({ length: 99 }, (_, index) => ({ title: String.fromCodePoint(0x4e00 + index) }));
  expect([...groupByInitial([...SONGS, ...kanjiSongs], 'title').keys()]).toEqual(['T', 'E', '#', '…']);
});
