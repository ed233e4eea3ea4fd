// A first match initially shows only the ball, the players and the score. Other elements appear once relevant.
import type { Setup } from 'swingcast/sdk';
import type { Snapshot } from '../rules/snapshot.ts';

export function isFirstMatch({ players }: Setup): boolean {
  const histories = players.flatMap(({ history }) => history ?? []);
  return histories.length > 0 && histories.every(({ played }) => played === 0);
}

/** True once all players have finished the knock-up, or any player has cleared a line. */
export function shouldShowGrids({ entrants, team }: Snapshot): boolean {
  const hasProgress = team?.boards.some(({ tier, cells }) => tier > 0 || cells.some(({ upgraded }) => upgraded));
  return hasProgress === true || entrants.every(({ knockUpReturnsLeft }) => knockUpReturnsLeft === 0);
}
