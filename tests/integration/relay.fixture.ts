import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import type { RelayOptions } from '@swingcast/relay/server/options';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { PROTOCOL_VERSION } from '@swingcast/shared/protocol';
import { io, type ManagerOptions, type SocketOptions } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { waitUntil } from './wait.fixture.ts';

export type ClientOptions = Partial<ManagerOptions & SocketOptions>;
export type Client = ReturnType<typeof connectClient>;

export const createSecret = () => randomBytes(16).toString('hex');

/** A nonexistent command, so that no test can start a real tunnel. */
const MISSING_TUNNEL_PROGRAM = {
  command: join(import.meta.dirname, 'no-such-program'),
  args: [],
  connectTimeoutMs: 1000,
};

export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'swingcast-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export async function openRelay(options: RelayOptions = {}) {
  const relay = await startRelay({
    host: '127.0.0.1',
    pages: PAGE_DIRECTORIES,
    dataDir: createTempDirectory(),
    tunnelProgram: MISSING_TUNNEL_PROGRAM,
    ...options,
  });
  onTestFinished(() => relay.close());
  return { ...relay, url: `http://127.0.0.1:${relay.httpPort}`, secureUrl: `https://127.0.0.1:${relay.httpsPort}` };
}

/** Connects a raw socket.io client that records every received event. */
export function connectClient(url: string, options: ClientOptions = {}) {
  const socket = io(url, {
    auth: { protocol: PROTOCOL_VERSION },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    reconnectionDelay: 50,
    reconnectionDelayMax: 200,
    rejectUnauthorized: false,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const events: string[][] = [];
  socket.onAny((...event) => events.push(event));
  socket.on('disconnect', (reason) => events.push(['disconnect', reason]));
  socket.on('connect_error', (error) => events.push(['connect_error', error.message]));
  const getReceived = (name: string) =>
    events.filter(([eventName]) => eventName === name).map(([, ...values]) => values);
  return {
    socket,
    events,
    getReceived,
    sendRequest: (name: string, body: unknown) => socket.timeout(30_000).emitWithAck(name, body),
    /** Waits for `count` events called `name`, and returns their arguments. */
    waitForEvents: async (name: string, count = 1) => {
      await waitUntil(() => getReceived(name).length >= count, `${count} ${name} events`);
      return getReceived(name);
    },
  };
}

export async function hostRoom(url: string, requestFields: object = {}, options?: ClientOptions) {
  const client = connectClient(url, options);
  const body = { secret: createSecret(), ...requestFields };
  const reply = await client.sendRequest('host', body);
  expect(reply).toMatchObject({ ok: true });
  return { ...client, secret: body.secret, code: reply.code as string, roomId: reply.roomId as string };
}

export async function joinRoom(url: string, target: object, options?: ClientOptions) {
  const client = connectClient(url, options);
  const body = { secret: createSecret(), ...target };
  const reply = await client.sendRequest('join', body);
  expect(reply).toMatchObject({ ok: true });
  return { ...client, secret: body.secret, id: client.socket.id!, tvPresent: reply.tvPresent as boolean };
}

/** Sends a payload in each direction, which also confirms that all earlier messages have been delivered. */
export async function expectExchange(tv: Client, phone: Client) {
  const [payload, id] = [createSecret(), phone.socket.id];
  phone.socket.emit('to-tv', payload);
  await expect.poll(() => tv.getReceived('from-phone'), { interval: 10 }).toContainEqual([id, payload]);
  tv.socket.emit('to-phone', id, payload);
  await expect.poll(() => phone.getReceived('from-tv'), { interval: 10 }).toContainEqual([payload]);
}

/** Connects a polling client that posts packets but never reads. */
export async function connectNonReadingClient(url: string) {
  const handshakePath = '/socket.io/?EIO=4&transport=polling';
  const { sid } = JSON.parse(String((await sendRawRequest(url, handshakePath)).body).slice(1));
  const post = async (body: string) =>
    (await fetch(`${url}${handshakePath}&sid=${sid}`, { method: 'POST', body })).text();
  await post(`40{"protocol":${PROTOCOL_VERSION}}`);
  return { post, join: (code: string) => post(`421${JSON.stringify(['join', { secret: createSecret(), code }])}`) };
}

/** Unlike `fetch`, sends `path` and `headers` verbatim and does not decompress the body. */
export function sendRawRequest(url: string, path: string, headers: Record<string, string> = {}, method = 'GET') {
  return new Promise<{ status: number; headers: Record<string, unknown>; body: Buffer }>((resolve, reject) => {
    request(url, { path, headers, method, agent: false }, (response) => {
      const responseHead = { status: response.statusCode!, headers: response.headers };
      response.toArray().then((chunks) => resolve({ ...responseHead, body: Buffer.concat(chunks) }), reject);
    })
      .on('error', reject)
      .end();
  });
}

export async function getMetric(url: string, name: string) {
  const lines = String((await sendRawRequest(url, '/metrics')).body).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.split(' ')[1]);
}
