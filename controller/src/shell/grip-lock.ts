import { t } from '@swingcast/shared/language';
import { clamp } from '@swingcast/shared/math';
import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { Finger, isKeyboardClick } from '../widgets/finger.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';

/** The fraction of the track that the knob must travel, and the maximum vertical drift of the finger. */
const UNLOCK_TRAVEL_RATIO = 0.85;
const MAX_DRIFT_PX = 60;

/** Slide-to-unlock overlay shown while the phone is swung. A gripping hand can press the knob, but not slide it. */
export class GripLock extends LightElement {
  static override properties: PropertyDeclarations = { knobOffsetPx: { state: true } };

  declare private knobOffsetPx: number;

  constructor() {
    super();
    this.knobOffsetPx = 0;
  }

  override render(): TemplateResult {
    return html`<div class="unlock-track">
      <span>${t(msg('Slide to use the buttons'))}</span>
      <button
        class="unlock-knob"
        aria-label=${t(msg('Unlock the buttons'))}
        .style=${`transform:translateX(${this.knobOffsetPx}px)`}
        @pointerdown=${(event: PointerEvent) => this.startSlide(event)}
        @click=${(event: MouseEvent) => isKeyboardClick(event) && this.unlock()}
      >
        ${renderIcon('lock')}
      </button>
    </div>`;
  }

  private startSlide(event: PointerEvent): void {
    const knob = event.currentTarget as HTMLElement;
    const trackLengthPx = (knob.parentElement?.clientWidth ?? 0) - knob.offsetWidth - 2 * knob.offsetLeft;
    const finger = new Finger(event, {
      onMove: ({ x, y }) => {
        this.knobOffsetPx = clamp(x - finger.start.x, 0, trackLengthPx);
        if (Math.abs(y - finger.start.y) > MAX_DRIFT_PX) finger.cancel();
      },
      onEnd: (_, wasLifted) => {
        if (wasLifted && this.knobOffsetPx >= UNLOCK_TRAVEL_RATIO * trackLengthPx) this.unlock();
        this.knobOffsetPx = 0;
      },
    });
  }

  private unlock(): void {
    this.dispatchEvent(new Event('unlock'));
  }
}

customElements.define('grip-lock', GripLock);
