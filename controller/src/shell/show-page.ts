import { pageLanguage } from '@swingcast/shared/language';
import type { LitElement } from 'lit';

/** Replaces the loading placeholder with the page once its translations have loaded. */
export async function showPage(createPage: () => LitElement): Promise<void> {
  await pageLanguage.start('phone');
  document.querySelector('.booting')?.replaceWith(createPage());
}
