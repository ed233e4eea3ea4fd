import type { Meta } from '@swingcast/sdk/engine';
import { type ButtonItem, renderIcon, t } from '@swingcast/sdk/menus';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Ui } from '../screen.ts';
import { activateItem } from './menu.ts';

const MAX_TILES_PER_ROW = 4;
const MAX_VISIBLE_TILES = 8;

/** The metadata shown on a game's tile and card. */
export type GameTileInfo = Pick<Meta, 'title' | 'tagline' | 'icon' | 'colour' | 'controls' | 'poster'> & {
  /** Replaces `poster`. */
  art?: TemplateResult;
};

export function renderPoster(tileInfo: GameTileInfo): TemplateResult {
  if (tileInfo.art) return html`<span class="poster">${tileInfo.art}</span>`;
  if (!tileInfo.poster) return html`<span class="poster">${renderIcon(tileInfo.icon)}</span>`;
  const shapes = tileInfo.poster.map(
    ({ path, fill = 'none', stroke = 'none', width = 0 }) =>
      svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} />`,
  );
  return html`<span class="poster"><svg class="art" viewBox="0 0 200 200" aria-hidden="true">${shapes}</svg></span>`;
}

export function renderGameTile(ui: Ui, tileInfo: GameTileInfo, item: ButtonItem, footer?: unknown): TemplateResult {
  return html`<button
    class="tile"
    data-focus=${item.id}
    aria-description=${t(tileInfo.tagline)}
    .style=${`--game: ${tileInfo.colour}`}
    @click=${() => activateItem(ui, item)}
  >
    ${renderPoster(tileInfo)}<strong class="fit">${t(tileInfo.title)}</strong
    >${footer ?? html`<span class="tagline fit" aria-hidden="true">${t(tileInfo.tagline)}</span>`}
  </button>`;
}

/** Renders one row of tall tiles if they fit, and otherwise scrolling rows of wide tiles. */
export function renderTileGrid(tiles: TemplateResult[]): TemplateResult {
  const multiRowClass = tiles.length > MAX_TILES_PER_ROW ? 'many' : '';
  const overflowClass = tiles.length > MAX_VISIBLE_TILES ? 'crowded' : '';
  return html`<nav class="tiles ${multiRowClass} ${overflowClass}" aria-label=${t(msg('Games'))}>${tiles}</nav>`;
}

export function renderGameCard(tileInfo: GameTileInfo, isCompact = false): TemplateResult {
  const controlItems = (tileInfo.controls ?? []).map(
    (control) => html`<li>${renderIcon(control.icon)}<span>${t(control.text)}</span></li>`,
  );
  const banner = html`<div class="banner">
    ${renderPoster(tileInfo)}
    <p>${t(tileInfo.tagline)}</p>
  </div>`;
  const controlList = html`<ul class="fit">
    ${controlItems}
  </ul>`;
  return html`<div class="game-card ${isCompact ? 'compact' : ''}" .style=${`--game: ${tileInfo.colour}`}>
    ${isCompact ? nothing : banner} ${controlItems.length > 0 ? controlList : nothing}
  </div>`;
}

export const renderSafetyWarning = (): TemplateResult =>
  html`<div class="notice-card make-room">
    <div class="emblem">${renderIcon('swing')}</div>
    <h1>${t(msg('Hold tight, and make room'))}</h1>
    <p class="big">${t(msg('Grip your phone firmly. Stay an arm’s length from people, pets and lamps.'))}</p>
  </div>`;
