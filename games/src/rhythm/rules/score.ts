import {
  EPSILON_MS,
  type Grade,
  GRADE_POINTS,
  LOWEST_RANK,
  RANKS,
  SCORE_POOLS,
  type Tier,
  TIERS,
  type TimingWindows,
} from '../tuning.ts';

/** `skipped` applies to an unplayed ad-lib, and to any note while the phone is away. */
export type Verdict = Grade | 'miss' | 'skipped';

export interface Tally {
  units: number;
  chain: number;
  bestChain: number;
}

export const EMPTY_TALLY: Tally = { units: 0, chain: 0, bestChain: 0 };

export function getGrade(errorMs: number, windows: TimingWindows): Grade | null {
  return (['great', 'cool', 'good'] as const).find((grade) => Math.abs(errorMs) <= windows[grade] + EPSILON_MS) ?? null;
}

export function getTier(chain: number): Tier {
  if (chain >= TIERS.trance.fromChain) return 'trance';
  return chain >= TIERS.fever.fromChain ? 'fever' : 'normal';
}

export function addNote(tally: Tally, verdict: Verdict, hitTickCount = 0, tickCount = 0): Tally {
  if (verdict === 'skipped') return tally;
  if (verdict === 'miss') return { ...tally, chain: 0 };
  const chain = tally.chain + TIERS[getTier(tally.chain)].step;
  const units = tally.units + Math.floor((GRADE_POINTS[verdict] * (1 + hitTickCount)) / (1 + tickCount));
  return { units, chain, bestChain: Math.max(tally.bestChain, chain) };
}

export function computeMaxChain(noteCount: number): number {
  let chain = 0;
  for (let hitCount = 0; hitCount < noteCount; hitCount += 1) chain += TIERS[getTier(chain)].step;
  return chain;
}

export function computeScore({ units, bestChain }: Tally, noteCount: number, isCleared: boolean): number {
  const clearBonus = isCleared ? SCORE_POOLS.clear : 0;
  if (noteCount === 0) return clearBonus;
  const playScore = Math.floor((SCORE_POOLS.play * units) / (GRADE_POINTS.great * noteCount));
  return playScore + Math.floor((SCORE_POOLS.chain * bestChain) / computeMaxChain(noteCount)) + clearBonus;
}

export function getRank(score: number): string {
  return RANKS.find(({ fromScore }) => score >= fromScore)?.name ?? LOWEST_RANK;
}
