import { renderIcon, t } from '@swingcast/sdk/menus';
import type { IconName } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';

/** Standard menu body: a large icon, a headline and an optional detail line. */
export const renderNoticeCard = (iconName: IconName, headline: Text, detail?: Text): TemplateResult =>
  html`<div class="notice-card">
    <div class="emblem">${renderIcon(iconName)}</div>
    <p class="big">${t(headline)}</p>
    ${detail ? html`<p>${t(detail)}</p>` : nothing}
  </div>`;
