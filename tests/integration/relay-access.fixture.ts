// Test suites shared by the single-relay and the multi-relay (shared store) configurations.
import { deriveDeviceId } from '@swingcast/relay/rooms/ids';
import type { Limits } from '@swingcast/relay/server/limits';
import { expect, test } from 'vitest';
import { type Client, connectClient, createSecret, expectExchange, hostRoom, joinRoom } from './relay.fixture.ts';

/** Returns three relay URLs, which may be identical. */
type OpenRelays = (limits?: Partial<Limits>) => Promise<string[]>;

async function getEntryMethod(tv: Client, phone: { id: string }) {
  const findJoinEvent = () => tv.getReceived('phone-joined').findLast(([id]) => id === phone.id);
  await expect.poll(() => findJoinEvent()).toBeDefined();
  return findJoinEvent()![2] ?? 'code';
}

/** Sends `members` and waits until the relay has processed it. */
async function sendMembers(tv: Client, ...secrets: string[]) {
  tv.socket.emit('members', secrets.map(deriveDeviceId));
  await tv.sendRequest('join', 'a round trip');
}

async function disconnectPhone(tv: Client, phone: Client & { id: string }) {
  phone.socket.close();
  await expect.poll(() => tv.getReceived('phone-left')).toContainEqual([phone.id]);
}

const joinPhones = (count: number, url: string, target: object) =>
  Promise.all(Array.from({ length: count }, () => joinRoom(url, target)));

function sendPings({ socket }: Client, count: number) {
  for (let sentCount = 0; sentCount < count; sentCount++) socket.emit('to-tv', 'ping');
}

export function testRoomAccess(openRelays: OpenRelays) {
  test("phone-joined marks a phone as remote unless it has the TV's address, also for a reloaded TV", async () => {
    const [urlA, urlB, urlC] = await openRelays();
    const tv = await hostRoom(urlA);
    const nearbyPhone = await joinRoom(urlB, { code: tv.code });
    const proxiedPhone = await joinRoom(urlB, { code: tv.code }, { extraHeaders: { via: '1.1 proxy' } });
    const getNetworks = async (client: Client) =>
      Object.fromEntries((await client.waitForEvents('phone-joined', 2)).map((values) => [values[0], values[3]]));
    const expectedNetworks = { [nearbyPhone.id]: undefined, [proxiedPhone.id]: 'remote' };
    expect(await getNetworks(tv)).toEqual(expectedNetworks);
    expect(await getNetworks(await hostRoom(urlC, { secret: tv.secret }))).toEqual(expectedNetworks);
  });

  test('phone-joined marks a device as id-only unless it has previously supplied the code', async () => {
    const [urlA, urlB, urlC] = await openRelays();
    const tv = await hostRoom(urlA);
    const idOnlyPhone = await joinRoom(urlB, { roomId: tv.roomId });
    const landingPage = await joinRoom(urlB, { code: tv.code });
    expect([await getEntryMethod(tv, idOnlyPhone), await getEntryMethod(tv, landingPage)]).toEqual(['id-only', 'code']);
    await disconnectPhone(tv, landingPage);
    expect(await getEntryMethod(tv, await joinRoom(urlC, { secret: landingPage.secret, roomId: tv.roomId }))).toBe(
      'code',
    );

    tv.socket.close();
    await idOnlyPhone.waitForEvents('tv-left');
    const unannouncedPhone = await joinRoom(urlB, { code: tv.code });
    unannouncedPhone.socket.close();
    const playPage = await joinRoom(urlC, { secret: unannouncedPhone.secret, roomId: tv.roomId });
    const reloadedTv = await hostRoom(urlA, { secret: tv.secret });
    expect([await getEntryMethod(reloadedTv, idOnlyPhone), await getEntryMethod(reloadedTv, playPage)]).toEqual([
      'id-only',
      'code',
    ]);
  });

  test('an exclusive host with ownerKey reclaims the room and excludes a TV that has only the secret', async () => {
    const [urlA, urlB, urlC] = await openRelays();
    const ownerKey = createSecret();
    const ownerTv = connectClient(urlA);
    const { secret, roomId, code, joinToken } = await ownerTv.sendRequest('host', { ownerKey });
    const phone = await joinRoom(urlC, { code });
    const otherTv = connectClient(urlB);
    expect(await otherTv.sendRequest('host', { secret })).toEqual({
      ok: true,
      roomId,
      code,
      joinToken,
      site: expect.anything(),
    });
    await ownerTv.waitForEvents('replaced');

    const reclaimedTv = await hostRoom(urlA, { ownerKey, exclusive: true });
    await otherTv.waitForEvents('replaced');
    const expectHostRejected = async (url: string) =>
      expect(await connectClient(url).sendRequest('host', { secret })).toEqual({
        ok: false,
        error: 'room-open',
        roomId,
      });
    await Promise.all([urlA, urlB].map(expectHostRejected));
    expect((await hostRoom(urlB, { ownerKey: secret })).roomId).not.toBe(roomId);
    await getEntryMethod(reclaimedTv, phone);
    await expectExchange(reclaimedTv, phone);
    reclaimedTv.socket.close();
    await phone.waitForEvents('tv-left');
    await expectHostRejected(urlC);

    await hostRoom(urlC, { ownerKey });
    expect((await hostRoom(urlA, { secret })).roomId).toBe(roomId);
  });

  test('a socket retains one device id regardless of the secrets it sends', async () => {
    const [urlA, urlB] = await openRelays();
    const tv = await hostRoom(urlA);
    const phone = await joinRoom(urlB, { code: tv.code });
    await phone.sendRequest('host', { secret: createSecret() });
    for (const target of [{ code: tv.code }, { roomId: tv.roomId }])
      await phone.sendRequest('join', { secret: createSecret(), ...target });
    const devices = (await tv.waitForEvents('phone-joined', 3)).map(([, device]) => device);
    expect(new Set(devices)).toEqual(new Set([deriveDeviceId(phone.secret)]));
  });
}

