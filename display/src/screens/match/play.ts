import type { ButtonWidget, Gesture, Pad } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { MatchSession } from '../../session/match/match-session.ts';
import { listMatchLines } from '../announcements.ts';
import { renderAbsences } from '../components/absences.ts';
import { renderPrompts } from '../how-to/prompts.ts';
import { renderMoveRequestBar } from '../room-move.ts';
import type { Screen, Ui } from '../screen.ts';
import { renderCheers, renderPassPhoneNotices } from './overlays.ts';
import { createSpectatorPadHandler } from './spectator-pad.ts';

const PAUSE_BUTTON: ButtonWidget = { type: 'button', id: 'pause', label: msg('Pause'), icon: 'pause' };

const createMessagePad = (text: Text): Pad => ({ widgets: [{ type: 'text', id: 'message', text, size: 'hero' }] });

const renderCountIn = (seconds: number): unknown =>
  seconds > 0 ? keyed(seconds, html`<div class="count-in">${seconds}</div>`) : nothing;

export function createPlayScreen(ui: Ui, match: MatchSession): Screen {
  const { session } = ui;
  const { meta } = match.match.game;
  const { spectators, sharedPhones } = session.matches;
  const getPhoneHolder = (member: Member): Member => sharedPhones?.getHolder(member) ?? member;
  const spectatorHandler = spectators && createSpectatorPadHandler(session, match, spectators);

  function getSpectatorPad(member: Member): Pad {
    if (session.bench.isInUse && spectatorHandler) return spectatorHandler.getPad(member);
    return createMessagePad(msg('You are in the next match'));
  }

  function getPad(member: Member): Pad {
    if (!match.isOver)
      return { ...(match.getPad(getPhoneHolder(member)) ?? getSpectatorPad(member)), corner: PAUSE_BUTTON };
    return createMessagePad(match.endedEarly ? meta.title : (match.match.translatableOutcome?.headline ?? meta.title));
  }

  function handleGesture(member: Member, gesture: Gesture, atMs: number): void {
    const holder = getPhoneHolder(member);
    const isPausePress = gesture.type === 'press' && gesture.widget === PAUSE_BUTTON.id;
    if (gesture.type === 'press') sharedPhones?.dismissPassNotice(member);
    if (isPausePress)
      match.pause(msg('{name} paused the match.', { name: session.profiles.getForMember(holder).name }));
    else if (match.getSeat(holder) === undefined) spectatorHandler?.handleGesture(member, gesture, atMs);
    else match.handleGesture(holder, gesture, atMs);
  }

  return {
    title: meta.title,
    layout: 'stage',
    localPlay: meta.localPlay ? meta : undefined,
    renderBody: () =>
      html`${renderPrompts(match, session.overlays.prompts)}${renderAbsences(session, match)}${renderCheers(session, spectators?.cheers ?? [])}${renderPassPhoneNotices(session, sharedPhones?.newHolders ?? [])}${renderMoveRequestBar(ui)}
      ${renderCountIn(session.overlays.countInSeconds)}`,
    getAnnouncements: () => listMatchLines(session, match),
    padHandler: { getPad, handleGesture },
    onBack: () => match.pause(msg('Paused from the TV.')),
  };
}
