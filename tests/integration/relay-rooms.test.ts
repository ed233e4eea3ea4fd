import { MAX_TV_PAYLOAD_CHARS } from '@swingcast/shared/protocol';
import { describe, expect, test } from 'vitest';
import {
  connectClient,
  createSecret,
  expectExchange,
  getMetric,
  hostRoom,
  joinRoom,
  openRelay,
  sendRawRequest,
} from './relay.fixture.ts';

describe.each(['websocket', 'polling'])('forwarding over %s', (transport) => {
  const options = { transports: [transport] };

  test('announces an HTTPS phone to an HTTP TV and delivers a burst complete and in order', async () => {
    const relay = await openRelay();
    const tv = await hostRoom(relay.url, {}, options);
    const phone = await joinRoom(relay.secureUrl, { code: tv.code }, options);
    // Equivalent to six seconds of pose and two-stick messages buffered by a stall.
    const burst = Array.from({ length: 6 * 140 }, (_, index) => `{"n":${index},"text":"\\"é\u2028😀\n"}`);
    for (const payload of burst) phone.socket.emit('to-tv', payload);

    expect(await tv.waitForEvents('from-phone', burst.length)).toEqual(burst.map((payload) => [phone.id, payload]));
    expect(tv.events[0]).toEqual(['phone-joined', phone.id, expect.stringMatching(/^[0-9a-f]{32}$/)]);
    expect(phone.tvPresent).toBe(true);
  });

  test('delivers megabytes of maximum-size TV payloads, including a fully escaped one', async () => {
    const relay = await openRelay();
    const tv = await hostRoom(relay.url, {}, options);
    const phone = await joinRoom(relay.url, { code: tv.code }, options);
    const payloads = [...Array(300).fill('x'), '\u0001'].map((char) => char.repeat(MAX_TV_PAYLOAD_CHARS));
    for (const payload of payloads) tv.socket.emit('to-phone', phone.id, payload);
    expect((await phone.waitForEvents('from-tv', payloads.length)).flat()).toEqual(payloads);
  });

  test('delivers empty, lone-surrogate and fully escaped payloads unchanged', async () => {
    const relay = await openRelay();
    const tv = await hostRoom(relay.url, {}, options);
    const phone = await joinRoom(relay.url, { code: tv.code }, options);
    const payloads = ['', '\ud83d', '\u0001'.repeat(11_000)];
    for (const payload of payloads) tv.socket.emit('to-phone', phone.id, payload);
    expect((await phone.waitForEvents('from-tv', payloads.length)).flat()).toEqual(payloads);
  });

  test('after a restart, sockets reconnect automatically to the same code and room id', async () => {
    const firstRelay = await openRelay();
    const tv = await hostRoom(firstRelay.url, {}, { ...options, reconnection: true });
    const phone = await joinRoom(firstRelay.url, { code: tv.code }, { ...options, reconnection: true });
    await firstRelay.close();
    await Promise.all([tv.waitForEvents('disconnect'), phone.waitForEvents('disconnect')]);
    await openRelay({ port: firstRelay.httpPort });

    const resumeRequest = { secret: phone.secret, roomId: tv.roomId };
    expect(await phone.sendRequest('join', resumeRequest)).toEqual({ ok: false, error: 'no-room' });
    expect(await tv.sendRequest('host', { secret: tv.secret, code: tv.code })).toMatchObject({
      code: tv.code,
      roomId: tv.roomId,
    });
    expect(await phone.sendRequest('join', resumeRequest)).toMatchObject({ ok: true, tvPresent: true });
    const [firstJoin, secondJoin] = await tv.waitForEvents('phone-joined', 2);
    expect(secondJoin[1]).toBe(firstJoin[1]);
    await expectExchange(tv, phone);
  });
});

test('assigns a new code if the requested one is in use, and phones join by room id', async () => {
  const { url } = await openRelay();
  const firstTv = await hostRoom(url, { code: 'BCDF' });
  const secondTv = await hostRoom(url, { code: 'BCDF' });
  expect(firstTv.code).toBe('BCDF');
  expect(secondTv.code).not.toBe('BCDF');
  await expectExchange(secondTv, await joinRoom(url, { roomId: secondTv.roomId }));
  expect(firstTv.events).toEqual([]);
});

