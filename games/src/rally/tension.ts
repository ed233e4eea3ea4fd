import { clamp } from 'swingcast/sdk';
import type { Snapshot } from './rules/snapshot.ts';
import { CLASSIC, LIVES } from './tuning.ts';

/** A rally of this many shots has full tension, whatever the score. */
const LONG_RALLY_SHOT_COUNT = 14;
/** The tension of a match point or a last life, before its rally starts. */
const MAX_SCORE_TENSION = 0.85;

/** Returns how near the match is to its end, from 0 to 1. */
function getProgress({ classic, knockout, team }: Snapshot): number {
  if (classic) return Math.max(...classic.sides.map(({ points }) => points)) / (CLASSIC.points - 1);
  if (!knockout) return (LIVES - (team?.lives ?? LIVES)) / (LIVES - 1);
  // The match ends when the runner-up has no lives.
  const [, runnerUpLives = LIVES] = knockout.players.map(({ lives }) => lives).sort((a, b) => b - a);
  return (LIVES - runnerUpLives) / (LIVES - 1);
}

export function getTension(snapshot: Snapshot): number {
  const rallyTension = snapshot.phase === 'rally' ? snapshot.rallyShots / LONG_RALLY_SHOT_COUNT : 0;
  return clamp(MAX_SCORE_TENSION * clamp(getProgress(snapshot)) ** 2 + rallyTension);
}
