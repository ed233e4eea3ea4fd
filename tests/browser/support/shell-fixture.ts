// A TV and small phones in the pseudo-language, for forcing each state of the TV's shell screens and checking their
// text.
import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { PhoneClient } from '../../integration/tv-harness.fixture.ts';
import { waitUntil } from '../../integration/wait.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './browser-fixture.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, toPseudo } from './languages.ts';

/** Maximum-length names, including one in upper case and one with no line-break opportunity. */
export const NAMES = [
  'Wilhelmina Mumba',
  'Maximilianodemar',
  'BARTHOLOMEW WUMM',
  'Anastasia Romano',
  'Christopher Wang',
  'Guadalupe Moreno',
  'Oluwaseun Adeyem',
  'Gwendolyn Mwangi',
];
export const GAME_IDS = ['rally', 'plinko', 'rhythm', 'bowling'];
/** Song titles, brand names and key names. */
const PROPER_NAMES = /\b(Neon Causeway|Pocket Money|Pixel Comet|iPhone|Android|AirPlay|Shift|Ctrl)\b/g;
/** Applied even when screenshots are saved, so that no element is measured during its entry animation. */
const REDUCED_MOTION = { reducedMotion: 'reduce' };
const SMALL_PHONE = { ...PSEUDO_PHONE, ...REDUCED_MOTION, viewport: { width: 320, height: 568 } };

/** Returns a pattern that matches `englishText` as a substring of any pseudo-language message. */
export function toPseudoPattern(englishText) {
  const pseudoText = toPseudo(englishText).replaceAll('ñ', '');
  return new RegExp(pseudoText.replace(/[.?*()]/g, '\\$&').replace(/\p{L}+/gu, '$&ñ*'), 'u');
}

/** Runs in the TV page. Finds panels that overlap another panel or leave the safe area, even if their text fits. */
function findPanelLayoutErrors() {
  const PANEL_SELECTOR =
    `h1, .eyebrow, .prompt, .help, .hint, .join-card, .join-chip, .notice-card, .game-card, .tiles, .board table,
    .medals, .ways li, .choices, .menu, .item-help, .seat, .result, .next-up, .standings li, .steps li, .awards li,
    .runners-up li, .finisher, .feature-card, .ladder, .past-match, .head-to-head, .rivalry`.replace(/\s+/g, ' ');
  const screen = document.getElementById('tv').getBoundingClientRect();
  const scale = screen.width / 1920;
  // Scrolling lists have extra margin for the focus ring.
  const tolerancePx = 15 * scale;
  const panels = [...document.querySelectorAll(PANEL_SELECTOR)]
    .filter((element) => !element.closest('.unseen, .stage-layout'))
    .map((element) => ({ element, box: element.getBoundingClientRect(), name: element.className || element.tagName }));
  const areOverlapping = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > tolerancePx &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > tolerancePx;
  return panels.flatMap(({ element, box, name }, index) => {
    const horizontalOverflow = 96 * scale - Math.min(box.left - screen.left, screen.right - box.right);
    const verticalOverflow = 54 * scale - Math.min(box.top - screen.top, screen.bottom - box.bottom);
    if (Math.max(horizontalOverflow, verticalOverflow) > tolerancePx) return `outside the safe area: ${name}`;
    const overlappedPanel = panels
      .slice(0, index)
      .find((earlierPanel) => !earlierPanel.element.contains(element) && areOverlapping(earlierPanel.box, box));
    return overlappedPanel ? `overlaps ${overlappedPanel.name}: ${name}` : [];
  });
}

function expectNoErrors(errors, label) {
  expect.soft(errors, label).toEqual([]);
}

export class ShellFixture {
  /** Text that needs no translation. `Intl.ListFormat` supplies the "and" in a list of names. */
  readonly allowedUntranslated: (string | RegExp)[] = [...NAMES, PROPER_NAMES, ' and '];
  readonly phones: PhoneClient[] = [];
  private readonly checkedHelpTexts = new Set();
  readonly browserFixture;

  private constructor(browserFixture) {
    this.browserFixture = browserFixture;
  }

  /** Stubs out match rendering and audio, which each game's tests cover. */
  static async open(options = {}) {
    const room = new ShellFixture(await startBrowserFixture({ tv: { ...PSEUDO_TV, ...REDUCED_MOTION }, ...options }));
    room.browserFixture.joinUrl = await room.tv.scanQrCode();
    room.allowedUntranslated.push(room.code);
    room.tv.page.setDefaultTimeout(20_000);
    await room.tv.evaluateShell(({ session }, _, page) => {
      const presentation = { handleEvent() {}, syncToMusic: (_pageMs, matchMs) => matchMs, stopMusic() {}, close() {} };
      window.assignExisting(page.ownership.outputs, { loadPresentation: async () => () => presentation });
      page.media?.presenter.playMenuMusic(null);
      window.assignExisting(page, { media: null, fetchMedia: () => new Promise(() => {}) });
      session.data.setLags({ screenLagMs: 0, audioLagMs: 0 });
    });
    return room;
  }

