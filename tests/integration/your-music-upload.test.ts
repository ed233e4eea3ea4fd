import { randomBytes } from 'node:crypto';
import { GameRegistry } from '@swingcast/display/registry/game-registry';
import { rhythm } from '@swingcast/games/rhythm';
import { describe, expect } from 'vitest';
import { test as base } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

/** The real library requires a browser, so this stub only records the files that it receives. */
const test = base.extend({
  received: async ({ task }, use) => use((task.meta.received = [])),
  registry: async ({ received }, use) => {
    const openLibrary = async () => ({
      title: 'Your music',
      importFiles: async (files) =>
        files[0].path === 'bad.mp3' ? 'bad.mp3 is not audio.' : void received.push(...files),
    });
    await use(
      new GameRegistry(
        [{ ...rhythm, library: { ...rhythm.library, load: async () => ({ createScreen: openLibrary }) } }],
        [],
      ),
    );
  },
});

describe.concurrent('uploading a song from a phone', () => {
  test('starts after the captain accepts, and completes although the phone is hidden during the transfer', async ({
    harness,
    received,
  }) => {
    const ada = await harness.join('Ada');
    const bo = await harness.join('Bo');
    const bytes = randomBytes(200_000);
    bo.link.hide();
    bo.link.offerFile(new File([bytes], '../Nuit 猫.mp3'));
    bo.link.show();
    await waitUntil(() => harness.title === 'Bo has a song' && ada.findWidget('Yes, add it'));
    expect([bo.findWidget('Yes, add it'), harness.session.fileOffers.current.receivedBytes]).toEqual([undefined, 0]);
    await ada.press('Yes, add it');
    await waitUntil(() => harness.session.fileOffers.current.receivedBytes > 0);
    bo.link.hide();
    bo.link.show();
    await waitUntil(() => received.length > 0);
    expect(received[0].path).toBe('.. Nuit 猫.mp3');
    expect(Buffer.from(await received[0].blob.arrayBuffer()).equals(bytes)).toBe(true);
    await waitUntil(() => bo.findWidget('Send a song')?.note === 'Sent. Watch the TV.');
  });

  test('shows on that phone why the library rejected it', async ({ harness }) => {
    const ada = await harness.join('Ada');
    ada.link.offerFile(new File(['x'], 'bad.mp3'));
    const findError = () => ada.link.pad.widgets.find(({ id }) => id === 'error');
    await waitUntil(findError);
    expect(findError().text).toMatch(/^bad.mp3 is not audio/i);
  });

  test('is refused if oversized or declined, and a pending offer does not block the captain’s upload', async ({
    harness,
    received,
  }) => {
    const ada = await harness.join('Ada');
    const bo = await harness.join('Bo');
    await ada.press('Your music');
    bo.link.offerFile(new File([new Uint8Array(15 * 2 ** 20 + 1)], 'big.wav'));
    await waitUntil(() => bo.findWidget('Send a song')?.note.includes('The limit is 15 MB'));
    bo.link.offerFile(new File(['x'], 'a.mp3'));
    await ada.press('No, thanks');
    await waitUntil(() => bo.findWidget('Send a song')?.note === 'Not this time.');
    bo.link.offerFile(new File(['x'], 'b.mp3'));
    await waitUntil(() => bo.findWidget('Send a song')?.note.includes('Try again in a moment'));
    ada.link.offerFile(new File(['x'], 'own.mp3'));
    await waitUntil(() => received.length > 0);
    expect([received.map(({ path }) => path), harness.session.fileOffers.current]).toEqual([['own.mp3'], undefined]);
  });
});
