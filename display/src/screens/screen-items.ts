// Menu items whose only effect is to open a screen. That makes it safe to open such a screen again after a reload.
import {
  type ButtonItem,
  type ConfirmationOptions,
  createButtonItem,
  createConfirmationScreen,
  type MenuItem,
} from '@swingcast/sdk/menus';
import type { Text } from '@swingcast/shared/text';
import type { Screen, ScreenHost } from './screen.ts';

export interface ScreenItem extends ButtonItem {
  createScreen(): Screen;
}

export const isScreenItem = (item: MenuItem): item is ScreenItem => 'createScreen' in item;

/** `host` is the `Ui` for the TV, or one phone's menu. `createScreen` must have no side effects. */
export function createScreenItem(
  host: ScreenHost,
  id: string,
  label: Text,
  createScreen: () => Screen,
  options: Partial<ButtonItem> = {},
): ScreenItem {
  return { ...createButtonItem(id, label, () => host.open(createScreen(), id), options), createScreen };
}

export function createConfirmationItem(
  host: ScreenHost,
  id: string,
  label: Text,
  prompt: ConfirmationOptions,
  options: Partial<ButtonItem> = {},
): ScreenItem {
  return createScreenItem(host, id, label, () => createConfirmationScreen(host, prompt), options);
}
