import type { Game, Outcome } from '@swingcast/sdk/engine';
import { createButtonItem, createHeadingWidget, createNoteWidget, type MenuItem } from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import type { Widget } from '@swingcast/shared/pad';
import { joined, numberText, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import { isLadderMatch } from '../../session/history/ladder.ts';
import { formatUnlockedItems, listUnlockAnnouncements } from '../../session/history/unlock-text.ts';
import { loadGame } from '../../session/match/load-game.ts';
import type { AttributedResult, MatchReport } from '../../store/report-format.ts';
import { createSitOutItems, renderNextPlayers } from '../bench-items.ts';
import { formatOrdinal } from '../components/figures.ts';
import { renderConfetti } from '../components/graphics.ts';
import { createRouteItem, renderMenu } from '../components/menu.ts';
import { renderSeatStrip } from '../components/seat-strip.ts';
import { type Finisher, renderFinishers } from '../history/finishers.ts';
import { getResultPerson } from '../history/person.ts';
import type { Screen, Ui } from '../screen.ts';
import { createScreenItem } from '../screen-items.ts';
import { createLessonItem, createSaveReplayItem } from './match-items.ts';
import { createSequelItem, getSequel } from './rematch.ts';
import { getResultNote, renderAchievement } from './result-card.ts';
import { createResultDetailsScreen, formatMatchTitle, renderResultDetails } from './result-details.ts';

/** More would not fit in one row. */
const MAX_SUGGESTION_COUNT = 2;

function toFinisher({ session }: Ui, attributedResult: AttributedResult): Finisher {
  const { rank, score, scoreLabel, grade } = attributedResult.result;
  const person = getResultPerson(session, attributedResult);
  const { isUnassisted, unlockedItemIds } = attributedResult;
  const achievement = isUnassisted
    ? renderAchievement(attributedResult)
    : t(getResultNote(attributedResult, person.name) ?? '');
  return { person, rank, score, scoreLabel, grade, achievement, unlockedItemIds };
}

function createMemberWidgets(report: MatchReport, outcome: Outcome, { profileId }: Member): Widget[] {
  const { result, unlockedItemIds = [] } =
    report.attributedResults.find(({ holderId }) => holderId === profileId) ?? {};
  function formatResult(): Text {
    if (report.correctPredictorIds.includes(profileId)) return msg('You backed the winner!');
    if (!result || !report.isRecorded) return msg('Watch the TV.');
    const score = joined([numberText(result.score), ...(result.scoreLabel ? [result.scoreLabel] : [])]);
    if (!outcome.versus) return msg('You scored {score}.', { score });
    return msg('You came {place} with {score}.', { place: formatOrdinal(result.rank), score });
  }
  const widgets = [createHeadingWidget(outcome.headline), createNoteWidget(formatResult())];
  if (unlockedItemIds.length === 0) return widgets;
  const text = msg('{items}. Try it on in Profile.', { items: formatUnlockedItems(unlockedItemIds) });
  return [...widgets, { type: 'text', id: 'unlocked', icon: 'star', text }];
}

/** A drill has only its measurements to show. A match shows its players, with the statistics behind Details. */
export function createResultsScreen(ui: Ui, report: MatchReport, outcome: Outcome): Screen {
  const { session } = ui;
  const { gameId, options, attributedResults, isRecorded, endedEarly } = report;
  const dismissReport = (): void => session.matches.dismissReport();
  let game: Game | undefined;
  void loadNextGame();

  /** The game decides who is next from the bench. A failure to load it is reported when it is started. */
  async function loadNextGame(): Promise<void> {
    const listing = session.gameRegistry.find(gameId);
    if (!listing || isLadderMatch(listing, options)) return;
    game = await loadGame(listing).catch(() => undefined);
    ui.notifyChange();
  }

  function createSuggestionItems(): MenuItem[] {
    const hasMotionPlayer = session.members.present.some(({ control }) => control === 'motion');
    const suggestedIds = endedEarly ? [] : (outcome.suggests ?? []).filter((id) => id !== 'warm-up' || hasMotionPlayer);
    const lessons = suggestedIds.flatMap((id) => session.gameRegistry.find(id) ?? []);
    return lessons.slice(0, MAX_SUGGESTION_COUNT).map((lesson) => createLessonItem(session, lesson));
  }

  function getItems(): MenuItem[] {
    const listing = session.gameRegistry.find(gameId);
    const doneItem = createButtonItem('done', msg('Done'), dismissReport, { icon: 'check' });
    if (!listing) return [doneItem];
    const sequel = getSequel(session, listing, report);
    if (!isRecorded) return [createSequelItem(session, sequel), doneItem];
    const createDetails = (): Screen => createResultDetailsScreen(ui, report, outcome);
    return [
      createSequelItem(session, sequel),
      ...createSuggestionItems(),
      { ...createRouteItem(ui, msg('Change settings'), sequel.setupRoute, { icon: 'settings' }), id: 'setup' },
      createScreenItem(ui, 'details', msg('Details'), createDetails, { icon: 'search' }),
      createSaveReplayItem(ui, report),
      createButtonItem('home', msg('All games'), () => ui.navigateHome(), { icon: 'back' }),
    ];
  }

  function renderEnding(): TemplateResult {
    const finishers = attributedResults.map((attributedResult) => toFinisher(ui, attributedResult));
    return html`<section class="results ending">
      ${endedEarly ? nothing : renderConfetti()}
      <p class="eyebrow fit">${t(formatMatchTitle(report, outcome))}</p>
      <h1 class="fit">${t(outcome.headline)}</h1>
      ${renderFinishers(finishers, endedEarly ? 'unfinished' : outcome.versus ? 'contest' : 'shared')}
      ${game ? renderNextPlayers(session, session.bench.selectPlayers(game, options)) : nothing}
      ${renderMenu(ui, getItems(), 'across')}${renderSeatStrip(ui, 'unseen')}
    </section>`;
  }

  return {
    title: outcome.headline,
    layout: 'full',
    renderBody: () => (isRecorded ? renderEnding() : renderResultDetails(ui, report, outcome, getItems())),
    getAnnouncements: () => [outcome.headline, ...listUnlockAnnouncements(attributedResults)],
    getHeaderWidgets: (member) => createMemberWidgets(report, outcome, member),
    getItems,
    getMemberItems: (member) => createSitOutItems(session, member),
    onBack: dismissReport,
  };
}
