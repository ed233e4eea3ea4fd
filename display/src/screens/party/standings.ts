import { createButtonItem, createHeadingWidget, createNoteWidget, type MenuItem } from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import { t } from '@swingcast/shared/language';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { PartySession } from '../../session/party/party-session.ts';
import {
  computeCompensationPoints,
  computeStandings,
  isLastRound,
  isOver,
  type Standing,
} from '../../session/party/rules.ts';
import type { Party } from '../../store/party-format.ts';
import { getCharacterStyle, renderCharacterPortrait } from '../components/character.ts';
import { formatOrdinal } from '../components/figures.ts';
import { renderMenu } from '../components/menu.ts';
import type { Screen, Ui } from '../screen.ts';
import { createEndPartyItem, formatPoints } from './party-components.ts';

/** Players may have joined and left, so the standings can exceed the room's capacity. */
const MAX_VISIBLE_ROWS = 9;
const MAX_TALL_ROWS = 5;

/** Each row animates from its previous index to its new one while its bar grows. */
function renderRows(party: Party): TemplateResult[] {
  const previousStandings = computeStandings(party, party.rounds.length - 1);
  const currentStandings = computeStandings(party);
  const maxPoints = Math.max(1, ...currentStandings.map(({ points }) => points));
  return currentStandings.slice(0, MAX_VISIBLE_ROWS).map(({ guest, rank, points }: Standing, index) => {
    const previousIndex = previousStandings.findIndex((standing) => standing.guest.id === guest.id);
    const previousPoints = previousStandings[previousIndex]?.points ?? 0;
    const animationStyle = `--places: ${previousIndex - index}; --from: ${previousPoints / maxPoints}; --to: ${points / maxPoints}`;
    return html`<li .style=${`${getCharacterStyle(getCharacter(guest))}; ${animationStyle}`}>
      <span class="rank fit">${t(formatOrdinal(rank))}</span
      >${renderCharacterPortrait(getCharacter(guest), rank === 1 ? 'happy' : 'neutral')}<span class="name fit"
        >${guest.name}</span
      >
      <span class="track"><span class="bar"></span></span>
      <span class="gain">${points > previousPoints ? `+${points - previousPoints}` : nothing}</span
      ><span class="points">${points}</span>
    </li>`;
  });
}

export function createStandingsScreen(ui: Ui, partySession: PartySession, headline: Text): Screen {
  const { party } = partySession;
  const isFinished = isOver(party);
  const title = msg('After round {round} of {count}', { round: party.rounds.length, count: party.roundCount });
  const hasCompensation =
    isLastRound(party) && computeStandings(party).some(({ guest }) => computeCompensationPoints(party, guest.id) > 0);
  const subtitle = hasCompensation
    ? msg('{title}. Anyone who played a heat fewer gets their average for it.', { title })
    : title;
  const nextLabel = isFinished ? msg('To the podium') : msg('Next round');
  const getItems = (): MenuItem[] => [
    createButtonItem('next', nextLabel, () => partySession.startNextStep(), { tone: 'primary', icon: 'next' }),
    ...(isFinished ? [] : [createEndPartyItem(ui)]),
  ];
  return {
    title,
    layout: 'full',
    renderBody: () =>
      html`<section class="standings">
        <p class="eyebrow">${t(subtitle)}</p>
        <h1 class="fit">${t(headline)}<span class="timer">${partySession.remainingSeconds}</span></h1>
        <ol aria-label=${t(msg('Standings'))} class=${computeStandings(party).length > MAX_TALL_ROWS ? 'many' : ''}>
          ${renderRows(party)}
        </ol>
        ${renderMenu(ui, getItems(), 'across')}
      </section>`,
    getHeaderWidgets(member) {
      const standing = computeStandings(party).find(({ guest }) => guest.id === member.profileId);
      if (!standing) return [createHeadingWidget(msg('Your turn is coming'))];
      const heading = msg('You are {place}', { place: formatOrdinal(standing.rank) });
      return [createHeadingWidget(heading), createNoteWidget(formatPoints(standing.points))];
    },
    getItems,
    onBack: () => (isFinished ? partySession.startNextStep() : createEndPartyItem(ui).run()),
  };
}
