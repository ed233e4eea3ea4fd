import { type BodyOptions, createBodySvg, createPortraitSvg, type Expression } from '@swingcast/shared/character';
import { type Character, getCharacterLook } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Sets `--seat` and `--shade` to the character's colours. */
export function getCharacterStyle(character: Character): string {
  const { colour, shade } = getCharacterLook(character);
  return `--seat: ${colour}; --shade: ${shade}`;
}

/** Calls `createSvg` only when the value of `inputs` changes, so that a render does not restart an animation. */
const renderSvg = (inputs: unknown[], createSvg: () => string): TemplateResult =>
  html`${guard([JSON.stringify(inputs)], () => unsafeHTML(createSvg()))}`;

/** Renders the head and hat as a square `svg.avatar`, or only the shape if `expression` is null. */
export const renderCharacterPortrait = (
  character: Character,
  expression: Expression | null = 'neutral',
): TemplateResult => renderSvg([character, expression], () => createPortraitSvg(character, expression));

/** Renders the animated body as an `svg.character`, 200 wide to 244 high. */
export const renderCharacterBody = (character: Character, options: BodyOptions = {}): TemplateResult =>
  renderSvg([character, options], () =>
    createBodySvg(character, { ...options, isStill: options.isStill === true || prefersReducedMotion() }),
  );
