import {
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  renderIcon,
} from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import { ROOM_SEAT_COUNT, type Widget } from '@swingcast/shared/pad';
import { joined, listOf, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { PODIUM_MUSIC } from '../../audio/podium-music.ts';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import { getPartyReel } from '../../session/history/party-result.ts';
import { assignPodiumAwards, type AwardedStanding } from '../../session/party/awards.ts';
import { hasChampion } from '../../session/party/rules.ts';
import type { Party } from '../../store/party-format.ts';
import { getCharacterStyle, renderCharacterBody, renderCharacterPortrait } from '../components/character.ts';
import { formatOrdinal } from '../components/figures.ts';
import { getGameTitle } from '../components/game-title.ts';
import { renderConfetti } from '../components/graphics.ts';
import { renderMenu } from '../components/menu.ts';
import { createHighlightItems } from '../history/past-match.ts';
import { getGuestPerson, type Person } from '../history/person.ts';
import type { Screen, Ui } from '../screen.ts';
import { createScreenItem } from '../screen-items.ts';
import { formatPoints } from './party-components.ts';
import { createPictureScreen } from './podium-picture.ts';

/** Standing indexes from left to right: second, first, third, fourth. */
const STEP_ORDER = [1, 0, 2, 3];
/** With runners-up, the awards need the width of the fourth step. */
const CROWDED_STEP_ORDER = [1, 0, 2];

type PodiumPlayer = AwardedStanding & { person: Person };

function renderStep({ person, rank, points }: PodiumPlayer, hasWinner: boolean): TemplateResult {
  const reaction = !hasWinner ? 'idle' : rank === 1 ? 'dance' : 'cheer';
  return html`<li class="rank-${rank}" .style=${getCharacterStyle(person.character)}>
    ${renderCharacterBody(person.character, { animation: reaction })}
    <span class="step">
      <span class="name fit">${person.name}</span>
      <strong>${hasWinner && rank === 1 ? renderIcon('crown') : nothing}${t(formatOrdinal(rank))}</strong
      >${t(formatPoints(points))}
    </span>
  </li>`;
}

function renderRunnersUp(players: PodiumPlayer[]): TemplateResult | typeof nothing {
  if (players.length === 0) return nothing;
  return html`<ol class="runners-up" aria-label=${t(msg('Runners-up'))}>
    ${players.map(
      ({ person, rank, points }) =>
        html`<li .style=${getCharacterStyle(person.character)}>
          ${renderCharacterPortrait(person.character, 'happy')}
          <div>
            <strong class="fit">${person.name}</strong
            ><span>${t(formatOrdinal(rank))} · ${t(formatPoints(points))}</span>
          </div>
        </li>`,
    )}
  </ol>`;
}

const renderAward = ({ person, award }: PodiumPlayer): TemplateResult =>
  html`<li .style=${getCharacterStyle(person.character)}>
    ${renderCharacterPortrait(person.character, 'happy')}
    <div class="fit">
      <strong>${t(award.title)}</strong
      ><span><b>${person.name}</b><span class="unseen">: </span>${t(award.detail)}</span>
    </div>
  </li>`;

function formatVictoryTitle(winners: Text[]): Text {
  const names = listOf(winners);
  return winners.length > 1 ? msg('{names} win the party!', { names }) : msg('{name} wins the party!', { name: names });
}

export function createPodiumScreen(ui: Ui, party: Party): Screen {
  const { session } = ui;
  const standings = assignPodiumAwards(party, {
    getGameTitle: (gameId) => getGameTitle(session.gameRegistry, gameId),
    getPredictionCount: (id) => session.bench.getCorrectPredictionCount(id),
  });
  const hasWinner = hasChampion(party);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ guest }) => guest.name);
  const title =
    hasWinner && winners.length > 0 ? formatVictoryTitle(winners) : msg('No champion: the last round was ended early');
  const endParty = (): void => session.endParty();
  const items: MenuItem[] = [
    createButtonItem('home', msg('All games'), endParty, { tone: 'primary', icon: 'back' }),
    ...createHighlightItems(ui, getPartyReel(party)),
  ];

  /** If people came and went, there may be too many to show. Those who are no longer in the room are omitted first. */
  function listPlayers(): PodiumPlayer[] {
    const isRequired = ({ guest, rank }: AwardedStanding): boolean =>
      rank === 1 || session.members.findByProfile(guest.id) !== undefined;
    const shownStandings = [
      ...standings.filter(isRequired),
      ...standings.filter((standing) => !isRequired(standing)),
    ].slice(0, ROOM_SEAT_COUNT);
    return standings
      .filter((standing) => shownStandings.includes(standing))
      .map((standing) => ({ ...standing, person: getGuestPerson(session, standing.guest) }));
  }

  function createMemberWidgets({ profileId }: Member): Widget[] {
    const standing = standings.find(({ guest }) => guest.id === profileId);
    if (!standing) return [];
    const { rank, points, award } = standing;
    return [
      createNoteWidget(
        msg('You came {place} with {points}.', { place: formatOrdinal(rank), points: formatPoints(points) }),
      ),
      { type: 'text', id: 'award', icon: 'medal', text: joined([award.title, award.detail], ': ') },
    ];
  }

  return {
    title,
    layout: 'full',
    getAnnouncements: () => [title],
    getMusic: () => PODIUM_MUSIC,
    renderBody() {
      const players = listPlayers();
      const isCrowded = players.length > STEP_ORDER.length;
      const stepOrder = isCrowded ? CROWDED_STEP_ORDER : STEP_ORDER;
      return html`<section class="podium ${isCrowded ? 'crowded' : ''}">
        ${hasWinner ? renderConfetti() : nothing}
        <h1 class="fit">${t(title)}</h1>
        <div class="podium-row">
          <ol class="steps" aria-label=${t(msg('Podium'))}>
            ${stepOrder.flatMap((index) => players[index] ?? []).map((player) => renderStep(player, hasWinner))}
          </ol>
          <ul class="awards" aria-label=${t(msg('Awards'))}>
            ${players.map(renderAward)}
          </ul>
        </div>
        ${renderRunnersUp(players.slice(stepOrder.length))}${renderMenu(ui, items, 'across')}
      </section>`;
    },
    getHeaderWidgets: (member) => [createHeadingWidget(title), ...createMemberWidgets(member)],
    getItems: () => items,
    getMemberItems(member) {
      const phoneMenu = ui.getPhoneMenu(member);
      const createScreen = (): Screen => createPictureScreen(phoneMenu, title, listPlayers());
      return [createScreenItem(phoneMenu, 'picture', msg('Picture of the night'), createScreen, { icon: 'save' })];
    },
    onBack: endParty,
  };
}
