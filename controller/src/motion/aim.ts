import { roundToThousandths } from '@swingcast/shared/math';
import type { Vec2 } from '@swingcast/shared/pad';
import type { Attitude } from './attitude-tracker.ts';
import { Pointer } from './pointer.ts';

/** As a fraction of half the TV screen: about 3 px at 1080p. */
const MOVE_THRESHOLD = 0.003;

type PositionListener = (position: Vec2, atMs: number) => void;

export interface AimHold {
  /** The pointer's position, if a widget is displaying it. */
  aim: Vec2 | undefined;
  release(): void;
}

/** The phone's pointer, moved by sensors or touch, and the source of samples for throws. It persists across pads. */
export class Aim {
  private readonly pointer = new Pointer();
  private readonly positionListeners = new Set<PositionListener>();
  private readonly holdListeners = new Set<(sample: Attitude) => void>();
  private reportedPosition: Vec2 = { x: 0, y: 0 };

  /** Calls `listener` with the position now and on each move. The pointer moves only while it has a listener. */
  watchPosition(listener: PositionListener): () => void {
    if (this.positionListeners.size === 0) this.pointer.resume();
    this.positionListeners.add(listener);
    listener(this.reportedPosition, performance.now());
    return () => this.positionListeners.delete(listener);
  }

  /** Freezes the pointer for a throw, and passes samples to `listener` until released. */
  hold(listener: (sample: Attitude) => void): AimHold {
    this.holdListeners.add(listener);
    return {
      aim: this.positionListeners.size > 0 ? this.reportedPosition : undefined,
      release: () => {
        this.holdListeners.delete(listener);
        this.pointer.resume();
      },
    };
  }

  handleAttitude(sample: Attitude): void {
    this.holdListeners.forEach((listener) => listener(sample));
    if (this.holdListeners.size > 0 || this.positionListeners.size === 0) return;
    this.pointer.update(sample);
    this.emitIfMoved(sample.atMs);
  }

  moveBy({ x, y }: Vec2, atMs: number): void {
    this.moveTo({ x: this.pointer.position.x + x, y: this.pointer.position.y + y }, atMs);
  }

  recentre(atMs: number): void {
    this.moveTo({ x: 0, y: 0 }, atMs);
  }

  /** Reports the last position again, in case the TV did not receive it. */
  emitPosition(atMs: number): void {
    this.positionListeners.forEach((listener) => listener(this.reportedPosition, atMs));
  }

  moveTo(position: Vec2, atMs: number): void {
    // Ignores accidental touches during a throw.
    if (this.holdListeners.size > 0) return;
    this.pointer.moveTo(position);
    this.emitIfMoved(atMs, 0);
  }

  private emitIfMoved(atMs: number, threshold = MOVE_THRESHOLD): void {
    const { x, y } = this.pointer.position;
    if (Math.hypot(x - this.reportedPosition.x, y - this.reportedPosition.y) <= threshold) return;
    this.reportedPosition = { x: roundToThousandths(x), y: roundToThousandths(y) };
    this.emitPosition(atMs);
  }
}
