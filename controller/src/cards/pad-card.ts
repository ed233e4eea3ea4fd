import type { CardWidget } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';
import { renderIcon } from '../widgets/icons.ts';
import { PadWidget } from '../widgets/pad-widget.ts';
import './cards.css';

export class PadCard extends PadWidget<CardWidget> {
  override render(): TemplateResult {
    const { title, note, icon, colour, figures, medals = [] } = this.widget;
    return html`<section class="record-card" .style=${`--game: ${colour}`}>
      <div class="record-title">
        ${renderIcon(icon)}
        <div>
          <h2>${title}</h2>
          <p>${note}</p>
        </div>
      </div>
      <dl>
        ${figures.map(
          ({ label, value }) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      <ul>
        ${medals.map(
          (medal) =>
            html`<li class=${medal.isEarned ? 'earned' : ''}>
              ${renderIcon(medal.isEarned ? 'medal' : 'lock')}<span><b>${medal.title}</b>${medal.goal}</span>
            </li>`,
        )}
      </ul>
    </section>`;
  }
}

customElements.define('pad-card', PadCard);
