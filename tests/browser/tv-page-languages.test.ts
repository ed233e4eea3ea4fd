import { afterEach, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { findTextErrors, PSEUDO_TV, toPseudo, translateMessage } from './support/languages.ts';

let room;
afterEach(() => room.close());

test("the outdated-browser notice uses the browser's language", async () => {
  const heading = 'Swingcast could not start in this browser';
  const prepare = (page) =>
    page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '@' }));
  room = await startBrowserFixture({ tv: { ...PSEUDO_TV, prepare } });
  const germanTv = await room.openTv({ locale: 'de-AT', prepare });
  await room.tv.getHeading(toPseudo(heading)).waitFor();
  await saveScreenshot(room.tv, 'pseudo-too-old');
  expect(await findTextErrors(room.tv)).toEqual([]);
  await germanTv.getHeading(translateMessage('de', 'tv', heading)).waitFor();
  expect(await germanTv.page.locator('h1').getAttribute('lang')).toBe('de');
});
