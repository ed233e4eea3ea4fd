import { renderIcon, t } from '@swingcast/sdk/menus';
import { type Character, type IconName, ROOM_SEAT_COUNT, SEAT_COUNT } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { Ui } from '../screen.ts';
import { getCharacterStyle, renderCharacterBody, renderCharacterPortrait } from './character.ts';

const CONTROL_LABELS = {
  motion: ['swing', msg('Motion')],
  touch: ['touch', msg('Touch')],
  local: ['keyboard', msg('At the TV')],
} as const;

/** A motion phone's character is posed by `updateMirroredCharacters`, so it has no animation of its own. */
function renderMemberCharacter(member: Member, character: Character, hasBody: boolean): TemplateResult {
  const isMirrored = member.control === 'motion' && member.present && !member.sharesPhone;
  const isStill = isMirrored || !member.present;
  return html`<span class="figure" data-mirrored-seat=${isMirrored ? member.seat : nothing}
    >${keyed(isMirrored, hasBody ? renderCharacterBody(character, { isStill }) : renderCharacterPortrait(character))}</span
  >`;
}

function getMemberStatus({ session, top }: Ui, member: Member, isWaiting: boolean): [IconName, Text] {
  if (!member.present) return ['clock', msg('Away')];
  if (session.bench.isSittingOut(member)) return ['bench', msg('Sitting out')];
  const note = top.getMemberNote?.(member);
  const owner = session.members.findByDevice(member.device);
  if (note && top.hasResponded?.(member)) return ['check', note];
  if (isWaiting) return ['bench', note ?? msg('On the bench')];
  if (member.sharesPhone && owner)
    return ['people', note ?? msg('With {name}', { name: session.profiles.getForMember(owner).name })];
  const [controlIcon, controlName] = CONTROL_LABELS[member.control];
  return [controlIcon, note ?? (session.bench.isInUse ? msg('Up next') : controlName)];
}

const getSlotStyle = (slot: number): string =>
  `grid-area: ${1 + Math.floor(slot / SEAT_COUNT)} / ${1 + (slot % SEAT_COUNT)}`;

function renderOccupiedSeat(
  ui: Ui,
  member: Member,
  slot: number,
  isWaiting: boolean,
  hasBody: boolean,
): TemplateResult {
  const { profiles, members, bench, characters } = ui.session;
  const profile = profiles.getForMember(member);
  const [statusIcon, status] = getMemberStatus(ui, member, isWaiting);
  const correctPredictionCount = bench.getCorrectPredictionCount(member.profileId);
  const character = characters.getForMember(member);
  const style = `${getCharacterStyle(character)}; ${getSlotStyle(slot)}`;
  return html`<li class="seat ${member.present ? '' : 'away'} ${isWaiting ? 'waiting' : ''}" .style=${style}>
    ${renderMemberCharacter(member, character, hasBody)}
    ${member === members.menuHolder ? html`<span class="captain" role="img" aria-label=${t(msg('Captain'))}>${renderIcon('crown')}</span>` : nothing}
    <span class="who"
      ><strong class="fit">${profile.name}</strong> <span class="fit">${renderIcon(statusIcon)}${t(status)}</span></span
    >
    ${correctPredictionCount > 0 ? html`<span class="calls" role="img" aria-label=${t(msg('Winners backed: {calls}', { calls: correctPredictionCount }))}>${renderIcon('star')}${correctPredictionCount}</span>` : nothing}
  </li>`;
}

/** Only occupied seats are list items; empty seats are decorative. With a bench there are two rows, in play order. */
export function renderSeatStrip(ui: Ui, size: 'large' | 'small' | 'unseen'): TemplateResult {
  const { members, bench, party } = ui.session;
  const queue = party?.queue ?? bench.queue;
  const nextPlayers = ui.top.getNextPlayers?.() ?? queue.slice(0, SEAT_COUNT);
  const emptySeats = Array.from({ length: ROOM_SEAT_COUNT }, (_, seat) => seat)
    .filter((seat) => !members.findBySeat(seat))
    .slice(0, Math.max(0, SEAT_COUNT - members.all.length));
  const getSeats = (memberList: readonly Member[]): number[] => memberList.map(({ seat }) => seat);
  const firstRow = [...getSeats(bench.isInUse ? nextPlayers : members.all), ...emptySeats].sort((a, b) => a - b);
  const slots = [...new Set([...firstRow, ...getSeats(queue), ...getSeats(members.bySeat)])];
  const renderMember = (member: Member): TemplateResult =>
    renderOccupiedSeat(
      ui,
      member,
      slots.indexOf(member.seat),
      !firstRow.includes(member.seat),
      size === 'large' && !bench.isInUse,
    );
  return html`<div class="seats ${size} ${bench.isInUse ? 'with-bench' : ''}">
    <div aria-hidden="true">
      ${emptySeats.map((seat) => html`<div class="seat empty" .style=${getSlotStyle(slots.indexOf(seat))}>${renderIcon('person')}<span>${t(msg('Free seat'))}</span></div>`)}
    </div>
    <ul aria-label=${t(msg('Players'))}>
      ${repeat(members.bySeat, ({ seat }) => seat, renderMember)}
    </ul>
  </div>`;
}
