import { setTimeout } from 'node:timers/promises';
import { type LinkOptions, PhoneLink, readTicket, type Ticket, writeTicket } from '@swingcast/controller/link';
import { RESUME_TIMEOUT_MS } from '@swingcast/shared/protocol';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FakeTv } from './fake-tv.fixture.ts';
import { createSecret, expectExchange, getMetric, hostRoom, joinRoom, openRelay } from './relay.fixture.ts';
import { startTcpProxy } from './tcp-proxy.fixture.ts';

const createPress = (widget: string) => ({ type: 'press', widget }) as const;

async function openTv(url: string, secret?: string) {
  const tv = await new FakeTv(url, secret).open();
  onTestFinished(() => tv.close());
  return tv;
}

function connectPhone(url: string, ticket: Partial<Ticket>, options: Partial<LinkOptions> = {}) {
  const link = new PhoneLink({
    url,
    ticket: { secret: createSecret(), name: 'Ada', mode: 'touch', ...ticket },
    ...options,
  });
  onTestFinished(() => link.close());
  link.join();
  return link;
}

const expectStatus = (link: PhoneLink, status: string) => expect.poll(() => link.status).toBe(status);
const expectReady = (link: PhoneLink) =>
  expect.poll(() => [link.status, link.clock.hasConverged]).toEqual(['seated', true]);

async function createSeatedPhone(ticket: Partial<Ticket> = {}, options: Partial<LinkOptions> = {}) {
  const relay = await openRelay();
  const tv = await openTv(relay.url);
  const proxy = await startTcpProxy(relay.httpPort);
  onTestFinished(() => proxy.close());
  const link = connectPhone(proxy.url, { code: tv.code, ...ticket }, options);
  await expectReady(link);
  return { relay, tv, proxy, link };
}

describe('joining', () => {
  test('joining by code yields a seat and a pad, and the stored ticket rejoins without the code', async () => {
    let storedTicket!: Ticket;
    const { relay, tv, link } = await createSeatedPhone({}, { saveTicket: (ticket) => (storedTicket = ticket) });
    expect(link).toMatchObject({ identity: { seat: 0, name: 'Ada' }, pad: tv.pad, scene: 1 });
    link.close();
    await expectReady(connectPhone(relay.url, { ...storedTicket, code: undefined }));
    expect(tv.seats).toHaveLength(1);
    expect(new Set(tv.getReceived('hello').map(({ page }) => page)).size).toBe(2);
  });

  test('hello has resumes true after being seated, also after leaving', async () => {
    let storedTicket!: Ticket;
    const { relay, tv, link } = await createSeatedPhone({}, { saveTicket: (ticket) => (storedTicket = ticket) });
    expect(tv.getReceived('hello')[0]).toMatchObject({ resumes: false });
    link.close();
    const reloadedLink = connectPhone(relay.url, readTicket(writeTicket(storedTicket))!);
    await expectReady(reloadedLink);
    expect(tv.getReceived('hello').at(-1)!.resumes).toBe(true);
    tv.sendMessage({ type: 'refused', reason: 'left' });
    await expectStatus(reloadedLink, 'left');
    reloadedLink.join();
    await expectReady(reloadedLink);
    expect(tv.getReceived('hello').at(-1)!.resumes).toBe(true);
  });

  test.each(['BBBB', 'nonsense', undefined])('the code %s fails immediately with no-room', async (code) => {
    const link = connectPhone((await openRelay()).url, { code });
    await expect.poll(() => link.endReason).toBe('no-room');
  });

  test('a watchOnly link syncs the clock and sends hopping without taking a seat', async () => {
    const relay = await openRelay();
    const tv = await openTv(relay.url);
    const link = connectPhone(relay.url, { code: tv.code }, { watchOnly: true });
    await link.announceWarning('Grace');
    await expect.poll(() => link.clock.hasConverged).toBe(true);
    expect(tv.getReceived('hopping')).toMatchObject([{ name: 'Grace' }]);
    expect(tv.seats).toEqual([]);
  });

  test('a refused phone does not reconnect until join() is called', async () => {
    const { tv, link } = await createSeatedPhone();
    tv.sendMessage({ type: 'refused', reason: 'removed' });
    await expectStatus(link, 'removed');
    link.hide();
    link.show();
    expect(link).toMatchObject({ status: 'removed', pad: null, identity: null });
    link.join();
    await expectReady(link);
  });

  test('retries hello until the TV responds, and reports a weak link meanwhile', async () => {
    const relay = await openRelay();
    const tv = await openTv(relay.url);
    tv.shouldRespond = false;
    const link = connectPhone(relay.url, { code: tv.code });
    await expect.poll(() => link.isWeak).toBe(true);
    tv.shouldRespond = true;
    await expectReady(link);
    expect(link.isWeak).toBe(false);
  });
});

