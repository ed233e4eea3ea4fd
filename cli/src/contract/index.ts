// The contract that the engine, the TV and parties depend on. Run by `swingcast check` and the built-in games' tests.
import { DECLARATION_RULES } from './declarations.ts';
import { ENDING_RULES, PARTY_RULES } from './endings.ts';
import { OUTPUT_RULES } from './outputs.ts';
import { REPLAY_RULE, SAME_SEED_RULE } from './repeatability.ts';
import type { ContractRule } from './rule.ts';

/** A lesson is a drill, or one of a game's `extras`. */
export type PlayableKind = 'lesson' | 'game' | 'party game';

export function getContractRules(kind: PlayableKind): ContractRule[] {
  return [
    ...DECLARATION_RULES,
    ...OUTPUT_RULES,
    ...ENDING_RULES,
    REPLAY_RULE,
    ...(kind === 'lesson' ? [] : [SAME_SEED_RULE]),
    ...(kind === 'party game' ? PARTY_RULES : []),
  ];
}
