import type { Outcome, Result, Stat } from '@swingcast/sdk/engine';
import { renderIcon, t } from '@swingcast/sdk/menus';
import { getAccessibilitySettings } from '@swingcast/sdk/stage/accessibility';
import { numberText, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { AttributedResult } from '../../session/match/report.ts';
import { getCharacterStyle, renderCharacterPortrait } from '../components/character.ts';
import { formatOrdinal, renderFigure, renderStatList } from '../components/figures.ts';
import type { Person } from '../history/person.ts';

export const MAX_SPACIOUS_STAT_COUNT = 6;
/** Number of stats that fit above the chart when three or four cards are shown. */
const MAX_NARROW_STAT_COUNT = 8;

/** Larger text displaces one stat, as do new medal names, which may wrap to a second line. */
function getNarrowStatCount({ newMedals = [] }: AttributedResult): number {
  return MAX_NARROW_STAT_COUNT - Number(getAccessibilitySettings().largerText) - Number(newMedals.length > 0);
}

/** Omits zero values if there are more than `MAX_SPACIOUS_STAT_COUNT` stats. */
export const getVisibleStats = ({ stats }: Result): Stat[] =>
  stats.length > MAX_SPACIOUS_STAT_COUNT ? stats.filter(({ value }) => value !== 0) : stats;

/** Renders the player's rarest achievement: new medals, the daily challenge, a new best score or the top award. */
export function renderAchievement(attributedResult: AttributedResult): TemplateResult | typeof nothing {
  const { newMedals = [], isChallengeCompleted, isNewBest, result } = attributedResult;
  const [award] = [...result.awards].sort((a, b) => b.merit - a.merit);
  const medalTitles = newMedals.map(({ title }) => t(title)).join(', ');
  if (newMedals.length > 0) return html`<span class="new-medal">${renderIcon('medal')}${medalTitles}</span>`;
  if (isChallengeCompleted)
    return html`<span class="new-medal">${renderIcon('check')}${t(msg('Daily challenge'))}</span>`;
  if (isNewBest) return html`${renderIcon('trophy')}${t(msg('New best!'))}`;
  return award ? html`${renderIcon('star')}${t(award.title)}` : nothing;
}

/** Animates from the old rating to the new one. */
function renderRatingChange({ before, after }: { before: number; after: number }): TemplateResult {
  const change = after - before;
  return html`<p class="rating fit ${change < 0 ? 'down' : 'up'}">
    ${t(msg('Rating'))} <span class="rolling"><span aria-hidden="true">${before}</span><b>${after}</b></span>
    <span class="change">${change < 0 ? '−' : '+'}${Math.abs(change)}</span>
  </p>`;
}

export function getResultNote(
  { holderId, isUnassisted, result, player }: AttributedResult,
  name: string,
): Text | undefined {
  if (holderId === null) return msg('Left the room');
  if (name !== player.name && !isUnassisted) return msg('Played for {name}', { name: player.name });
  return isUnassisted ? result.note : msg('A bot helped');
}

export function renderResultCard(
  { name, character }: Person,
  outcome: Outcome,
  attributedResult: AttributedResult,
): unknown {
  const { result, rating } = attributedResult;
  const note = getResultNote(attributedResult, name);
  const isWinner = outcome.versus && result.rank === 1;
  const chart = result.figures?.find(({ values }) => values.some((value) => value !== 0));
  // A card with little content is filled with the player's avatar.
  const isSparse = !chart && getVisibleStats(result).length <= MAX_SPACIOUS_STAT_COUNT;
  const statCount = outcome.results.length > 2 ? getNarrowStatCount(attributedResult) : undefined;
  const stats = getVisibleStats(result).slice(0, statCount);
  const portrait = html`<div class="portrait">
    ${renderCharacterPortrait(character, isWinner ? 'happy' : 'neutral')}
  </div>`;
  const style = getCharacterStyle(character);
  return html`<article class="result ${isWinner ? 'won' : ''} ${isSparse ? 'sparse' : ''}" .style=${style}>
    <header>
      ${renderCharacterPortrait(character, isWinner ? 'happy' : 'neutral')}
      <div class="who">
        <h2 class="fit">${name}</h2>
        ${note ? html`<p class="fit">${t(note)}</p>` : nothing}
      </div>
    </header>
    ${outcome.versus ? html`<span class="rank">${isWinner ? renderIcon('crown') : nothing}${t(formatOrdinal(result.rank))}</span>` : nothing}
    <p class="score fit">
      ${t(numberText(result.score))}${result.scoreLabel ? html` <span class="unit">${t(result.scoreLabel)}</span>` : nothing}${result.grade ? html`<span class="grade">${t(result.grade)}</span>` : nothing}
    </p>
    <p class="award fit">${renderAchievement(attributedResult)}</p>
    <div class="details">
      ${renderStatList(stats)}${chart ? renderFigure(chart) : nothing}${isSparse ? portrait : nothing}
    </div>
    ${rating ? renderRatingChange(rating) : nothing}
  </article>`;
}
