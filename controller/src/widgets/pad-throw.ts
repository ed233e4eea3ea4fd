import { t } from '@swingcast/shared/language';
import type { ThrowWidget } from '@swingcast/shared/pad';
import { POINT_INTERVAL_MS } from '@swingcast/shared/protocol';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { type Attitude, type DetectedThrow, type ThrowMeasures, ThrowReader } from '../motion/index.ts';
import { msg } from '../messages.ts';
import { renderArt } from './art.ts';
import { type Finger, getEventTimeMs, isKeyboardClick } from './finger.ts';
import { renderIcon } from './icons.ts';
import { PadWidget } from './pad-widget.ts';
import { SwipeThrowReader } from './swipe-throw-reader.ts';
import { Throttle } from './throttle.ts';

/** About 1° of arm rotation. */
const CHANGE_THRESHOLD = 0.006;
const KEYBOARD_THROW: ThrowMeasures = { speed: 4, directionDeg: 0, elevationDeg: 0, twistDeg: 0 };
/** A swing can rotate the page, which fires `pointercancel`, and Safari cannot lock the orientation. */
const POINTER_CANCEL_GRACE_MS = 3000;

/** Outlives the element, which a game usually removes between throws. */
let wasLastThrowRotated = false;

const isPortrait = (): boolean => innerHeight > innerWidth;

/** Sends the gestures of one press, in order. */
interface ThrowAttempt {
  updateSwing(swingFraction: number, atMs: number): void;
  sendThrow(detectedThrow: DetectedThrow | null): void;
  hasThrown(): boolean;
  end(atMs: number): void;
}

export class PadThrow extends PadWidget<ThrowWidget> {
  static override properties: PropertyDeclarations = { byMotion: { attribute: false } };

  declare byMotion: boolean;
  private isHeld = false;
  /** The touch of a motion throw that is still being read after `pointercancel`. */
  private cancelledFinger: Finger | null = null;

  constructor() {
    super();
    this.byMotion = false;
  }

  override willUpdate(changedProperties: Map<PropertyKey, unknown>): void {
    if (this.widget.disabled || changedProperties.has('byMotion')) this.cancelInput();
  }

  override render(): TemplateResult {
    const { id, label, note, disabled } = this.widget;
    const noteId = `throw-note-${encodeURIComponent(id)}`;
    return html`<button
      class="surface throwing"
      aria-describedby=${note ? noteId : nothing}
      ?disabled=${disabled}
      @pointerdown=${(event: PointerEvent) => this.handlePointerDown(event)}
      @click=${(event: MouseEvent) => isKeyboardClick(event) && this.sendKeyboardThrow(getEventTimeMs(event))}
    >
      ${renderArt(this.widget.art, this.byMotion ? 'hold' : 'swipe-up')}
      <span class="target">${renderIcon(this.byMotion ? 'touch' : 'up')}</span>
      <span class="label">${label}</span>
      ${note ? html`<span class="note" id=${noteId} aria-hidden="true">${note}</span>` : nothing}
      ${this.byMotion && wasLastThrowRotated ? renderRotationHint() : nothing}
    </button>`;
  }

  /** Only the first touch controls the throw; later ones come from the hand gripping the phone. */
  private handlePointerDown(event: PointerEvent): void {
    this.cancelledFinger?.cancel();
    if (event.button !== 0 || this.widget.disabled || this.isHeld) return;
    this.port.playClick();
    if (this.byMotion) this.trackMotionThrow(event);
    else this.trackTouchThrow(event);
  }

  private trackMotionThrow(event: PointerEvent): void {
    const reader = new ThrowReader(this.widget.style);
    const attempt = this.beginAttempt(getEventTimeMs(event), (sample) => {
      attempt.sendThrow(reader.push(sample));
      attempt.updateSwing(reader.swingFraction, sample.atMs);
      if (attempt.hasThrown()) this.cancelledFinger?.cancel();
    });
    const wasPortrait = isPortrait();
    let graceTimer: ReturnType<typeof setTimeout> | undefined;
    const finger = this.trackFinger(event, {
      onPointerCancel: () => {
        this.cancelledFinger = finger;
        graceTimer = setTimeout(() => finger.cancel(), POINTER_CANCEL_GRACE_MS);
      },
      onEnd: ({ atMs }, wasLifted) => {
        clearTimeout(graceTimer);
        wasLastThrowRotated = this.cancelledFinger !== null || isPortrait() !== wasPortrait;
        this.cancelledFinger = null;
        if (wasLifted) attempt.sendThrow(reader.handleLift());
        attempt.end(atMs);
        this.requestUpdate();
      },
    });
  }

  private trackTouchThrow(event: PointerEvent): void {
    const attempt = this.beginAttempt(getEventTimeMs(event));
    const finger = this.trackFinger(event, {
      onMove: (point) => {
        reader.addPoint(point);
        attempt.updateSwing(reader.swingFraction, point.atMs);
      },
      onEnd: (point, wasLifted) => {
        const measures = wasLifted ? reader.getThrow(point) : null;
        attempt.sendThrow(measures && { measures, atMs: point.atMs });
        attempt.end(point.atMs);
      },
    });
    const reader = new SwipeThrowReader(finger.start);
  }

  private sendKeyboardThrow(atMs: number): void {
    if (this.isHeld) return;
    const attempt = this.beginAttempt(atMs);
    attempt.sendThrow({ measures: KEYBOARD_THROW, atMs });
    attempt.end(atMs);
  }

  private beginAttempt(pressedAtMs: number, onAttitude: (sample: Attitude) => void = () => {}): ThrowAttempt {
    const widget = this.widget.id;
    const send = this.port.beginGesture();
    const aimHold = this.port.aim.hold(onAttitude);
    const valueThrottle = new Throttle<{ value: number; atMs: number }>(POINT_INTERVAL_MS, ({ value, atMs }) =>
      send({ type: 'value', widget, value }, atMs),
    );
    let lastSwingFraction = 0;
    let hasThrown = false;
    this.isHeld = true;
    send({ type: 'press', widget }, pressedAtMs);
    return {
      updateSwing: (swingFraction, atMs) => {
        if (hasThrown || Math.abs(swingFraction - lastSwingFraction) < CHANGE_THRESHOLD) return;
        lastSwingFraction = swingFraction;
        this.style.setProperty('--swing', String(swingFraction));
        valueThrottle.push({ value: Math.round(swingFraction * 1000) / 1000, atMs });
      },
      sendThrow: (detectedThrow) => {
        if (!detectedThrow) return;
        hasThrown = true;
        valueThrottle.flush();
        send({ type: 'throw', widget, ...detectedThrow.measures, aim: aimHold.aim }, detectedThrow.atMs);
        this.port.playClick();
      },
      hasThrown: () => hasThrown,
      end: (atMs) => {
        valueThrottle.flush();
        send({ type: 'release', widget }, atMs);
        aimHold.release();
        this.style.removeProperty('--swing');
        this.isHeld = false;
      },
    };
  }
}

const renderRotationHint = (): TemplateResult =>
  html`<span class="note rotation-hint" aria-hidden="true"
    >${renderIcon('lock')}${t(msg('Turn on your phone’s rotation lock'))}</span
  >`;

customElements.define('pad-throw', PadThrow);
