import {
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  renderIcon,
  t,
} from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import { deserializeText, type Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../messages.ts';
import type { Playlist } from '../../session/history/reel.ts';
import { getCharacterStyle, renderCharacterPortrait } from '../components/character.ts';
import { renderMenu } from '../components/menu.ts';
import { renderSeatStrip } from '../components/seat-strip.ts';
import type { Screen, Ui } from '../screen.ts';

/** The overlay on a highlight. If it began by itself, the buttons of the screen below remain usable. */
export function createReelScreen(ui: Ui, { clips, isAutomatic }: Playlist): Screen {
  const { matches } = ui.session;
  const { reel } = matches;
  const screenBelow = isAutomatic ? ui.top : undefined;
  const title = clips.length > 1 ? msg('Highlights') : msg('Best moment');
  const getCaption = (): Text => deserializeText(reel.clip?.title ?? '');

  function skip(): void {
    reel.stop();
    // Close now, or a screen that an item opens would be closed along with this one.
    ui.closeScreen(screen);
  }
  const skipItem = createButtonItem('skip', msg('Skip'), skip, { tone: 'primary', icon: 'next' });

  function getItemsBelow(): MenuItem[] {
    const buttons = (screenBelow?.getItems?.() ?? []).filter((item) => item.type === 'button');
    return buttons.map((item) => {
      const run = (): unknown => {
        skip();
        return item.run();
      };
      return createButtonItem(item.id, item.label, run, { icon: item.icon });
    });
  }

  function renderCaption(): TemplateResult {
    const player = matches.replay?.match.setup.players.find(({ seat }) => seat === reel.clip?.seat);
    return html`<div class="reel-caption" .style=${player ? getCharacterStyle(getCharacter(player)) : ''}>
      ${player ? renderCharacterPortrait(getCharacter(player), 'happy') : renderIcon('star')}
      <h1 class="fit">${t(getCaption())}</h1>
      <p class="eyebrow">${player?.name ?? t(title)}</p>
    </div>`;
  }

  const screen: Screen = {
    title,
    layout: 'full',
    renderBody: () =>
      html`<section class="reel ${matches.replay ? 'rolling' : ''}">
        ${keyed(reel.clip, renderCaption())}${renderMenu(ui, [skipItem, ...getItemsBelow()], 'across')}${renderSeatStrip(ui, 'unseen')}
      </section>`,
    getHeaderWidgets: () => [createHeadingWidget(title), createNoteWidget(getCaption())],
    getItems: () => [skipItem, ...getItemsBelow()],
    getMusic: () => null,
    onBack: skip,
  };
  return screen;
}
