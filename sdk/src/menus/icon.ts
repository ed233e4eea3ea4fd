import { type IconName, ICONS } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';

/** Renders the SVG `path` as an outline in a 24 by 24 box, at the size of the surrounding text. */
export const renderOutlineIcon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** Renders a named icon at the size of the surrounding text. */
export const renderIcon = (name: IconName): TemplateResult => renderOutlineIcon(ICONS[name]);
