import { clamp } from '@swingcast/shared/math';
import type { SliderWidget } from '@swingcast/shared/pad';
import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { renderArt } from './art.ts';
import type { Finger, FingerPoint } from './finger.ts';
import { renderIcon } from './icons.ts';
import { type GestureSender, PadWidget } from './pad-widget.ts';
import { Throttle } from './throttle.ts';

const VALUE_INTERVAL_MS = 33;
const KEY_STEP = 0.05;
const KEY_DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
/** A hand is never still, so this much lean is required to override a value set by touch. */
const LEAN_OVERRIDE_THRESHOLD = 0.25;
const LEAN_MOVE_THRESHOLD = 0.012;

export class PadSlider extends PadWidget<SliderWidget> {
  static override properties: PropertyDeclarations = { value: { state: true } };

  declare private value: number;
  private hasUserInput = false;
  private finger: Finger | null = null;
  private lastLean: number | null = null;
  private isLeaning = false;
  private leanTimer: ReturnType<typeof setInterval> | undefined;

  constructor() {
    super();
    this.value = 0;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.leanTimer = setInterval(() => this.pollLean(), VALUE_INTERVAL_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.leanTimer);
  }

  override willUpdate(changedProperties: PropertyValues<this>): void {
    // After user input, the pad's value is only a delayed copy of the local one.
    if (changedProperties.has('widget') && !this.hasUserInput) this.value = this.widget.value;
  }

  override render(): TemplateResult {
    return html`<div
      class="slider"
      role="slider"
      tabindex="0"
      aria-label=${this.widget.label}
      aria-valuemin="0"
      aria-valuemax="100"
      aria-valuenow=${Math.round(this.value * 100)}
      @pointerdown=${(event: PointerEvent) => this.handlePointerDown(event)}
      @keydown=${(event: KeyboardEvent) => this.handleKeyDown(event)}
    >
      ${renderArt(this.widget.art, 'drag')}
      <span class="label">${this.widget.label}</span>
      <span class="track">
        <span class="thumb" .style=${`left:${this.value * 100}%`}>${renderIcon('back')}${renderIcon('next')}</span>
      </span>
    </div>`;
  }

  private handlePointerDown(event: PointerEvent): void {
    const trackBounds = this.querySelector('.track')?.getBoundingClientRect();
    if (event.button !== 0 || this.finger || !trackBounds) return;
    const send = this.port.beginGesture();
    const pointThrottle = new Throttle<FingerPoint>(VALUE_INTERVAL_MS, ({ x, atMs }) =>
      this.setValue((x - trackBounds.left) / trackBounds.width, send, atMs),
    );
    this.finger = this.trackFinger(event, {
      onMove: (point) => pointThrottle.push(point),
      onEnd: (point, wasLifted) => {
        pointThrottle.flush();
        // A release may commit the value, so it is not sent for a touch cancelled by a screen lock or a call.
        if (wasLifted) send({ type: 'release', widget: this.widget.id }, point.atMs);
        this.finger = null;
        this.lastLean = null;
        this.isLeaning = false;
      },
    });
    pointThrottle.push(this.finger.start);
  }

  private handleKeyDown({ key }: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[key];
    const send = this.port.beginGesture();
    if (direction) this.setValue(this.value + direction * KEY_STEP, send, performance.now());
    else if (key === 'Enter') send({ type: 'release', widget: this.widget.id }, performance.now());
  }

  private pollLean(): void {
    const lean = this.widget.tilt && !this.finger ? this.port.getLean() : null;
    if (lean === null) return;
    this.lastLean ??= lean;
    if (Math.abs(lean - this.lastLean) < (this.isLeaning ? LEAN_MOVE_THRESHOLD : LEAN_OVERRIDE_THRESHOLD)) return;
    this.isLeaning = true;
    this.lastLean = lean;
    this.setValue((lean + 1) / 2, this.port.beginGesture(), performance.now());
  }

  private setValue(position: number, send: GestureSender, atMs: number): void {
    const value = Math.round(clamp(position) * 1000) / 1000;
    if (this.hasUserInput && value === this.value) return;
    this.hasUserInput = true;
    this.value = value;
    send({ type: 'value', widget: this.widget.id, value }, atMs);
  }
}

customElements.define('pad-slider', PadSlider);
