import type { Character, CharacterEditorState } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';
import type { PadPort } from '../widgets/pad-widget.ts';

/** Fetches the editor's code on first use. The element is upgraded when that arrives. */
export function renderCharacterEditor(
  state: CharacterEditorState,
  character: Character,
  port: PadPort,
): TemplateResult {
  // After a failed fetch the pad's Done button still works.
  import('./character-editor.ts').catch(() => {});
  return html`<character-editor .state=${state} .character=${character} .port=${port}></character-editor>`;
}