test('retains a room after its TV disconnects and announces every phone to the next TV', async () => {
  const { url } = await openRelay();
  const tv = await hostRoom(url);
  const earlyPhone = await joinRoom(url, { code: tv.code });
  tv.socket.close();
  await earlyPhone.waitForEvents('tv-left');
  const latePhone = await joinRoom(url, { code: tv.code });
  expect(latePhone.tvPresent).toBe(false);

  const reloadedTv = await hostRoom(url, { secret: tv.secret });
  expect(reloadedTv.code).toBe(tv.code);
  expect((await reloadedTv.waitForEvents('phone-joined', 2)).map(([id]) => id)).toEqual([earlyPhone.id, latePhone.id]);
  await Promise.all([earlyPhone.waitForEvents('tv-joined'), latePhone.waitForEvents('tv-joined')]);
});

test('a replaced TV can neither send to phones nor evict the new TV by closing', async () => {
  const { url } = await openRelay();
  const oldTv = await hostRoom(url);
  const phone = await joinRoom(url, { code: oldTv.code });
  const newTv = await hostRoom(url, { secret: oldTv.secret });
  await oldTv.waitForEvents('replaced');
  oldTv.socket.emit('to-phone', phone.id, 'stale').emit('dismiss', phone.id).close();
  await expect.poll(() => getMetric(url, 'swingcast_sockets')).toBe(2);
  await expectExchange(newTv, phone);
  expect(phone.events.map(([name]) => name)).toEqual(['tv-joined', 'from-tv']);
});

test('a home relay refuses a polite host while any room is open, and lets it join that room', async () => {
  const { url } = await openRelay();
  const tv = await hostRoom(url, { polite: true });
  const secondTv = connectClient(url);
  const refusal = await secondTv.sendRequest('host', { secret: createSecret(), polite: true });
  expect(refusal).toEqual({ ok: false, error: 'room-open', roomId: tv.roomId });
  await secondTv.sendRequest('join', { secret: createSecret(), roomId: refusal.roomId });
  await expectExchange(tv, secondTv);
});

test('a public relay refuses a polite host only if its own room is open', async () => {
  const { url } = await openRelay({ publicUrl: 'https://play.example' });
  const tv = await hostRoom(url, { polite: true });
  await hostRoom(url, { polite: true });
  expect(await connectClient(url).sendRequest('host', { secret: tv.secret, polite: true })).toMatchObject({
    error: 'room-open',
  });
});

test("a second join leaves the previous room, and a dismissed phone's messages are dropped", async () => {
  const { url } = await openRelay();
  const [firstTv, secondTv] = [await hostRoom(url), await hostRoom(url)];
  const phone = await joinRoom(url, { code: firstTv.code });
  await phone.sendRequest('join', { secret: phone.secret, code: secondTv.code });
  expect(await firstTv.waitForEvents('phone-left')).toEqual([[phone.id]]);

  secondTv.socket.emit('to-phone', phone.id, 'reason').emit('dismiss', phone.id);
  await secondTv.waitForEvents('phone-left');
  expect(await phone.waitForEvents('from-tv')).toEqual([['reason']]);
  phone.socket.emit('to-tv', 'dropped');
  await phone.sendRequest('join', { secret: phone.secret, roomId: secondTv.roomId });
  await expectExchange(secondTv, phone);
  expect(secondTv.getReceived('from-phone')).toHaveLength(1);
});

test('expires a room without a TV and frees its code, but retains a room with a TV', async () => {
  const { url } = await openRelay({ limits: { absentTvSeconds: 1 } });
  const [activeTv, closedTv] = [await hostRoom(url), await hostRoom(url)];
  const phone = await joinRoom(url, { code: closedTv.code });
  closedTv.socket.close();
  await phone.waitForEvents('room-closed');
  expect(await phone.sendRequest('join', { secret: phone.secret, roomId: closedTv.roomId })).toMatchObject({
    error: 'no-room',
  });
  expect((await hostRoom(url, { code: closedTv.code })).code).toBe(closedTv.code);
  await joinRoom(url, { code: activeTv.code });
});

test('draining returns 503 for health checks and new connections, and clients continue to reconnect', async () => {
  const relay = await openRelay();
  const tv = await hostRoom(relay.url, {}, { reconnection: true });
  expect((await sendRawRequest(relay.url, '/healthz')).status).toBe(200);
  await relay.drain(0);
  expect(await tv.waitForEvents('disconnect')).toEqual([['transport close']]);
  await tv.waitForEvents('connect_error');
  expect(tv.socket.active).toBe(true);
  expect((await sendRawRequest(relay.url, '/healthz')).status).toBe(503);
  expect((await sendRawRequest(relay.url, '/socket.io/?EIO=4&transport=polling')).status).toBe(503);
});
