import { createRandom } from '@swingcast/sdk/engine/random';
import { CHARACTER_COLOURS } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';

const CONFETTI_COUNT = 48;

export const renderLogo = (): TemplateResult =>
  html`<h1 class="logo">
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M8 86C14 52 34 30 62 24" stroke="#45c4ff" />
      <path d="M27 90C31 66 44 50 63 43" stroke="#ff6b7a" />
      <circle cx="78" cy="28" r="18" fill="#ffd23f" />
    </svg>
    Swingcast
  </h1>`;

/** The seed is fixed, so that a re-render does not move the pieces. */
export function renderConfetti(): TemplateResult {
  const random = createRandom('confetti');
  return html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI_COUNT }, () => {
      const timing = `animation-delay: ${random.int(1400)}ms; animation-duration: ${2400 + random.int(1200)}ms`;
      const { colour } = random.pick(CHARACTER_COLOURS);
      return html`<i .style=${`left: ${random.between(0, 98)}%; ${timing}; background: ${colour}`}></i>`;
    })}
  </div>`;
}
