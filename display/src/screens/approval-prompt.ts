// The prompt for an approval request. It is shown beside the current screen, on the TV and on each approver's phone.
import { createButtonItem, type MenuItem, renderIcon, t } from '@swingcast/sdk/menus';
import type { Widget } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { ApprovalRequest } from '../store/access-format.ts';
import { renderMenu } from './components/menu.ts';
import type { Ui } from './screen.ts';

const isLobbyShown = ({ screens, top }: Ui): boolean => top === screens[0];

/** Returns the request that `member`, or else the TV, is asked. A claim is asked only in the lobby. */
function findRequest(ui: Ui, member?: Member): ApprovalRequest | undefined {
  const { approvals } = ui.session;
  return approvals.answerable.find(
    (request) => (request.kind !== 'claim' || isLobbyShown(ui)) && (!member || approvals.canRespond(member, request)),
  );
}

const getProfileName = ({ session }: Ui, id = ''): string => session.profiles.find(id)?.name ?? '';

function getQuestion(ui: Ui, request: ApprovalRequest): Text {
  const name = getProfileName(ui, request.profileId);
  switch (request.kind) {
    // The TV shows no text that a stranger typed.
    case 'entry':
      return msg('A phone on another network asks to join.');
    case 'lend':
    case 'share':
      return msg('Let {name} play on {holder}’s phone?', { name, holder: request.name });
    default:
      return msg('Is this {name}, on a new phone?', { name });
  }
}

function getResponseLabels(ui: Ui, { kind, profileId, claimantId }: ApprovalRequest): { yes: Text; no: Text } {
  if (kind !== 'claim') return { yes: msg('Allow'), no: msg('Decline') };
  const names = { name: getProfileName(ui, claimantId), known: getProfileName(ui, profileId) };
  return { yes: msg('Yes, {name} is {known}', names), no: msg('No, someone else') };
}

/** The IDs include the request's, so that a second tap cannot answer the next request. Declining gets the focus. */
function createResponseItems(ui: Ui, request: ApprovalRequest): MenuItem[] {
  const { approvals } = ui.session;
  const { id } = request;
  const { yes, no } = getResponseLabels(ui, request);
  return [
    createButtonItem(`decline ${id}`, no, () => approvals.respond(id, false), { icon: 'close', tone: 'quiet' }),
    createButtonItem(`approve ${id}`, yes, () => approvals.respond(id, true), { icon: 'check' }),
  ];
}

/** For the lobby and for framed menus. */
export function renderApprovalPrompt(ui: Ui): TemplateResult | undefined {
  const request = findRequest(ui);
  if (!request) return undefined;
  return html`<div class="help approval-prompt" role="status">
    <h2 class="fit">${renderIcon('person')}${t(getQuestion(ui, request))}</h2>
    ${renderMenu(ui, createResponseItems(ui, request), 'across')}
  </div>`;
}

/** For a screen with its own layout. It has no buttons, which would cover the screen's or take a player's keys. */
export function renderApprovalBar(ui: Ui): TemplateResult | typeof nothing {
  const request = findRequest(ui);
  const { layout = 'menu' } = ui.top;
  if (!request || isLobbyShown(ui) || layout === 'menu') return nothing;
  const hint = ui.top.padHandler ? msg('Pause to answer.') : msg('Waiting for the captain');
  return html`<p class="approval-bar" role="status">${t(getQuestion(ui, request))} ${t(hint)}</p>`;
}

/** Returns the widgets to show above the member's menu, and the items that they contain. */
export function createPhoneApprovalPrompt(ui: Ui, member: Member): { widgets: Widget[]; items: MenuItem[] } {
  const request = findRequest(ui, member);
  if (!request) return { widgets: [], items: [] };
  const { id, kind, name } = request;
  const text =
    kind === 'entry' ? msg('“{name}” asks to join from another network.', { name }) : getQuestion(ui, request);
  const items = createResponseItems(ui, request);
  const question: Widget = { type: 'text', id: `question ${id}`, text, size: 'title' };
  return { widgets: [question, { type: 'row', id: 'response', widgets: items }], items };
}
