import { type IconName, ICONS } from '@swingcast/shared/pad';
import { html, nothing, type TemplateResult } from 'lit';

export function renderIcon(name: IconName | undefined): TemplateResult | typeof nothing {
  return name ? renderIconPath(ICONS[name]) : nothing;
}

export function renderIconPath(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function renderShape(path: string): TemplateResult {
  return html`<svg viewBox="0 0 100 100" aria-hidden="true"><path d=${path} /></svg>`;
}
