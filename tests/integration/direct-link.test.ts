// Tests both phone-to-TV transports, with real relay sockets and an in-memory direct link.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '@swingcast/sdk/engine';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { finishMatch, sendPress, signName, test } from './signature-game.fixture.ts';
import { getNotices } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const getSignatures = (harness) => harness.match.snapshot.names[0];

async function startDirectMatch(harness) {
  const ada = await harness.join('Ada', { direct: true });
  await waitUntil(() => ada.link.transport === 'direct');
  await harness.startGame(ada, 'signatures', 'Signatures');
  return ada;
}

test.concurrent(
  'a match finishes over the direct link while the relay is down, and the socket reconnects without a status change',
  async ({ harness }) => {
    const ada = await startDirectMatch(harness);
    await waitUntil(() => harness.getMember(ada).link?.path === 'direct');
    const statuses = new Set();
    ada.link.options.onChange = () => statuses.add(ada.link.status);
    await harness.restartRelay(async () => {
      await waitUntil(() => harness.session.link.state.status === 'offline');
      await signName(harness, ada);
      expect(getNotices(harness)).toEqual([]);
      await finishMatch(harness, ada);
      await ada.press('Rematch');
      await ada.waitUntilPlaying();
    });
    await waitUntil(
      () =>
        ada.link.relay.transport && harness.session.link.state.status === 'hosting' && ada.link.relayState === 'open',
    );
    harness.peerNetwork.isPartitioned = true;
    await signName(harness, ada);
    expect(statuses).toEqual(new Set(['seated']));
  },
);

test.concurrent('an interrupted direct link reconnects with no lost gesture and no pause', async ({ harness }) => {
  const ada = await startDirectMatch(harness);
  harness.peerNetwork.isPartitioned = true;
  await signName(harness, ada);
  await waitUntil(() => ada.link.transport !== 'direct');
  await signName(harness, ada);
  harness.peerNetwork.isPartitioned = false;
  await waitUntil(() => ada.link.transport === 'direct');
  await signName(harness, ada);
  expect([getSignatures(harness).length, getNotices(harness)]).toEqual([3, []]);
});

test.concurrent(
  'a reloaded TV receives no duplicate gesture, and a phone with both transports down is marked away',
  async ({ harness }) => {
    const ada = await startDirectMatch(harness);
    harness.peerNetwork.getDeliveryDelaysMs = () => [];
    ada.link.outbox.acknowledge = () => {};
    await signName(harness, ada);
    harness.peerNetwork.getDeliveryDelaysMs = () => [0];
    await harness.loadTv();
    await ada.press('Resume');
    await ada.waitUntilPlaying();
    await waitUntil(() => ada.link.transport === 'direct');
    expect(getSignatures(harness)).toEqual(['Ada']);
    harness.peerNetwork.isPartitioned = true;
    ada.proxy.blackholeConnections();
    await waitUntil(() => harness.title === 'Wake your phone, Ada');
  },
);

test.concurrent(
  'opens no direct link while the TV disables it, and delivers a removal over the direct link',
  async ({ harness }) => {
    harness.peerNetwork.isOn = false;
    const ada = await harness.join('Ada', { direct: true });
    expect(ada.link.direct.attemptId).toBe(0);
    harness.peerNetwork.isOn = true;
    await waitUntil(() => ada.link.transport === 'direct');
    ada.proxy.blackholeConnections();
    harness.session.membership.banMember(harness.getMember(ada));
    await waitUntil(() => ada.link.endReason === 'removed');
  },
);

test.concurrent(
  'delivers gestures exactly once and in order despite loss, duplication, reordering and transport changes',
  async ({ harness }) => {
    const ada = await startDirectMatch(harness);
    const stepArbitrary = fc.record({
      waitMs: fc.nat(12),
      networkEvent: fc.constantFrom('none', 'none', 'none', 'none', 'partition', 'restore', 'reconnect'),
    });
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(stepArbitrary, { minLength: 40, maxLength: 40 }),
      async (seed, steps) => {
        const random = createRandom(seed);
        harness.peerNetwork.getDeliveryDelaysMs = () =>
          Array.from({ length: random.pick([0, 0, 1, 1, 2, 3]) }, () => random.between(0, 150));
        ada.proxy.getDelayMs = () => random.between(0, 60);
        const initialCount = getSignatures(harness).length;
        const sentNames = [];
        for (const [index, { waitMs, networkEvent }] of steps.entries()) {
          if (networkEvent === 'partition' || networkEvent === 'restore')
            harness.peerNetwork.isPartitioned = networkEvent === 'partition';
          if (networkEvent === 'reconnect' && index % 8 === 0) ada.proxy.destroyConnections();
          await waitUntil(() => ada.link.status === 'seated');
          sentNames.push(String(index));
          sendPress(ada, `sign ${index}`);
          await sleep(waitMs);
        }
        harness.peerNetwork.isPartitioned = false;
        await waitUntil(
          () => getSignatures(harness).length >= initialCount + sentNames.length && ada.link.outbox.isEmpty,
        );
        expect(getSignatures(harness).slice(initialCount)).toEqual(sentNames);
      },
    );
    // Force the clock to report running: this test checks ordering, not the handling of gestures during a pause.
    harness.session.match.clock.toMatchTime = () => ({ matchMs: 0, running: true });
    await fc.assert(property, { seed: 5, numRuns: 6, endOnFailure: true });
  },
);
