import {
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  renderIcon,
  t,
} from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import { listOf, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { MatchSession } from '../../session/match/match-session.ts';
import { renderCharacterPortrait } from '../components/character.ts';
import { renderJoinCard } from '../components/join-card.ts';
import { createLeaveItem } from '../components/leave-item.ts';
import { createRouteItem } from '../components/menu.ts';
import type { Screen, Ui } from '../screen.ts';
import { createConfirmationItem } from '../screen-items.ts';
import { createVolumeItems } from '../settings/settings.ts';

function createEndMatchItem(ui: Ui, match: MatchSession): MenuItem {
  const buttonStyle = { icon: 'close', tone: 'danger' } as const;
  if (!match.isRecorded || match.isDecided)
    return createButtonItem('end', msg('Finish'), () => match.end(), buttonStyle);
  const prompt = {
    title: msg('End the match?'),
    detail: ui.session.party
      ? msg('Nobody wins it, and the round pays no points.')
      : msg('Nobody wins a match that is ended early.'),
    cancelLabel: msg('No, keep playing'),
    confirmLabel: msg('Yes, end it'),
    onConfirm: () => match.end(),
  };
  return createConfirmationItem(ui, 'end', msg('End the match'), prompt, buttonStyle);
}

export function createPauseScreen(ui: Ui, match: MatchSession): Screen {
  const { session } = ui;
  const getAwaitedSeats = (): number[] => match.slots.filter(({ isAwaited }) => isAwaited).map(({ seat }) => seat);
  const isManuallyPaused = (): boolean => match.pauseReason !== null;
  const getReasonText = (): Text =>
    match.pauseReason ?? msg('Nothing is lost. Play goes on by itself when everyone is back.');

  function getSeatOccupant(seat: number): { name: string; character: Character } {
    const member = match.getMemberAtSeat(seat);
    if (member)
      return { name: session.profiles.getForMember(member).name, character: session.characters.getForMember(member) };
    const player = match.getPlayerAtSeat(seat) ?? { name: '', avatar: 0 };
    return { name: player.name, character: getCharacter(player) };
  }
  const formatAwaitedNames = (): Text => listOf(getAwaitedSeats().map((seat) => getSeatOccupant(seat).name));

  function getTitle(): Text {
    if (getAwaitedSeats().length === 0 || isManuallyPaused()) return msg('Paused');
    if (getAwaitedSeats().every((seat) => match.getMemberAtSeat(seat)?.control === 'local'))
      return msg('Reconnect your gamepad');
    if (session.link.state.status !== 'hosting') return msg('Reconnecting');
    return msg('Wake your phone, {names}', { names: formatAwaitedNames() });
  }

  function createReplacementItems(seat: number): MenuItem[] {
    const { name } = getSeatOccupant(seat);
    const spectators = session.members.present.filter((member) => match.getSeat(member) === undefined);
    const selected = match.offeredSeat === seat;
    const substituteBot = (): void => match.substituteBot(seat);
    const toggleOffer = (): void => match.offerSeat(selected ? null : seat);
    const offerLabel = msg('Give {name}’s seat to another phone', { name });
    function createSwapItem(spectator: Member): MenuItem {
      const substitute = session.profiles.getForMember(spectator).name;
      const swap = (): void => match.substituteMember(seat, spectator);
      const label = msg('{substitute} plays for {name}', { substitute, name });
      return createButtonItem(`swap ${seat} ${spectator.seat}`, label, swap, { icon: 'person' });
    }
    return [
      createButtonItem(`bot ${seat}`, msg('Let a bot play for {name}', { name }), substituteBot, { icon: 'bot' }),
      ...spectators.map(createSwapItem),
      // `captainOnly`, because reassigning the seat removes its member from the room.
      createButtonItem(`offer ${seat}`, offerLabel, toggleOffer, { icon: 'phone', selected, captainOnly: true }),
    ];
  }

  const createResumeItem = (tvOnly: boolean): MenuItem =>
    createButtonItem('resume', msg('Resume'), () => match.resume(), { tone: 'primary', icon: 'play', tvOnly });

  function getItems(): MenuItem[] {
    const { canReplacePlayers } = session.overlays;
    const replacementItems = canReplacePlayers ? getAwaitedSeats().flatMap(createReplacementItems) : [];
    const matchItems = [...replacementItems, createEndMatchItem(ui, match)];
    if (!isManuallyPaused()) return canReplacePlayers ? matchItems : [];
    const playersItem = createRouteItem(ui, msg('Players'), { to: 'players' }, { icon: 'people' });
    return [createResumeItem(true), ...matchItems, ...createVolumeItems(session), playersItem];
  }

  function renderBody(): TemplateResult {
    if (match.offeredSeat !== null) {
      return html`<div class="notice-card">
        ${renderJoinCard(session)}
        <p>${t(msg('The next phone to join takes the seat.'))}</p>
      </div>`;
    }
    return html`<div class="notice-card">
      ${getAwaitedSeats().length === 0 ? html`<div class="emblem">${renderIcon('pause')}</div>` : nothing}
      <div class="sleepers">
        ${getAwaitedSeats().map((seat) => renderCharacterPortrait(getSeatOccupant(seat).character))}
      </div>
      <p class="big">${t(getReasonText())}</p>
      ${isManuallyPaused() && getAwaitedSeats().length > 0 ? html`<p>${t(msg('Waiting for {names}.', { names: formatAwaitedNames() }))}</p>` : nothing}
    </div>`;
  }

  return {
    get title() {
      return getTitle();
    },
    get hasQrCode() {
      return match.offeredSeat !== null;
    },
    renderBody,
    getHeaderWidgets: () => [createHeadingWidget(getTitle()), createNoteWidget(getReasonText())],
    getMemberItems: (member) =>
      isManuallyPaused() ? [createResumeItem(false), { ...createLeaveItem(ui, member), tone: 'quiet' }] : [],
    getItems,
    onBack: () => match.resume(),
  };
}
