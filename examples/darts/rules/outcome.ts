import type { Award, Outcome, Result, Stat, Text } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { MEDALS } from '../meta.ts';
import type { Mode } from '../options.ts';
import { BIG_TURN_SCORE, DARTS_PER_TURN, MAX_TURN_SCORE } from '../tuning.ts';
import type { State, Thrower } from './state.ts';

/** Ranks finishers by `dartCount`, then the others by `remaining`; lower is better. */
export function computeRank(thrower: Thrower, throwers: Thrower[]): number {
  const isAhead = ({ remaining, dartCount }: Thrower): boolean =>
    remaining < thrower.remaining || (remaining === 0 && dartCount < thrower.dartCount);
  return 1 + throwers.filter(isAhead).length;
}

function getCategory(mode: Mode): { category: Text; categoryId: string } {
  if (mode.kind === 'clock') {
    return mode.jumps
      ? { category: msg('Around the Clock'), categoryId: 'clock' }
      : { category: msg('Around the Clock, no jumps'), categoryId: 'clock-no-jumps' };
  }
  const from = mode.startScore;
  if (!mode.doubleOut) return { category: String(from), categoryId: String(from) };
  return { category: msg('{from}, end on a double', { from }), categoryId: `${from}-double-out` };
}

function buildStats(mode: Mode, { remaining, dartCount, hitCount, bestTurnScore, bullseyeCount }: Thrower): Stat[] {
  const computePerDartMean = (amount: number): number => Math.round(amount / Math.max(1, dartCount));
  const bullseyeStat: Stat = { key: 'bullseyes', label: msg('Bullseyes'), value: bullseyeCount, keep: 'total' };
  if (mode.kind === 'clock')
    return [{ key: 'on-target', label: msg('On target, %'), value: computePerDartMean(100 * hitCount) }, bullseyeStat];
  const averageTurnScore = computePerDartMean(DARTS_PER_TURN * (mode.startScore - remaining));
  return [
    { key: 'best-turn', label: msg('Best turn'), value: bestTurnScore, keep: 'best' },
    { key: 'average-turn', label: msg('Average turn'), value: averageTurnScore },
    bullseyeStat,
  ];
}

function buildAwards({ bestTurnScore, bullseyeCount }: Thrower): Award[] {
  const detail = msg('{points} with three darts', { points: bestTurnScore });
  const bigTurn = { id: 'big-turn', title: msg('Big turn'), detail, merit: bestTurnScore / MAX_TURN_SCORE };
  const bullseye = { id: 'bullseye', title: msg('Bullseye'), detail: msg('Right in the middle'), merit: 0.5 };
  return [...(bestTurnScore >= BIG_TURN_SCORE ? [bigTurn] : []), ...(bullseyeCount > 0 ? [bullseye] : [])];
}

function getEarnedMedals(mode: Mode, { remaining, bestTurnScore, bullseyeCount }: Thrower): string[] {
  return [
    ...(bullseyeCount > 0 ? [MEDALS.bullseye.id] : []),
    ...(bestTurnScore >= BIG_TURN_SCORE ? [MEDALS.bigTurn.id] : []),
    ...(mode.kind === 'clock' && remaining === 0 ? [MEDALS.clockwork.id] : []),
  ];
}

function buildResult({ mode, throwers }: State, thrower: Thrower): Result {
  const { seat, remaining, dartCount } = thrower;
  return {
    seat,
    rank: computeRank(thrower, throwers),
    // Only a finished game has a dart count that can set a record.
    ...(remaining === 0
      ? { score: dartCount, scoreLabel: msg('darts') }
      : { score: remaining, scoreLabel: msg('to go'), noRecord: true }),
    earned: getEarnedMedals(mode, thrower),
    stats: buildStats(mode, thrower),
    awards: buildAwards(thrower),
  };
}

export function formatHeadline(throwers: Thrower[]): Text {
  const [winner, ...tiedThrowers] = throwers.filter((thrower) => computeRank(thrower, throwers) === 1);
  if (!winner || tiedThrowers.length > 0) return msg('It is a tie');
  const { name, remaining, dartCount: darts } = winner;
  if (throwers.length === 1) return remaining === 0 ? msg('Done in {darts} darts', { darts }) : msg('Out of darts');
  return remaining === 0 ? msg('{name} wins in {darts} darts', { name, darts }) : msg('{name} came closest', { name });
}

export function getOutcome(state: State): Outcome | null {
  if (state.phase !== 'over') return null;
  const { mode, throwers } = state;
  const results = throwers.map((thrower) => buildResult(state, thrower));
  const versus = throwers.length > 1;
  return { headline: formatHeadline(throwers), ...getCategory(mode), lowerIsBetter: true, versus, results };
}
