import { TextError } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { GameRegistry } from '../../registry/game-registry.ts';
import type { JournalStorage } from '../../store/match-journal.ts';
import { createMemoryStorage, type TextStorage } from '../../store/text-storage.ts';
import { fetchPairingStatus } from '../pairing.ts';
import {
  APPROVE_PAIRING_METHOD,
  type CastMessage,
  type Connection,
  createCastChannel,
  getPresentationGlobals,
  type JournalWriteParams,
  type SendCastMessage,
  WRITE_JOURNAL_METHOD,
} from './connection.ts';
import { applyForwardedInput, releaseForwardedInput } from './input-forwarding.ts';
import { RpcClient } from './rpc.ts';

const SENDER_DISCONNECTED_MESSAGE = msg('your songs are on the computer that was casting, and its page has closed');

export interface ReceivedCast {
  handover: string;
  storage: TextStorage;
  journals: JournalStorage;
}

/** The receiver's client for the sender page. Each reload of the sender creates a new connection. */
class CastSenderClient {
  readonly storage = createMemoryStorage((key, text) => this.send({ type: 'write', key, text }));
  /** Null once the handover has been received. */
  private resolveHandover: ((text: string) => void) | null = null;
  readonly handover = new Promise<string>((resolve) => (this.resolveHandover = resolve));
  private readonly rpcClient = new RpcClient((request) => this.send(request));
  private connection: Connection | null = null;
  private send: SendCastMessage = () => {};

  connect(connection: Connection): void {
    this.connection = connection;
    this.send = createCastChannel(connection, (message) => this.handleMessage(message));
    connection.addEventListener('close', () => {
      this.rpcClient.rejectPending(SENDER_DISCONNECTED_MESSAGE);
      releaseForwardedInput();
    });
    connection.addEventListener('connect', () => this.sendInitialState());
    this.sendInitialState();
  }

  sendRequest(method: string, params: unknown): Promise<unknown> {
    if (this.connection?.state !== 'connected') return Promise.reject(new TextError(SENDER_DISCONNECTED_MESSAGE));
    return this.rpcClient.sendRequest(method, params);
  }

  /** Resends every stored key, since a reconnecting sender missed the writes made while it was disconnected. */
  private sendInitialState(): void {
    if (this.resolveHandover) this.send({ type: 'ready' });
    for (const key of this.storage.listKeys()) this.send({ type: 'write', key, text: this.storage.read(key) });
  }

  private handleMessage(message: CastMessage): void {
    if (message.type === 'response') this.rpcClient.handleResponse(message);
    if (message.type === 'key' || message.type === 'gamepads') applyForwardedInput(message);
    if (message.type !== 'handover') return;
    this.resolveHandover?.(message.text);
    this.resolveHandover = null;
  }
}

async function pairThroughSender(senderClient: CastSenderClient): Promise<void> {
  const { requestId } = await fetchPairingStatus({ type: 'request' });
  if (requestId) await senderClient.sendRequest(APPROVE_PAIRING_METHOD, requestId);
}

/** On a receiver page: waits for the handover and returns storage that forwards every write to the sender. */
export async function receiveCast(gameRegistry: GameRegistry): Promise<ReceivedCast | null> {
  const connectionList = await getPresentationGlobals().navigator.presentation?.receiver?.connectionList;
  if (!connectionList) return null;

  const senderClient = new CastSenderClient();
  for (const { meta, library } of gameRegistry.games) {
    const gameLibrary = await library?.load();
    gameLibrary?.useRemoteLibrary((method, params) => senderClient.sendRequest(`${meta.id}.${method}`, params));
  }
  for (const connection of connectionList.connections) senderClient.connect(connection);
  connectionList.addEventListener('connectionavailable', (event) =>
    senderClient.connect((event as Event & { connection: Connection }).connection),
  );

  // A handover contains the full match, and the sender deletes old journals once it hosts the room again.
  const journals: JournalStorage = {
    async write(id, index, text) {
      await senderClient.sendRequest(WRITE_JOURNAL_METHOD, { id, index, text } satisfies JournalWriteParams);
    },
    read: async () => [],
    listIds: async () => [],
    remove: async () => {},
  };
  const handover = await senderClient.handover;
  // An unpaired receiver still plays, without the relay's songs.
  await pairThroughSender(senderClient).catch(() => {});
  return { handover, storage: senderClient.storage, journals };
}
