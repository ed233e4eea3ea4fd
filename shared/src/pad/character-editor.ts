import type { Text } from '../text/index.ts';

/** A button of the character editor. It emits `press` with its `id` as the widget. */
export interface EditorButton {
  id: string;
  label: Text;
  selected: boolean;
}

export interface EditorOption extends EditorButton {
  /** Why it cannot be worn: how to unlock it, or who has it. */
  restriction?: { icon: 'lock' | 'person'; text: Text };
}

/** The state of Profile > My character. The phone draws the character of its `Identity`. */
export interface CharacterEditorState {
  /** One for each part of a character. */
  tabs: EditorButton[];
  /** The items of the selected tab. */
  options: EditorOption[];
  shuffle: EditorButton;
  note?: Text;
}
