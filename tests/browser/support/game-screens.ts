// Renders a game's screens in the pseudo-language on a TV and four phones, and checks their text.
import { isDeepStrictEqual } from 'node:util';
import { waitUntil } from '../../integration/wait.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './browser-fixture.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, toPseudo } from './languages.ts';
import { runInDetails } from './result-details.ts';

/** Indexed by seat. Each name has the maximum length. */
export const NAMES = ['Maximilian Wolfe', 'Wilhelmina Moore', 'Mohammed Mahmoud', 'Gwendolyn Womack'];
const PHONE_CONFIGS = [
  { mode: 'touch', hasLargerText: true },
  { mode: 'motion', hasLargerText: true },
  { mode: 'touch', hasLargerText: false },
  { mode: 'motion', hasLargerText: false },
];
/** Line wrapping can split a name at its space. */
const NAME_PARTS = NAMES.flatMap((name) => name.split(' '));
/** `Intl.ListFormat` supplies the "and" in a list of names, and it does not support the pseudo-language. */
const LIST_CONJUNCTION_PATTERN = new RegExp(`\\band (?=${NAME_PARTS.join('|')})`, 'g');

/** Runs in the TV page. Draws the match after its effects have settled, and returns each seat's widgets as JSON. */
async function drawMatch() {
  const EFFECT_SETTLE_MS = 500;
  const page = document.querySelector('tv-page');
  const { match } = page.tv.session;
  const { stage } = page.media.presenter;
  const frame = { matchMs: match.match.snapshot.nowMs, pageMs: 0, deltaMs: EFFECT_SETTLE_MS / 2, pose: () => null };
  for (let updateCount = 0; updateCount < 2; updateCount += 1) stage.update(match.match.snapshot, frame);
  stage.draw(match.match.snapshot, { ...frame, deltaMs: 16 });
  page.tv.notifyChange();
  // On a slow machine a phone can time out, which pauses the match.
  do await new Promise((resolve) => setTimeout(resolve));
  while (!page.tv.top.padHandler || match.isInterrupted);
  return JSON.stringify(
    match.slots.map(({ seat }) => page.tv.top.padHandler.getPad(match.getMemberAtSeat(seat)).widgets),
  );
}

/** Runs in any page. Returns the DOM text and the visible stage text. */
function getVisibleText() {
  const collectTexts = (node) => (node?.visible ? [node.text ?? '', ...node.children.flatMap(collectTexts)] : []);
  const world = document.querySelector('tv-page')?.media?.presenter.stage?.activeScene?.world;
  return [document.body.textContent, ...collectTexts(world)].join(' ');
}

export class GameScreens {
  private screenshotCount = 0;
  private readonly recordedErrors = [];
  private readonly room;
  private readonly phones;
  private readonly gameId: string;

  private constructor(room, phones, gameId: string) {
    this.room = room;
    this.phones = phones;
    this.gameId = gameId;
  }

  static async open(gameId, relayOptions = {}) {
    const room = await startBrowserFixture({ tv: PSEUDO_TV, relay: relayOptions });
    const phones = [];
    for (const [seat, { mode, hasLargerText }] of PHONE_CONFIGS.entries()) {
      const phone = await room.join(NAMES[seat], mode, PSEUDO_PHONE);
      if (hasLargerText) await phone.page.getByRole('switch', { name: toPseudo('Larger text') }).tap();
      phones.push(phone);
    }
    // Frames are slow without a GPU, so the stage is drawn only for a check.
    await room.tv.page.evaluate(async () => {
      const { presenter } = await document.querySelector('tv-page').fetchMedia();
      window.assignExisting(presenter, { draw() {} });
    });
    return new GameScreens(room, phones, gameId);
  }

  close() {
    return this.room.close();
  }

  /** Returns and clears the text errors and page errors recorded since the last call. */
  drainErrors() {
    return [...this.recordedErrors.splice(0), ...this.room.errors.splice(0)];
  }

