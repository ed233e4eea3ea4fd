import { BEATS_PER_BAR, type PlayedSound, type Role, STEPS_PER_BEAT } from 'swingcast/sdk';
import { groupBy } from '../../analysis/statistics.ts';
import { getMetricalWeight } from '../../charting/grid.ts';

/** All sounds that start on the same step. */
export interface SoundGroup {
  beat: number;
  sounds: PlayedSound[];
  importance: number;
}

/** Perceptual weight of each role. Roles with weight 0 are not charted. */
const PROMINENCE: Record<Role, number> = {
  melody: 1,
  crash: 1,
  stab: 1,
  scratch: 0.9,
  snare: 0.7,
  kick: 0.65,
  bass: 0.45,
  rhythm: 0.3,
  hat: 0.2,
  secret: 0,
  backdrop: 0,
};
/** Weight of the summed strengths on a step, added to the strongest. */
const SUM_WEIGHT = 0.1;

function computeImportance(beat: number, sounds: PlayedSound[]): number {
  const strengths = sounds.map(({ role, velocity }) => PROMINENCE[role] * velocity);
  const strength = Math.max(...strengths) + SUM_WEIGHT * strengths.reduce((sum, value) => sum + value);
  // The square root lets a syncopated melody note outrank a hi-hat on the beat.
  return strength * Math.sqrt(getMetricalWeight(beat, beat % BEATS_PER_BAR === 0));
}

export function groupSoundsByStep(sounds: readonly PlayedSound[]): SoundGroup[] {
  const chartedSounds = sounds.filter(({ role }) => PROMINENCE[role] > 0);
  const groups = [...groupBy(chartedSounds, ({ beat }) => beat)];
  return groups.map(([beat, group]) => ({ beat, sounds: group, importance: computeImportance(beat, group) }));
}

export const findSoundByRole = ({ sounds }: SoundGroup, role: Role): PlayedSound | undefined =>
  sounds.find((sound) => sound.role === role);

/** Finds the runs of consecutive steps that have a sound of `role`, measured from the first sound to the last. */
export function findRuns(soundGroups: readonly SoundGroup[], role: Role): { beat: number; length: number }[] {
  const runs: { beat: number; length: number }[] = [];
  for (const { beat } of soundGroups.filter((soundGroup) => findSoundByRole(soundGroup, role))) {
    const lastRun = runs[runs.length - 1];
    if (lastRun && beat === lastRun.beat + lastRun.length + 1 / STEPS_PER_BEAT) lastRun.length = beat - lastRun.beat;
    else runs.push({ beat, length: 0 });
  }
  return runs;
}
