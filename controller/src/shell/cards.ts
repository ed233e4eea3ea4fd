import { t } from '@swingcast/shared/language';
import type { IconName } from '@swingcast/shared/pad';
import type { PlayMode } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import type { LinkEndReason, PhoneLink, Ticket } from '../link/index.ts';
import { msg } from '../messages.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LINK_END_EXPLANATIONS, MOTION_PROBLEM_EXPLANATIONS } from './explanations.ts';
import type { MotionProblem } from './motion-input.ts';
import { buildJoinUrl } from './site.ts';

export function renderActionButton(label: Text, onClick: () => void, tone?: string, icon?: IconName): TemplateResult {
  return html`<button class="button" data-tone=${tone ?? nothing} @click=${onClick}>
    ${renderIcon(icon)}<span class="label">${t(label)}</span>
  </button>`;
}

export function renderProblemText({ title, text }: { title: Text; text: Text }): TemplateResult {
  return html`<b>${t(msg('{title}. // a heading that runs on into its text', { title }))}</b> ${t(text)}`;
}

function renderProgressCard(title: Text, text: Text, action: TemplateResult): TemplateResult {
  return html`<div class="card">
    <div class="bouncing" aria-hidden="true"><i></i><i></i><i></i></div>
    <div role="status">
      <h2>${t(title)}</h2>
      <p>${t(text)}</p>
    </div>
    ${action}
  </div>`;
}

export function renderWaitingCard(title: Text, text: Text): TemplateResult {
  return renderProgressCard(title, text, html`<a class="link later" href="/join">${t(msg('Enter another code'))}</a>`);
}

/** The page cannot detect whether it is on the TV's Wi-Fi, so the player chooses whether to open `localAddress`. */
export function renderTunnelLostCard(localAddress: string): TemplateResult {
  const text = msg('Your seat is kept. If this takes long, get on the same Wi-Fi as the TV.');
  const localLink = html`<a class="button later" data-tone="primary" href=${localAddress}>
    ${renderIcon('wifi')}<span class="label">${t(msg('Play over Wi-Fi'))}</span>
  </a>`;
  return renderProgressCard(msg('Reconnecting'), text, localLink);
}

const renderChoosePlayerLink = (ticket: Ticket, className = 'link'): TemplateResult =>
  html`<a class=${className} href=${buildJoinUrl(ticket)}>${t(msg('Choose a player'))}</a>`;

export function renderApprovalCard(ticket: Ticket): TemplateResult {
  const text = msg('The player with the crown can let you in, or anyone with the TV’s remote.');
  return renderProgressCard(msg('Waiting for approval'), text, renderChoosePlayerLink(ticket));
}

export function renderLinkEndCard(link: PhoneLink, endReason: LinkEndReason, onRetry: () => void): TemplateResult {
  // A newer TV may send an unknown cause.
  const explanation = LINK_END_EXPLANATIONS[link.refusalCause ?? endReason] ?? LINK_END_EXPLANATIONS[endReason];
  const isAboutPlayer = ['removed', 'replaced', 'left', 'declined'].includes(endReason);
  const linkClass = explanation.retry ? 'link' : 'button';
  return html`<div class="card">
    <span class="emblem">${renderIcon(explanation.icon)}</span>
    <div role="alert">
      <h2>${t(explanation.title)}</h2>
      <p>${t(explanation.text)}</p>
    </div>
    ${explanation.retry ? renderActionButton(explanation.retry, onRetry, 'primary') : nothing}
    ${isAboutPlayer ? renderChoosePlayerLink(link.ticket, linkClass) : nothing}
    <a class=${isAboutPlayer ? 'link' : linkClass} href="/join">${t(msg('Enter another code'))}</a>
  </div>`;
}

export function renderMotionNotice(problem: MotionProblem, onSelectMode: (mode: PlayMode) => void): TemplateResult {
  const { icon, title, text } = MOTION_PROBLEM_EXPLANATIONS[problem];
  return html`<section class="notice" aria-label=${t(msg('Motion'))}>
    <div role="alert">
      <h2>${renderIcon(icon)}${t(title)}</h2>
      <p>${t(text)} ${t(msg('Every game works by touch too.'))}</p>
    </div>
    ${problem === 'needs-tap' ? renderActionButton(msg('Enable motion'), () => onSelectMode('motion'), 'primary', 'swing') : nothing}
    ${renderActionButton(msg('Play with touch'), () => onSelectMode('touch'), undefined, 'touch')}
  </section>`;
}
