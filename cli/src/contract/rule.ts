import { createBotPlayer, type Listing, Match, type Player, prepareSetup } from '@swingcast/sdk/engine';

export interface ContractRule {
  /** Printed after the game's title. */
  title: string;
  /** Rationale and suggested fix, printed if the check fails. */
  advice: string;
  /** Rejects with an error that describes the violation. */
  check: (listing: Listing) => Promise<void>;
}

export function assertContract(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export const formatSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

interface TestMatchOptions {
  /** The default is non-contiguous, as in a room that a member has left. */
  seats?: number[];
  control?: Player['control'];
  usePartyOptions?: boolean;
}

export async function startTestMatch(listing: Listing, options: TestMatchOptions = {}): Promise<Match> {
  const { seats = listing.meta.eightSeats ? [1, 7] : [1, 3], control = 'bot', usePartyOptions } = options;
  const game = await listing.load();
  const players = seats.slice(0, game.meta.seats[1]).map((seat) => ({ ...createBotPlayer(seat, 0.5), control }));
  const lags = { screenLagMs: 120, audioLagMs: 80 };
  const setup = await prepareSetup(game, { players, options: usePartyOptions ? game.partyOptions : {}, lags });
  return new Match(game, setup, 7).startBots();
}
