// Points, awards and records are attributed to a profile, regardless of its phone or seat.
import { describe, expect } from 'vitest';
import {
  finishMatch,
  getLastRoundResults,
  getSignedRecords,
  sendPress,
  signName,
  startPartyRound,
  test,
} from './signature-game.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

async function playSoloMatch(harness, phone) {
  await harness.startGame(phone, 'signatures', 'Signatures');
  await signName(harness, phone);
  await finishMatch(harness, phone);
  await phone.press('All games');
}

async function leaveRoom(phone) {
  await phone.press('Leave the room', 'Yes, leave');
  await waitUntil(() => phone.link.endReason === 'left');
}

async function leaveMidMatch(phone, remainingPhone) {
  await phone.waitUntilPlaying();
  phone.pause();
  await leaveRoom(phone);
  await remainingPhone.press('Resume');
  await remainingPhone.waitUntilPlaying();
}

/** Creates a profile and device for Bo, who then leaves the room. */
async function createAbsentBo(harness) {
  const bo = await harness.join('Bo');
  await bo.openProfileMenu();
  await leaveRoom(bo);
  return bo;
}

describe.concurrent('a borrowed phone', () => {
  test.for(['I’m Bo', 'Someone new'])(
    'stays with the borrower after a reload and reverts when the owner rejoins: %s',
    async (choice, { harness }) => {
      await createAbsentBo(harness);
      const phone = await harness.join('Ada');
      await phone.openProfileMenu('Pass the phone on', choice, 'Done');
      await waitUntil(() => phone.name !== 'Ada');
      const borrower = phone.name;
      phone.reload();
      await waitUntil(() => phone.link.pad);
      expect(phone.name).toBe(borrower);
      await phone.rejoin('Ada', harness.code);
      expect(phone.name).toBe('Ada');
      await playSoloMatch(harness, phone);
      expect(getSignedRecords(harness)).toMatchObject({ Ada: ['Ada'], Bo: [] });
    },
  );

  test('reverts to its owner when the borrower joins on their own phone', async ({ harness }) => {
    const bo = await createAbsentBo(harness);
    const ada = await harness.join('Ada');
    await ada.openProfileMenu('Pass the phone on', 'I’m Bo', 'Done');
    await waitUntil(() => ada.name === 'Bo');
    await bo.rejoin('Bo', harness.code);
    expect(bo.name).toBe('Bo');
    await waitUntil(() => ada.name === 'Ada');
    expect(Object.keys(getSignedRecords(harness))).toEqual(['Bo', 'Ada']);
  });

  test('creates a new profile for a different name, which can move to a new phone once confirmed', async ({
    harness,
  }) => {
    const phone = await harness.join('Ada');
    await phone.rejoin('Cy', harness.code);
    expect(Object.keys(getSignedRecords(harness))).toEqual(['Ada', 'Cy']);
    const newPhone = await harness.join('Cy');
    expect(newPhone.name).toBe('Cy 2');
    await phone.press('Yes, Cy 2 is Cy');
    await waitUntil(() => phone.name === 'Ada' && newPhone.name === 'Cy');
  });

  test('stays with a borrower who leaves and joins again', async ({ harness }) => {
    await createAbsentBo(harness);
    const phone = await harness.join('Ada');
    await phone.openProfileMenu('Pass the phone on', 'I’m Bo');
    await leaveRoom(phone);
    await harness.loadTv();
    phone.link.join();
    await phone.waitUntilAnswered();
    expect(phone.name).toBe('Bo');
  });

  test('does not readmit a removed player', async ({ harness }) => {
    const [ada, bo, cy] = [await harness.join('Ada'), await harness.join('Bo'), await harness.join('Cy')];
    await ada.press('Settings', 'Players', 'Remove Bo', 'Yes, remove them');
    await waitUntil(() => bo.link.endReason === 'removed');
    await cy.openProfileMenu('Pass the phone on');
    await waitUntil(() => cy.findWidget('Someone new'));
    expect(cy.findWidget('I’m Bo')).toBeUndefined();
    expect(await cy.submitName('share', 'Bo')).toMatch(/^Bo was removed/);
  });

  test('reverts to its owner, who can still rejoin, when the borrower is removed', async ({ harness }) => {
    const [ada, phone] = [await harness.join('Ada'), await harness.join('Bo')];
    await phone.rejoin('Cy', harness.code);
    await ada.press('Settings', 'Players', 'Remove Cy', 'Yes, remove them');
    await waitUntil(() => phone.name === 'Bo');
    await phone.rejoin('Cy', harness.code);
    expect(phone.link.endReason).toBe('removed');
    await phone.rejoin('Bo', harness.code);
    expect([phone.link.status, phone.name]).toEqual(['seated', 'Bo']);
  });

  test('is distinguished from the phone of another player with the same name', async ({ harness }) => {
    const phones = [await harness.join('Ada'), await harness.join('Ada')];
    await phones[1].rejoin('Ada', harness.code);
    expect(phones.map(({ name }) => name)).toEqual(['Ada', 'Ada 2']);
  });
});

