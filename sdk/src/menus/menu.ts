// Menus as plain values, for the TV's built-in screens and for screens that games provide.
import type { ButtonWidget, StepperWidget, Widget } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import type { TemplateResult } from 'lit';
import type { Track } from '../engine/cues.ts';

/** Controls where a menu item is shown. The default is the TV and the phone that controls the menus. */
export interface MenuItemOptions {
  /** Hidden on phones: it requires a real click on the TV's page, or does not apply to a phone. */
  tvOnly?: boolean;
  /** Hidden on a phone that controls the menus only because the captain's phone is locked. */
  captainOnly?: boolean;
  /** Rendered by the screen's body on the TV, so the TV's menu omits it. */
  inBody?: boolean;
  /** Shown on the TV while the item has the focus. */
  help?: Text;
}

/** A button. `timestampMs` is the time of a phone's tap, on the TV page's clock. A failure is shown as a notice. */
export type ButtonItem = ButtonWidget & MenuItemOptions & { run(timestampMs?: number): unknown };
/** A setting that steps backwards (-1) or forwards (1). */
export type StepperItem = StepperWidget & MenuItemOptions & { step(direction: number): unknown };

/** One menu entry. The same value is rendered as a widget on a phone and as a control on the TV. */
export type MenuItem = ButtonItem | StepperItem;

/** Music that loops while a menu is open. */
export interface MenuMusic {
  /** Playback restarts when this changes. */
  key: string;
  load(): Promise<Track>;
}

/** One menu screen. Its methods are called again after each change, so it needs little state. */
export interface MenuScreen {
  title: Text;
  /** Rendered on the TV, beside the items. */
  renderBody?(): TemplateResult;
  /** Gives the body most of the width, beside a narrow menu. */
  isWide?: boolean;
  /** Returns the `data-focus` value of the element to focus when the screen opens. Defaults to the first element. */
  getInitialFocus?(): string | undefined;
  /** Called when a letter or digit is typed on the TV's keyboard, outside any text field. */
  onCharacterTyped?(character: string): unknown;
  /** Returns the items for the TV's remote and the captain's phone. */
  getItems?(): MenuItem[];
  /** Returns the widgets that replace the title at the top of a phone. */
  getHeaderWidgets?(): Widget[];
  /** Returns the music that replaces the menu music, or null for silence. */
  getMusic?(): MenuMusic | null;
  /** Handles the remote's Back button. The default closes the screen. */
  onBack?(): unknown;
  /** Called when the screens above this one have closed. */
  onResume?(): unknown;
  /** Called when the screen is removed from the stack for any reason. */
  onClose?(): void;
}
