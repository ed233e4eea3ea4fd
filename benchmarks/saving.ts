// Measures save time during 25 minutes of four-player Expert in Chromium, and checks that a reload restores the match.
import { BUILT_IN_SONGS } from '@swingcast/games/rhythm/music/originals';
import { startBrowserFixture } from '@swingcast/tests/browser/support/browser-fixture';
import { getQuantile } from './report.ts';

const DURATION_MINUTES = 25;
const MAX_SAVE_MS = 2;

/** Repeats the densest built-in chart up to the maximum song duration. */
async function createLongChart() {
  const chart = await BUILT_IN_SONGS.at(-1).loadChart();
  const beatCount = Math.floor((chart.durationMs * BUILT_IN_SONGS.at(-1).bpm) / 60_000);
  const repeatCount = Math.floor((DURATION_MINUTES * 60_000) / chart.durationMs) + 1;
  const lastBeat = DURATION_MINUTES * BUILT_IN_SONGS.at(-1).bpm - 16;
  const { notes } = chart.levels.expert;
  const repeatedNotes = Array.from({ length: repeatCount }, (_, repeatIndex) =>
    notes.map((note) => ({ ...note, beat: note.beat + repeatIndex * beatCount })),
  );
  return {
    ...chart,
    durationMs: DURATION_MINUTES * 60_000,
    levels: { expert: { ...chart.levels.expert, notes: repeatedNotes.flat().filter(({ beat }) => beat < lastBeat) } },
  };
}

/** Runs in the page: advances the match 1 s at a time and times each save until its text is passed to IndexedDB. */
const PLAY_SCRIPT = `async ([chart, seconds]) => {
  const { session } = document.querySelector('tv-page').tv;
  const listing = session.gameRegistry.find('rhythm');
  const game = await listing.load();
  const longGame = { ...game, load: async () => ({ chart, fromMs: 0, toMs: chart.durationMs }), loadMusic: undefined };
  longGame.seatOptions = game.seatOptions.map((option) => ({ ...option, default: 'expert' }));
  session.updateBotSettings({ skill: 0.9 });
  await session.matches.start({ listing: { ...listing, load: async () => longGame }, botCount: 4 });
  const { match } = session.match;
  match.onEvent = () => {};
  document.querySelector('tv-page').media.draw = () => {};
  const saveTimesMs = [];
  for (let second = 1; second <= seconds; second += 1) {
    match.advanceTo(second * 1000);
    const startMs = performance.now();
    session.save();
    for (let microtaskCount = 0; microtaskCount < 10; microtaskCount += 1) await null;
    saveTimesMs.push(performance.now() - startMs);
    await session.matches.runningMatch.journal.waitForWrites();
  }
  session.match.pause('Measured.');
  return { saveTimesMs, ticks: match.ticks, snapshot: JSON.stringify(match.snapshot.riders), charCount: JSON.stringify(match.toReplay()).length };
}`;

const fixture = await startBrowserFixture();
try {
  const { tv } = fixture;
  await tv.scanQrCode();
  const playResult = await tv.page.evaluate(
    `(${PLAY_SCRIPT})(${JSON.stringify([await createLongChart(), DURATION_MINUTES * 60 - 1])})`,
  );
  const saveTimesByMinute = { first: playResult.saveTimesMs.slice(0, 60), last: playResult.saveTimesMs.slice(-60) };
  for (const [name, saveTimesMs] of Object.entries(saveTimesByMinute)) {
    console.log(
      `a save in the ${name} minute: median ${getQuantile(saveTimesMs, 0.5).toFixed(2)} ms, p95 ${getQuantile(saveTimesMs, 0.95).toFixed(2)} ms`,
    );
  }
  const reloadedAtMs = performance.now();
  await tv.page.reload();
  await tv.getHeading('Paused').waitFor();
  const ticks = await tv.evaluateMatch((match) => match.ticks);
  const seconds = ((performance.now() - reloadedAtMs) / 1000).toFixed(1);
  const isRestored =
    ticks === playResult.ticks &&
    (await tv.evaluateMatch((match) => JSON.stringify(match.snapshot.riders))) === playResult.snapshot;
  console.log(
    `${playResult.charCount} characters and ${String(ticks)} ticks came back ${isRestored ? 'the same' : 'CHANGED'} in ${seconds} s`,
  );
  if (
    !isRestored ||
    Object.values(saveTimesByMinute).some((saveTimesMs) => getQuantile(saveTimesMs, 0.5) >= MAX_SAVE_MS)
  )
    process.exitCode = 1;
} finally {
  await fixture.close();
}
