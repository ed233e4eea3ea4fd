import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { leaveMatch } from '@swingcast/tests/browser/stage.fixture';
import { startBrowserFixture } from '@swingcast/tests/browser/support/browser-fixture';
import { formatVerdict, printHeader, printRow } from '../report.ts';

const WARM_UP_COUNT = 5;
const MATCH_COUNT = 20;
/** Allows for compiled code, stored scores and variation in the textures painted per match. */
const MAX_GROWTH_RATIO = 1.1;

/** Runs in the page: starts a match from the menu item `label` and simulates 15 s of it at maximum speed. */
async function playShortMatch(label) {
  const { tv, media } = document.querySelector('tv-page');
  await tv.top
    .getItems()
    .find((item) => String(item.label) === label)
    .run();
  const { match } = tv.session.match;
  while (match.nowMs < 15_000 && !match.outcome) {
    match.advanceTo(match.nowMs + 500);
    media.presenter.draw(match.snapshot, match.nowMs, () => null);
  }
  tv.session.match.end();
  while (tv.session.match) await new Promise((resolve) => setTimeout(resolve, 10));
}

async function readMemoryUsage({ page }, cdp) {
  // Wait for playing sounds to end, since their buffers are retained until then.
  await sleep(1500);
  for (let pass = 0; pass < 2; pass += 1) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
  const { textures, buffers } = await page.evaluate(() => glCounts);
  return [usedSize / 1e6, backingStorageSize / 1e6, textures, buffers];
}

export async function measureMemory() {
  const preparePage = (page) => page.addInitScript({ path: join(import.meta.dirname, 'count-gl.js') });
  const fixture = await startBrowserFixture({
    tv: {
      reducedMotion: 'no-preference',
      frameGapMs: 0,
      query: '?renderer=webgl',
      viewport: { width: 640, height: 360 },
      prepare: preparePage,
    },
  });
  const { tv } = fixture;
  try {
    const cdp = await tv.page.context().newCDPSession(tv.page);
    printHeader(
      `After ${WARM_UP_COUNT}, ${WARM_UP_COUNT + MATCH_COUNT} and ${WARM_UP_COUNT + 2 * MATCH_COUNT} matches`,
      'Heap, MB',
      'Array buffers, MB',
      'Textures',
      'GPU buffers',
      `The last ${MATCH_COUNT}, at most`,
    );
    for (const title of ['Rally', 'Plinko', 'Rhythm Rail']) {
      await tv.page.getByRole('button', { name: title }).click();
      await tv.page.getByRole('button', { name: 'Start' }).waitFor();
      await tv.page.evaluate(() =>
        document.querySelector('tv-page').tv.session.updateBotSettings({ count: 4, skill: 0.9 }),
      );
      const playMatches = async (count, label = 'Rematch') => {
        for (let matchIndex = 0; matchIndex < count; matchIndex += 1) await tv.page.evaluate(playShortMatch, label);
      };
      await playMatches(1, 'Start');
      await playMatches(WARM_UP_COUNT - 1);
      const readings = [await readMemoryUsage(tv, cdp)];
      while (readings.length < 3) {
        await playMatches(MATCH_COUNT);
        readings.push(await readMemoryUsage(tv, cdp));
      }
      const [, before, after] = readings;
      const cells = before.map((_, index) => readings.map((reading) => Number(reading[index].toFixed(1))).join(', '));
      const isWithinLimit = before.every((value, index) => after[index] <= value * MAX_GROWTH_RATIO);
      printRow(title, ...cells, formatVerdict(`${MAX_GROWTH_RATIO}x`, isWithinLimit));
      await leaveMatch(tv);
    }
    if (fixture.errors.length > 0) throw new Error(fixture.errors[0]);
  } finally {
    await fixture.close();
  }
}
