import { pageLanguage } from '@swingcast/shared/language';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { GameRegistry } from '../../registry/game-registry.ts';
import type { JournalStorage } from '../../store/match-journal.ts';
import { fetchPairingStatus } from '../pairing.ts';
import {
  APPROVE_PAIRING_METHOD,
  type Connection,
  createCastChannel,
  type ForwardedInput,
  getPresentationGlobals,
  type JournalWriteParams,
  type PresentationRequest,
  type SendCastMessage,
  WRITE_JOURNAL_METHOD,
} from './connection.ts';
import { createRpcResponse, type RpcRequest } from './rpc.ts';

/** Services that the sender page provides to its cast. */
export interface CastSource {
  gameRegistry: GameRegistry;
  journals: JournalStorage;
  /** Persists the presentation ID across a reload. */
  savedId: { read(): string | null; write(id: string | null): void };
  /** Persists the start URL: the browser reconnects only with the same URL, and its `lang` may have changed since. */
  savedUrl: { read(): string | null; write(url: string): void };
  createHandover(): string;
  write(key: string, text: string | null): void;
  onEnd(): void;
}

function createPresentationRequest(url: string): PresentationRequest | undefined {
  const { PresentationRequest } = getPresentationGlobals();
  return PresentationRequest && new PresentationRequest([url]);
}

/** Sender side of a cast. Reconnects to a presentation that was running when the page was reloaded. */
export class CastSender {
  private id: string | null;
  private connection: Connection | null = null;
  private send: SendCastMessage | null = null;
  private readonly source: CastSource;

  constructor(source: CastSource) {
    this.source = source;
    const url = source.savedUrl.read();
    this.id = url === null ? null : source.savedId.read();
    if (url === null || this.id === null) return;
    const reconnection = createPresentationRequest(url)?.reconnect(this.id);
    reconnection?.then(
      (connection) => this.attachConnection(connection),
      () => this.handleDisconnect(),
    );
  }

  get isAvailable(): boolean {
    return globalThis.isSecureContext && getPresentationGlobals().PresentationRequest !== undefined;
  }

  get isActive(): boolean {
    return this.id !== null;
  }

  async start(): Promise<void> {
    const url = `${location.origin}/?presented&lang=${pageLanguage.activeLanguage}`;
    const request = createPresentationRequest(url);
    const connection = await request?.start().catch((error: Error) => {
      if (error.name === 'NotFoundError') throw new TextError(msg('no TV was found; try one of the other ways'));
      throw new TextError(msg('no TV was chosen'));
    });
    if (!connection) return;
    this.source.savedUrl.write(url);
    this.attachConnection(connection);
  }

  stop(): void {
    this.connection?.terminate();
  }

  forwardInput(input: ForwardedInput): void {
    this.send?.(input);
  }

  private attachConnection(connection: Connection): void {
    const send = createCastChannel(connection, (message) => {
      if (message.type === 'ready') send({ type: 'handover', text: this.source.createHandover() });
      if (message.type === 'write') this.source.write(message.key, message.text);
      if (message.type === 'request') void createRpcResponse(message, this.callMethod(message)).then(send);
    });
    this.connection = connection;
    this.send = send;
    this.setPresentationId(connection.id);
    for (const type of ['terminate', 'close']) {
      connection.addEventListener(type, () => this.connection === connection && this.handleDisconnect());
    }
  }

  private handleDisconnect(): void {
    this.connection = null;
    this.send = null;
    this.setPresentationId(null);
    this.source.onEnd();
  }

  private setPresentationId(id: string | null): void {
    this.id = id;
    this.source.savedId.write(id);
  }

  private async callMethod({ method, params }: RpcRequest): Promise<unknown> {
    const { gameRegistry, journals } = this.source;
    if (method === WRITE_JOURNAL_METHOD) {
      const { id, index, text } = params as JournalWriteParams;
      return journals.write(id, index, text);
    }
    if (method === APPROVE_PAIRING_METHOD) return fetchPairingStatus({ type: 'approve', requestId: String(params) });
    const [gameId = '', methodName = ''] = method.split('.');
    const library = await gameRegistry.find(gameId)?.library?.load();
    return library?.rpcMethods[methodName]?.(params as never);
  }
}
