// `seatLook(seat)` takes no match, so the players of the current match are module state.
import { getCharacterLook, getDefaultSignature, type SeatLook } from '../pad/looks.ts';
import type { CharacterSource } from './defaults.ts';

type SeatedPlayer = CharacterSource & { seat: number };

let boundPlayers: readonly SeatedPlayer[] = [];
const looksBySeat = new Map<number, SeatLook>();

/** Makes `seatLook` describe `players`. Call it before running a match's view or rules. */
export function bindSeats(players: readonly SeatedPlayer[]): void {
  if (players === boundPlayers) return;
  boundPlayers = players;
  looksBySeat.clear();
}

export const findBoundPlayer = (seat: number): SeatedPlayer | undefined =>
  boundPlayers.find((player) => player.seat === seat);

/** Returns the colour and shape of the player in `seat`, which are the same on the TV and on their phone. */
export function seatLook(seat: number): SeatLook {
  const look = looksBySeat.get(seat) ?? getCharacterLook(findBoundPlayer(seat)?.character ?? getDefaultSignature(seat));
  looksBySeat.set(seat, look);
  return look;
}
