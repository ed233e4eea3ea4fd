// Casting through the Presentation API. The receiver page has empty storage and no keyboard, so the sender page
// transfers the room and store, proxies the game libraries, forwards its input, and saves each change that the receiver
// sends back.
import { type Chunk, createChunkAssembler, createNumberedChunks } from '../../room/chunks.ts';
import type { GamepadState } from '../keys/gamepads.ts';
import type { KeyPress } from '../keys/press-key.ts';
import type { RpcRequest, RpcResponse } from './rpc.ts';

/** The subset of the Presentation API used here, which TypeScript's DOM library lacks. */
export interface Connection extends EventTarget {
  id: string;
  state: string;
  send(text: string): void;
  terminate(): void;
}
export interface PresentationRequest {
  start(): Promise<Connection>;
  reconnect(id: string): Promise<Connection>;
}
interface ConnectionList extends EventTarget {
  connections: Connection[];
}
interface PresentationGlobals {
  PresentationRequest?: new (urls: string[]) => PresentationRequest;
  navigator: { presentation?: { receiver?: { connectionList: Promise<ConnectionList> } | null } };
}

export const getPresentationGlobals = (): PresentationGlobals => globalThis as unknown as PresentationGlobals;

/** RPC method that takes `JournalWriteParams`. A library's methods are named `<game ID>.<name>`. */
export const WRITE_JOURNAL_METHOD = 'writeJournal';

/** RPC method that takes the ID of the receiver's pairing request. Casting from a paired screen approves it. */
export const APPROVE_PAIRING_METHOD = 'approvePairing';

export interface JournalWriteParams {
  id: string;
  index: number;
  text: string;
}

/** The two pages have separate monotonic clocks, so times here are wall-clock values from `Date.now`. */
export type ForwardedInput =
  { type: 'key'; press: KeyPress; wallMs: number } | { type: 'gamepads'; gamepads: GamepadState[] };

export type CastMessage =
  | { type: 'ready' }
  | { type: 'handover'; text: string }
  | { type: 'write'; key: string; text: string | null }
  | ForwardedInput
  | RpcRequest
  | RpcResponse;

export type SendCastMessage = (message: CastMessage) => void;

export function createCastChannel(connection: Connection, onMessage: (message: CastMessage) => void): SendCastMessage {
  const addChunk = createChunkAssembler((text) => onMessage(JSON.parse(text) as CastMessage));
  const handleChunkEvent = (event: Event): void => addChunk(JSON.parse((event as MessageEvent<string>).data) as Chunk);
  connection.addEventListener('message', handleChunkEvent);
  return (message) => {
    if (connection.state !== 'connected') return;
    for (const chunk of createNumberedChunks(JSON.stringify(message))) connection.send(JSON.stringify(chunk));
  };
}
