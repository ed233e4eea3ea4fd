import type { Role } from '../../engine/score.ts';

export type * from '../../engine/score.ts';

/** Every score is in 4/4 time. */
export const BEATS_PER_BAR = 4;
/** Lines are written in sixteenth notes. */
export const STEPS_PER_BEAT = 4;
export const STEPS_PER_BAR = BEATS_PER_BAR * STEPS_PER_BEAT;

/** Parts with these roles are written as drum lines. */
export const DRUM_ROLES: readonly Role[] = ['kick', 'snare', 'hat', 'crash', 'scratch'];
