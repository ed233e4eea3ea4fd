import type { MatchView } from '@swingcast/sdk/engine/match-port';
import type { Box } from '@swingcast/sdk/engine/view';
import { renderIcon, t } from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import { getCharacterLook } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../messages.ts';
import { renderApprovalPrompt } from '../approval-prompt.ts';
import type { Screen, Ui } from '../screen.ts';
import { renderCertificateWarningHelp, renderJoinChip } from './join-card.ts';
import { renderMenu } from './menu.ts';
import { renderSeatStrip } from './seat-strip.ts';

/** Renders `screen` in its layout. `helpText` is that of the focused item. */
export function renderScreenFrame(ui: Ui, screen: Screen, helpText: string): TemplateResult {
  const body = screen.renderBody?.() ?? nothing;
  if (screen.layout === 'full') return html`${body}`;
  const title = t(screen.title);
  if (screen.layout === 'stage')
    return html`<h1 class="unseen">${title}</h1>
      ${body}${renderSeatStrip(ui, 'unseen')}`;
  // An approval prompt or certificate warning help replaces the seat strip, since the body has no spare space.
  const warning = renderApprovalPrompt(ui) ?? renderCertificateWarningHelp(ui.session);
  const menuItems = (screen.getItems?.() ?? []).filter(({ inBody }) => !inBody);
  return html`<section class="framed ${ui.session.match ? 'over-match' : ''} ${screen.isWide ? 'wide' : ''}">
    <header>
      <h1 class="fit">${title}</h1>
      ${screen.hasQrCode ? nothing : renderJoinChip(ui.session)}
    </header>
    <div class="framed-body">${body}</div>
    <div class="framed-menu">
      ${renderMenu(ui, menuItems, 'down')}
      <p class="item-help fit">${helpText}</p>
    </div>
    ${warning}${renderSeatStrip(ui, warning === nothing ? 'small' : 'unseen')}
  </section>`;
}

const MAX_LINE_COUNT = 200;
const LINE_HEIGHT_PX = 32;

/** Renders the newest lines in `box`. If `box` is undefined, the log is exposed only to screen readers. */
export function renderActionLog(
  { log, setup }: Pick<MatchView, 'log' | 'setup'>,
  box: Box | undefined,
): TemplateResult {
  const styles = new Map(
    setup.players.map((player) => [player.seat, `color: ${getCharacterLook(getCharacter(player)).colour}`]),
  );
  const firstIndex = Math.max(0, log.length - MAX_LINE_COUNT);
  const height = box ? Math.floor(box.height / LINE_HEIGHT_PX) * LINE_HEIGHT_PX : 0;
  const positionStyle = box ? `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${height}px` : '';
  const label = t(msg('Action log'));
  return html`<div class=${box ? 'log' : 'unseen'} role="log" aria-label=${label} .style=${positionStyle}>
    ${repeat(
      log.slice(firstIndex),
      (_, index) => firstIndex + index,
      ({ text, seat }) => html`<p .style=${styles.get(seat ?? -1) ?? ''}>${t(text)}</p>`,
    )}
  </div>`;
}

/**
 * Renders the persistent `warning`, or else `transientNotice`. The alert region always exists, so that screen readers
 * announce changes. CSS uses `layout` to avoid covering the QR code or the match.
 */
export function renderNoticeBar(warning: Text | null, transientNotice?: Text, layout = 'menu'): TemplateResult {
  const notice = warning ?? transientNotice;
  return html`<div role="alert">
    ${notice ? html`<p class="toast over-${layout}">${warning ? renderIcon('warning') : nothing}${t(notice)}</p>` : nothing}
  </div>`;
}
