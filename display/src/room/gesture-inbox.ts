import type { GestureRange } from '@swingcast/shared/protocol';

/** Bounds memory use if a phone's pings omit `gestures`: a gap is skipped once more later gestures are buffered. */
const MAX_OUT_OF_ORDER_COUNT = 512;

/** Tracks the gesture sequence numbers received from one phone page load, allowing reordering and duplicates. */
export class GestureInbox {
  /** Every sequence number up to this one has been received or abandoned. */
  private contiguousSequence = -1;
  private readonly outOfOrderSequences = new Set<number>();
  /** Watermarks that arrived before a gesture that they cover. */
  private pendingWatermarks: { untilMs: number; lastSequence: number }[] = [];

  get acknowledgedSequence(): number {
    return this.contiguousSequence;
  }

  /** Records `sequence` and returns false if it is a duplicate. */
  tryAccept(sequence: number): boolean {
    if (sequence <= this.contiguousSequence || this.outOfOrderSequences.has(sequence)) return false;
    this.outOfOrderSequences.add(sequence);
    const isOverflowing = this.outOfOrderSequences.size > MAX_OUT_OF_ORDER_COUNT;
    this.advanceSequence(isOverflowing ? Math.min(...this.outOfOrderSequences) : -1);
    return true;
  }

  /** Applies a ping's range of outstanding gestures and queues its watermark, `untilMs`. */
  handlePing(range: GestureRange | undefined, untilMs: number | undefined): void {
    if (range) this.advanceSequence(range.from - 1);
    if (untilMs === undefined) return;
    const watermark = { untilMs, lastSequence: range?.to ?? -1 };
    this.pendingWatermarks = [...this.pendingWatermarks, watermark].slice(-MAX_OUT_OF_ORDER_COUNT);
  }

  /** Dequeues the watermarks whose gestures have all arrived and returns the latest, or undefined if there is none. */
  dequeueWatermark(): number | undefined {
    const { pendingWatermarks, contiguousSequence } = this;
    const readyWatermarks = pendingWatermarks.filter(({ lastSequence }) => lastSequence <= contiguousSequence);
    this.pendingWatermarks = pendingWatermarks.filter(({ lastSequence }) => lastSequence > contiguousSequence);
    return readyWatermarks.length > 0 ? Math.max(...readyWatermarks.map(({ untilMs }) => untilMs)) : undefined;
  }

  private advanceSequence(sequence: number): void {
    this.contiguousSequence = Math.max(this.contiguousSequence, sequence);
    while (this.outOfOrderSequences.has(this.contiguousSequence + 1)) this.contiguousSequence += 1;
    for (const bufferedSequence of this.outOfOrderSequences)
      if (bufferedSequence <= this.contiguousSequence) this.outOfOrderSequences.delete(bufferedSequence);
  }
}
