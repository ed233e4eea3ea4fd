import { t } from '@swingcast/shared/language';
import type { Text } from '@swingcast/shared/text';
import { html } from 'lit';
import { renderIcon } from './icon.ts';
import { createButtonItem, createHeadingWidget, createNoteWidget } from './items.ts';
import type { MenuScreen } from './menu.ts';

/** A confirmation prompt for a destructive action. */
export interface ConfirmationOptions {
  title: Text;
  /** Describes the action's consequences. */
  detail: Text;
  cancelLabel: Text;
  confirmLabel: Text;
  captainOnly?: boolean;
  tvOnly?: boolean;
  onConfirm(): unknown;
}

/** The cancel button is first, so that it has the focus and a repeated press selects it. */
export function createConfirmationScreen(screens: { closeScreen(): void }, options: ConfirmationOptions): MenuScreen {
  const { title, detail, cancelLabel, confirmLabel, captainOnly, tvOnly } = options;
  function handleConfirm(): unknown {
    screens.closeScreen();
    return options.onConfirm();
  }
  return {
    title,
    renderBody: () =>
      html`<div class="notice-card">
        <div class="emblem">${renderIcon('warning')}</div>
        <p class="big">${t(detail)}</p>
      </div>`,
    getHeaderWidgets: () => [createHeadingWidget(title), createNoteWidget(detail)],
    getItems: () => [
      createButtonItem('no', cancelLabel, () => screens.closeScreen(), { tone: 'primary', icon: 'back' }),
      createButtonItem('yes', confirmLabel, handleConfirm, { tone: 'danger', icon: 'check', captainOnly, tvOnly }),
    ],
  };
}
