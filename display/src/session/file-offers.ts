import type { NamedFile } from '@swingcast/sdk/menus';
import { FILE_CHUNK_BYTES, MAX_FILE_MEGABYTES, type PhoneMessage } from '@swingcast/shared/protocol';
import { decodeBase64 } from '@swingcast/shared/utilities/chunks';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { SessionContext } from './context.ts';

/** 240 chunks per second, which leaves headroom for a phone's other messages under the relay's limit of 300. */
const BATCH = { bytes: 48 * FILE_CHUNK_BYTES, intervalMs: 200 };
const REQUEST_RETRY_DELAY_MS = 3000;
const TRANSFER_TIMEOUT_MS = 30_000;
/** After an offer is declined, further offers from that phone are rejected for this long. */
const DECLINE_COOLDOWN_MS = 15_000;

export type FileMessage = Extract<PhoneMessage, { type: 'file-offer' | 'file-piece' }>;
export type OfferResult = 'sent' | 'declined' | 'too-soon' | 'too-big' | 'empty' | 'stalled';

export interface FileOffer {
  readonly device: string;
  readonly id: number;
  readonly name: string;
  readonly bytes: number;
  isAccepted: boolean;
  receivedBytes: number;
}

interface Transfer extends FileOffer {
  chunks: Uint8Array<ArrayBuffer>[];
  requestedEndByte: number;
  lastRequestMs: number;
  lastReceivedMs: number;
}

/** File uploads offered by phones. One is transferred at a time, and only after the captain accepts it. */
export class FileOffers {
  /** Keyed by device, in arrival order. */
  private readonly transfers = new Map<string, Transfer>();
  private readonly lastResults = new Map<string, { id: number; result: OfferResult; atMs: number }>();
  private readonly context: SessionContext;
  private readonly onFileReceived: (file: NamedFile, sender: Member) => void;

  constructor(context: SessionContext, onFileReceived: (file: NamedFile, sender: Member) => void) {
    this.context = context;
    this.onFileReceived = onFileReceived;
  }

  get current(): Readonly<FileOffer> | undefined {
    return this.activeTransfer;
  }

  /** Returns the member's pending offer, or else the result of their last one. */
  getOfferState({ device }: Member): Readonly<FileOffer> | OfferResult | undefined {
    return this.transfers.get(device) ?? this.lastResults.get(device)?.result;
  }

  handleMessage(member: Member, message: FileMessage): void {
    if (message.type === 'file-offer') this.handleOffer(member, message);
    else if (this.activeTransfer?.device === member.device) this.handleChunk(this.activeTransfer, message);
  }

  accept(): void {
    if (this.activeTransfer) this.activeTransfer.isAccepted = true;
  }

  decline(): void {
    if (this.activeTransfer) this.finishTransfer(this.activeTransfer, 'declined');
  }

  /** Requests the next batch. Transfers are suspended while `isPlaying`, to leave the bandwidth to gestures. */
  advance(isPlaying: boolean): void {
    const { room } = this.context;
    for (const { device } of this.transfers.values()) {
      if (!room.members.findByDevice(device) && this.transfers.delete(device)) this.context.notifyChange();
    }
    for (const queuedTransfer of this.transfers.values())
      if (isPlaying || queuedTransfer !== this.activeTransfer || !queuedTransfer.isAccepted)
        queuedTransfer.lastReceivedMs = this.context.now();
    const transfer = this.activeTransfer;
    if (!transfer?.isAccepted || isPlaying) return;
    if (transfer.receivedBytes === transfer.bytes) return this.finishTransfer(transfer, 'sent');
    const nowMs = this.context.now();
    if (nowMs - transfer.lastReceivedMs > TRANSFER_TIMEOUT_MS) return this.finishTransfer(transfer, 'stalled');
    const isBatchComplete = transfer.receivedBytes >= transfer.requestedEndByte;
    if (nowMs - transfer.lastRequestMs < (isBatchComplete ? BATCH.intervalMs : REQUEST_RETRY_DELAY_MS)) return;
    const { id, device, receivedBytes: fromByte } = transfer;
    const toByte = Math.min(transfer.bytes, fromByte + BATCH.bytes);
    transfer.requestedEndByte = toByte;
    transfer.lastRequestMs = nowMs;
    room.sendMessage(room.members.findByDevice(device), { type: 'file-wanted', id, fromByte, toByte });
    this.context.notifyChange();
  }

  private get activeTransfer(): Transfer | undefined {
    return [...this.transfers.values()][0];
  }

  private handleOffer(member: Member, { id, name, bytes }: FileMessage & { type: 'file-offer' }): void {
    const { room } = this.context;
    const { device } = member;
    const lastResult = this.lastResults.get(device);
    if (this.transfers.get(device)?.id === id) return;
    const wasDeclined = lastResult?.result === 'declined' || lastResult?.result === 'too-soon';
    const isRefused = wasDeclined && this.context.now() - lastResult.atMs < DECLINE_COOLDOWN_MS;
    if (isRefused && lastResult.id !== id) {
      this.lastResults.set(device, { ...lastResult, id, result: 'too-soon' });
      this.context.notifyChange();
    }
    if (lastResult?.id === id || isRefused) return room.sendMessage(member, { type: 'file-done', id });
    const isAccepted = member === room.members.captain;
    const offer = { device, id, name: name.replace(/[\p{Cc}/\\]/gu, ' '), bytes, isAccepted, receivedBytes: 0 };
    const lastReceivedMs = this.context.now();
    const transfer = { ...offer, chunks: [], requestedEndByte: 0, lastRequestMs: -Infinity, lastReceivedMs };
    this.transfers.set(device, transfer);
    if (bytes === 0) this.finishTransfer(transfer, 'empty');
    if (bytes > MAX_FILE_MEGABYTES * 2 ** 20) this.finishTransfer(transfer, 'too-big');
    this.context.notifyChange();
  }

  /** Accepts only the next chunk of the requested range. */
  private handleChunk(transfer: Transfer, { id, atByte, base64 }: FileMessage & { type: 'file-piece' }): void {
    if (id !== transfer.id || atByte !== transfer.receivedBytes) return;
    const chunk = decodeBase64(base64);
    if (chunk.length !== Math.min(FILE_CHUNK_BYTES, transfer.requestedEndByte - atByte) || chunk.length === 0) return;
    transfer.chunks.push(chunk);
    transfer.receivedBytes += chunk.length;
    transfer.lastReceivedMs = this.context.now();
  }

  private finishTransfer({ device, id, name, chunks }: Transfer, result: OfferResult): void {
    const { room } = this.context;
    this.transfers.delete(device);
    this.lastResults.set(device, { id, result, atMs: this.context.now() });
    const sender = room.members.findByDevice(device);
    room.sendMessage(sender, { type: 'file-done', id });
    if (result === 'stalled') this.context.showNotice(msg('The phone stopped sending its song.'));
    if (result === 'sent' && sender) this.onFileReceived({ path: name, blob: new Blob(chunks) }, sender);
    this.context.notifyChange();
  }
}
