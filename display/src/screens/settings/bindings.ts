import type { Binding, Bindings, Meta } from '@swingcast/sdk/engine';
import { createBackItem, createButtonItem } from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import { joined, TextError } from '@swingcast/shared/text';
import { html } from 'lit';
import { msg } from '../../messages.ts';
import {
  describeBinding,
  isMenuKey,
  listBindableActions,
  rebindAction,
  resolveBindings,
} from '../../platform/keys/bindings.ts';
import type { Screen, Ui } from '../screen.ts';
import { createConfirmationItem } from '../screen-items.ts';

export function createBindingsScreen(ui: Ui, meta?: Meta): Screen {
  const { data, gameRegistry } = ui.session;
  const keys = gameRegistry.getKeyMap(meta) ?? { sticks: [], defaults: {} };
  const actions = listBindableActions(keys);
  const getBindings = (): Bindings => resolveBindings(keys, data.settings.bindings);
  const saveBindings = (changedBindings: Bindings): void => data.updateSettings({ bindings: changedBindings });
  let activeCapture: { id: string; abortController: AbortController } | null = null;

  async function captureAndRebind(id: string): Promise<void> {
    activeCapture?.abortController.abort();
    const newCapture = { id, abortController: new AbortController() };
    activeCapture = newCapture;
    ui.notifyChange();
    const binding = await ui.platform.captureBinding(newCapture.abortController.signal);
    if (activeCapture === newCapture) activeCapture = null;
    if (!binding) return;
    if (isMenuKey(binding))
      throw new TextError(msg('{key} works the menus, so choose another key.', { key: describeBinding(binding) }));
    saveBindings(rebindAction(getBindings(), id, binding));
  }

  const resetPrompt = {
    title: msg('Use the default keys?'),
    detail: msg('The keys and buttons that you chose will be forgotten.'),
    cancelLabel: msg('No, keep mine'),
    confirmLabel: msg('Yes, use the defaults'),
    onConfirm: () => saveBindings(keys.defaults),
  };

  const formatBindingNames = (id: string, predicate: (binding: Binding) => boolean): string =>
    t(joined((getBindings()[id] ?? []).filter(predicate).map(describeBinding), ', '));

  return {
    title: msg('Keyboard and gamepad'),
    renderBody: () =>
      html`<div class="board bindings fit">
        <table>
          <tr>
            <th>${t(msg('Action'))}</th>
            <th>${t(msg('Keyboard'))}</th>
            <th>${t(msg('Gamepad'))}</th>
          </tr>
          ${actions.map(
            ({ id, label }) =>
              html`<tr class=${activeCapture?.id === id ? 'lit' : ''}>
                <td>${t(label)}</td>
                <td>${formatBindingNames(id, ({ type }) => type === 'key')}</td>
                <td>${formatBindingNames(id, ({ type }) => type !== 'key')}</td>
              </tr>`,
          )}
        </table>
      </div>`,
    getItems: () => [
      ...actions.map(({ id, label }) =>
        createButtonItem(id, label, () => captureAndRebind(id), {
          note: activeCapture?.id === id ? msg('Press a key or button') : undefined,
          help: msg('Choose it, then press the new key or button.'),
        }),
      ),
      createConfirmationItem(ui, 'defaults', msg('Use the defaults'), resetPrompt, { icon: 'again', tone: 'quiet' }),
      createBackItem(ui),
    ],
    onClose: () => activeCapture?.abortController.abort(),
  };
}
