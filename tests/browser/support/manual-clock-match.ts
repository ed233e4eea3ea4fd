// Runs a real match on a real TV with a clock that only the test advances, so every run checks the same frames.
import { findClippedOnStage } from './text-on-screen.ts';

/** Maximum-length names. */
export const LONG_NAMES = ['Maximiliane Roth', 'Wolfgang Amadeus', 'Bartholomewsdale', 'Wilhelmina Marsh'];

async function startInPage({ gameId, request }) {
  const page = document.querySelector('tv-page');
  const { matches, gameRegistry, data } = page.tv.session;
  const listing = gameRegistry.find(gameId);
  // A pace of 0 would drop a phone's gestures, and music would drive the clock.
  const game = { ...(await listing.load()), pace: () => 1e-9, loadMusic: undefined };
  data.setLags({ screenLagMs: 0, audioLagMs: 0 });
  // Skip the safety warning, which runs in real time.
  window.assignExisting(matches, { hasShownSafetyWarning: true });
  matches.abandon();
  page.tv.navigateHome();
  await matches.start({ listing: { ...listing, load: async () => game }, seed: 1, ...request });

  const matchSession = matches.current;
  const { match } = matchSession;
  const { presenter } = page.media;
  const { stage } = presenter;
  const createFrame = (deltaMs) => ({
    matchMs: match.nowMs,
    pageMs: match.nowMs,
    deltaMs,
    pose: (seat) => matchSession.getMemberAtSeat(seat)?.pose ?? null,
  });
  const collectTexts = (node) => (node.visible ? [node.text ?? [], ...node.children.map(collectTexts)].flat() : []);
  // The page's render loop would advance effects in real time, and playing sounds would only slow the test.
  window.assignExisting(presenter, { draw() {} });
  match.onEvent = (event) => stage.handleEvent(event);
  for (const { seat } of match.setup.players) match.advanceWatermark(seat, 1e9);

  window.manualMatch = {
    match,
    matchSession,
    errors: new Set(),
    draw: () => stage.draw(match.snapshot, createFrame(0)),
    /** Runs `tickCount` ticks, then records the stage's text and its layout errors. */
    async step(tickCount) {
      const beforeMs = match.nowMs;
      for (let remainingTicks = tickCount; remainingTicks > 0; remainingTicks -= 1) match.tick();
      matchSession.clock.lastSample.matchMs = match.nowMs;
      // Otherwise a long run of steps is detected as a frozen page, which pauses the match.
      window.assignExisting(matchSession.state, { advancedAtMs: Infinity });
      stage.update(match.snapshot, createFrame(match.nowMs - beforeMs));
      page.tv.session.matchOverlays.advance();
      page.requestUpdate();
      await page.updateComplete;
      for (const text of collectTexts(stage.activeScene.world)) window.drawnTexts?.add(text);
      for (const error of window.findClippedOnStage()) this.errors.add(error);
    },
  };
}

/** Replaces the TV's current screen with a match for all members, stopped at its first tick. */
export async function startManualClockMatch(tv, gameId, request = {}) {
  await tv.page.evaluate(`void (window.findClippedOnStage = ${findClippedOnStage})`);
  await tv.page.evaluate(startInPage, { gameId, request });
  await tv.waitUntilPlaying();
}

/** Advances until `predicate(match)` is true or the match ends. Checks the stage every `tickCount` ticks. */
export function playUntil(tv, predicate, tickCount = 30) {
  return tv.page.evaluate(`(async () => {
    while (!manualMatch.match.outcome && !(${predicate})(manualMatch.match)) await manualMatch.step(${tickCount});
  })()`);
}

/** Returns and clears the stage errors recorded since the last call. Also draws the stage if SWINGCAST_SHOTS is set. */
export function drainStageErrors({ page }) {
  return page.evaluate((shouldDraw) => {
    const errors = [...window.manualMatch.errors];
    window.manualMatch.errors.clear();
    if (shouldDraw) window.manualMatch.draw();
    return errors;
  }, Boolean(process.env.SWINGCAST_SHOTS));
}
