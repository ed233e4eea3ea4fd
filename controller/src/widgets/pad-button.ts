import type { ButtonWidget, Press } from '@swingcast/shared/pad';
import { html, nothing, type TemplateResult } from 'lit';
import { renderIcon } from './icons.ts';
import { PadWidget } from './pad-widget.ts';

let instanceCount = 0;

export class PadButton extends PadWidget<ButtonWidget> {
  private readonly noteId = `button-note-${++instanceCount}`;

  override render(): TemplateResult {
    const { id, label, note, tone, selected, disabled, picksFile, asksName } = this.widget;
    const press: Press = { type: 'press', widget: id };
    return html`<button
      class="button"
      data-tone=${tone ?? nothing}
      aria-describedby=${note ? this.noteId : nothing}
      aria-pressed=${selected ?? nothing}
      ?disabled=${disabled}
      @pointerdown=${(event: PointerEvent) => picksFile || asksName || this.sendOnTap(event, press)}
      @click=${(event: MouseEvent) => this.handleClick(event, press)}
    >
      ${renderIcon(this.widget.icon)}
      <span class="words">
        <span class="label">${label}</span>
        ${note ? html`<span class="note" id=${this.noteId} aria-hidden="true">${note}</span>` : nothing}
      </span>
      ${selected ? html`<span class="tick">${renderIcon('check')}</span>` : nothing}
    </button>`;
  }

  private handleClick(event: MouseEvent, press: Press): void {
    const { picksFile, asksName } = this.widget;
    if (picksFile) this.port.pickFile?.(picksFile);
    else if (asksName) this.port.askName?.(asksName);
    else this.sendOnKeyboardClick(event, press);
  }
}

customElements.define('pad-button', PadButton);
