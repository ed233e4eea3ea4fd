import { describe, expect } from 'vitest';
import { sendPress } from './signature-game.fixture.ts';
import { test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

describe.concurrent('a player on a shared phone', () => {
  async function addSharedPlayer(phone, name) {
    await phone.openProfileMenu('Share this phone');
    expect(await phone.submitName('share', name)).toBeUndefined();
    await waitUntil(() => phone.findWidget(name));
    await phone.press('Back', 'Done');
  }

  test('takes turns in Plinko and gets a separate record', async ({ harness }) => {
    const phone = await harness.join('Ada');
    await addSharedPlayer(phone, 'Cy');
    await harness.startGame(phone, 'plinko', 'Plinko', { rounds: 1 });
    const { match } = harness;
    const promptedNames = new Set();
    await waitUntil(
      () => {
        for (const { profileId } of harness.session.matches.sharedPhones?.newHolders ?? [])
          promptedNames.add(harness.session.profiles.find(profileId).name);
        if (phone.findWidget('Drop')) {
          phone.link.sendGesture({ type: 'value', widget: 'aim', value: phone.name === 'Ada' ? 0.1 : 0.8 });
          sendPress(phone, 'drop');
        }
        return !harness.match;
      },
      'the match is over',
      110_000,
    );
    expect(promptedNames).toContain('Cy');
    const aims = match
      .toReplay()
      .entries.flatMap(({ input }) => (input?.gesture.type === 'value' ? `${input.seat} ${input.gesture.value}` : []));
    expect(aims).toEqual(expect.arrayContaining(['0 0.1', '1 0.8']));
    expect(harness.store.data.profiles).toMatchObject(
      match.outcome.results.map(({ score }, seat) => ({
        name: ['Ada', 'Cy'][seat],
        records: [{ game: 'plinko', played: 1, bestScore: score }],
      })),
    );
  });

  test('is excluded from Rally, plays Bowling in turns and can move to a separate phone', async ({ harness }) => {
    const phone = await harness.join('Ada');
    await addSharedPlayer(phone, 'Cy');
    await harness.startGame(phone, 'rally', 'Rally');
    expect(harness.match.setup.players.map(({ name }) => name)).toEqual(['Ada']);
    await phone.endMatch();
    await phone.press('All games', 'Bowling', 'Play in turns', 'Start');
    await phone.waitUntilPlaying();
    expect(harness.match.setup.players.map(({ name }) => name)).toEqual(['Ada', 'Cy']);
    const separatePhone = await harness.join('Cy', { ticket: { profile: harness.findProfile('Cy').id } });
    phone.pause();
    await phone.press('Allow');
    await waitUntil(() => separatePhone.name);
    expect([separatePhone.link.identity, harness.session.members.all.length]).toMatchObject([
      { name: 'Cy', seat: 1 },
      2,
    ]);
  });

  test('becomes its holder by joining on it, and stays out once removed', async ({ harness }) => {
    const phone = await harness.join('Ada');
    await addSharedPlayer(phone, 'Cy');
    await phone.rejoinAs(harness.findProfile('Cy'), harness.code);
    expect([phone.name, harness.session.members.all.length]).toEqual(['Cy', 2]);
    await phone.rejoinAs(harness.findProfile('Ada'), harness.code);
    await phone.press('Settings', 'Players', 'Remove Cy', 'Yes, remove them');
    await waitUntil(() => phone.findWidget('Let Cy back in'));
    await phone.rejoinAs(harness.findProfile('Cy'), harness.code);
    expect(phone.link.endReason).toBe('removed');
  });

  test('is removed when the phone leaves the room', async ({ harness }) => {
    const phone = await harness.join('Ada');
    await addSharedPlayer(phone, 'Mary-Jo');
    await phone.openProfileMenu('Leave the room', 'Yes, leave');
    await waitUntil(() => phone.link.endReason === 'left');
    expect(harness.session.members.all).toEqual([]);
  });
});
