import { Translator } from '@swingcast/shared/language';
import { expect, test } from 'vitest';
import german from '../locales/de.json';
import { generateChartsFromSource } from './import/chart-source.ts';
import { createSimfile, createSmChart } from './import/charts.fixture.ts';
import { parseSm } from './import/sm.ts';
import { getDisplayTitle, toStoredTitle } from './song.ts';

const translator = new Translator('de');
translator.addTranslations('rhythm', german);
const getGermanTitle = (song) => translator.translate(getDisplayTitle(song));

function importTitles(path, title) {
  const { score } = parseSm(createSimfile({ TITLE: title }, Array(5).fill(createSmChart(['1000'], { level: '' }))));
  const { charts, titles } = generateChartsFromSource({ path, score, warnings: [] }, undefined, {});
  const songs = titles.map(toStoredTitle);
  expect(songs.map((song) => song.title)).toEqual(charts.map((chart) => chart.title));
  return songs;
}

test('a placeholder title is stored in English and translated until the song is renamed', () => {
  const songs = importTitles(' .sm', '');
  expect(songs.map(({ title }) => title)).toEqual(['Untitled', 'Untitled (set 2)']);
  expect(songs.map(getGermanTitle)).toEqual(['Ohne Titel', 'Ohne Titel (Satz 2)']);
  expect(getGermanTitle({ ...songs[1], title: 'Mine' })).toBe('Mine');
});

test.each([
  ['a.sm', 'Untitled'],
  ['Untitled.sm', ''],
])('a song whose real title is Untitled is not translated: %s', (path, title) => {
  const songs = importTitles(path, title);
  expect(songs[0]).toStrictEqual({ title: 'Untitled' });
  expect(songs.map(getGermanTitle)).toEqual(['Untitled', 'Untitled (Satz 2)']);
});
