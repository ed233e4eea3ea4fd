import { t } from '@swingcast/shared/language';
import { MAX_NAME_CODE_UNITS, MAX_NAME_LENGTH, sanitizeText } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import type { NamePreview } from './name-preview.ts';

const ADJECTIVES = msg(
  'Zippy Lucky Mighty Sunny Cosmic Jolly Turbo Brave Funky Nimble Dizzy // any words that suit every animal',
);
const ANIMALS = msg('Otter Panda Fox Gecko Llama Koala Yak Puffin Tiger Moose Newt Owl // short, for names');

function pickWord(wordList: Text, fraction: number): string {
  const candidates = t(wordList).split(' ');
  return candidates[Math.floor(fraction * candidates.length)] ?? '';
}

/** Picks a random name. The returned function formats it in the page's current language. */
function createNameSuggestion(): () => string {
  const [adjectiveFraction, animalFraction] = [Math.random(), Math.random()];
  return () => {
    const mood = pickWord(ADJECTIVES, adjectiveFraction);
    return t(msg('{mood} {animal}', { mood, animal: pickWord(ANIMALS, animalFraction) }));
  };
}

/** A text field for a name, which starts with a suggestion. */
export class NameField extends LightElement {
  static override properties: PropertyDeclarations = {
    typedName: { state: true },
    getSuggestedName: { state: true },
    previewName: { state: true },
  };

  /** Null while the suggestion is shown. */
  declare typedName: string | null;
  declare private getSuggestedName: () => string;
  declare private previewName: ((name: string) => NamePreview) | undefined;
  private readonly label: Text;

  constructor(label: Text) {
    super();
    this.label = label;
    this.suggestName();
  }

  /** The suggestion, if the field has no visible character. The TV truncates the name. */
  get name(): string {
    return sanitizeText(this.typedName ?? '').slice(0, MAX_NAME_CODE_UNITS) || this.getSuggestedName();
  }

  override render(): TemplateResult {
    const value = this.typedName ?? this.getSuggestedName();
    const preview = this.previewName?.(value);
    const isTooLong = preview && preview.graphemeCount > MAX_NAME_LENGTH;
    return html`<div class="field">
        <label for="name">${t(this.label)}</label>
        <span id="name-length" class="length ${isTooLong ? 'over' : ''}"
          >${preview && `${preview.graphemeCount}/${MAX_NAME_LENGTH}`}</span
        >
        <input
          id="name"
          aria-describedby="name-length"
          autocomplete="nickname"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="done"
          .value=${value}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          @input=${(event: Event) => this.handleInput((event.target as HTMLInputElement).value)}
          @keydown=${(event: KeyboardEvent) => this.handleKeyDown(event)}
        />
        <button
          type="button"
          class="shuffle"
          aria-label=${t(msg('Suggest another'))}
          @click=${() => this.suggestName()}
        >
          ${renderIcon('again')}
        </button>
      </div>
      ${isTooLong ? html`<p class="shortened" role="status">${t(msg('The TV will show // a shortened name follows'))} <b>${preview.storedName}</b></p>` : nothing}`;
  }

  private suggestName(): void {
    this.typedName = null;
    this.getSuggestedName = createNameSuggestion();
  }

  private handleInput(value: string): void {
    this.typedName = value;
    // If the module fails to load, the field works without its counter.
    import('./name-preview.ts').then(({ previewName }) => (this.previewName = previewName)).catch(() => {});
  }

  /** Enter closes the keyboard, unless it confirms an input method's conversion or submits a form. */
  private handleKeyDown({ key, isComposing, target }: KeyboardEvent): void {
    const input = target as HTMLInputElement;
    if (key === 'Enter' && !isComposing && !input.form) input.blur();
  }
}

customElements.define('name-field', NameField);
