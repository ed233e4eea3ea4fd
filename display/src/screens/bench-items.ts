// Menu items and templates for a room with more members than match seats.
import { type ButtonItem, createButtonItem, createStepperItem, type StepperItem, t } from '@swingcast/sdk/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { TvSession } from '../session/tv-session.ts';
import { renderCharacterPortrait } from './components/character.ts';

export function createRotationItem({ bench }: TvSession): StepperItem {
  const isTurnRotation = bench.rotation === 'turns';
  const help = msg('Who plays next, while there are more than four of you.');
  const value = isTurnRotation ? msg('Take turns') : msg('Winner stays on');
  const toggleRotation = (): void => bench.setRotation(isTurnRotation ? 'winner-stays' : 'turns');
  return createStepperItem('rotation', msg('Next match'), value, toggleRotation, { help });
}

export function createSitOutItem({ bench }: TvSession, member: Member): ButtonItem {
  const selected = bench.isSittingOut(member);
  const note = selected ? msg('Tap again to play after all') : undefined;
  const toggleSittingOut = (): void => bench.setSittingOut(member, !selected);
  return createButtonItem('sit-out', msg('Sit one out'), toggleSittingOut, { icon: 'bench', selected, note });
}

/** Empty if the bench is unused and the member is not sitting out; the item is then only in the profile menu. */
export function createSitOutItems(session: TvSession, member: Member): ButtonItem[] {
  return session.bench.isInUse || session.bench.isSittingOut(member) ? [createSitOutItem(session, member)] : [];
}

export function renderNextPlayers(
  { bench, profiles, characters }: TvSession,
  players: Member[],
): TemplateResult | typeof nothing {
  if (!bench.isInUse) return nothing;
  return html`<p class="next-up fit">
    <b>${t(msg('Up next'))}</b
    >${players.map((member) => html`${renderCharacterPortrait(characters.getForMember(member))}<span>${profiles.getForMember(member).name}</span>`)}
  </p>`;
}