test.concurrent('a refused action shows its cause on that phone only, until the next action', async ({ harness }) => {
  await createAbsentBo(harness);
  const [ada, cy] = [await harness.join('Ada'), await harness.join('Cy')];
  const getError = ({ link }) => link.pad.widgets.find(({ id }) => id === 'error')?.text;
  harness.session.accessList.setLocked(true);
  await cy.openProfileMenu('Share this phone', 'Add Bo');
  await waitUntil(() => getError(cy));
  expect([getError(ada), getError(cy)]).toEqual([undefined, 'The room is locked.']);
  await cy.press('Back');
  await waitUntil(() => !getError(cy));
});

describe.concurrent('party scoring', () => {
  test("a new member does not inherit a departed player's match, and the departed player scores nothing", async ({
    harness,
  }) => {
    const phones = [
      await harness.join('Ada'),
      await harness.join('Bo'),
      await harness.join('Cy'),
      await harness.join('Di'),
    ];
    const [ada, bo] = phones;
    await startPartyRound(harness, phones);
    await signName(harness, bo);
    await leaveMidMatch(bo, ada);
    const eve = await harness.join('Eve');
    await eve.waitUntilPlaying();
    expect(eve.link.pad.widgets).toMatchObject([{ text: 'You are in the next match' }]);
    sendPress(eve, 'sign Eve');
    await finishMatch(harness, ada);
    await waitUntil(() => harness.party.rounds.length === 1);
    expect(getLastRoundResults(harness)).toEqual([
      ['Ada', 3],
      ['Cy', 3],
      ['Di', 3],
    ]);
    expect(getSignedRecords(harness)).toMatchObject({ Bo: [], Eve: [] });
  });

  test("a substitute gets the absent player's points, but neither gets the award or record", async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await startPartyRound(harness, [ada, bo]);
    const cy = await harness.join('Cy');
    bo.link.hide();
    await ada.press('Cy plays for Bo');
    await waitUntil(() => cy.findWidget('Finish'));
    await signName(harness, cy);
    await finishMatch(harness, ada);
    await waitUntil(() => harness.party.rounds.length === 1);
    expect(getLastRoundResults(harness)).toEqual([
      ['Ada', 3],
      ['Cy', 5],
    ]);
    expect(getSignedRecords(harness)).toMatchObject({ Bo: [], Cy: [] });
  });

  test('a bot retains its name, seat and points when a player leaves', async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await ada.press('Party');
    await ada.stepOption('Bots');
    await ada.press('Back');
    await startPartyRound(harness, [ada, bo]);
    await finishMatch(harness, ada);
    await bo.openProfileMenu();
    await leaveRoom(bo);
    await startPartyRound(harness, [ada]);
    await finishMatch(harness, ada);
    await waitUntil(() => harness.party.rounds.length === 2);
    const [firstRoundBot, secondRoundBot] = harness.party.rounds.map(({ places }) => places.at(-1).guest);
    expect(secondRoundBot).toEqual(firstRoundBot);
  });

  test('a round ended early by the leading captain has no winner and awards no points', async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await startPartyRound(harness, [ada, bo]);
    await signName(harness, ada);
    await ada.endMatch();
    await waitUntil(() => harness.party.rounds.length === 1);
    expect(getLastRoundResults(harness)).toEqual([
      ['Ada', 0],
      ['Bo', 0],
    ]);
  });
});

describe.concurrent('match results', () => {
  test('of a match ended early have no winner and record no win, best score, medal or rating', async ({ harness }) => {
    const [ada] = [await harness.join('Ada'), await harness.join('Bo')];
    await harness.startGame(ada, 'signatures', 'Signatures');
    await signName(harness, ada);
    await ada.endMatch();
    await waitUntil(() => ada.findWidget('Rematch'));
    expect(harness.title).toBe('Ended early');
    expect(harness.store.data.profiles).toMatchObject([
      { records: [{ wins: 0, bestScore: null }] },
      { records: [{ losses: 0 }] },
    ]);
    expect(harness.store.data.profiles[0].progress).toEqual({});
  });

  test("update ratings and award a medal once, and both appear in the next match's history", async ({ harness }) => {
    const [ada] = [await harness.join('Ada'), await harness.join('Bo')];
    await harness.startGame(ada, 'signatures', 'Signatures');
    const credits = [];
    for (const playedCount of [0, 1]) {
      if (playedCount > 0) await ada.press('Rematch');
      await signName(harness, ada);
      expect(harness.match.setup.players[0].history.played).toBe(playedCount);
      await finishMatch(harness, ada);
      credits.push(harness.session.matches.report.attributedResults);
    }
    expect(credits[0]).toMatchObject([
      { newMedals: [{ id: 'signed' }], rating: { before: 1000, after: 1020 } },
      { rating: { after: 980 } },
    ]);
    expect(credits[1][0]).toMatchObject({ newMedals: [], player: { history: { rating: 1020, earned: ['signed'] } } });
  });
});

