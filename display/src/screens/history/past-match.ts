// One match or party from the log: its row in a list, and its own screen.
import {
  type ButtonItem,
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  renderIcon,
  t,
} from '@swingcast/sdk/menus';
import { dateText, deserializeText, english, joined, listOf, numberText, type Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { ResultEntry } from '../../store/match-history.ts';
import type { Clip } from '../../store/result-format.ts';
import { renderCharacterPortrait } from '../components/character.ts';
import { getGameTitle } from '../components/game-title.ts';
import { activateItem, renderMenu } from '../components/menu.ts';
import { createSaveReplayItem } from '../match/match-items.ts';
import { PARTY_TILE } from '../party/party-tile.ts';
import type { Screen, Ui } from '../screen.ts';
import { type Ending, type Finisher, renderFinishers } from './finishers.ts';
import { getMatchPerson } from './person.ts';
import { createWatchReplayItem } from './replay.ts';

const MAX_FINISHER_COUNT = 4;

export interface PastMatch {
  id: string;
  gameId: string;
  title: Text;
  headline: Text;
  endedAtMs: number;
  ending: Ending;
  /** The best few, in order of rank. */
  finishers: Finisher[];
  /** Only those whose replay is stored on this screen. */
  clips: Clip[];
  replayId?: string;
}

function formatHeadline(finishers: Finisher[], ending: Ending): Text {
  if (ending === 'unfinished') return msg('Ended early');
  const winners = finishers.filter(({ rank }) => rank === 1 || ending === 'shared');
  const names = listOf(winners.map(({ person }) => person.name));
  return ending === 'shared'
    ? names
    : msg('{names} {n, plural, one {won} other {won together}}', { names, n: winners.length });
}

export function toPastMatch(session: TvSession, entry: ResultEntry, storedReplayIds: Set<string>): PastMatch {
  const { id, versus, results, match } = entry;
  const gameId = results[0]?.category.game ?? '';
  const gameTitle = getGameTitle(session.gameRegistry, gameId);
  const category = deserializeText(match?.title ?? gameId);
  const finishers = (match?.players ?? [])
    .map((player) => ({ person: getMatchPerson(session, player), rank: player.rank, score: player.score }))
    .sort((a, b) => a.rank - b.rank);
  const ending = match?.endedEarly ? 'unfinished' : versus ? 'contest' : 'shared';
  return {
    id,
    gameId,
    title: english(category) === english(gameTitle) ? gameTitle : joined([gameTitle, category], ' · '),
    headline: formatHeadline(finishers, ending),
    endedAtMs: match?.endedAtMs ?? entry.atMs,
    ending,
    finishers: finishers.slice(0, MAX_FINISHER_COUNT),
    clips: match?.clips.filter(({ replayId }) => storedReplayIds.has(replayId)) ?? [],
    replayId: storedReplayIds.has(match?.replayId ?? '') ? match?.replayId : undefined,
  };
}

export function createHighlightItems({ session }: Ui, clips: Clip[]): ButtonItem[] {
  const label = clips.length > 1 ? msg('Highlights') : msg('Best moment');
  const playClips = (): void => session.matches.reel.play(clips);
  return clips.length === 0 ? [] : [createButtonItem('highlights', label, playClips, { icon: 'star' })];
}

export function renderMatchRow(ui: Ui, match: PastMatch, item: ButtonItem, timeStyle: 'date' | 'time'): TemplateResult {
  const { icon, colour } = ui.session.gameRegistry.find(match.gameId)?.meta ?? PARTY_TILE;
  return html`<button
    class="past-match"
    data-focus=${item.id}
    .style=${`--game: ${colour}`}
    @click=${() => activateItem(ui, item)}
  >
    <span class="past-game">${renderIcon(icon)}</span>
    <span class="past-text">
      <strong class="fit">${t(match.headline)}</strong>
      <span class="fit">${t(dateText(match.endedAtMs, timeStyle))} · ${t(match.title)}</span>
    </span>
    ${match.finishers.map(
      ({ person, rank, score }) =>
        html`<span class="past-player ${match.ending === 'contest' && rank === 1 ? 'won' : ''}" aria-hidden="true"
          >${renderCharacterPortrait(person.character)}<span class="fit">${t(numberText(score))}</span></span
        >`,
    )}
  </button>`;
}

export function createPastMatchScreen(ui: Ui, match: PastMatch): Screen {
  const { title, headline, endedAtMs, replayId } = match;
  const subtitle = joined([dateText(endedAtMs, 'date'), title], ' · ');
  const getItems = (): MenuItem[] => [
    ...createHighlightItems(ui, match.clips).map((item): MenuItem => ({ ...item, tone: 'primary' })),
    ...(replayId
      ? [createWatchReplayItem(ui, replayId), { ...createSaveReplayItem(ui, { replayId }), tvOnly: true }]
      : []),
    createBackItem(ui),
  ];
  return {
    title: headline,
    layout: 'full',
    renderBody: () =>
      html`<section class="ending">
        <p class="eyebrow fit">${t(subtitle)}</p>
        <h1 class="fit">${t(headline)}</h1>
        ${renderFinishers(match.finishers, match.ending)}${renderMenu(ui, getItems(), 'across')}
      </section>`,
    getHeaderWidgets: () => [createHeadingWidget(headline), createNoteWidget(subtitle)],
    getItems,
  };
}
