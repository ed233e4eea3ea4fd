import type { Figure, Stat } from '@swingcast/sdk/engine';
import { t } from '@swingcast/sdk/menus';
import { numberText, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';

export const formatOrdinal = (rank: number): Text =>
  msg('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { rank });

export const renderStatList = (stats: Stat[]): TemplateResult =>
  html`<dl class="stats fit">
    ${stats.map(
      ({ label, value }) =>
        html`<div>
          <dt>${t(label)}</dt>
          <dd>${t(numberText(value))}</dd>
        </div>`,
    )}
  </dl>`;

export function renderFigure({ kind, label, values, columns = 3, labels }: Figure): TemplateResult {
  const maxValue = Math.max(1, ...values);
  const marks = values.map(
    (value) =>
      html`<span .style=${`--share: ${value / maxValue}`}>${kind === 'map' ? html`<b>${value}</b>` : nothing}</span>`,
  );
  return html`<figure class="figure">
    <figcaption class="fit">${t(label)}</figcaption>
    <div class=${kind} .style=${`--columns: ${kind === 'map' ? columns : values.length}`}>${marks}</div>
    ${labels ? html`<p class="ends"><span>${t(labels[0])}</span><span>${t(labels[1])}</span></p>` : nothing}
  </figure>`;
}