describe.concurrent('profiles', () => {
  test('importing a backup with the same device and name merges it into the existing profile', async ({ harness }) => {
    const ada = await harness.join('Ada');
    await playSoloMatch(harness, ada);
    const [{ id }] = harness.store.data.profiles;
    const store = JSON.parse(JSON.stringify(harness.store.data).replaceAll(id, 'from another TV'));
    await harness.importBackup({ version: 1, store });
    await playSoloMatch(harness, ada);
    expect(harness.store.data.profiles).toMatchObject([{ name: 'Ada', records: [{ played: 3 }] }]);
  });

  test('importing a backup merges a profile with no matches into the one of the same name', async ({ harness }) => {
    const ada = await harness.join('Ada');
    const [profile] = harness.store.data.profiles;
    const store = { ...harness.store.data, devices: [], profiles: [{ ...profile, id: 'from another TV' }] };
    await harness.importBackup({ version: 1, store });
    expect(harness.store.data.profiles).toMatchObject([{ id: 'from another TV', name: 'Ada' }]);
    expect(harness.getMember(ada).profileId).toBe('from another TV');
  });

  test('profiles are merged and deleted only at the TV, after confirmation, and undo restores them', async ({
    harness,
  }) => {
    const ada = await harness.join('Adda');
    await playSoloMatch(harness, ada);
    await ada.rejoin('Ada', harness.code);
    const bo = await harness.join('Bo');
    await ada.press('Settings', 'Profiles', 'Adda');
    await waitUntil(() => ada.findWidget('Rename'));
    expect([ada.findWidget('Merge'), ada.findWidget('Delete')]).toEqual([undefined, undefined]);
    await harness.pressOnTv('Merge', 'Ada');
    await waitUntil(() => ada.findWidget('No, change nothing'));
    expect(ada.findWidget('Yes, merge them')).toBeUndefined();
    await harness.pressOnTv('Yes, merge them', 'Bo', 'Delete', 'No, change nothing');
    expect(getSignedRecords(harness)).toEqual({ Ada: ['Adda'], Bo: [] });
    await harness.pressOnTv('Delete', 'Yes, delete them');
    await waitUntil(() => bo.link.endReason === 'removed');
    await ada.rejoin('Ada', harness.code);
    expect([ada.name, getSignedRecords(harness)]).toEqual(['Ada', { Ada: ['Adda'] }]);
    await harness.pressOnTv('Undo', 'Bring back Bo', 'Undo', 'Split Adda from Ada');
    expect(getSignedRecords(harness)).toEqual({ Adda: ['Adda'], Ada: [], Bo: [] });
  });

  test('a hello with a former name gets the renamed profile only once confirmed, and rename rejects a duplicate or invisible name', async ({
    harness,
  }) => {
    const [bo, ada] = [await harness.join('Bo'), await harness.join('Adda')];
    const renameProfile = (name) => harness.session.profiles.rename(harness.getMember(ada).profileId, name);
    expect(() => renameProfile('bo')).toThrow('there is already a bo');
    expect(() => renameProfile('\u200b')).toThrow('a name needs');
    renameProfile('Ada');
    await ada.rejoin('Adda', harness.code);
    expect(ada.name).toBe('Adda');
    await bo.press('Yes, Adda is Ada');
    await waitUntil(() => ada.name === 'Ada');
  });
});

describe.concurrent('the captain', () => {
  test('is the earliest-joined member, regardless of seat', async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await ada.openProfileMenu();
    await leaveRoom(ada);
    const cy = await harness.join('Cy');
    expect([cy.link.identity, bo.link.identity]).toMatchObject([{ seat: 0, captain: false }, { captain: true }]);
  });

  test('delegates the menus while their phone is hidden, except for locking the room and removing players', async ({
    harness,
  }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await ada.press('Settings', 'Players');
    await ada.stepOption('Room');
    const widgetIds = [ada.findWidget('Room').id, ada.findWidget('Remove Ada').id];
    ada.link.hide();
    await waitUntil(() => bo.findWidget('Back'));
    expect(bo.link.pad.widgets.flatMap(({ label }) => label ?? [])).toEqual(['Back']);
    bo.link.sendGesture({ type: 'value', widget: widgetIds[0], value: 1 });
    sendPress(bo, widgetIds[1]);
    await bo.press('Back');
    await waitUntil(() => harness.title === 'Settings');
    expect((await harness.join('Cy')).link.endReason).toBe('locked');
  });

  test('cannot remove a player or end a match with a single or repeated tap', async ({ harness }) => {
    const [ada] = [await harness.join('Ada'), await harness.join('Bo'), await harness.join('Cy')];
    await harness.startGame(ada, 'signatures', 'Signatures');
    ada.pause();
    for (const label of ['End the match', 'Leave the room', 'Players', 'Remove Bo']) {
      await waitUntil(() => ada.findWidget(label));
      const { scene } = ada.link;
      const { id } = ada.findWidget(label);
      sendPress(ada, id);
      await waitUntil(() => ada.link.scene !== scene);
      sendPress(ada, id);
      if (label !== 'Players') sendPress(ada, 'no');
      await waitUntil(() => !ada.link.pad?.widgets.some((widget) => widget.id === 'no'));
    }
    expect([harness.title, harness.match.outcome, harness.session.members.all.length]).toEqual(['Players', null, 3]);
  });
});
