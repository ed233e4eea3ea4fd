import { t } from '@swingcast/sdk/menus';
import { MAX_NAME_LENGTH, sanitizeName } from '@swingcast/shared/protocol';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Ui } from '../screen.ts';

interface NameField {
  getValue(): string;
  render(): TemplateResult;
}

/** Text input for a name, using the TV's physical or on-screen keyboard. Enter calls `onSubmit`. */
export function createNameField(ui: Ui, initialValue: string, onSubmit: () => void): NameField {
  let currentValue = initialValue;
  function handleInput({ target }: Event): void {
    currentValue = (target as HTMLInputElement).value;
    ui.notifyChange();
  }
  function handleKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Otherwise the same key press would activate the button that receives focus next.
    event.preventDefault();
    ui.runWithErrorNotice(onSubmit);
  }
  return {
    getValue: () => currentValue,
    render: () =>
      html`<input
          class="text-field"
          data-focus="name"
          aria-label=${t(msg('Name'))}
          autocomplete="off"
          value=${initialValue}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
          @input=${handleInput}
          @keydown=${handleKeyDown}
        />
        <p>
          ${t(msg('Up to {most} characters. It will show as // the name follows', { most: MAX_NAME_LENGTH }))}
          <b>${sanitizeName(currentValue) || '…'}</b>
        </p>`,
  };
}
