import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { assignPartyAwards } from '@swingcast/display/session/party/rules';
import { inEnglish } from '@swingcast/shared/text';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { fastForwardAfterStart, freezeCountdowns } from './support/fast-forward.ts';

let room;
beforeAll(async () => (room = await startBrowserFixture()));
afterAll(() => room.close());

const TITLES = BUILT_IN_REGISTRY.games.map(({ meta }) => inEnglish(meta.title));

test('four phones play a party of every game to the podium with no TV input', { timeout: 600_000 }, async () => {
  const { tv } = room;
  await tv.markCalibrated();
  const phones = [];
  for (const name of ['Ada', 'Bo', 'Cyrano de Berger', 'Di']) phones.push(await room.join(name));
  const [ada] = phones;
  await ada.tap('Party');
  await ada.setStepper('Length', 'One of each');
  await saveScreenshot(tv, 'party-setup');
  await ada.tap('Start');
  await tv.getHeading('Vote for the next game').waitFor();
  await tv.page.evaluate(freezeCountdowns);

  for (const [round, title] of TITLES.entries()) {
    const isLast = round === TITLES.length - 1;
    if (!isLast) {
      for (const phone of phones.slice(1)) await phone.tap(title);
      await saveScreenshot(tv, `party-vote-${round}`);
      await saveScreenshot(ada, 'phone-vote');
      if (round === 0) await expectAccessible(tv);
      await ada.tap(title);
    }
    await tv.getHeading(title).waitFor();
    for (const phone of phones.slice(1)) await phone.tap('Ready');
    await saveScreenshot(tv, 'party-ready');
    await ada.tap('Ready');
    await fastForwardAfterStart(tv);
    await tv.page.getByRole('list', { name: 'Standings' }).waitFor();
    await saveScreenshot(tv, `party-standings-${round}`);
    if (round === 1) await expectAccessible(tv);
    await ada.tap(isLast ? 'To the podium' : 'Next round');
  }

  const podium = tv.page.getByRole('list', { name: 'Podium' }).getByRole('listitem');
  await expect.poll(() => podium.count()).toBe(4);
  await tv.getHeading(/wins? the party/).waitFor();
  const partyJson = await tv.page.evaluate(() =>
    JSON.stringify(document.querySelector('tv-page').tv.session.party.party),
  );
  const expectedAwards = inEnglish(assignPartyAwards(JSON.parse(partyJson)));
  const awardTexts = await tv.page.getByRole('list', { name: 'Awards' }).getByRole('listitem').allTextContents();
  expect(awardTexts).toHaveLength(await tv.page.locator('.steps li').count());
  expect(awardTexts).toEqual(
    expect.arrayContaining(expectedAwards.map(({ award }) => expect.stringContaining(award.title))),
  );
  await saveScreenshot(tv, 'party-podium');
  await saveScreenshot(ada, 'phone-podium');
  await expectAccessible(tv);
  await tv.page.reload();
  await expect.poll(() => podium.count()).toBe(4);
  expect(room.errors).toEqual([]);
});
