import { type Award, nameOf, type Outcome, rankOf, type Result, type Text } from 'swingcast/sdk';
import { JACKPOT_BUCKET } from '../board.ts';
import { msg } from '../messages.ts';
import { DEFAULT_ROUND_COUNT } from '../options.ts';
import { describePoints, describeWinners } from '../text-format.ts';
import { BOUNCE, MEDAL, SHOVE, SKILL_BY_POINTS } from '../tuning.ts';
import type { PlayerStats } from './player-stats.ts';
import { interpolateScale } from './scale.ts';
import { type Entrant, getLeaders, getTotalScore, type State } from './state.ts';

const MAX_DROP_POINTS = 10_000 * BOUNCE.maxMultiplier;

function getAwards({ bestDrop, maxBounces, landings, popCount, maxChainLength, knockOutCount }: PlayerStats): Award[] {
  const awards: Award[] = [];
  const addAward = (id: string, title: Text, detail: Text, merit: number): void =>
    void awards.push({ id, title, detail, merit: Math.min(1, merit) });
  if (landings[JACKPOT_BUCKET]) {
    const detail = msg('{points, number} points with one puck', { points: bestDrop });
    addAward('jackpot', msg('Jackpot'), detail, 0.45 + (0.55 * bestDrop) / MAX_DROP_POINTS);
  }
  if (maxChainLength >= 2) {
    const detail = msg('{n} pops in a row', { n: maxChainLength });
    addAward('chain-reaction', msg('Chain reaction'), detail, 0.25 + 0.12 * maxChainLength);
  }
  if (knockOutCount >= 1) {
    const detail = msg('Knocked out {n, plural, one {# rival puck} other {# rival pucks}}', { n: knockOutCount });
    addAward('wrecking-ball', msg('Wrecking ball'), detail, 0.25 + 0.15 * knockOutCount);
  }
  if (maxBounces >= 12) {
    const detail = msg('{n} bounces in one drop', { n: maxBounces });
    addAward('pinball-wizard', msg('Pinball wizard'), detail, maxBounces / 28);
  }
  if (popCount >= 4)
    addAward('green-fingers', msg('Green fingers'), msg('Pucks grew {n} times', { n: popCount }), popCount / 14);
  return awards.sort((a, b) => b.merit - a.merit);
}

function buildResultDetails(stats: PlayerStats): Pick<Result, 'stats' | 'figures' | 'awards'> {
  const labels: [Text, Text] = [msg('Left'), msg('Right')];
  return {
    stats: [
      { key: 'bestDrop', label: msg('Best drop'), value: stats.bestDrop, keep: 'best' },
      { key: 'mostBounces', label: msg('Most bounces'), value: stats.maxBounces, keep: 'best' },
      { key: 'jackpots', label: msg('Jackpots'), value: stats.landings[JACKPOT_BUCKET] ?? 0, keep: 'total' },
      { key: 'growths', label: msg('Pops'), value: stats.popCount, keep: 'total' },
      { key: 'knockOuts', label: msg('Knock-outs'), value: stats.knockOutCount, keep: 'total' },
    ],
    figures: [{ key: 'landings', label: msg('Buckets'), kind: 'bars', values: stats.landings, labels, keep: 'total' }],
    awards: getAwards(stats),
  };
}

function formatCategory({ isRush, rounds, shoveLimit: shoves }: State): Text {
  if (shoves === null) {
    return isRush
      ? msg('Rush, {rounds, plural, one {# round} other {# rounds}}, unlimited shoves', { rounds })
      : msg('{rounds, plural, one {# round} other {# rounds}}, unlimited shoves', { rounds });
  }
  return isRush
    ? msg('Rush, {rounds, plural, one {# round} other {# rounds}}, {shoves} shoves', { rounds, shoves })
    : msg('{rounds, plural, one {# round} other {# rounds}}, {shoves} shoves', { rounds, shoves });
}

function getCategoryId({ isRush, rounds, shoveLimit }: State): string {
  return `${isRush ? 'rush/' : ''}rounds-${rounds}/shoves-${shoveLimit ?? 'unlimited'}`;
}

export function getOutcome(state: State): Outcome | null {
  if (state.phase !== 'over') return null;
  const totals = state.entrants.map((entrant) => getTotalScore(state, entrant));
  const versus = totals.length > 1;
  const winners = getLeaders(state).map((seat) => nameOf(state.entrants, seat));
  return {
    headline: versus ? describeWinners(winners) : describePoints(Math.max(...totals)),
    category: formatCategory(state),
    categoryId: getCategoryId(state),
    versus,
    ratingWeight: Math.min(1, state.rounds / DEFAULT_ROUND_COUNT),
    results: state.entrants.map((entrant) => {
      const score = getTotalScore(state, entrant);
      const { seat, stats } = entrant;
      return { seat, rank: rankOf(score, totals), score, ...buildResultDetails(stats), ...getProgress(state, entrant) };
    }),
  };
}

function getEarnedMedals({ stats }: Entrant): string[] {
  const jackpotCount = stats.landings[JACKPOT_BUCKET] ?? 0;
  return [
    ...(jackpotCount > 0 ? ['jackpot'] : []),
    ...(stats.maxChainLength >= MEDAL.minChainLength ? ['chain-reaction'] : []),
    ...(jackpotCount >= MEDAL.hatTrickJackpots ? ['hat-trick'] : []),
  ];
}

export function getProgress(state: State, entrant: Entrant): Pick<Result, 'earned' | 'skillShown'> {
  if (!state.isFinished || entrant.hadBotTakeover) return {};
  const earned = getEarnedMedals(entrant);
  // In multiplayer the rating is based on wins, and the bots' scores are no baseline for other shove limits.
  if (state.entrants.length > 1 || state.shoveLimit !== SHOVE.defaultLimit) return { earned };
  return { earned, skillShown: interpolateScale(SKILL_BY_POINTS, getTotalScore(state, entrant) / state.rounds) };
}
