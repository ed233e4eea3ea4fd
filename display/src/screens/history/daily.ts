import { createBackItem, createButtonItem, type MenuItem, renderIcon, t } from '@swingcast/sdk/menus';
import { type Options, resolveOptions } from '@swingcast/sdk/engine';
import { dateText, joined, TextError } from '@swingcast/shared/text';
import { html, nothing } from 'lit';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import { getDailyChallenge, hasCompletedChallenge } from '../../session/history/daily-challenge.ts';
import { findNextChallengeReward } from '../../session/history/unlocks.ts';
import { loadGame } from '../../session/match/load-game.ts';
import { createSitOutItems } from '../bench-items.ts';
import { renderPoster } from '../components/game-card.ts';
import { createSeatOptionItems } from '../option-items.ts';
import type { Screen, Ui } from '../screen.ts';
import { renderReward } from './unlocked-items.ts';

export async function createDailyChallengeScreen(ui: Ui): Promise<Screen> {
  const { session } = ui;
  const challenge = getDailyChallenge(session.gameRegistry);
  if (!challenge) throw new TextError(msg('no game here has a daily challenge.'));
  const { listing, seed, minScore, date } = challenge;
  const { meta } = listing;
  const game = await loadGame(listing);
  const goal = msg('Score {minScore, number} or more', { minScore });
  const isDone = (member: Member): boolean => hasCompletedChallenge(session.profiles.getForMember(member), challenge);
  const getPlayers = (): Member[] => session.bench.selectPlayers(game, getOptions());

  function getOptions(): Options {
    const hasSharedPhone = session.members.present.some(({ sharesPhone }) => sharesPhone);
    return resolveOptions(game.options, { ...challenge?.options, ...(hasSharedPhone && game.turnOptions) });
  }

  function getItems(): MenuItem[] {
    const start = (): Promise<void> => session.matches.start({ listing, options: getOptions(), seed });
    const disabled = getPlayers().length === 0;
    const note = disabled ? msg('This game needs a phone: scan the code') : undefined;
    return [
      createButtonItem('start', msg('Start'), start, { tone: 'primary', icon: 'play', disabled, note }),
      createBackItem(ui),
    ];
  }

  /** Shows the next reward of the first player who can still complete today's challenge. */
  function renderNextReward(): unknown {
    const member = getPlayers().find((player) => !isDone(player));
    if (!member)
      return getPlayers().length > 0
        ? html`<p class="advice">${renderIcon('check')}${t(msg('Done! There is a new one tomorrow.'))}</p>`
        : nothing;
    const reward = findNextChallengeReward(session.profiles.getForMember(member));
    return reward
      ? renderReward(session.characters.getForMember(member), reward.itemId, reward.remainingCount)
      : nothing;
  }

  return {
    title: msg('Daily challenge'),
    renderBody: () =>
      html`<div class="feature-card" .style=${`--game: ${meta.colour}; --seat: ${meta.colour}`}>
        <div class="feature-art">${renderPoster(meta)}</div>
        <div class="feature-text fit">
          <p class="eyebrow">${t(dateText(Date.parse(`${date}T12:00`), 'date'))}</p>
          <p>${t(joined([meta.title, challenge.title], ' · '))}</p>
          <h2>${t(goal)}</h2>
          ${renderNextReward()}
        </div>
      </div>`,
    getAnnouncements: () => [goal],
    getItems,
    getMemberItems: (member) => [
      ...createSeatOptionItems(session, member, game),
      ...createSitOutItems(session, member),
    ],
    getNextPlayers: getPlayers,
    getMemberNote: (member) => (isDone(member) ? msg('Done') : undefined),
    hasResponded: isDone,
  };
}
