import { t } from '@swingcast/shared/language';
import type { StepperWidget, Value } from '@swingcast/shared/pad';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderIcon, renderIconPath } from './icons.ts';
import { PadWidget } from './pad-widget.ts';

export class PadStepper extends PadWidget<StepperWidget> {
  override render(): TemplateResult {
    const { label, value, picture } = this.widget;
    return html`<div class="stepper" role="group" aria-label=${label}>
      ${this.renderArrow(-1)} ${picture ? renderIconPath(picture) : nothing}
      <span class="words">
        <span class="note">${label}</span>
        <span class="label" aria-live="polite">${value}</span>
      </span>
      ${this.renderArrow(1)}
    </div>`;
  }

  private renderArrow(step: -1 | 1): TemplateResult {
    const { label } = this.widget;
    const gesture: Value = { type: 'value', widget: this.widget.id, value: step };
    return html`<button
      class="arrow"
      aria-label=${t(step < 0 ? msg('Previous {label}', { label }) : msg('Next {label}', { label }))}
      @pointerdown=${(event: PointerEvent) => this.sendOnTap(event, gesture)}
      @click=${(event: MouseEvent) => this.sendOnKeyboardClick(event, gesture)}
    >
      ${renderIcon(step < 0 ? 'back' : 'next')}
    </button>`;
  }
}

customElements.define('pad-stepper', PadStepper);
