import { LINK_END_EXPLANATIONS, MOTION_PROBLEM_EXPLANATIONS } from '@swingcast/controller/shell/explanations';
import { ICONS, type Pad, ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import { english, messagesOf } from '@swingcast/shared/text';
import { expect, test } from 'vitest';
import { PADS } from './phone-pads.fixture.ts';
import { openPhone, useChromium } from './phone.fixture.ts';
import { saveScreenshot } from './support/browser-fixture.ts';
import { findTextErrors, PSEUDO_PHONE, toPseudo, translateMessage } from './support/languages.ts';

useChromium();

const SMALL_VIEWPORTS = { portrait: { width: 320, height: 568 }, landscape: { width: 568, height: 320 } };
const NAME = 'Mighty Puffin';

/** Returns a copy of `pad` with each English string replaced by a message. */
function toTranslatablePad(pad): Pad {
  const isTextField = (key, value) => /^(label|note|text|value|name)$/.test(key) && typeof value === 'string' && value;
  return JSON.parse(JSON.stringify(pad), (key, value) => (isTextField(key, value) ? messagesOf('tv')(value) : value));
}

const MENU_PAD = toTranslatablePad(PADS.menu);
/** Widget variants that `PADS` does not cover. */
const EXTRA_PADS = {
  'pointing-menu': {
    scrolls: true,
    widgets: [
      { type: 'pointer', id: 'point', label: 'Hold to point at the TV', whileHeld: true },
      { type: 'stepper', id: 'level', label: 'Level', value: 'Medium', picture: ICONS.puck },
      { type: 'button', id: 'send', label: 'Send a song', note: 'From this phone', picksFile: '.mp3' },
    ],
  },
  pictures: {
    widgets: [
      {
        type: 'grid',
        id: 'grid',
        columns: 2,
        cells: [{ label: '' }, { label: 'Soft lob', note: 'Up to 3', picture: ICONS.up }],
      },
    ],
  },
};

/** Waits for `expectedMessage`, then checks the page in both orientations at both text sizes. */
async function expectTextValid(phone, name, expectedMessage = null) {
  const { page } = phone;
  if (expectedMessage)
    await page
      .getByText(toPseudo(english(expectedMessage)))
      .first()
      .waitFor({ state: 'attached' });
  // Some text appears only after a delayed animation.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  for (const [orientation, viewport] of Object.entries(SMALL_VIEWPORTS)) {
    await page.setViewportSize(viewport);
    for (const size of ['larger', 'standard']) {
      await page.evaluate(
        (isEnabled) => document.documentElement.classList.toggle('larger-text', isEnabled),
        size === 'larger',
      );
      await saveScreenshot(phone, `pseudo-${orientation}-${size}-${name}`);
      const errors = await findTextErrors(phone, [NAME, phone.tv.code]);
      expect.soft(errors, `${name}, ${orientation}, ${size} text`).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, `the width of ${name}, ${orientation}, ${size} text`).toBe(viewport.width);
    }
  }
}

/**
 * Stubs `state` on the object at `path` from the page element, for states that need minutes or special hardware to
 * reach.
 */
function stubPageState({ page }, path, state) {
  return page.evaluate(
    (stub) => {
      const element = document.querySelector('play-page, join-page, diagnostics-page');
      window.stubProperties(element, ...stub);
      element.requestUpdate();
      return element.updateComplete;
    },
    [path, state],
  );
}

async function joinRoom(phone, mode) {
  phone.tv.pad = MENU_PAD;
  if (mode === 'motion') await phone.enableSensors();
  await phone.page.goto(`${phone.proxy.url}/join?room=${phone.tv.code}`);
  await phone.page.locator('#name').fill(NAME);
  await phone.getButton(toPseudo(`Play with ${mode}`)).tap();
  await phone.waitUntilSeated();
}

async function openSeatedPhone(mode) {
  const phone = await openPhone(PSEUDO_PHONE);
  await joinRoom(phone, mode);
  return phone;
}

