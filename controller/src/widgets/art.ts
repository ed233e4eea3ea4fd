import type { WidgetArt } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';

/** What the thumb does on a widget. */
export type ThumbMove = 'tap' | 'hold' | 'drag' | 'swipe' | 'swipe-up';

let artModule: Promise<unknown> | undefined;

/** Renders a `pad-art` element, whose code is fetched on first use. The widget also works if that fails. */
export function renderArt(art: WidgetArt | undefined, move?: ThumbMove): TemplateResult {
  artModule ??= import('./pad-art.ts').catch(() => {});
  return html`<pad-art .art=${art} .move=${move}></pad-art>`;
}
