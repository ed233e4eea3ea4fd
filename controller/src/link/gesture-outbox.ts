import type { Gesture } from '@swingcast/shared/pad';
import {
  type GestureRange,
  MAX_DIRECT_MESSAGES,
  MAX_GESTURE_AGE_MS,
  type PhoneMessage,
  type Timestamp,
} from '@swingcast/shared/protocol';

export type GestureMessage = Extract<PhoneMessage, { type: 'gesture' }>;

interface OutboxEntry {
  message: GestureMessage;
  addedAtMs: number;
  wasSentOnSocket: boolean;
}

/**
 * Queue of gestures that the TV has not acknowledged. Each path sends a gesture only after all earlier ones, so the TV
 * processes them in order despite packet loss, duplication or reordering.
 */
export class GestureOutbox {
  private lastSequenceNumber = 0;
  private entries: OutboxEntry[] = [];

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get range(): GestureRange {
    return { from: this.entries[0]?.message.n ?? this.lastSequenceNumber + 1, to: this.lastSequenceNumber };
  }

  /** The oldest messages that fit in one packet of the direct link. */
  get oldestMessages(): GestureMessage[] {
    return this.entries.slice(0, MAX_DIRECT_MESSAGES).map(({ message }) => message);
  }

  add(gesture: Gesture, scene: number, timestamp: Timestamp | undefined, nowMs: number): void {
    this.lastSequenceNumber += 1;
    const message: GestureMessage = { type: 'gesture', n: this.lastSequenceNumber, scene, stamp: timestamp, gesture };
    this.entries.push({ message, addedAtMs: nowMs, wasSentOnSocket: false });
  }

  /** Removes every gesture up to and including `sequenceNumber`. */
  acknowledge(sequenceNumber: number): void {
    this.entries = this.entries.filter(({ message }) => message.n > sequenceNumber);
  }

  /** Removes gestures older than `MAX_GESTURE_AGE_MS`, which the TV would reject. */
  removeExpired(nowMs: number): void {
    this.entries = this.entries.filter(({ addedAtMs }) => nowMs - addedAtMs < MAX_GESTURE_AGE_MS);
  }

  /** Returns the gestures added by `addedByMs` and not yet sent on this socket, and marks them as sent. */
  takeForSocket(addedByMs: number): GestureMessage[] {
    const dueEntries = this.entries.filter((entry) => !entry.wasSentOnSocket && entry.addedAtMs <= addedByMs);
    for (const entry of dueEntries) entry.wasSentOnSocket = true;
    return dueEntries.map(({ message }) => message);
  }

  /** Call when the socket is replaced: messages sent on the previous one may have been lost. */
  markAllUnsent(): void {
    for (const entry of this.entries) entry.wasSentOnSocket = false;
  }

  clear(): void {
    this.entries = [];
  }
}