describe('timestamps', () => {
  test.each([['polling'], ['websocket']] as const)(
    'a delayed gesture retains its timestamp over %s',
    async (transport) => {
      const { tv, proxy, link } = await createSeatedPhone({}, { socket: { transports: [transport] } });
      const { boundMs } = link.clock.estimate!;
      proxy.getDelayMs = () => 200;
      const gestureTimeMs = performance.now();
      link.sendGesture(createPress('a'), gestureTimeMs);
      link.sendGesture(createPress('b'), gestureTimeMs, 0);
      await expect.poll(() => tv.gestures).toHaveLength(2);
      const [first, second] = tv.getReceived('gesture');
      expect(Math.abs(first.stamp!.atMs - tv.toTvTime(gestureTimeMs))).toBeLessThanOrEqual(boundMs + 0.1);
      expect(first.arrivedMs - tv.toTvTime(gestureTimeMs)).toBeGreaterThan(190);
      expect([first, second]).toMatchObject([
        { n: 1, scene: 1, stamp: { clock: tv.clock } },
        { n: 2, scene: 0 },
      ]);
    },
  );

  test('responds to a probe with a watermark, delayed by swingDelayMs while swings are enabled', async () => {
    const { tv, link } = await createSeatedPhone({ mode: 'motion' }, { swingDelayMs: 5000 });
    const measureWatermarkLagMs = async () => {
      const initialPingCount = tv.getReceived('ping').length;
      tv.sendMessage({ type: 'probe' });
      await expect.poll(() => tv.getReceived('ping').length).toBeGreaterThan(initialPingCount);
      const { sentMs, quiet } = tv.getReceived('ping').at(-1)!;
      return tv.toTvTime(sentMs) - quiet!.atMs;
    };
    expect(await measureWatermarkLagMs()).toBeLessThan(1000);
    tv.showPad({ widgets: [], motion: { swings: true } });
    await expect.poll(() => link.pad?.motion).toBeDefined();
    expect(await measureWatermarkLagMs()).toBeGreaterThan(4900);
  });

  test('drops excess poses but no gestures over polling', async () => {
    const { tv, link } = await createSeatedPhone({}, { socket: { transports: ['polling'] } });
    for (let index = 0; index < 20; index++) {
      link.sendPose([0, 0, 0, 1]);
      link.sendGesture(createPress(`${index}`));
    }
    await expect.poll(() => tv.gestures).toHaveLength(20);
    expect(tv.getReceived('pose').length).toBeLessThanOrEqual(1);
  });
});

describe('connection failures', () => {
  test('reconnects and resyncs the clock immediately on waking with a dead socket', async () => {
    let sleptMs = 0;
    const { tv, proxy, link } = await createSeatedPhone({}, { now: () => performance.now() - sleptMs });
    link.hide();
    await expect.poll(() => tv.getReceived('hidden')).toHaveLength(1);
    proxy.blackholeConnections();
    sleptMs = 90_000;
    link.show();
    expect(link.status).toBe('connecting');
    await expectReady(link);
    const { offsetMs, boundMs } = link.clock.estimate!;
    expect(Math.abs(offsetMs - tv.toTvTime(sleptMs))).toBeLessThanOrEqual(boundMs + 0.1);
    expect(tv.seats).toHaveLength(1);
  });

  test('the relay retains a TV that stalls for 8 s, while a phone detects a dead connection before the relay does', async () => {
    const { relay, proxy, link } = await createSeatedPhone();
    const tvProxy = await startTcpProxy(relay.httpPort);
    onTestFinished(() => tvProxy.close());
    const frozenTv = await hostRoom(tvProxy.url);
    const phone = await joinRoom(relay.url, { code: frozenTv.code });
    const resumeAtMs = performance.now() + 8000;
    tvProxy.getDelayMs = () => resumeAtMs - performance.now();
    proxy.blackholeConnections();

    await expectStatus(link, 'connecting');
    await expectReady(link);
    expect(await getMetric(relay.url, 'swingcast_sockets')).toBe(5);
    await expectExchange(frozenTv, phone);
    expect(phone.getReceived('tv-left')).toEqual([]);
  });

  test('discards gestures made while offline', async () => {
    const { tv, proxy, link } = await createSeatedPhone();
    proxy.shouldRefuse = () => true;
    proxy.destroyConnections();
    await expectStatus(link, 'connecting');
    link.sendGesture(createPress('stale'));
    proxy.shouldRefuse = () => false;
    await expectReady(link);
    link.sendGesture(createPress('fresh'));
    await expect.poll(() => tv.gestures).toEqual([createPress('fresh')]);
  });

  test('resends hello to a reloaded TV and syncs to its new clock', async () => {
    const { relay, tv, link } = await createSeatedPhone();
    tv.close();
    await expectStatus(link, 'tv-away');
    const reloadedTv = await openTv(relay.url, tv.secret);
    await expectReady(link);
    expect(link.clock.toTimestamp(0)?.clock).toBe(reloadedTv.clock);
  });

  test('rejoins its TV after a relay restart, even with a new room code', async () => {
    const { relay, tv, link } = await createSeatedPhone();
    tv.close();
    await relay.close();
    await expectStatus(link, 'connecting');
    const restartedRelay = await openRelay({ port: relay.httpPort });
    await setTimeout(500);
    await openTv(restartedRelay.url, tv.secret);
    await expectReady(link);
  });

  test('reports room-closed when the room stays unknown for RESUME_TIMEOUT_MS', async () => {
    let nowMs = 0;
    const link = connectPhone(
      (await openRelay()).url,
      { roomId: createSecret() },
      { now: () => nowMs, onChange: () => (nowMs += RESUME_TIMEOUT_MS / 6) },
    );
    await expectStatus(link, 'room-closed');
    expect(nowMs).toBeGreaterThan(RESUME_TIMEOUT_MS);
  });
});
