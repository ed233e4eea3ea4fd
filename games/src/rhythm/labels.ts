// Labels shared by the menus, the pads, the rail view and the results.
import type { Text } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { Difficulty } from './music/chart/index.ts';
import type { Verdict } from './rules/score.ts';
import type { Tier } from './tuning.ts';

export const DIFFICULTY_NAMES: Record<Difficulty, Text> = {
  easy: msg('Easy'),
  normal: msg('Normal'),
  hard: msg('Hard'),
  expert: msg('Expert'),
};

/** The `normal` tier, below FEVER, uses the generic label CHAIN. */
export const TIER_NAMES: Record<Tier, Text> = { normal: msg('CHAIN'), fever: msg('FEVER'), trance: msg('TRANCE') };

export const VERDICT_NAMES: Record<Exclude<Verdict, 'skipped'>, Text> = {
  great: msg('GREAT'),
  cool: msg('COOL'),
  good: msg('GOOD'),
  miss: msg('MISS'),
};
