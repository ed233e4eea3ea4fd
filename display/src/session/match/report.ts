import type { Outcome } from '@swingcast/sdk/engine';
import { joined } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { generateReplayId } from '../../store/replay-store.ts';
import type { AttributedResult, MatchReport } from '../../store/report-format.ts';
import type { Store } from '../../store/store.ts';
import type { Profile } from '../../store/store-format.ts';
import type { SessionContext } from '../context.ts';
import { selectHighlight } from '../history/highlight.ts';
import { listUnlockAnnouncements } from '../history/unlock-text.ts';
import type { MatchSession } from './match-session.ts';
import { saveResults } from './save-results.ts';
import type { Spectators } from './spectators.ts';

export type { AttributedResult, MatchReport };

/** A match that is ended early has no winner. A solo or cooperative score still counts. */
function removeWinner(outcome: Outcome): Outcome {
  const results = outcome.results.map((result) => ({ ...result, rank: 1, awards: [] }));
  return { ...outcome, headline: outcome.versus ? msg('Ended early') : outcome.headline, versus: false, results };
}

function attributeResults(session: MatchSession, outcome: Outcome): AttributedResult[] {
  return outcome.results.flatMap((result): AttributedResult[] => {
    const player = session.getPlayerAtSeat(result.seat);
    const savedPlayer = session.players.find(({ seat }) => seat === result.seat);
    if (!player || !savedPlayer) return [];
    const slot = session.slots.find(({ seat }) => seat === result.seat);
    const hasLeft = slot !== undefined && !session.getMemberAtSeat(slot.seat);
    const isUnassisted = !slot || (!hasLeft && !slot.wasBotAssisted && slot.holderId === slot.starterId);
    const holderId = hasLeft ? null : savedPlayer.holderId;
    return [{ player, result: isUnassisted ? result : { ...result, awards: [] }, holderId, isUnassisted }];
  });
}

function saveFindings(store: Store, { findings }: Outcome, people: [AttributedResult, Profile][]): void {
  if (findings?.lags) store.setLags(findings.lags);
  for (const { seat, swingStyle, inputOffsetMs } of findings?.seats ?? []) {
    const [, profile] = people.find(([{ player }]) => player.seat === seat) ?? [];
    const changes = { swingStyle, inputOffsetMs };
    if (profile) store.append({ type: 'update-profile', profileId: profile.id, changes });
  }
}

interface FinishedMatch {
  session: MatchSession;
  spectators: Spectators;
  benchIds: string[];
}

/** Saves the match's records or the drill's measurements, and rotates the bench. */
export function finalizeMatch(context: SessionContext, finishedMatch: FinishedMatch): MatchReport {
  const { store, bench } = context;
  const { session, spectators, benchIds } = finishedMatch;
  const { match, isRecorded, endedEarly, failure } = session;
  const { id: gameId, title: gameTitle } = match.game.meta;
  const identity = { gameId, gameTitle, options: match.setup.options, seed: match.seed, replayId: generateReplayId() };
  const report = { ...identity, isRecorded, endedEarly, failure, benchIds, correctPredictorIds: [] };
  if (failure !== null || !match.translatableOutcome) return { ...report, outcome: null, attributedResults: [] };
  const outcome = endedEarly ? removeWinner(match.translatableOutcome) : match.translatableOutcome;
  const attributedResults = attributeResults(session, outcome);
  const people = attributedResults.flatMap((attributedResult): [AttributedResult, Profile][] => {
    const profile = attributedResult.isUnassisted && store.findProfile(attributedResult.holderId ?? '');
    return profile ? [[attributedResult, profile]] : [];
  });
  const highlight = isRecorded && !endedEarly ? selectHighlight(match, outcome, report.replayId) : undefined;
  const finishedReport = { ...report, outcome, attributedResults, highlight };
  // With `lowerIsBetter`, ending early would also give unearned statistics.
  if (isRecorded && !(endedEarly && outcome.lowerIsBetter)) saveResults(context, session, finishedReport, people);
  saveFindings(store, outcome, people);
  // A party's round has no results screen to show them.
  const unlockLines = context.state.value.party ? listUnlockAnnouncements(attributedResults) : [];
  if (unlockLines.length > 0) context.showNotice(joined(unlockLines));
  const leaders = attributedResults.filter(({ result }) => result.rank === 1);
  const winners = leaders.length < attributedResults.length ? leaders : [];
  const correctPredictorIds = spectators.getPredictorIds(winners.map(({ player }) => player.seat));
  const getHolderIds = (results: AttributedResult[]): string[] => results.flatMap(({ holderId }) => holderId ?? []);
  if (isRecorded) bench.rotate(getHolderIds(attributedResults), getHolderIds(winners), correctPredictorIds);
  return { ...finishedReport, correctPredictorIds };
}