test('text fits on the landing page with each error', async () => {
  const phone = await openPhone(PSEUDO_PHONE);
  const { page, tv } = phone;
  await page.goto(`${phone.plainUrl}/join?room=${tv.code}`);
  await expectTextValid(phone, 'landing', 'For motion:');
  await page.locator('.language summary').tap();
  await expectTextValid(phone, 'languages', 'Automatic');

  tv.players = { known: ['1', '2', '3'].map((id) => ({ id, name: NAME })), others: [{ id: '4', name: NAME }] };
  await page.reload();
  await expectTextValid(phone, 'landing-players', 'Played here on another phone?');

  await page.goto(`${phone.plainUrl}/join`);
  await page.locator('#name').fill('1234567890 1234567890');
  await phone.getButton(toPseudo('Play with touch')).tap();
  await expectTextValid(phone, 'landing-no-code', 'Type the room code first');
  await page.locator('#code').fill('0000');
  await expectTextValid(phone, 'landing-wrong-code', 'No room has that code');
  for (const endReason of ['too-many', 'room-closed', 'unreachable', 'protocol']) {
    await page.locator('join-page').evaluate((element, reason) => element.showLinkError(reason), endReason);
    await expectTextValid(phone, `landing-${endReason}`, LINK_END_EXPLANATIONS[endReason].text);
  }
});

test.each(['motion', 'touch'])('text fits on every widget in %s mode', async (mode) => {
  const phone = await openSeatedPhone(mode);
  for (const [name, pad] of Object.entries({ ...PADS, ...EXTRA_PADS })) {
    await phone.showPad(toTranslatablePad(pad));
    await expectTextValid(phone, `${mode}-${name}`);
  }
});

test('text fits with the grip lock, the pointer and each header notice', async () => {
  const phone = await openSeatedPhone('motion');
  await phone.showPad(toTranslatablePad(PADS.racket));
  await expectTextValid(phone, 'gripped', 'Slide to use the buttons');
  await expectTextValid(phone, 'no-sound', 'Tap anywhere for sound');
  await phone.showPad(toTranslatablePad(EXTRA_PADS['pointing-menu']));
  await phone.touchDown(await phone.getCentre(toPseudo('Hold to point at the TV')));
  await expectTextValid(phone, 'pointing', 'Let go to choose');
  await phone.touchUp();
  await phone.page.locator('.language summary').tap();
  await expectTextValid(phone, 'menu-languages', 'Automatic');

  await phone.showPad(toTranslatablePad(PADS.grid));
  await stubPageState(phone, 'phone.link', { isWeak: true });
  await expectTextValid(phone, 'weak', 'Weak signal');
  for (let seat = 0; seat < ROOM_SEAT_COUNT; seat += 1) {
    await stubPageState(phone, 'phone.link', { identity: { seat, avatar: seat, name: NAME, captain: false } });
    expect(await findTextErrors(phone, [NAME]), `seat ${seat}`).toEqual([]);
  }
});

test('text fits for each motion error', async () => {
  const phone = await openSeatedPhone('touch');
  for (const [problem, { title }] of Object.entries(MOTION_PROBLEM_EXPLANATIONS)) {
    await stubPageState(phone, 'phone.motion', { problem });
    await expectTextValid(phone, `motion-${problem}`, title);
  }
  // Only this error is shown outside menus.
  await stubPageState(phone, 'phone.motion', { problem: 'needs-tap' });
  await phone.showPad(toTranslatablePad(PADS.aim));
  await expectTextValid(phone, 'needs-tap-in-play', 'Enable motion');
});

test('text fits on each overlay card', async () => {
  const phone = await openSeatedPhone('touch');
  const stubLink = (state) => stubPageState(phone, 'phone.link', state);
  await stubLink({ status: 'tv-away' });
  await expectTextValid(phone, 'tv-away', 'Waiting for the TV');
  await stubLink({ status: 'waiting' });
  await expectTextValid(phone, 'waiting', 'Waiting for approval');
  await stubLink({ status: 'connecting' });
  await expectTextValid(phone, 'reconnecting', 'Your seat is kept. Stay on the same Wi-Fi.');
  await stubLink({ localOrigin: phone.plainUrl });
  await expectTextValid(phone, 'tunnel-lost', 'Play over Wi-Fi');
  await stubLink({ localOrigin: null, pad: null, identity: null });
  await expectTextValid(phone, 'joining', 'Finding you a seat.');
  for (const [status, { title }] of Object.entries(LINK_END_EXPLANATIONS)) {
    await stubLink({ status });
    await expectTextValid(phone, `ended-${status}`, title);
  }
});

