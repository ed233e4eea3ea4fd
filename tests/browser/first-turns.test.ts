// Checks that every game's first-turn prompt fits its box and covers no text, for 1 to 4 players.
import { BUILT_IN_SONGS } from '@swingcast/games/rhythm/music/originals';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { buildTvWithGame } from './support/game-in-page.ts';
import { findTextErrors, PSEUDO_TV } from './support/languages.ts';
import { drainStageErrors, playUntil, startManualClockMatch } from './support/manual-clock-match.ts';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];
const ALLOWED_UNTRANSLATED = [...NAMES, ...BUILT_IN_SONGS.map(({ title }) => title)];

const GAME_CASES = [
  ['rally', { mode: 'auto' }],
  ['rally', { mode: 'knockout' }],
  ['plinko', { mode: 'turns' }],
  ['plinko', { mode: 'rush' }],
  ['rhythm', { excerpt: true }],
  ['bowling', { lanes: 'together' }],
  ['bowling', { lanes: 'turns' }],
  ['darts', {}],
  ['tap-along', {}],
];

let room, tv;
beforeAll(async () => {
  const { pages, remove } = await buildTvWithGame('examples/darts/index.ts');
  room = await startBrowserFixture({ tv: PSEUDO_TV, relay: { pages } });
  tv = room.tv;
  await tv.updateSettings({ largerText: true });
  return remove;
});
afterAll(() => room.close());

const isPrompting = (match) =>
  match.nowMs > 400 &&
  window.manualMatch.matchSession.slots.some(({ seat }) => window.manualMatch.matchSession.getPrompt(seat));

describe.each([1, 2, 3, 4])('first-turn prompt with %i players', (playerCount) => {
  beforeAll(() => room.join(NAMES[playerCount - 1], playerCount % 2 ? 'touch' : 'motion'));

  test.each(GAME_CASES)('fits in %s with options %j', async (gameId, options) => {
    await startManualClockMatch(tv, gameId, { options });
    await playUntil(tv, isPrompting);
    await tv.page.locator('.turn-prompt').first().waitFor();
    const errors = [...(await drainStageErrors(tv)), ...(await findTextErrors(tv, ALLOWED_UNTRANSLATED))];
    await saveScreenshot(tv, `first-turn-${[gameId, ...Object.values(options)].join('-')}-${playerCount}`);
    // Also check the countdown in Darts.
    if (gameId === 'darts')
      await playUntil(tv, ({ snapshot }) => snapshot.turn.darts.length > 0 || snapshot.phase !== 'aiming');
    expect([...errors, ...(await drainStageErrors(tv))]).toEqual([]);
    expect(room.errors).toEqual([]);
  });
});
