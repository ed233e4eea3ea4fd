// Admission by token, network or approval, and the use of a profile from another phone.
import { describe, expect } from 'vitest';
import { getSignedRecords, test } from './signature-game.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

/** The relay treats a proxied client as remote. */
const REMOTE_SOCKET = { extraHeaders: { 'x-forwarded-for': '203.0.113.7' } };

const joinRemotely = (harness, name, ticket = {}) => harness.join(name, { socket: REMOTE_SOCKET, ticket });
const joinAs = (harness, name) => harness.join(name, { ticket: { profile: harness.findProfile(name).id } });
const listPlayers = (phone, fields = {}) => phone.sendPageRequest({ type: 'list-players', ...fields }, 'players');
const getNames = (players) => players.map(({ name }) => name);
const getPendingCount = (harness) => harness.session.approvals.answerable.length;

async function waitForRefusal({ link }) {
  await waitUntil(() => link.endReason, 'a refusal');
  return link.refusalCause ?? link.endReason;
}

async function createAbsentPlayer(harness, name) {
  const phone = await harness.join(name);
  await phone.openProfileMenu('Leave the room', 'Yes, leave');
  await waitForRefusal(phone);
  return phone;
}

function backdateRequests(harness, minutes) {
  for (const request of harness.session.state.guestList.requests) request.createdAt -= minutes * 60_000;
}

describe.concurrent('a remote phone', () => {
  test('is seated at once with the join token, and waits with a wrong one', async ({ harness }) => {
    const { joinToken } = harness.session.link;
    expect((await joinRemotely(harness, 'Ada', { token: joinToken })).name).toBe('Ada');
    expect((await joinRemotely(harness, 'Mal', { token: joinToken.slice(1) })).link.status).toBe('waiting');
    expect(JSON.stringify(harness.session.state)).not.toContain(joinToken);
  });

  test('with a typed code is seated once the captain approves, even after a TV reload', async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    const cy = await joinRemotely(harness, 'Cy');
    const { requests } = harness.session.state.guestList;
    await waitUntil(() => ada.findWidget('Allow'));
    expect(ada.link.pad.widgets[0].text).toBe('“Cy” asks to join from another network.');
    bo.link.sendGesture({ type: 'press', widget: ada.findWidget('Allow').id });
    await bo.openProfileMenu('Done');
    const { scene } = ada.link;
    await harness.loadTv();
    expect(harness.session.state.guestList.requests).toEqual(requests);
    await waitUntil(() => ada.link.scene !== scene);
    await ada.press('Allow');
    await waitUntil(() => cy.name === 'Cy');
    await cy.rejoin('Cy', harness.code);
    expect(cy.name).toBe('Cy');
  });

  test('receives nothing about the room, and leaves nothing in it, until it is approved', async ({ harness }) => {
    const ada = await harness.join('Ada');
    const mal = await joinRemotely(harness, 'Mal');
    expect(await listPlayers(mal)).toEqual({ type: 'players', known: [], others: [] });
    expect(Object.keys(await mal.sendPageRequest({ type: 'hopping', name: 'Mal' }, 'pong')).sort()).toEqual([
      'clock',
      'sentMs',
      'tvMs',
      'type',
    ]);
    expect(await mal.sendPageRequest({ type: 'move-request' }, 'refused')).toMatchObject({ reason: 'declined' });
    expect(await mal.submitName('share', 'Eve')).toMatch(/has no seat/);
    await ada.press('Decline');
    expect(await waitForRefusal(mal)).toBe('declined');
    expect([harness.session.namesAtWarning, harness.session.moveRequests.pending]).toEqual([[], null]);
    expect(getSignedRecords(harness)).toEqual({ Ada: [] });
  });

  test('is refused with no prompt after three unapproved requests, until they expire', async ({ harness }) => {
    const strangers = [];
    for (const name of ['A', 'B', 'C', 'D']) strangers.push(await joinRemotely(harness, name));
    expect([await waitForRefusal(strangers[3]), getPendingCount(harness)]).toEqual(['busy', 3]);
    expect((await joinRemotely(harness, 'Ada', { token: harness.session.link.joinToken })).name).toBe('Ada');
    backdateRequests(harness, 6);
    expect(await Promise.all(strangers.slice(0, 3).map(waitForRefusal))).toEqual(Array(3).fill('unanswered'));
    expect([await waitForRefusal(await joinRemotely(harness, 'E')), getPendingCount(harness)]).toEqual(['busy', 0]);
    backdateRequests(harness, 10);
    await waitUntil(() => harness.session.state.guestList.requests.length === 0);
    expect((await joinRemotely(harness, 'F')).link.status).toBe('waiting');
  });

  test('is refused with no prompt by a locked room', async ({ harness }) => {
    harness.session.accessList.setLocked(true);
    expect([await waitForRefusal(await joinRemotely(harness, 'Mal')), getPendingCount(harness)]).toEqual(['locked', 0]);
  });
});