test('text fits on diagnostics for each sensor, throw and link state', async () => {
  const phone = await openPhone(PSEUDO_PHONE);
  const { page } = phone;
  await page.goto(`${phone.plainUrl}/diagnostics`);
  await expectTextValid(phone, 'diagnostics-no-room', 'Open the secure page');
  expect(await page.title()).toBe(`Swingcast · ${toPseudo('Diagnostics')}`);
  for (const failure of Object.keys(MOTION_PROBLEM_EXPLANATIONS).filter((problem) => problem !== 'stalled')) {
    await stubPageState(phone, '', { failure });
    await expectTextValid(phone, `diagnostics-${failure}`, MOTION_PROBLEM_EXPLANATIONS[failure].text);
  }

  await joinRoom(phone, 'motion');
  await page.goto(`${phone.proxy.url}/diagnostics`);
  await page.getByText(toPseudo('Save recording')).waitFor();
  await expectTextValid(phone, 'diagnostics', 'Connected');
  const throwMeasures = { speed: 12.5, directionDeg: -12.5, elevationDeg: -12.5, twistDeg: -120 };
  await stubPageState(phone, 'recording', { latestSample: { acceleration: { x: -40.5, y: -40.5, z: -40.5 } } });
  await stubPageState(phone, 'aimingPanel', { style: 'overarm', throwState: throwMeasures });
  await stubPageState(phone, 'link', { transport: 'direct', isWeak: true });
  await expectTextValid(phone, 'diagnostics-thrown', 'Not answering');
  await stubPageState(phone, 'aimingPanel', { throwState: 'held' });
  await stubPageState(phone, 'link', { transport: 'polling', status: 'tv-away' });
  await expectTextValid(phone, 'diagnostics-held', 'Long-polling');
  await page.evaluate(
    () => delete Navigator.prototype.wakeLock && Object.defineProperty(window, 'isSecureContext', { value: false }),
  );
  await stubPageState(phone, 'aimingPanel', { throwState: 'cancelled' });
  await stubPageState(phone, 'link', { status: 'connecting' });
  await expectTextValid(phone, 'diagnostics-called-off', 'Plain HTTP');
  await stubPageState(phone, 'link', { status: 'unreachable' });
  await expectTextValid(phone, 'diagnostics-ended', LINK_END_EXPLANATIONS.unreachable.title);
});

test.each(['join', 'play', 'diagnostics'])('text fits on the %s page when its script fails to load', async (name) => {
  const phone = await openPhone(PSEUDO_PHONE);
  await phone.page.route('**/*.js', (route) => route.abort());
  await phone.page.goto(`${phone.proxy.url}/${name}`);
  await expectTextValid(
    phone,
    `unloaded-${name}`,
    'Swingcast has not loaded. Check the Wi-Fi and reload, or try a newer browser.',
  );
  expect(await phone.page.title()).toBe('Swingcast');
});

test('findTextErrors reports untranslated and clipped text', async () => {
  const phone = await openSeatedPhone('touch');
  await phone.showPad({ widgets: [{ type: 'button', id: 'go', label: 'Plain words' }] });
  await phone.page
    .locator('.button .label')
    .evaluate(({ style }) => (style.cssText = 'display:block;width:9px;overflow:hidden'));
  expect(await findTextErrors(phone, [NAME])).toEqual(['untranslated: Plain words', 'clipped: Plain words']);
});

test('a suggested name changes with the language, and a typed name does not', async () => {
  const phone = await openPhone();
  const { page } = phone;
  const nameInput = page.locator('#name');
  const selectLanguage = async (label, language) => {
    await page.locator('.language summary').tap();
    await page.getByRole('button', { name: label }).tap();
    await phone.getButton(translateMessage(language, 'phone', 'Play with motion')).waitFor();
  };
  await page.goto(`${phone.plainUrl}/join?room=${phone.tv.code}`);
  expect(await nameInput.inputValue()).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  await selectLanguage('日本語', 'ja');
  expect(await nameInput.inputValue()).toMatch(/^[ぁ-ー]+$/);
  await nameInput.fill('Ada');
  await selectLanguage('Deutsch', 'de');
  expect(await nameInput.inputValue()).toBe('Ada');
});

test('the selected language carries over to the HTTPS page, and falls back to English if it cannot be fetched', async () => {
  const phone = await openPhone();
  const { page } = phone;
  await page.goto(`${phone.plainUrl}/join?room=${phone.tv.code}`);
  await page.locator('.language summary').tap();
  await page.getByRole('button', { name: '日本語' }).tap();
  await phone.getButton(translateMessage('ja', 'phone', 'Play with motion')).waitFor();
  await saveScreenshot(phone, 'japanese-landing');
  await phone.getButton(translateMessage('ja', 'phone', 'Play with motion')).tap();
  await page.getByRole('link', { name: '診断' }).waitFor();
  expect(page.url()).toMatch(/^https:.*\/play$/);

  await page.route('**/locales/*', (route) => route.abort());
  await page.reload();
  await page.getByRole('link', { name: 'Diagnostics' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});
