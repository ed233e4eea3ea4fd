import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { Device } from './device.ts';

export class Tv extends Device {
  async clearSiteData() {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send('Storage.clearDataForOrigin', { origin: new URL(this.page.url()).origin, storageTypes: 'all' });
    await this.page.evaluate(() => sessionStorage.clear());
  }

  /** Returns the profiles, devices and settings that derive from the page's log. */
  readSavedData() {
    return this.page.evaluate(() => document.querySelector('tv-page').tv.session.dependencies.store.data);
  }

  /** Returns the URL in the QR code, decoded from a screenshot. */
  async scanQrCode({ started = true } = {}) {
    await this.page.locator(started ? 'tv-page main' : '#tv main').waitFor();
    await this.page
      .getByRole('img', { name: await this.translate('tv', 'QR code to join') })
      .first()
      .waitFor();
    const { data, width, height } = PNG.sync.read(await this.page.screenshot({ animations: 'disabled' }));
    const qrCode = jsQR(new Uint8ClampedArray(data), width, height);
    if (!qrCode) throw new Error(`jsQR found no QR code in the ${width}×${height} screenshot of the TV`);
    return qrCode.data;
  }

  async getPlayerTexts() {
    const name = await this.translate('tv', 'Players');
    return this.page.getByRole('list', { name }).getByRole('listitem').allTextContents();
  }

  async getPlayerNames() {
    return (await this.getPlayerTexts()).map((text) => text.trim().split(/\s/)[0]);
  }

  getLog() {
    return this.page.getByRole('log').locator('p').allTextContents();
  }

  /** Waits until a match is on the screen. */
  waitUntilPlaying() {
    return this.page.locator('.stage-layout').waitFor({ state: 'attached' });
  }

  /** Waits for 150 ticks. A slow machine draws the first frames so late that gestures sent during them are stale. */
  waitForFirstFrames() {
    return this.waitUntil((match) => match.ticks > 150);
  }

  /**
   * Runs the match at 0.1× speed while `predicate(snapshot)` is true, so that a loaded machine can meet short
   * deadlines.
   */
  throttleMatchWhile(predicate) {
    return this.evaluateMatch(`({ game }) => {
      const { pace = () => 1 } = game;
      game.pace = (snapshot) => ((${predicate})(snapshot) ? 0.1 : pace(snapshot));
    }`);
  }

  getHeading(name) {
    return this.page.getByRole('heading', { name });
  }

  click(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Sets a game's options directly, bypassing the menus. */
  setGameOptions(gameId, options) {
    return this.page.evaluate(
      (choice) => document.querySelector('tv-page').tv.session.data.setGameOptions(...choice),
      [gameId, options],
    );
  }

  /** Evaluates `action(tv, value, page)` in the page and triggers a re-render. */
  evaluateShell(action, value = null) {
    return this.page.evaluate(`(async (page) => {
      await (${action})(page.tv, ${JSON.stringify(value)}, page);
      page.tv.notifyChange();
      await new Promise((resolve) => setTimeout(resolve));
    })(document.querySelector('tv-page'))`);
  }

  /** A plain reload returns to the screen that was open. */
  async reloadInLobby() {
    await this.evaluateShell((tv) => tv.navigateHome());
    await this.page.reload();
  }

  markCalibrated() {
    return this.evaluateShell(({ session: { data } }) => data.setLags(data.settings.lags));
  }

  updateSettings(settings) {
    return this.evaluateShell(({ session }, changes) => session.data.updateSettings(changes), settings);
  }

  /** Evaluates `callback(match)` in the page, with the running `Match`. */
  evaluateMatch(callback) {
    return this.page.evaluate(`(${callback})(document.querySelector('tv-page').tv.session.match?.match)`);
  }

  /** Waits until `predicate(match)` is true for the running `Match`. */
  waitUntil(predicate) {
    // Playwright's polling requires eval, which the page's Content Security Policy forbids.
    return this.page.evaluate(`(async () => {
      for (; ; await new Promise((resolve) => setTimeout(resolve, 8))) {
        const match = document.querySelector('tv-page').tv.session.match?.match;
        if (match && (${predicate})(match)) return;
      }
    })()`);
  }

  /** Simulates dropping files or directories from outside the browser. */
  async dropFiles(...paths) {
    const cdp = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await cdp.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    }
  }

  /** Clicks the button `name` and returns the downloaded file's path, name and text. */
  async downloadFile(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(name)]);
    const path = await download.path();
    return { path, name: download.suggestedFilename(), text: readFileSync(path, 'utf8') };
  }
}
