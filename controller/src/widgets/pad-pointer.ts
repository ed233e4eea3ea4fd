import { t } from '@swingcast/shared/language';
import type { PointerWidget, Vec2 } from '@swingcast/shared/pad';
import { POINT_INTERVAL_MS } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderArt } from './art.ts';
import { type Finger, type FingerPoint, getEventTimeMs, isKeyboardClick } from './finger.ts';
import { renderIcon } from './icons.ts';
import { type GestureSender, PadWidget } from './pad-widget.ts';
import { Throttle } from './throttle.ts';
import { ARROW_KEYS } from './touch-gestures.ts';

/** The drag distance that moves the pointer from the centre to an edge of the 16:9 screen. */
const HALF_SPAN_PX: Vec2 = { x: 160, y: 90 };
const KEY_STEP = 0.05;

export class PadPointer extends PadWidget<PointerWidget> {
  static override properties: PropertyDeclarations = {
    byMotion: { attribute: false },
    position: { state: true },
    isPointing: { state: true },
  };

  declare byMotion: boolean;
  declare private position: Vec2;
  declare private isPointing: boolean;
  private finger: Finger | null = null;
  private unsubscribe: (() => void) | null = null;
  private readonly pointThrottle = new Throttle<FingerPoint & { send: GestureSender }>(
    POINT_INTERVAL_MS,
    ({ x, y, atMs, send }) => send({ type: 'point', widget: this.widget.id, x, y }, atMs),
  );

  constructor() {
    super();
    this.byMotion = false;
    this.position = { x: 0, y: 0 };
    this.isPointing = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override willUpdate(): void {
    if (this.isConnected && !this.widget.whileHeld) this.subscribeToAim();
  }

  override render(): TemplateResult {
    if (!this.byMotion) return this.renderTrackpad();
    if (!this.widget.whileHeld)
      return this.renderButton(msg('Back to the middle'), (event) => this.recentrePointer(event));
    const label = this.isPointing ? msg('Let go to choose') : this.widget.label;
    return this.renderButton(label, (event) => this.startHeldPointing(event));
  }

  protected override cancelInput(): void {
    super.cancelInput();
    this.unsubscribeFromAim();
  }

  private renderButton(label: Text, onPointerDown: (event: PointerEvent) => void): TemplateResult {
    return html`<button
      class="button pointing"
      @pointerdown=${onPointerDown}
      @click=${(event: MouseEvent) => isKeyboardClick(event) && this.port.aim.recentre(getEventTimeMs(event))}
    >
      ${renderIcon('aim')}<span class="words"><span class="label">${t(label)}</span></span>
    </button>`;
  }

  private renderTrackpad(): TemplateResult {
    const { x, y } = this.position;
    return html`<button
      class="surface trackpad"
      @pointerdown=${(event: PointerEvent) => this.startDrag(event)}
      @keydown=${(event: KeyboardEvent) => this.handleKeyDown(event)}
    >
      ${renderArt(this.widget.art, 'drag')}
      <span class="reach"
        ><span class="spot" .style=${`left:${50 + 50 * x}%;top:${50 - 50 * y}%`}>${renderIcon('aim')}</span></span
      >
      <span class="label">${this.widget.label}</span>
    </button>`;
  }

  private subscribeToAim(): void {
    this.unsubscribe ??= this.port.aim.watchPosition((position, atMs) => {
      if (!this.byMotion) this.position = position;
      this.pointThrottle.push({ ...position, atMs, send: this.port.beginGesture() });
    });
  }

  private unsubscribeFromAim(): void {
    this.pointThrottle.flush();
    this.unsubscribe?.();
    this.unsubscribe = null;
  }

  /** Recentres on both press and lift, because each jolts the phone. */
  private recentrePointer(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.port.aim.recentre(getEventTimeMs(event));
    this.port.playClick();
    this.trackFinger(event, { onEnd: ({ atMs }) => this.port.aim.recentre(atMs) });
  }

  private startHeldPointing(event: PointerEvent): void {
    if (event.button !== 0 || this.isPointing) return;
    this.isPointing = true;
    const widget = this.widget.id;
    const send = this.port.beginGesture();
    this.port.aim.recentre(getEventTimeMs(event));
    this.port.playClick();
    this.subscribeToAim();
    this.trackFinger(event, {
      onEnd: ({ atMs }, wasLifted) => {
        this.isPointing = false;
        this.unsubscribeFromAim();
        if (wasLifted) send({ type: 'press', widget }, atMs);
        send({ type: 'release', widget }, atMs);
      },
    });
  }

  /** Moves the pointer by relative drag distance, so that the player need not look at the phone. */
  private startDrag(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.finger?.cancel();
    let previous: Vec2 = { x: event.clientX, y: event.clientY };
    this.finger = this.trackFinger(event, {
      onMove: (point) => {
        const delta = { x: (point.x - previous.x) / HALF_SPAN_PX.x, y: (previous.y - point.y) / HALF_SPAN_PX.y };
        previous = point;
        this.port.aim.moveBy(delta, point.atMs);
      },
      onEnd: () => {},
    });
  }

  private handleKeyDown(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if (direction)
      this.port.aim.moveBy({ x: direction.x * KEY_STEP, y: direction.y * KEY_STEP }, getEventTimeMs(event));
  }
}

customElements.define('pad-pointer', PadPointer);
