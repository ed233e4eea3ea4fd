import type { Gesture, SurfaceWidget, Vec2 } from '@swingcast/shared/pad';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { renderArt } from './art.ts';
import { type Finger, type FingerPoint, getEventTimeMs } from './finger.ts';
import { renderIcon } from './icons.ts';
import { PadWidget } from './pad-widget.ts';
import { Throttle } from './throttle.ts';
import { ARROW_KEYS, computeStickVector, STICK_RADIUS_PX, SwipeReader } from './touch-gestures.ts';

const VECTOR_INTERVAL_MS = 15;
/** Smaller changes are the tremor of a resting thumb. */
const CHANGE_THRESHOLD = 0.05;
const KEYBOARD_SWIPE_SPEED = 1000;

let instanceCount = 0;

export class PadSurface extends PadWidget<SurfaceWidget> {
  static override properties: PropertyDeclarations = { knob: { state: true } };

  /** The touch's origin on the surface, and the knob's offset from it, in pixels. */
  declare private knob: { origin: Vec2; offset: Vec2 } | null;
  private finger: Finger | null = null;
  private readonly noteId = `surface-note-${++instanceCount}`;

  constructor() {
    super();
    this.knob = null;
  }

  override willUpdate(): void {
    if (this.widget.disabled) this.cancelInput();
  }

  override render(): TemplateResult {
    const { label, note, mode, disabled } = this.widget;
    return html`<button
      class="surface"
      data-mode=${mode}
      aria-describedby=${note ? this.noteId : nothing}
      ?disabled=${disabled}
      @pointerdown=${(event: PointerEvent) => this.handlePointerDown(event)}
      @click=${(event: MouseEvent) => this.sendOnKeyboardClick(event, ...this.createKeyboardGestures({ x: 0, y: 1 }))}
      @keydown=${(event: KeyboardEvent) => this.handleKeyDown(event)}
    >
      ${renderArt(this.widget.art, mode === 'stick' ? 'tap' : 'swipe')}
      <span class="target">${renderIcon('touch')}</span>
      <span class="label">${label}</span>
      ${note ? html`<span class="note" id=${this.noteId} aria-hidden="true">${note}</span>` : nothing}
      ${this.knob ? renderStick(this.knob.origin, this.knob.offset) : nothing}
    </button>`;
  }

  private handlePointerDown(event: PointerEvent): void {
    if (event.button !== 0 || this.widget.disabled) return;
    // Alternating taps by two fingers overlap, and each is a separate press.
    this.finger?.cancel(getEventTimeMs(event));
    this.finger = this.widget.mode === 'stick' ? this.trackStick(event) : this.trackSwipe(event);
    const bounds = this.getBoundingClientRect();
    this.knob = { origin: { x: event.clientX - bounds.left, y: event.clientY - bounds.top }, offset: { x: 0, y: 0 } };
  }

  private trackStick(event: PointerEvent): Finger {
    const widget = this.widget.id;
    const send = this.port.beginGesture();
    const vectorThrottle = new Throttle<FingerPoint>(VECTOR_INTERVAL_MS, ({ x, y, atMs }) =>
      send({ type: 'vector', widget, x, y }, atMs),
    );
    let previousVector: Vec2 = { x: 0, y: 0 };
    const finger = this.trackFinger(event, {
      onMove: (point) => {
        const vector = computeStickVector(finger.start, point);
        if (Math.hypot(vector.x - previousVector.x, vector.y - previousVector.y) < CHANGE_THRESHOLD) return;
        previousVector = vector;
        vectorThrottle.push({ ...vector, atMs: point.atMs });
        this.setKnobOffset({ x: vector.x * STICK_RADIUS_PX, y: -vector.y * STICK_RADIUS_PX });
      },
      onEnd: (point) => {
        vectorThrottle.flush();
        send({ type: 'release', widget }, point.atMs);
        this.knob = null;
      },
    });
    send({ type: 'press', widget }, finger.start.atMs);
    this.port.playClick();
    return finger;
  }

  private trackSwipe(event: PointerEvent): Finger {
    const send = this.port.beginGesture();
    const finger = this.trackFinger(event, {
      onMove: (point) => {
        reader.addPoint(point);
        this.setKnobOffset({ x: point.x - finger.start.x, y: point.y - finger.start.y });
      },
      onEnd: (point, wasLifted) => {
        const swipe = wasLifted && reader.getSwipe(point);
        if (swipe) send({ type: 'swipe', widget: this.widget.id, ...swipe }, point.atMs);
        this.knob = null;
      },
    });
    const reader = new SwipeReader(finger.start);
    return finger;
  }

  private setKnobOffset(offset: Vec2): void {
    if (this.knob) this.knob = { origin: this.knob.origin, offset };
  }

  private handleKeyDown({ key, repeat }: KeyboardEvent): void {
    const direction = ARROW_KEYS[key];
    if (!direction || repeat) return;
    const send = this.port.beginGesture();
    for (const gesture of this.createKeyboardGestures(direction, true)) send(gesture, performance.now());
  }

  /** Returns the gestures that emulate a touch for keyboard input. */
  private createKeyboardGestures(direction: Vec2, isFlick = false): Gesture[] {
    const widget = this.widget.id;
    if (this.widget.mode === 'swipe') return [{ type: 'swipe', widget, direction, speed: KEYBOARD_SWIPE_SPEED }];
    const vectorGestures: Gesture[] = isFlick ? [{ type: 'vector', widget, ...direction }] : [];
    return [{ type: 'press', widget }, ...vectorGestures, { type: 'release', widget }];
  }
}

const toTranslateStyle = ({ x, y }: Vec2): string => `transform:translate(${x}px,${y}px)`;

const renderStick = (origin: Vec2, knobOffset: Vec2): TemplateResult =>
  html`<span class="stick" .style=${toTranslateStyle(origin)}>
    <span class="knob" .style=${toTranslateStyle(knobOffset)}></span>
  </span>`;

customElements.define('pad-surface', PadSurface);
