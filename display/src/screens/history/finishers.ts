// The players of a finished match: the winner large, and everyone reacting.
import { renderIcon, t } from '@swingcast/sdk/menus';
import type { BodyOptions, ItemId } from '@swingcast/shared/character';
import { numberText, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { getCharacterStyle, renderCharacterBody } from '../components/character.ts';
import { formatOrdinal } from '../components/figures.ts';
import type { Person } from './person.ts';
import { renderUnlockedItems } from './unlocked-items.ts';

export interface Finisher {
  person: Person;
  rank: number;
  score: number;
  scoreLabel?: Text;
  grade?: string;
  /** Shown under the score. */
  achievement?: unknown;
  unlockedItemIds?: ItemId[];
}

/** `shared` is a solo or cooperative score. An `unfinished` match has no winner. */
export type Ending = 'contest' | 'shared' | 'unfinished';

function getReaction({ rank }: Finisher, finishers: Finisher[], ending: Ending): BodyOptions['animation'] {
  if (ending !== 'contest') return ending === 'shared' ? 'cheer' : 'idle';
  if (rank === 1) return 'dance';
  return finishers.some((finisher) => finisher.rank > rank) ? 'cheer' : 'sulk';
}

/** The list is in order of rank. CSS moves second place to the left of a sole winner. */
export function renderFinishers(finishers: Finisher[], ending: Ending): TemplateResult {
  const rankedFinishers = [...finishers].sort((a, b) => a.rank - b.rank);
  const isWinner = ({ rank }: Finisher): boolean => ending === 'contest' && rank === 1;
  const isCentred = finishers.length > 2 && finishers.filter(isWinner).length === 1;
  const hasUnlocks = finishers.some(({ unlockedItemIds = [] }) => unlockedItemIds.length > 0);
  const renderFinisher = (finisher: Finisher): TemplateResult => {
    const { person, rank, score, scoreLabel, grade, achievement, unlockedItemIds } = finisher;
    const standingClass = isWinner(finisher) ? 'won' : ending === 'contest' ? 'lost' : '';
    return html`<article class="finisher ${standingClass}" .style=${getCharacterStyle(person.character)}>
      <div class="finisher-body">
        ${renderCharacterBody(person.character, { animation: getReaction(finisher, finishers, ending) })}
      </div>
      <div class="finisher-plate">
        ${ending === 'contest' ? html`<span class="rank">${rank === 1 ? renderIcon('crown') : nothing}${t(formatOrdinal(rank))}</span>` : nothing}
        <h2 class="fit">${person.name}</h2>
        <p class="score fit">
          ${t(numberText(score))}${scoreLabel ? html` <span class="unit">${t(scoreLabel)}</span>` : nothing}${grade ? html`<span class="grade">${t(grade)}</span>` : nothing}
        </p>
      </div>
      <div class="finisher-badges">
        <p class="award fit">${achievement}</p>
        ${renderUnlockedItems(person.character, unlockedItemIds)}
      </div>
    </article>`;
  };
  return html`<div class="finishers ${isCentred ? 'centred' : ''} ${hasUnlocks ? 'with-unlocks' : ''}">
    ${rankedFinishers.map(renderFinisher)}
  </div>`;
}
