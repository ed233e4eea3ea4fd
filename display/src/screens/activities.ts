import type { FileOffer } from '../session/file-offers.ts';
import type { Playlist } from '../session/history/reel.ts';
import type { MatchSession } from '../session/match/match-session.ts';
import type { LoadingState } from '../session/match/matches.ts';
import type { ReplayPlayer } from '../session/match/replay-player.ts';
import type { MatchReport } from '../session/match/report.ts';
import type { PartySession } from '../session/party/party-session.ts';
import type { TvSession } from '../session/tv-session.ts';
import type { PartyStep } from '../store/room-state.ts';

/** Session state that has a screen while it is active. A different `subject` gets a new screen. */
export type Activity =
  | { kind: 'stale-room' | 'move-request'; subject: object }
  | { kind: 'file-offer'; subject: FileOffer }
  | { kind: 'party'; subject: PartyStep; party: PartySession }
  | { kind: 'report'; subject: MatchReport }
  | { kind: 'reel'; subject: Playlist }
  | { kind: 'replay'; subject: ReplayPlayer }
  | { kind: 'loading'; subject: LoadingState }
  | { kind: 'play' | 'pause'; subject: MatchSession };

/** Returns the active activities, from the bottom of the screen stack to the top. */
export function getActivities(session: TvSession): Activity[] {
  const { staleRoom, party, matches, match, moveRequests, fileOffers, isPlaying } = session;
  const activities: Activity[] = [];
  if (staleRoom) activities.push({ kind: 'stale-room', subject: staleRoom });
  if (party) activities.push({ kind: 'party', subject: party.step, party });
  if (matches.report) activities.push({ kind: 'report', subject: matches.report });
  if (matches.reel.playlist) activities.push({ kind: 'reel', subject: matches.reel.playlist });
  else if (matches.replay) activities.push({ kind: 'replay', subject: matches.replay });
  if (matches.loading) activities.push({ kind: 'loading', subject: matches.loading });
  if (match) activities.push({ kind: 'play', subject: match });
  if (match?.isInterrupted) activities.push({ kind: 'pause', subject: match });
  if (fileOffers.current && !isPlaying) activities.push({ kind: 'file-offer', subject: fileOffers.current });
  const isInPlay = matches.loading !== null || (match !== null && match.pauseReason === null);
  if (moveRequests.pending && !isInPlay) activities.push({ kind: 'move-request', subject: moveRequests.pending });
  return activities;
}
