// Asks for the key press or click that a browser requires before it plays audio. A phone's tap cannot provide it.
import { renderIcon, t } from '@swingcast/sdk/menus';
import type { Widget } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Ui } from '../screen.ts';

export function renderSoundPrompt({ isSoundBlocked }: Ui): TemplateResult | undefined {
  if (!isSoundBlocked) return undefined;
  return html`<p class="sound-prompt fit" role="status">
    ${renderIcon('sound')}${t(msg('No sound yet! Press OK on the remote, or click here'))}
  </p>`;
}

export function createSoundPromptWidgets({ isSoundBlocked }: Ui): Widget[] {
  const text = msg('The TV has no sound yet. Press OK on its remote, or click its screen.');
  return isSoundBlocked ? [{ type: 'text', id: 'sound-prompt', text, icon: 'sound' }] : [];
}
