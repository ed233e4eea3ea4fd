// Computes the medals and skill estimate for a cleared song.
import type { Result } from 'swingcast/sdk';
import { BOT_SCORE_RATIOS, GRADE_POINTS, MEDAL, TIERS } from '../tuning.ts';
import type { Rider } from './rider.ts';
import { type Attempt, isHit } from './run.ts';

export const wasMissedWhileAway = ({ verdict, note }: Attempt): boolean =>
  verdict === 'skipped' && note.type !== 'ad-lib';

function listMedals({ tally, currentRun, difficulty }: Rider, score: number): string[] {
  // A very short chart earns no medals.
  if (tally.bestChain < TIERS.trance.fromChain) return [];
  const isUnbroken = currentRun.attempts.every((attempt) => attempt.note.type === 'ad-lib' || isHit(attempt));
  const isMasterScore = (difficulty === 'hard' || difficulty === 'expert') && score >= MEDAL.masterScore;
  return ['trance', ...(isUnbroken ? ['unbroken'] : []), ...(isMasterScore ? ['rail-master'] : [])];
}

/** Inverts the bots' skill-to-score curve, over the notes for which the player was present. */
function measureSkill({ tally, currentRun, difficulty }: Rider): number | undefined {
  const presentNoteCount = currentRun.attempts.filter((attempt) => !wasMissedWhileAway(attempt)).length;
  if (presentNoteCount <= currentRun.attempts.length / 2) return undefined;
  const unitRatio = tally.units / (GRADE_POINTS.great * presentNoteCount);
  const botRatios = BOT_SCORE_RATIOS[difficulty === 'easy' ? 'wide' : 'standard'];
  const upperIndex = botRatios.findIndex((ratio) => ratio >= unitRatio);
  const lowerRatio = botRatios[upperIndex - 1];
  const upperRatio = botRatios[upperIndex];
  if (lowerRatio === undefined || upperRatio === undefined) return 0;
  return (upperIndex - 1 + (unitRatio - lowerRatio) / (upperRatio - lowerRatio)) / (botRatios.length - 1);
}

export function computeProgress(rider: Rider, score: number, isStrict: boolean): Pick<Result, 'earned' | 'skillShown'> {
  if (rider.hadBotTakeover) return {};
  const earned = listMedals(rider, score);
  const skillShown = isStrict ? undefined : measureSkill(rider);
  return skillShown === undefined ? { earned } : { earned, skillShown };
}
