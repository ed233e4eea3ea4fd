// Appends a finished match to the log, and finds what each person gained by it.
import type { Figure, Outcome, Result, Stat } from '@swingcast/sdk/engine';
import { getCharacter } from '@swingcast/shared/character';
import { english, serializeMessages } from '@swingcast/shared/text';
import { type Category, findRecord, getBetterScore, INITIAL_RATING, type SavedResult } from '../../store/records.ts';
import type { AttributedResult, MatchReport } from '../../store/report-format.ts';
import type { MatchSummary } from '../../store/result-format.ts';
import type { Profile } from '../../store/store-format.ts';
import type { SessionContext } from '../context.ts';
import { type DailyChallenge, findDailyChallenge } from '../history/daily-challenge.ts';
import { getUnlockedItemIds } from '../history/unlocks.ts';
import type { MatchSession, MatchView } from './match-session.ts';
import { computeNextRating } from './rating.ts';

type FinishedReport = MatchReport & { outcome: Outcome };

function getCategory(game: string, outcome: Outcome, result: Result): Category {
  const source = result.category === undefined ? outcome : { ...result, category: result.category };
  const { category, categoryId = english(category) } = source;
  return { game, category: serializeMessages(category), categoryId, lowerIsBetter: outcome.lowerIsBetter ?? false };
}

/** Also sets the rating, new medals and `isChallengeCompleted` of `attributedResult`. */
function computeProgress(
  [attributedResult, profile]: [AttributedResult, Profile],
  { game, setup }: MatchView,
  outcome: Outcome,
  challenge: DailyChallenge | undefined,
): SavedResult['progress'] {
  const { player, result } = attributedResult;
  const { rating: before = INITIAL_RATING, earned = [] } = profile.progress[game.meta.id] ?? {};
  const challengeIds = challenge && result.score >= challenge.minScore ? [challenge.earnedId] : [];
  const newlyEarnedIds = [...(result.earned ?? []), ...challengeIds].filter((id) => !earned.includes(id));
  const after = computeNextRating(player, result, outcome, setup.players);
  attributedResult.newMedals = game.meta.medals?.filter(({ id }) => newlyEarnedIds.includes(id));
  if (challengeIds.length > 0) attributedResult.isChallengeCompleted = true;
  if (after !== undefined) attributedResult.rating = { before, after };
  return { ratingChange: (after ?? before) - before, earned: newlyEarnedIds };
}

function summarizeMatch(session: MatchSession, report: FinishedReport): MatchSummary {
  const { outcome, replayId, highlight, endedEarly, attributedResults } = report;
  const players = attributedResults.map(({ player, result: { rank, score } }) => {
    const { seat, control, name } = player;
    const id = session.players.find((savedPlayer) => savedPlayer.seat === seat)?.holderId ?? '';
    return { id, seat, rank, score, bot: control === 'bot' ? { name, character: getCharacter(player) } : undefined };
  });
  const title = serializeMessages(outcome.category);
  return { endedAtMs: Date.now(), endedEarly, title, players, replayId, clips: highlight ? [highlight] : [] };
}

/** Sets what each of `people` gained on their `AttributedResult`. */
export function saveResults(
  { store, gameRegistry }: SessionContext,
  session: MatchSession,
  report: FinishedReport,
  people: [AttributedResult, Profile][],
): void {
  const { gameId, outcome, endedEarly } = report;
  // An unfinished contest's score, such as lives left, may be the best possible one.
  const isUnfinishedContest = endedEarly && session.match.translatableOutcome?.versus === true;
  const isPersistent = ({ keep }: Stat | Figure): boolean => keep !== undefined;
  const challenge = findDailyChallenge(gameRegistry, report);
  const previousItemIds = people.map(([, profile]) => getUnlockedItemIds(profile));
  const results = people.map((person): SavedResult => {
    const [attributedResult, profile] = person;
    const { rank, score, noRecord, stats, figures = [] } = attributedResult.result;
    const category = getCategory(gameId, outcome, attributedResult.result);
    const countedScore = noRecord || isUnfinishedContest ? null : score;
    const previousBest = findRecord(profile, category)?.bestScore ?? null;
    const bestScore = getBetterScore(category, previousBest, countedScore);
    attributedResult.isNewBest = previousBest !== null && bestScore !== previousBest;
    const progress = endedEarly ? undefined : computeProgress(person, session.match, outcome, challenge);
    const statistics = serializeMessages({ stats: stats.filter(isPersistent), figures: figures.filter(isPersistent) });
    return { profileId: profile.id, category, rank, score: countedScore, ...statistics, progress };
  });
  if (results.length === 0) return;
  store.append({ type: 'result', versus: outcome.versus, results, match: summarizeMatch(session, report) });
  people.forEach(([attributedResult, profile], index) => {
    const itemIds = getUnlockedItemIds(store.findProfile(profile.id) ?? profile);
    attributedResult.unlockedItemIds = itemIds.filter((id) => !previousItemIds[index]?.includes(id));
    const { result } = attributedResult;
    const seatOptions = { [gameId]: { ...profile.seatOptions[gameId], ...result.seatOptions } };
    if (result.seatOptions) store.append({ type: 'update-profile', profileId: profile.id, changes: { seatOptions } });
  });
}
