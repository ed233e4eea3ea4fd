import { join } from 'node:path';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { expect, onTestFinished, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { buildTvWithGame } from './support/game-in-page.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, toPseudo, translateMessage } from './support/languages.ts';

const TEXTS_BY_LANGUAGE = {
  en: { game: 'Tap Race', taps: ['2 taps to go', '1 tap to go'] },
  de: { game: 'Tipp-Rennen', taps: ['Noch 2 Tipps', 'Noch 1 Tipp'] },
  ja: { game: 'タップレース', taps: ['あと2回', 'あと1回'] },
};

async function openRoom(tvOptions, relay = { games: openGameDirectories([join(import.meta.dirname, 'tap-race')]) }) {
  const room = await startBrowserFixture({
    tv: tvOptions,
    relay,
  });
  onTestFinished(() => room.close());
  return room;
}

const getLanguage = ({ page }) => page.locator('html').getAttribute('lang');
const getFetchedLanguages = ({ page }) =>
  page.evaluate(() => [
    ...new Set(performance.getEntries().flatMap(({ name }) => /locales\/(\w+)/.exec(name)?.[1] ?? [])),
  ]);
const readRecords = async (tv) => (await tv.readSavedData()).profiles.map(({ name, records }) => ({ name, records }));

/** The player names equal a message and a placeholder, and must be neither translated nor interpolated. */
async function playTapRace(tvLocale, [firstLocale, secondLocale], onMidMatch = async (_tv, _phones) => {}) {
  const room = await openRoom({ locale: tvLocale, prepare: PSEUDO_TV.prepare });
  const { tv } = room;
  const phones = [
    await room.join('Taps', 'touch', { locale: firstLocale }),
    await room.join('{x}', 'touch', { locale: secondLocale }),
  ];
  await phones[0].tap(TEXTS_BY_LANGUAGE[firstLocale].game);
  await phones[0].tap(translateMessage(firstLocale, 'tv', 'Start'));
  await tv.waitForFirstFrames();
  await phones[1].tap(TEXTS_BY_LANGUAGE[secondLocale].taps[0]);
  await phones[1].getButton(TEXTS_BY_LANGUAGE[secondLocale].taps[1]).waitFor();
  await phones[0].tap(TEXTS_BY_LANGUAGE[firstLocale].taps[0]);
  await phones[0].getButton(TEXTS_BY_LANGUAGE[firstLocale].taps[1]).waitFor();
  await onMidMatch(tv, phones);
  const log = await tv.evaluateMatch((match) => match.toReplay().log);
  await phones[0].tap(TEXTS_BY_LANGUAGE[firstLocale].taps[1]);
  await phones[0].getButton(translateMessage(firstLocale, 'tv', 'Rematch')).waitFor();
  const records = await readRecords(tv);
  expect(room.errors).toEqual([]);
  return { tv, phones, persisted: { log, records } };
}

test('German and Japanese phones on a Spanish TV produce the same records as an English match', async () => {
  const mixedRun = await playTapRace('es-MX', ['de', 'ja'], async (tv, phones) => {
    expect(await tv.getLog()).toEqual(['{x} dio su 1.º toque', 'Taps dio su 1.º toque']);
    const sandboxFrame = tv.page.frames().at(-1);
    await expect.poll(() => sandboxFrame.evaluate(() => [...window.drawnTexts])).toContain('Carrera de toques');
    expect(await phones[0].page.locator('pad-text').innerText()).toBe('Taps');
    await saveScreenshot(phones[1], 'languages-japanese-pad');
  });
  await mixedRun.tv.getHeading('Bien jugado, Taps y {x}').waitFor();
  const devices = [mixedRun.tv, ...mixedRun.phones];
  expect(await Promise.all(devices.map(getLanguage))).toEqual(['es', 'de', 'ja']);
  expect(await Promise.all(devices.map(getFetchedLanguages))).toEqual([['es'], ['de'], ['ja']]);
  await Promise.all(devices.map(({ page }) => page.close()));

  const englishRun = await playTapRace('en', ['en', 'en']);
  expect(await getFetchedLanguages(englishRun.tv)).toEqual([]);
  expect(englishRun.persisted).toMatchObject({
    log: ['{x} made a 1st tap', 'Taps made a 1st tap'],
    records: [
      {
        name: 'Taps',
        records: [{ category: { id: 'Sprint' }, wins: 1, stats: [{ label: { id: 'Taps' }, value: 2 }] }],
      },
      { name: '{x}', records: [{ category: { id: 'Sprint' }, losses: 1 }] },
    ],
  });
  expect(mixedRun.persisted).toEqual(englishRun.persisted);
});

/** Each player drops a puck from the centre. With a fixed seed, the match does not depend on tap timing. */
async function playPlinko(tvLocale, locales) {
  const room = await openRoom({ locale: tvLocale });
  const { tv } = room;
  const phones = [
    await room.join('Left', 'touch', { locale: locales[0] }),
    await room.join('{x}', 'touch', { locale: locales[1] }),
  ];
  await tv.setGameOptions('plinko', { rounds: 1 });
  await tv.page.evaluate(() => (Math.random = () => 0.25));
  await phones[0].tap(translateMessage(locales[0], 'plinko', 'Plinko'));
  await phones[0].tap(translateMessage(locales[0], 'tv', 'Start'));
  await tv.waitForFirstFrames();
  await tv.evaluateMatch(({ game }) => (game.pace = ({ phase }) => (phase === 'aiming' ? 0.1 : 4)));
  for (const [seat, phone] of phones.entries()) await phone.tap(translateMessage(locales[seat], 'plinko', 'Drop'));
  await phones[0].getButton(translateMessage(locales[0], 'tv', 'Rematch')).waitFor();
  const { log, outcome } = JSON.parse((await tv.downloadFile(await tv.translate('tv', 'Save replay'))).text);
  const records = await readRecords(tv);
  expect(room.errors).toEqual([]);
  await Promise.all([tv, ...phones].map(({ page }) => page.close()));
  return { log, outcome, records };
}

test("a built-in game's records and saved replay do not depend on the languages", async () => {
  const englishRun = await playPlinko('en', ['en', 'en']);
  expect(englishRun.log).toEqual(expect.arrayContaining(['Left dropped a puck', '{x} dropped a puck']));
  const category = { area: 'plinko', values: { rounds: 1, shoves: 2 } };
  const board = { game: 'plinko', categoryId: 'rounds-1/shoves-2', category, played: 1 };
  expect(englishRun.records).toMatchObject(['Left', '{x}'].map((name) => ({ name, records: [board] })));
  expect(await playPlinko('es-MX', ['de', 'ja'])).toEqual(englishRun);
});

test('the TV and a phone change language independently, and the choices persist across a reload', async () => {
  const room = await openRoom({});
  const ada = await room.join('Ada');
  await ada.page.getByText('Language', { exact: true }).tap();
  await saveScreenshot(ada, 'phone-languages');
  await ada.tap('Deutsch');
  await ada.getButton('Tipp-Rennen').waitFor();
  await ada.tap(translateMessage('de', 'tv', 'Settings'));
  await ada.tap('TV-Sprache: weiter');
  await ada.page.getByText('English').first().waitFor();
  await ada.tap('TV-Sprache: weiter');
  await room.tv.page.getByRole('spinbutton', { name: 'Idioma de la TV' }).waitFor();
  await saveScreenshot(room.tv, 'languages-settings');

  await Promise.all([ada.page.reload(), room.tv.page.reload()]);
  await expect.poll(() => Promise.all([room.tv, ada].map(getLanguage))).toEqual(['es', 'de']);
  await ada.page.getByText('Sprache', { exact: true }).tap();
  await ada.tap('Automatisch');
  await ada.tap('Back');
  await ada.getButton('Tap Race').waitFor();
  expect(room.errors).toEqual([]);
});

test('findTextErrors reports untranslated and clipped text on the stage', async () => {
  const { pages, remove } = await buildTvWithGame('tests/browser/tap-race/index.js');
  onTestFinished(remove);
  const room = await openRoom(PSEUDO_TV, { pages });
  const { tv } = room;
  const ada = await room.join('Ada', 'touch', PSEUDO_PHONE);
  await ada.tap(toPseudo('Tap Race'));
  await ada.tap(toPseudo('Start'));
  await tv.waitForFirstFrames();
  const title = toPseudo('Tap Race');
  expect((await findTextErrors(tv)).filter((error) => error.includes(title))).toEqual([]);

  await tv.page.evaluate(() => {
    const [root] = document.querySelector('tv-page').media.presenter.stage.activeScene.world.children;
    const Label = root.children[0].constructor;
    root.addChild(
      new Label('Far', { size: 90 }).at(1910, 100),
      new Label('Narrow', { size: 90, maxWidth: 30 }).at(200, 200),
      new Label('Over', { size: 90 }).at(960, 540),
    );
  });
  await tv.page.waitForFunction(() => window.drawnTexts.has('Over'));
  expect(await findTextErrors(tv)).toEqual(
    expect.arrayContaining([
      'untranslated: Far',
      'outside the stage: Far',
      'scaled too narrow: Narrow',
      `overlaps "${title}": Over`,
    ]),
  );
});
