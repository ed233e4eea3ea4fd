import { html, nothing, type TemplateResult } from 'lit';
import type { ProblemWithExcerpt } from '../messages.ts';

function renderProblem({ message, location, excerpt }: ProblemWithExcerpt): TemplateResult {
  const lines = excerpt.map(
    ({ line, text }) => html`<code class=${line === location?.line ? 'error-line' : ''}><i>${line}</i>${text}</code>`,
  );
  return html`<li>
    <p>${location ? html`<b>${location.file}:${location.line}:${location.column}</b>` : nothing} ${message}</p>
    ${lines.length > 0 ? html`<pre>${lines}</pre>` : nothing}
  </li>`;
}

/** Renders an overlay that covers the TV, whose output is invalid while there are errors. */
export function renderErrors(errors: ProblemWithExcerpt[]): TemplateResult | typeof nothing {
  if (errors.length === 0) return nothing;
  return html`<div class="problems errors" role="alert">
    <ul>
      ${errors.map(renderProblem)}
    </ul>
    <p class="hint">Save a fix, and the match resumes from here.</p>
  </div>`;
}

export function renderWarnings(warnings: ProblemWithExcerpt[]): TemplateResult | typeof nothing {
  if (warnings.length === 0) return nothing;
  return html`<section class="problems warnings" aria-label="Warnings">
    <h2>It plays, but swingcast check will reject this</h2>
    <ul>
      ${warnings.map(renderProblem)}
    </ul>
  </section>`;
}
