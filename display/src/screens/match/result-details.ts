import type { Outcome } from '@swingcast/sdk/engine';
import { createBackItem, type MenuItem, t } from '@swingcast/sdk/menus';
import { english, joined, type Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import type { MatchReport } from '../../store/report-format.ts';
import { renderMenu } from '../components/menu.ts';
import { renderSeatStrip } from '../components/seat-strip.ts';
import { createHighlightItems } from '../history/past-match.ts';
import { getResultPerson } from '../history/person.ts';
import { createWatchReplayItem } from '../history/replay.ts';
import type { Screen, Ui } from '../screen.ts';
import { getVisibleStats, MAX_SPACIOUS_STAT_COUNT, renderResultCard } from './result-card.ts';

export const formatMatchTitle = ({ gameTitle }: MatchReport, { category }: Outcome): Text =>
  english(category) === english(gameTitle) ? gameTitle : joined([gameTitle, category], ' · ');

/** Renders each player's statistics, chart and rating, above `items`. */
export function renderResultDetails(ui: Ui, report: MatchReport, outcome: Outcome, items: MenuItem[]): TemplateResult {
  const rankedResults = [...report.attributedResults].sort((a, b) => a.result.rank - b.result.rank);
  const isSpacious = rankedResults.every(({ result }) => getVisibleStats(result).length <= MAX_SPACIOUS_STAT_COUNT);
  return html`<section class="results of-${rankedResults.length} ${isSpacious ? 'roomy' : ''}">
    <p class="eyebrow">${t(formatMatchTitle(report, outcome))}</p>
    <h1 class="fit">${t(outcome.headline)}</h1>
    <div class="result-cards">
      ${rankedResults.map((rankedResult) => renderResultCard(getResultPerson(ui.session, rankedResult), outcome, rankedResult))}
    </div>
    ${renderMenu(ui, items, 'across')}${renderSeatStrip(ui, 'unseen')}
  </section>`;
}

export function createResultDetailsScreen(ui: Ui, report: MatchReport, outcome: Outcome): Screen {
  const items: MenuItem[] = [
    { ...createBackItem(ui), tone: 'primary' },
    ...createHighlightItems(ui, report.highlight ? [report.highlight] : []),
    createWatchReplayItem(ui, report.replayId),
  ];
  return {
    title: outcome.headline,
    layout: 'full',
    renderBody: () => renderResultDetails(ui, report, outcome, items),
    getItems: () => items,
  };
}
