import type { Gesture, NamePurpose } from '@swingcast/shared/pad';
import type { PropertyDeclarations } from 'lit';
import type { Aim } from '../motion/index.ts';
import { Finger, type FingerListener, type FingerPoint, getEventTimeMs, isKeyboardClick } from './finger.ts';
import { LightElement } from './light-element.ts';

/** A thumb rolls as it lifts, so a tap may end this far outside the target. */
const TAP_MARGIN_PX = 16;

export type GestureSender = (gesture: Gesture, atMs: number) => void;

/** The phone services that a widget uses. */
export interface PadPort {
  /** Starts a gesture. Everything sent through the returned function is tagged with the current scene. */
  beginGesture(): GestureSender;
  /** Plays local click feedback, without a round trip to the TV. */
  playClick(): void;
  /** Returns -1 (left) to 1 (right), or null if motion is unavailable. */
  getLean(): number | null;
  /** Whether pointing and throwing currently use the sensors rather than touch. */
  isMotionMode(): boolean;
  /** Opens the file picker, and offers the selected file to the TV. */
  pickFile?(accept: string): void;
  /** Opens the name page. */
  askName?(purpose: NamePurpose): void;
  aim: Aim;
}

export abstract class PadWidget<Data> extends LightElement {
  static override properties: PropertyDeclarations = { widget: { attribute: false }, port: { attribute: false } };

  declare widget: Data;
  declare port: PadPort;
  private readonly fingers = new Set<Finger>();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A widget that a new pad only moved is reconnected before this microtask, and retains its touches.
    queueMicrotask(() => {
      if (!this.isConnected) this.cancelInput();
    });
  }

  protected cancelInput(): void {
    for (const finger of this.fingers) finger.cancel();
  }

  /** Tracks the pointer that started with `event`. The target element has the class `held` until it ends. */
  protected trackFinger(event: PointerEvent, listener: FingerListener): Finger {
    const element = event.currentTarget as HTMLElement;
    element.classList.add('held');
    const finger = new Finger(event, {
      ...listener,
      onEnd: (point, wasLifted) => {
        this.fingers.delete(finger);
        element.classList.remove('held');
        listener.onEnd(point, wasLifted);
      },
    });
    this.fingers.add(finger);
    return finger;
  }

  /** Sends `gesture` if the finger lifts over the button. Unlike a click, this works during multi-touch. */
  protected sendOnTap(event: PointerEvent, gesture: Gesture): void {
    const button = event.currentTarget as HTMLButtonElement;
    if (event.button !== 0 || button.disabled) return;
    const bounds = button.getBoundingClientRect();
    const send = this.port.beginGesture();
    this.trackFinger(event, {
      onEnd: (point, wasLifted) => {
        if (!wasLifted || button.disabled || !isWithinTapMargin(bounds, point)) return;
        send(gesture, point.atMs);
        this.port.playClick();
      },
    });
  }

  /** Sends `gestures` only for a click from a keyboard or screen reader. */
  protected sendOnKeyboardClick(event: MouseEvent, ...gestures: Gesture[]): void {
    if (!isKeyboardClick(event)) return;
    const send = this.port.beginGesture();
    for (const gesture of gestures) send(gesture, getEventTimeMs(event));
  }
}

function isWithinTapMargin({ left, right, top, bottom }: DOMRect, { x, y }: FingerPoint): boolean {
  return Math.max(left - x, x - right, top - y, y - bottom) <= TAP_MARGIN_PX;
}