  /** Checks the setup screen and its More settings screen with each of `optionSets`. */
  async checkSetupScreens(title, ...optionSets) {
    const [captain] = this.phones;
    await captain.tap(toPseudo(title));
    for (const [buttonLabel, nextLabel] of [
      ['Start', 'More settings'],
      ['Use the defaults', 'Back'],
    ]) {
      await captain.getButton(toPseudo(buttonLabel)).waitFor();
      for (const options of optionSets) {
        await this.room.tv.setGameOptions(this.gameId, options);
        await this.checkBothTextSizes(toPseudo(buttonLabel));
      }
      await captain.tap(toPseudo(nextLabel));
    }
  }

  /** Starts a match with a stopped clock and larger text on the TV, and returns its first snapshot. */
  async startMatch(options, playerCount) {
    await this.room.tv.updateSettings({ largerText: true });
    await this.room.tv.page.evaluate(
      async (request) => {
        const { matches, gameRegistry, members } = document.querySelector('tv-page').tv.session;
        const listing = gameRegistry.find(request.gameId);
        const game = await listing.load();
        game.pace = () => 0;
        matches.abandon();
        await matches.start({ ...request, listing, members: members.bySeat.slice(0, request.playerCount), seed: 1 });
      },
      { gameId: this.gameId, options, playerCount },
    );
    await this.room.tv.waitUntilPlaying();
    return this.room.tv.evaluateMatch((match) => match.snapshot);
  }

  /** Simulates bots in every seat, without rendering, until `predicate(snapshot)` is true. Returns that snapshot. */
  playUntil(predicate) {
    return this.room.tv.evaluateMatch(`(match) => {
      const { onEvent } = match;
      match.onEvent = () => {};
      delete match.snapshot;
      for (const { seat } of match.setup.players) {
        match.advanceWatermark(seat, 1e9);
        match.addBot(seat, 0.6);
      }
      while (!(${predicate})(match.snapshot)) {
        if (match.outcome) throw new Error('the match ended before the predicate was true');
        match.tick();
      }
      match.onEvent = onEvent;
      return match.snapshot;
    }`);
  }

  /**
   * Replaces the match's snapshot with `snapshot` and emits `events`. At least one screen must then show
   * `expectedText`.
   */
  async checkSnapshot(expectedText, snapshot, ...events) {
    const { page } = this.room.tv;
    await page.evaluate(
      (scene) => {
        const { tv, media } = document.querySelector('tv-page');
        const { match } = tv.session.match;
        const EFFECT_EXPIRY_MS = 10_000;
        media.presenter.stage.update(match.snapshot, { matchMs: 0, pageMs: 0, deltaMs: EFFECT_EXPIRY_MS });
        window.stubProperties(match, '', { snapshot: scene.snapshot });
        match.runStep(match.ticks, match.nowMs, ({ emit }) => scene.events.forEach(emit));
      },
      { snapshot, events },
    );
    await this.checkMatch(expectedText);
  }

  /** Runs `mutateState(state)` in the TV page, ends the match, and checks the final frame and the results. */
  async checkResults(expectedText, mutateState = () => {}) {
    await this.room.tv.page.evaluate(`{
      const { match: runner, state } = document.querySelector('tv-page').tv.session.match;
      delete runner.snapshot;
      (${mutateState})(runner.state);
      runner.notice({ type: 'ended' });
      // Hold the final frame, with the headline on the phones, until it has been checked.
      assignExisting(state, { endedAtMs: Infinity });
    }`);
    await this.checkMatch(expectedText);
    await this.room.tv.page.evaluate(
      () =>
        void window.assignExisting(document.querySelector('tv-page').tv.session.match.state, { endedAtMs: -Infinity }),
    );
    await this.room.tv.page.locator('.results').waitFor();
    await Promise.all(this.phones.map(({ page }) => page.locator('.pad.scrolls').waitFor()));
    await this.checkBothTextSizes(expectedText);
    await runInDetails(this.room.tv, () => this.checkBothTextSizes(expectedText));
  }

