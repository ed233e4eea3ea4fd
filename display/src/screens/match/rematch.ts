import type { Listing } from '@swingcast/sdk/engine';
import { type ButtonItem, createButtonItem } from '@swingcast/sdk/menus';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { findDailyChallenge } from '../../session/history/daily-challenge.ts';
import { getRivalOptions, isLadderMatch, listUnlockedRivals } from '../../session/history/ladder.ts';
import type { MatchRequest } from '../../session/match/running-match.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { MatchReport } from '../../store/report-format.ts';
import type { Route } from '../screen.ts';

/** What follows a match: the next one to start, and the screen that set it up. */
interface Sequel {
  label: Text;
  request: MatchRequest;
  setupRoute: Route;
}

export function getSequel(session: TvSession, listing: Listing, report: MatchReport): Sequel {
  const { options, seed, isRecorded, attributedResults } = report;
  const label = session.bench.isInUse ? msg('Next match') : msg('Rematch');
  const setupRoute = { to: 'game', listing } as const;
  if (!isRecorded) return { label: msg('Again'), request: { listing, options }, setupRoute };
  if (findDailyChallenge(session.gameRegistry, report))
    return { label: msg('Again'), request: { listing, options, seed }, setupRoute: { to: 'daily' } };
  if (!isLadderMatch(listing, options))
    return { label, request: { listing, options, botCount: session.bots.count }, setupRoute };

  const { holderId, result } = attributedResults.find(({ player }) => player.control !== 'bot') ?? {};
  const challenger = session.members.findByProfile(holderId ?? '') ?? session.bench.queue[0];
  const rivals = listUnlockedRivals(challenger && session.profiles.getForMember(challenger), listing);
  const rivalIndex = rivals.findIndex(({ id }) => id === options[listing.ladder.rivalOption]);
  const hasWon = result?.rank === 1 && !report.endedEarly;
  const rival = (rivalIndex >= 0 && rivals[rivalIndex + Number(hasWon)]) || rivals[rivals.length - 1];
  const isSameRival = !rival || rival === rivals[rivalIndex];
  return {
    label: isSameRival ? msg('Rematch') : msg('Next: {name}', { name: rival.name }),
    request: { listing, options: getRivalOptions(listing, options, rival), members: challenger ? [challenger] : [] },
    setupRoute: { to: 'rivals', listing },
  };
}

export const createSequelItem = ({ matches }: TvSession, { label, request }: Sequel): ButtonItem =>
  createButtonItem('again', label, () => matches.start(request), { tone: 'primary', icon: 'again' });
