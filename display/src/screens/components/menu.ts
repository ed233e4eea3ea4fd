import { type ButtonItem, createButtonItem, type MenuItem, type StepperItem } from '@swingcast/sdk/menus';
import { renderIcon, renderOutlineIcon } from '@swingcast/sdk/menus/icon';
import { t } from '@swingcast/shared/language';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Route, Ui } from '../screen.ts';

export function activateItem(ui: Ui, item: ButtonItem): void {
  if (item.disabled) return;
  ui.playChime('choose');
  ui.runWithErrorNotice(() => item.run());
}

/** Creates a button that opens `route`. Its ID is the route's name. */
export const createRouteItem = (ui: Ui, label: Text, route: Route, options: Partial<ButtonItem>): ButtonItem =>
  createButtonItem(route.to, label, () => ui.navigate(route), options);

/** A disabled button stays focusable, so that Start already has focus when the first phone joins. */
function renderButton(ui: Ui, item: ButtonItem): TemplateResult {
  return html`<button
    class="item ${item.tone ?? ''} ${item.selected ? 'selected' : ''}"
    data-focus=${item.id}
    data-help=${t(item.help ?? '')}
    aria-description=${item.note ? t(item.note) : nothing}
    aria-disabled=${item.disabled ? 'true' : 'false'}
    @click=${() => activateItem(ui, item)}
  >
    ${item.icon ? renderIcon(item.icon) : nothing}<span class="label fit">${t(item.label)}</span>
    ${item.note ? html`<span class="note fit" aria-hidden="true">${t(item.note)}</span>` : nothing}
  </button>`;
}

/** A single focus target: Left decrements, and Right or OK increments. */
function renderStepper(ui: Ui, item: StepperItem): TemplateResult {
  const handleStep = (event: Event, direction: number): void => {
    event.preventDefault();
    event.stopPropagation();
    ui.playChime('move');
    ui.runWithErrorNotice(() => item.step(direction));
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'ArrowLeft') handleStep(event, -1);
    if (event.key === 'ArrowRight' || event.key === 'Enter') handleStep(event, 1);
  };
  return html`<div
    class="item stepper"
    role="spinbutton"
    tabindex="0"
    data-focus=${item.id}
    data-help=${t(item.help ?? '')}
    aria-label=${t(item.label)}
    aria-valuetext=${t(item.value)}
    @keydown=${handleKeyDown}
    @click=${(event: Event) => handleStep(event, 1)}
  >
    <span class="label fit">${t(item.label)}</span>
    <span class="arrow" @click=${(event: Event) => handleStep(event, -1)}>${renderIcon('back')}</span>
    <span class="value fit">${item.picture ? renderOutlineIcon(item.picture) : nothing}${t(item.value)}</span>
    <span class="arrow">${renderIcon('next')}</span>
  </div>`;
}

export function renderMenu(ui: Ui, items: MenuItem[], direction: 'down' | 'across'): TemplateResult {
  const renderItem = (item: MenuItem): TemplateResult =>
    item.type === 'button' ? renderButton(ui, item) : renderStepper(ui, item);
  const lengthClass = items.length > (direction === 'down' ? 8 : 4) ? 'long' : '';
  return html`<div class="menu ${direction} ${lengthClass}">${repeat(items, ({ id }) => id, renderItem)}</div>`;
}