  /**
   * Re-renders the results with one of `titles` on each card, then checks the podium. A card shows only its rarest
   * award.
   */
  async checkAwards(...titles) {
    await this.room.tv.page.evaluate((requestedTitles) => {
      const { tv } = document.querySelector('tv-page');
      const { matches } = tv.session;
      const attributedResults = matches.report.attributedResults.map((attributedResult, index) => {
        const { awards } = matches.report.outcome.results[index];
        const result = {
          ...attributedResult.result,
          awards: awards.filter(({ title }) => String(title) === requestedTitles[index]),
        };
        return { ...attributedResult, result, newMedals: [], isNewBest: false };
      });
      matches.context.state.update({ report: { ...matches.report, attributedResults } });
      tv.notifyChange();
    }, titles);
    for (const title of titles) await this.room.tv.page.getByText(toPseudo(title)).first().waitFor();
    await this.checkBothTextSizes(toPseudo(titles[0]));
    await this.checkPodium(toPseudo(titles[0]));
  }

  /** Finishes every round of a party with the current results, because award details appear only on the podium. */
  private async checkPodium(expectedText) {
    const { page } = this.room.tv;
    const report = await page.evaluateHandle(() => document.querySelector('tv-page').tv.session.matches.report);
    await report.evaluate(async (round) => {
      const { session } = document.querySelector('tv-page').tv;
      session.matches.dismissReport();
      (await session.prepareParty())();
      const { party } = session;
      // Raise the merit, or round-winner awards would sort first.
      for (const { result } of round.attributedResults)
        result.awards = result.awards.map((award) => ({ ...award, merit: 1 }));
      while (party.party.rounds.length < party.party.roundCount) party.finishRound(round);
      party.startNextStep();
    });
    await page.locator('.podium').waitFor();
    await this.checkBothTextSizes(expectedText);
    await report.evaluate((round) => {
      const { session } = document.querySelector('tv-page').tv;
      session.endParty();
      session.matches.context.state.update({ report: round });
    });
  }

  private async checkMatch(expectedText) {
    const pads = JSON.parse(await this.room.tv.page.evaluate(drawMatch));
    await Promise.all(pads.map((widgets, seat) => this.waitUntilPadShows(this.phones[seat], widgets)));
    await this.checkScreens(expectedText);
  }

  private waitUntilPadShows({ page }, widgets) {
    const getPadWidgets = () => page.evaluate(() => document.querySelector('play-page').phone.link.pad.widgets);
    return waitUntil(async () => isDeepStrictEqual(await getPadWidgets(), widgets), 'the phone has the current pad');
  }

  private async checkBothTextSizes(expectedText) {
    for (const largerText of [false, true]) {
      await this.room.tv.updateSettings({ largerText });
      await this.checkScreens(expectedText);
    }
  }

  private async checkScreens(expectedText) {
    const devices = [this.room.tv, ...this.phones];
    const screenshotName = `${this.gameId}-${String((this.screenshotCount += 1)).padStart(3, '0')}`;
    const untranslated = [LIST_CONJUNCTION_PATTERN, ...NAME_PARTS, new URL(this.room.joinUrl).searchParams.get('room')];
    const visibleTexts = await Promise.all(devices.map(({ page }) => page.evaluate(getVisibleText)));
    if (!visibleTexts.join(' ').includes(expectedText))
      this.recordedErrors.push(`${screenshotName}: no screen shows "${expectedText}"`);
    const errorsByDevice = await Promise.all(devices.map((device) => findTextErrors(device, untranslated)));
    const labelledErrors = errorsByDevice.flatMap((deviceErrors, index) =>
      deviceErrors.map((error) => `${['TV', ...NAMES][index]}: ${error}`),
    );
    this.recordedErrors.push(...labelledErrors.map((error) => `${screenshotName}, with "${expectedText}", ${error}`));
    await Promise.all(
      ['tv', 'touch', 'motion'].map((kind, index) => saveScreenshot(devices[index], `${screenshotName}-${kind}`)),
    );
  }
}
