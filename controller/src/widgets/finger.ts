import type { Vec2 } from '@swingcast/shared/pad';

/** A browser fires a synthetic click within this time after a tap, which has already been handled. */
const SYNTHETIC_CLICK_WINDOW_MS = 600;
const SIMULTANEOUS_EVENT_WINDOW_MS = 20;
/** Some browsers have used another clock or other units for `timeStamp`. */
const MAX_TIMESTAMP_SKEW_MS = 1000;

export interface FingerPoint extends Vec2 {
  atMs: number;
}

export interface FingerListener {
  onMove?(point: FingerPoint): void;
  /** Replaces the default handling of `pointercancel`. The touch then stays active until `Finger.cancel` is called. */
  onPointerCancel?(): void;
  /** `wasLifted` is false if the touch was cancelled: by a scroll, a hidden page or a pad without this widget. */
  onEnd(point: FingerPoint, wasLifted: boolean): void;
}

const activeFingers = new Set<Finger>();
let lastLiftMs = -Infinity;

/** Tracks one pointer from `pointerdown` until it ends, anywhere on the page and independently of other pointers. */
export class Finger {
  readonly start: FingerPoint;
  private lastPoint: FingerPoint;
  private readonly pointerId: number;
  private readonly listener: FingerListener;

  constructor(downEvent: PointerEvent, listener: FingerListener) {
    this.listener = listener;
    this.pointerId = downEvent.pointerId;
    this.start = this.lastPoint = toFingerPoint(downEvent);
    activeFingers.add(this);
  }

  handlePointerEvent(event: PointerEvent): void {
    if (event.pointerId !== this.pointerId) return;
    if (event.type === 'pointercancel')
      return this.listener.onPointerCancel ? this.listener.onPointerCancel() : this.cancel();
    this.lastPoint = toFingerPoint(event);
    if (event.type === 'pointermove') this.listener.onMove?.(this.lastPoint);
    else if (activeFingers.delete(this)) this.listener.onEnd(this.lastPoint, true);
  }

  cancel(atMs = performance.now()): void {
    if (activeFingers.delete(this)) this.listener.onEnd({ ...this.lastPoint, atMs }, false);
  }
}

export function cancelFingers(): void {
  for (const finger of activeFingers) finger.cancel();
}

export function isAnyFingerDown(): boolean {
  return activeFingers.size > 0;
}

/** Whether `event` came from a keyboard or a screen reader, rather than being synthesized after a tap. */
export function isKeyboardClick(event: MouseEvent): boolean {
  // Uses event timestamps: a stalled page may receive the click long after the lift, and must not count the tap twice.
  return event.timeStamp - lastLiftMs > (event.detail > 0 ? SYNTHETIC_CLICK_WINDOW_MS : SIMULTANEOUS_EVENT_WINDOW_MS);
}

export function getEventTimeMs(event: Event): number {
  const nowMs = performance.now();
  return Math.abs(nowMs - event.timeStamp) < MAX_TIMESTAMP_SKEW_MS ? event.timeStamp : nowMs;
}

function toFingerPoint(event: PointerEvent): FingerPoint {
  return { x: event.clientX, y: event.clientY, atMs: getEventTimeMs(event) };
}

// Listens on the window, because an element moved by a new pad loses its pointer capture.
for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
  window.addEventListener(type, (event) => {
    if (type === 'pointerup') lastLiftMs = event.timeStamp;
    for (const finger of activeFingers) finger.handlePointerEvent(event);
  });
}
