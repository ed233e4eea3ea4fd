import { createRandom } from '@swingcast/sdk/engine/random';
import { english, extractMessages } from '@swingcast/shared/text';
import { describe } from 'vitest';
import { signatureListing, startPartyRound, test } from './signature-game.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const STEP_COUNT = 25;

/** The state as it is serialized, with the IDs and values of its messages. Countdowns run on, so they are left out. */
function captureState({ state }) {
  const partyProgress = state.partyProgress && { ...state.partyProgress, remainingSeconds: undefined };
  return JSON.parse(JSON.stringify({ ...state, partyProgress, messages: extractMessages(state) }));
}

/** Stops the party's countdown, so that no step ends between two captures. */
function stopCountdown({ party }) {
  if (party?.countdown) party.countdown.advance = () => {};
}

async function reloadTv(harness) {
  await harness.loadTv();
  stopCountdown(harness.session);
  await waitUntil(() => harness.session.members.all.every(({ present }) => present));
}

describe.concurrent('RoomState', () => {
  test.for([1, 2, 3, 4, 5, 6])(
    'is equal after a reload on every screen of random walk %i',
    async (seed, { harness, expect }) => {
      const random = createRandom(seed);
      await harness.join('Ada', { exactClock: false });
      await harness.join('Bo', { exactClock: false });
      // Excluded: items that leave the room or need a browser.
      const isSafe = ({ id, disabled, tvOnly }) =>
        !disabled &&
        (id !== 'yes' || harness.title.startsWith('End')) &&
        (!tvOnly || id === 'resume') &&
        !/^(language|bindings|saved-data|pairing|direct|replay)/.test(id);
      const visitedTitles = new Set();
      for (let step = 0; step < STEP_COUNT; step += 1) {
        const { tv, session } = harness;
        const member = random.pick(session.members.all);
        const items = [...(tv.top.getItems?.() ?? []), ...(tv.top.getMemberItems?.(member) ?? [])].filter(isSafe);
        // Primary items lead deeper, into matches and parties.
        const primaryItems = items.filter(({ tone }) => tone === 'primary');
        const item = random.pick(primaryItems.length > 0 && random.chance(0.5) ? primaryItems : items);
        await (item.type === 'button' ? item.run() : item.step(1));
        // The countdown is stopped, so the walk ends a vote itself.
        if (session.party?.step.kind === 'vote' && random.chance(0.5)) await session.party.selectGame(signatureListing);
        await waitUntil(() => !session.matches.loading);
        // A reload pauses a match, so the comparison starts from a paused one.
        if (session.match && random.chance(0.5)) session.match.end();
        session.match?.pause('Paused');
        await waitUntil(() => !session.match?.isOver);
        await tv.fetchRoutes();
        stopCountdown(session);
        await new Promise((resolve) => setImmediate(resolve));
        const [expectedState, expectedTitle] = [captureState(session), harness.title];
        await reloadTv(harness);
        expect(captureState(harness.session), `step ${step}, on ${expectedTitle}`).toEqual(expectedState);
        expect(harness.title).toBe(expectedTitle);
        visitedTitles.add(expectedTitle);
      }
      expect(visitedTitles.size).toBeGreaterThan(1);
    },
  );

  test('keeps an open question on the TV, and answering it still works', async ({ harness, expect }) => {
    const ada = await harness.join('Ada');
    await harness.join('Bo');
    await ada.press('Settings', 'Players', 'Remove Bo');
    await waitUntil(() => harness.title === 'Remove Bo?');
    await reloadTv(harness);
    expect(harness.tv.screens.map(({ title }) => english(title)).slice(1)).toEqual([
      'Settings',
      'Players',
      'Remove Bo?',
    ]);
    await harness.pressOnTv('Yes, remove them');
    expect(harness.session.members.all).toHaveLength(1);
  });

  test('keeps an open question on a phone', async ({ harness, expect }) => {
    const ada = await harness.join('Ada');
    await ada.openProfileMenu('Leave the room');
    await waitUntil(() => ada.findWidget('Yes, leave'));
    const previousPad = ada.link.pad;
    await reloadTv(harness);
    await waitUntil(() => ada.link.pad !== previousPad);
    await ada.press('Yes, leave');
    await expect.poll(() => ada.link.endReason).toBe('left');
  });

  test('keeps the Ready taps of a party', async ({ harness, expect }) => {
    const ada = await harness.join('Ada');
    const bo = await harness.join('Bo');
    await ada.press('Party', 'Start');
    await waitUntil(() => harness.session.party);
    await harness.session.party.selectGame(signatureListing);
    await bo.press('Ready');
    await waitUntil(() => harness.session.party.isReady(harness.getMember(bo)));
    await reloadTv(harness);
    expect(harness.session.party.isReady(harness.getMember(bo))).toBe(true);
    harness.session.party.markReady(harness.getMember(ada));
    await waitUntil(() => harness.match);
  });

  test('has no secret', async ({ harness, expect }) => {
    const ada = await harness.join('Ada');
    await startPartyRound(harness, [ada]);
    const { secret, ownerKey } = harness.session.link.claim;
    const serializedState = JSON.stringify(harness.session.state);
    for (const value of [secret, ownerKey, ada.link.ticket.secret]) expect(serializedState).not.toContain(value);
  });
});