describe.concurrent('a profile from another phone', () => {
  test('is approved by its owner, whose seat then moves', async ({ harness }) => {
    const [, bo, cy] = [await harness.join('Ada'), await harness.join('Bo'), await harness.join('Cy')];
    const newPhone = await joinAs(harness, 'Bo');
    await cy.openProfileMenu();
    await waitUntil(() => cy.findWidget('Done'));
    expect([newPhone.link.status, cy.findWidget('Allow')]).toEqual(['waiting', undefined]);
    await bo.press('Allow');
    await waitUntil(() => newPhone.name === 'Bo');
    expect([newPhone.link.identity.seat, await waitForRefusal(bo)]).toEqual([1, 'moved']);
    bo.link.join();
    expect(await waitForRefusal(bo)).toBe('moved');
  });

  test('is not seated or linked if the captain declines', async ({ harness }) => {
    await createAbsentPlayer(harness, 'Bo');
    const ada = await harness.join('Ada');
    const mal = await joinAs(harness, 'Bo');
    await ada.press('Decline');
    expect(await waitForRefusal(mal)).toBe('declined');
    const { known, others } = await listPlayers(mal);
    expect([known, getNames(others)]).toEqual([[], ['Ada', 'Bo']]);
  });

  test('needs approval for its first loan only, and a refusal shows on the requesting phone', async ({ harness }) => {
    await createAbsentPlayer(harness, 'Bo');
    const [ada, cy] = [await harness.join('Ada'), await harness.join('Cy')];
    await cy.openProfileMenu('Pass the phone on', 'I’m Bo');
    await ada.press('Decline');
    await waitUntil(() => cy.findWidget('I’m Bo').note === 'Not this time.' && !ada.findWidget('Allow'));
    expect(cy.name).toBe('Cy');
    await cy.press('I’m Bo');
    await ada.press('Allow');
    await cy.press('Pass the phone on', 'I’m Cy', 'Share this phone', 'Add Bo');
    await waitUntil(() => cy.findWidget('Bo'));
    expect(getNames((await listPlayers(cy)).known)).toEqual(['Cy', 'Bo']);
  });

  test('is not restored by its phone after it is deleted', async ({ harness }) => {
    const bo = await harness.join('Bo', { ticket: { profile: 'b0'.repeat(16) } });
    harness.session.membership.deleteProfile('b0'.repeat(16));
    expect(await waitForRefusal(bo)).toBe('deleted');
    bo.link.join();
    expect([await waitForRefusal(bo), harness.store.data.profiles]).toEqual(['deleted', []]);
  });
});

describe.concurrent('a new player', () => {
  test("with the name of the phone's owner is a separate person", async ({ harness }) => {
    const phone = await harness.join('Sam');
    await phone.rejoinAs({ name: 'Sam' }, harness.code);
    phone.reload();
    await phone.waitUntilAnswered();
    expect([phone.name, getNames((await listPlayers(phone)).known)]).toEqual(['Sam 2', ['Sam', 'Sam 2']]);
  });

  test('is created once if the name page repeats its request, and not at all if the name is refused', async ({
    harness,
  }) => {
    const phone = await harness.join('Ada');
    const profileId = 'c1'.repeat(16);
    expect(await phone.submitName('share', 'ADA', profileId)).toBe('Ada is already here.');
    expect(await phone.submitName('share', '\u200b', profileId)).toMatch(/^A name needs/);
    for (let count = 0; count < 2; count += 1) expect(await phone.submitName('share', 'Cy', profileId)).toBeUndefined();
    expect(Object.keys(getSignedRecords(harness))).toEqual(['Ada', 'Cy']);
  });

  test('receives a player list that fits one payload, among many profiles with the longest names', async ({
    harness,
  }) => {
    const phone = await harness.join('Ada');
    const { device } = harness.getMember(phone);
    for (let index = 0; index < 100; index += 1) {
      const profileId = String(index).padStart(64, '0');
      harness.store.append({ type: 'create-profile', profileId, name: `${index}${'👩🏽‍❤️‍💋‍👨🏿'.repeat(13)}`, avatar: 0 });
      if (index < 20) harness.store.append({ type: 'link-device', device, profileId, typedName: '' });
    }
    const { known, others } = await listPlayers(phone);
    expect([known[0].name, known.length, others.length]).toEqual(['Ada', 8, 36]);
  });
});
