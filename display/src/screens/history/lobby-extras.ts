// What the lobby shows to returning players: the tiles of rivals and of the daily challenge, and who leads whom.
import type { Text } from '@swingcast/shared/text';
import { html } from 'lit';
import { msg } from '../../messages.ts';
import { getDailyChallenge } from '../../session/history/daily-challenge.ts';
import { hasLadder, type LadderListing } from '../../session/history/ladder.ts';
import type { TvSession } from '../../session/tv-session.ts';
import { renderCharacterPortrait } from '../components/character.ts';
import type { GameTileInfo } from '../components/game-card.ts';
import type { Route } from '../screen.ts';
import { formatHeadToHead } from './head-to-head-text.ts';

export interface RouteTile {
  id: string;
  tileInfo: GameTileInfo;
  route: Route;
}

const CALENDAR_POSTER: GameTileInfo['poster'] = [
  { path: 'M38 44h124v124H38z', fill: '#fff', stroke: '#fff', width: 16 },
  { path: 'M38 44h124v22H38z', fill: '#ff6b7a', stroke: '#ff6b7a', width: 16 },
  { path: 'M68 24v26M132 24v26', stroke: '#17123a', width: 12 },
  { path: 'M100 88l11 24 26 3-19 18 5 26-23-13-23 13 5-26-19-18 26-3z', fill: '#ffd23f', stroke: '#ff9f43', width: 5 },
];

/** Its poster shows the first, last and middle rivals. */
function createLadderTile(listing: LadderListing): RouteTile {
  const { tile, rivals } = listing.ladder;
  const shownRivals = [0, rivals.length - 1, rivals.length >> 1].flatMap((index) => rivals[index] ?? []);
  const art = html`<span class="rival-trio"
    >${shownRivals.map((rival) => renderCharacterPortrait(rival.character))}</span
  >`;
  return { id: `rivals ${listing.meta.id}`, tileInfo: { ...tile, art }, route: { to: 'rivals', listing } };
}

export function listProgressTiles({ gameRegistry }: TvSession): RouteTile[] {
  const ladderTiles = gameRegistry.games.filter(hasLadder).map(createLadderTile);
  const challenge = getDailyChallenge(gameRegistry);
  if (!challenge) return ladderTiles;
  const tagline = msg('Today: {game}', { game: challenge.listing.meta.title });
  const tileInfo = {
    title: msg('Daily challenge'),
    tagline,
    icon: 'star',
    colour: '#2fd0c5',
    poster: CALENDAR_POSTER,
  } as const;
  return [...ladderTiles, { id: 'daily', tileInfo, route: { to: 'daily' } }];
}

/** Describes the pair of members who have met most often. */
export function formatRivalry({ members, profiles, history }: TvSession): Text | undefined {
  const [headToHead] = history.listHeadToHeads(members.all.flatMap(({ profileId }) => profiles.find(profileId) ?? []));
  return headToHead && formatHeadToHead(headToHead, members.all.length === 2);
}