  get tv() {
    return this.browserFixture.tv;
  }

  get code() {
    return this.browserFixture.joinUrl.slice(-4);
  }

  async join(name, mode = 'touch') {
    const phone = await this.browserFixture.join(name, mode, SMALL_PHONE);
    phone.page.setDefaultTimeout(20_000);
    return phone;
  }

  /** Joins a Node client without a browser page, which is much cheaper. */
  async joinHeadless(name, mode = 'touch') {
    const ticket = { secret: randomBytes(16).toString('hex'), name, mode, code: this.code };
    const phoneClient = new PhoneClient(ticket, { url: this.browserFixture.origin }, {});
    this.phones.push(phoneClient);
    await waitUntil(() => phoneClient.link.pad);
    return phoneClient;
  }

  /**
   * Joins headless phones, from `NAMES[1]` onwards, until the room has `memberCount` members. The fourth uses motion.
   */
  async fillRoom(memberCount) {
    for (const name of NAMES.slice(1 + this.phones.length, memberCount)) {
      await this.joinHeadless(name, name === NAMES[3] ? 'motion' : 'touch');
    }
  }

  /** Stubs `properties` on the page object at `path`, such as "tv.session.link", while `callback` runs. */
  async runWithStubs(path, properties, callback) {
    await this.tv.evaluateShell(
      (_, stub, page) => (window.restoreCallbacks ??= []).push(window.stubProperties(page, ...stub)),
      [path, properties],
    );
    await callback();
    await this.tv.evaluateShell(() => window.restoreCallbacks.pop()());
  }

  /** Opens the screen `routeName` from the lobby. `gameId` selects the game for a setup screen. */
  async navigateTo(routeName, gameId?) {
    await this.tv.evaluateShell((tv) => tv.navigateHome());
    await this.tv.evaluateShell(
      (tv, [route, id]) => tv.navigate({ to: route, listing: tv.session.gameRegistry.find(id) }),
      [routeName, gameId],
    );
  }

  /**
   * Checks each screen at both text sizes once it shows its landmark: a pattern, or a substring of an English message.
   * Each of `phones` is a [phone, landmark] pair. A null `tvLandmark` skips the TV.
   */
  async expectTextFits(name, tvLandmark, ...phones) {
    const screens = [...(tvLandmark ? [[this.tv, tvLandmark]] : []), ...phones];
    await Promise.all(
      screens.map(async ([device, landmark], index) => {
        const landmarkPattern = typeof landmark === 'string' ? toPseudoPattern(landmark) : landmark;
        await device.page.getByText(landmarkPattern).first().waitFor();
        const label = device === this.tv ? `tv-${name}` : `phone-${name}-${index}`;
        for (const isLarger of [true, false]) {
          await this.setLargerText(device, isLarger);
          await this.checkText(device, isLarger ? `${label}-larger` : label);
        }
      }),
    );
    if (tvLandmark) await this.checkHelpTexts(name);
  }

  async close() {
    for (const { link } of this.phones) link.close();
    await this.browserFixture.close();
  }

  private setLargerText(device, largerText) {
    if (device === this.tv) return this.tv.updateSettings({ largerText });
    return device.page.evaluate(
      (isEnabled) => document.documentElement.classList.toggle('larger-text', isEnabled),
      largerText,
    );
  }

  private async checkText(device, name) {
    const layoutErrors = device === this.tv ? await device.page.evaluate(findPanelLayoutErrors) : [];
    expectNoErrors([...(await findTextErrors(device, this.allowedUntranslated)), ...layoutErrors], name);
    await saveScreenshot(device, name);
  }

  /** An item's help text is visible only while the item has focus. */
  private async checkHelpTexts(name) {
    const { page } = this.tv;
    const helpEntries = await page
      .locator('.framed-menu [data-help]')
      .evaluateAll((items) => items.map(({ dataset }) => [dataset.focus, dataset.help]));
    for (const [id, helpText] of helpEntries.filter(([, text]) => text && !this.checkedHelpTexts.has(text))) {
      this.checkedHelpTexts.add(helpText);
      await page.locator(`[data-focus="${id}"]`).focus();
      expectNoErrors(await findTextErrors(this.tv, this.allowedUntranslated), `help text of ${id} on ${name}`);
    }
  }
}
