import { expect } from 'vitest';
import { SERVE_GESTURE, test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

test.concurrent.for(['shouldRefuse', 'shouldStall'])(
  'four phones finish a match over polling when the proxy’s %s matches the WebSocket upgrade',
  async (failureMode, { harness }) => {
    const phones = [];
    for (const name of ['Ada', 'Bo', 'Cy', 'Di']) {
      const phone = await harness.join(name);
      phone.proxy[failureMode] = (text) => /^upgrade: websocket/im.test(text);
      phone.reload();
      await waitUntil(() => phone.link.pad);
      phones.push(phone);
    }
    await harness.startGame(phones[0], 'rally', 'Rally', { knockUp: false });
    const { match } = harness;
    for (const remainingLives of [2, 1, 0]) {
      await waitUntil(() => {
        if (match.snapshot.phase === 'serve') phones[match.snapshot.turn].link.sendGesture(SERVE_GESTURE);
        return match.snapshot.team.lives <= remainingLives;
      });
    }
    await waitUntil(() => phones[0].findWidget('Rematch'));
    expect(phones.map(({ link }) => link.transport)).toEqual(Array(4).fill('polling'));
    expect(match.outcome.results).toHaveLength(4);
  },
);
