import type { Player } from 'swingcast/sdk';

/** True if someone plays by touch and nobody by motion, so that no instruction may describe moving the phone. */
export function isTouchOnly(players: Player[]): boolean {
  const controls = players.map(({ control }) => control);
  return controls.includes('touch') && !controls.includes('motion');
}
