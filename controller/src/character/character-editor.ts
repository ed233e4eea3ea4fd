// Profile > My character. The TV owns the state; this element draws it and sends taps.
import {
  applyItem,
  type BodyOptions,
  createBodySvg,
  createPortraitSvg,
  findItemPart,
} from '@swingcast/shared/character';
import type { Character, CharacterEditorState, EditorButton, EditorOption } from '@swingcast/shared/pad';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { renderIcon, renderIconPath } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import type { PadPort } from '../widgets/pad-widget.ts';
import './character-editor.css';

/** SVG paths in a 24 by 24 box, keyed by part. */
const TAB_ICONS: Record<string, string | undefined> = {
  shape: 'M8 2l6 10H2zM12 17a5 5 0 1 0 10 0a5 5 0 1 0-10 0M3 16h6v6H3z',
  colour: 'M12 3a9 9 0 1 0 0 18c3 0 0-5 3-5s6 0 6-4a9 9 0 0 0-9-9zM7.5 12h.01M10 7.5h.01M15.5 8.5h.01',
  eyes: 'M2 12q10-13 20 0q-10 13-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
  mouth: 'M3 7h18q0 12-9 12T3 7zM8 17q4-5 8 0',
  hat: 'M7 18L6 5h12l-1 13M2 18h20M7 14h10',
  outfit: 'M8 3L2 7l3 5 2-1v10h10V11l2 1 3-5-6-4q-4 4-8 0z',
};
const DICE_ICON = 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01';

/** Returns a picture of `character` wearing `itemId`, without the parts that would distract from it. */
function createThumbnailSvg(character: Character, itemId: string): string {
  const part = findItemPart(itemId);
  if (!part) return '';
  const wearer = applyItem(part === 'hat' ? character : { ...character, hat: 'bare' }, itemId);
  return part === 'outfit' ? createBodySvg(wearer, { isStill: true }) : createPortraitSvg(wearer);
}

class CharacterEditor extends LightElement {
  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    character: { attribute: false },
    port: { attribute: false },
    previewId: { state: true },
  };

  declare state: CharacterEditorState;
  declare character: Character;
  declare port: PadPort;
  /** The last restricted option that was tapped. It is shown on the character, but not worn. */
  declare private previewId: string | undefined;

  override render(): TemplateResult {
    const { tabs, options, shuffle, note } = this.state;
    const preview = options.find(({ id, restriction }) => id === this.previewId && restriction);
    const character = preview && findItemPart(preview.id) ? applyItem(this.character, preview.id) : this.character;
    const selectedTab = tabs.find(({ selected }) => selected);
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    // The face stays neutral, so that the selected eyes and mouth are visible.
    const bodyOptions: BodyOptions = {
      animation: selectedTab?.id === 'outfit' ? 'dance' : 'idle',
      expression: 'neutral',
      isStill,
    };
    return html`<div class="editor-stage">
        ${unsafeHTML(createBodySvg(character, bodyOptions))}
        <button class="editor-shuffle" aria-label=${String(shuffle.label)} @click=${() => this.sendPress(shuffle)}>
          ${renderIconPath(DICE_ICON)}
        </button>
        <p role="status">
          <b>${(preview ?? options.find(({ selected }) => selected))?.label}</b>
          <span>${preview?.restriction?.text ?? note}</span>
        </p>
      </div>
      <div class="editor-panel">
        <div class="editor-tabs">${tabs.map((tab) => this.renderTab(tab))}</div>
        ${keyed(selectedTab?.id, html`<div class="editor-options">${options.map((option) => this.renderOption(option, option === preview))}</div>`)}
      </div>`;
  }

  private renderTab(tab: EditorButton): TemplateResult {
    return html`<button
      aria-label=${String(tab.label)}
      aria-pressed=${tab.selected}
      @click=${() => this.sendPress(tab)}
    >
      ${renderIconPath(TAB_ICONS[tab.id] ?? '')}
    </button>`;
  }

  private renderOption(option: EditorOption, isPreviewed: boolean): TemplateResult {
    const { id, label, selected, restriction } = option;
    const handleClick = (): unknown => (restriction ? (this.previewId = id) : this.sendPress(option));
    return html`<button
      class="${restriction ? 'restricted' : ''} ${isPreviewed ? 'previewed' : ''}"
      aria-label=${String(label)}
      title=${restriction ? String(restriction.text) : nothing}
      aria-pressed=${selected}
      @click=${handleClick}
    >
      <span>${unsafeHTML(createThumbnailSvg(this.character, id))}</span
      >${renderIcon(selected ? 'check' : restriction?.icon)}
    </button>`;
  }

  private sendPress({ id }: EditorButton): void {
    this.previewId = undefined;
    this.port.beginGesture()({ type: 'press', widget: id }, performance.now());
    this.port.playClick();
  }
}

customElements.define('character-editor', CharacterEditor);