export function testRateLimits(openRelays: OpenRelays) {
  test("responses to unseated phones do not count against the TV's rate limit, but unsolicited messages do", async () => {
    const [urlA, urlB] = await openRelays({ tvMessagesPerSecond: 5 });
    const tv = await hostRoom(urlA);
    const player = await joinRoom(urlB, { code: tv.code });
    const unseatedPhones = await joinPhones(5, urlB, { roomId: tv.roomId });
    for (const unseatedPhone of unseatedPhones) sendPings(unseatedPhone, 60);
    const pings = await tv.waitForEvents('from-phone', 300);
    // Respond as a TV would after a freeze: in one burst, partly to closed connections.
    await disconnectPhone(tv, unseatedPhones[0]);
    for (const [id] of pings) tv.socket.emit('to-phone', id, 'refused').emit('dismiss', id);
    await expectExchange(tv, player);

    for (let sentCount = 0; sentCount < 1500; sentCount++) tv.socket.emit('to-phone', 'nobody', '');
    await player.waitForEvents('tv-left');
  });

  test('after a members event, disconnects a flooding non-member but not a flooding member', async () => {
    const [urlA, urlB] = await openRelays();
    const tv = await hostRoom(urlA);
    const [player, newPhone, ...unseatedPhones] = await joinPhones(4, urlB, { code: tv.code });
    await sendMembers(tv, player.secret);
    for (const phone of [player, ...unseatedPhones]) sendPings(phone, 600);
    sendPings(newPhone, 30);
    await Promise.all(unseatedPhones.map((unseatedPhone) => unseatedPhone.waitForEvents('disconnect')));
    for (const phone of [player, newPhone]) await expectExchange(tv, phone);
    expect(tv.getReceived('from-phone').filter(([id]) => id === player.id)).toHaveLength(601);

    // The limit does not apply until the next TV reports its members.
    const reloadedTv = await hostRoom(urlA, { secret: tv.secret });
    await getEntryMethod(reloadedTv, newPhone);
    sendPings(newPhone, 300);
    await expectExchange(reloadedTv, newPhone);
  });

  test('applies the phone rate limit to a socket that hosts and then joins', async () => {
    const [urlA, urlB] = await openRelays({ phoneMessagesPerSecond: 10 });
    const tv = await hostRoom(urlA);
    const misbehavingClient = await hostRoom(urlB);
    await misbehavingClient.sendRequest('join', { secret: createSecret(), code: tv.code });
    sendPings(misbehavingClient, 400);
    await tv.waitForEvents('phone-left');
    expect(tv.getReceived('from-phone').length).toBeLessThan(400);
  });
}

export function testRoomCapacity(openRelays: OpenRelays) {
  test("admits eight members to a room full of active non-members or one member's duplicate sockets", async () => {
    const [urlA, urlB, urlC] = await openRelays({ phonesPerRoom: 8 });
    const tv = await hostRoom(urlA);
    const secrets = Array.from({ length: 8 }, createSecret);
    await sendMembers(tv, ...secrets);
    for (const nonMember of await joinPhones(4, urlC, { code: tv.code })) await expectExchange(tv, nonMember);
    await joinPhones(3, urlC, { secret: secrets[0], roomId: tv.roomId });
    await joinRoom(urlB, { roomId: tv.roomId });

    const members = [];
    for (const secret of secrets) members.push(await joinRoom(urlC, { secret, roomId: tv.roomId }));
    for (const member of members) await expectExchange(tv, member);
  });

  test('admits a phone with the code to a room full of active id-only phones', async () => {
    const [urlA, urlB] = await openRelays({ phonesPerRoom: 2 });
    const tv = await hostRoom(urlA);
    for (const unseatedPhone of await joinPhones(2, urlB, { roomId: tv.roomId }))
      await expectExchange(tv, unseatedPhone);
    await expectExchange(tv, await joinRoom(urlB, { code: tv.code }));
  });
}
