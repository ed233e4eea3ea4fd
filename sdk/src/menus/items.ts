import { t } from '@swingcast/shared/language';
import type { Widget } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import type { Choice } from '../engine/options.ts';
import { msg } from '../messages.ts';
import { renderIcon } from './icon.ts';
import type { ButtonItem, MenuItemOptions, StepperItem } from './menu.ts';

/** `id` identifies the button on the wire and for focus, so it must not change with `label`. */
export function createButtonItem(
  id: string,
  label: Text,
  run: ButtonItem['run'],
  options: Partial<Omit<ButtonItem, 'type' | 'id' | 'label' | 'run'>> = {},
): ButtonItem {
  return { type: 'button', id, label, run, ...options };
}

/** Creates a setting with previous and next arrows. */
export function createStepperItem(
  id: string,
  label: Text,
  value: Text,
  step: StepperItem['step'],
  options: MenuItemOptions & Pick<StepperItem, 'picture'> = {},
): StepperItem {
  return { type: 'stepper', id, label, value, step, ...options };
}

/** Creates the last item of a menu, which closes it. */
export const createBackItem = (screens: { closeScreen(): void }): ButtonItem =>
  createButtonItem('back', msg('Back'), () => screens.closeScreen(), { icon: 'back', tone: 'quiet' });

/** Creates the title on a phone. */
export const createHeadingWidget = (text: Text): Widget => ({ type: 'text', id: 'heading', text, size: 'title' });
/** Creates a line of text under the title on a phone. */
export const createNoteWidget = (text: Text): Widget => ({ type: 'text', id: 'aside', text, size: 'note' });

/** Returns the index adjacent to `index` in `direction`, wrapping around at `count`. */
export const wrapIndex = (index: number, direction: number, count: number): number =>
  (index + direction + count) % count;

const VISIBLE_ROW_COUNT = 4;

/** Renders the choices around `selectedValue`. The remote selects from the menu; a pointer can also click a row. */
export function renderChoiceList(
  choices: Choice[],
  selectedValue: string,
  onSelect: (value: string) => void,
): TemplateResult {
  const index = choices.findIndex(({ value }) => value === selectedValue);
  const firstIndex = Math.max(0, Math.min(index - 1, choices.length - VISIBLE_ROW_COUNT));
  const renderRow = ({ value, label, note }: Choice): TemplateResult =>
    html`<button aria-pressed=${value === selectedValue ? 'true' : 'false'} @click=${() => onSelect(value)}>
      ${renderIcon(value === selectedValue ? 'sound' : 'music')}<strong>${t(label)}</strong
      ><span>${t(note ?? '')}</span>
    </button>`;
  return html`<div class="choices">${choices.slice(firstIndex, firstIndex + VISIBLE_ROW_COUNT).map(renderRow)}</div>`;
}
