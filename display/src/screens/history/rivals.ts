import type { Game, Listing, Options } from '@swingcast/sdk/engine';
import {
  createBackItem,
  createButtonItem,
  createStepperItem,
  type LadderRival,
  type MenuItem,
  renderIcon,
  t,
  wrapIndex,
} from '@swingcast/sdk/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import {
  getRivalOptions,
  hasBeatenRival,
  hasLadder,
  type LadderListing,
  listUnlockedRivals,
} from '../../session/history/ladder.ts';
import { findRewardItemId } from '../../session/history/unlocks.ts';
import { loadGame } from '../../session/match/load-game.ts';
import type { Profile } from '../../store/store-format.ts';
import { getCharacterStyle, renderCharacterBody, renderCharacterPortrait } from '../components/character.ts';
import { createSeatOptionItems } from '../option-items.ts';
import type { Screen, Ui } from '../screen.ts';
import { renderReward } from './unlocked-items.ts';

export async function createRivalsScreen(ui: Ui, listing: Listing): Promise<Screen> {
  if (!hasLadder(listing)) throw new Error(`game "${listing.meta.id}" has no ladder`);
  return createLadderScreen(ui, listing, await loadGame(listing));
}

function createLadderScreen(ui: Ui, listing: LadderListing, game: Game): Screen {
  const { session } = ui;
  const { ladder, meta } = listing;
  let selection: { profileId?: string; rival?: LadderRival } = {};

  const getOptions = (): Options =>
    getRivalOptions(listing, session.data.getGameOptions(meta.id, game.options), getRival());
  const listChallengers = (): Member[] =>
    session.bench.queue.filter(({ control, sharesPhone }) => control !== 'local' && !sharesPhone);

  /** Defaults to whoever works the menus. */
  function getChallenger(): Member | undefined {
    const challengers = listChallengers();
    const findChallenger = (id?: string): Member | undefined => challengers.find(({ profileId }) => profileId === id);
    return (
      findChallenger(selection.profileId) ?? findChallenger(session.members.menuHolder?.profileId) ?? challengers[0]
    );
  }

  function getProfile(): Profile | undefined {
    const challenger = getChallenger();
    return challenger && session.profiles.getForMember(challenger);
  }

  function getRival(): LadderRival | undefined {
    const rivals = listUnlockedRivals(getProfile(), listing);
    return rivals.find((rival) => rival === selection.rival) ?? rivals[rivals.length - 1];
  }

  function getItems(): MenuItem[] {
    const [challengers, challenger, rival] = [listChallengers(), getChallenger(), getRival()];
    const rivals = listUnlockedRivals(getProfile(), listing);
    const start = (): unknown =>
      challenger && session.matches.start({ listing, options: getOptions(), members: [challenger] });
    const note = challenger ? undefined : msg('This game needs a phone: scan the code');
    const items: MenuItem[] = [
      createButtonItem('start', msg('Start'), start, { tone: 'primary', icon: 'play', disabled: !challenger, note }),
    ];
    if (challenger && challengers.length > 1) {
      const stepChallenger = (direction: number): unknown =>
        (selection = {
          profileId: challengers[wrapIndex(challengers.indexOf(challenger), direction, challengers.length)]?.profileId,
        });
      items.push(createStepperItem('challenger', msg('Player'), getProfile()?.name ?? '', stepChallenger));
    }
    if (rival && rivals.length > 1) {
      const stepRival = (direction: number): unknown =>
        (selection.rival = rivals[wrapIndex(rivals.indexOf(rival), direction, rivals.length)]);
      items.push(
        createStepperItem('rival', msg('Rival'), rival.name, stepRival, {
          help: msg('Play again anyone whom you have beaten'),
        }),
      );
    }
    return [...items, createBackItem(ui)];
  }

  function renderRung(rival: LadderRival): TemplateResult {
    const isUnlocked = listUnlockedRivals(getProfile(), listing).includes(rival);
    const isBeaten = hasBeatenRival(getProfile(), listing, rival);
    const status = isBeaten ? msg('Beaten') : msg('Locked');
    return html`<li
      class="${isUnlocked ? '' : 'locked'} ${rival === getRival() ? 'current' : ''}"
      .style=${getCharacterStyle(rival.character)}
    >
      ${renderCharacterPortrait(rival.character)}<span class="fit">${rival.name}</span>
      ${isBeaten || !isUnlocked ? html`<span class="status" role="img" aria-label=${t(status)}>${renderIcon(isBeaten ? 'check' : 'lock')}</span>` : nothing}
    </li>`;
  }

  function renderRivalCard(rival: LadderRival): TemplateResult {
    const profile = getProfile();
    const rewardId = hasBeatenRival(profile, listing, rival) ? undefined : findRewardItemId(meta.id, rival.earnedId);
    const position = { number: 1 + ladder.rivals.indexOf(rival), count: ladder.rivals.length };
    return html`<div class="feature-card" .style=${getCharacterStyle(rival.character)}>
      <div class="feature-art">${renderCharacterBody(rival.character, { animation: 'idle' })}</div>
      <div class="feature-text fit">
        <p class="eyebrow">${t(msg('Rival {number} of {count}', position))}</p>
        <h2>${rival.name}</h2>
        <p>${t(rival.habit)}</p>
        <p class="advice">${t(rival.advice)}</p>
        ${profile && rewardId ? renderReward(session.characters.getForProfile(profile), rewardId) : nothing}
      </div>
    </div>`;
  }

  return {
    title: ladder.tile.title,
    renderBody() {
      const rival = getRival();
      return html`${rival ? renderRivalCard(rival) : nothing}
        <ol class="ladder" aria-label=${t(ladder.tile.title)}>
          ${ladder.rivals.map(renderRung)}
        </ol>`;
    },
    getAnnouncements() {
      const rival = getRival();
      return rival ? [rival.habit, rival.advice] : [];
    },
    getItems,
    getMemberItems: (member) => (member === getChallenger() ? createSeatOptionItems(session, member, game) : []),
    getNextPlayers: () => listChallengers().filter((member) => member === getChallenger()),
  };
}
