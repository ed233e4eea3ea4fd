import type { Member } from '../../room/members.ts';
import type { SessionContext } from '../context.ts';
import type { MatchSession } from './match-session.ts';

export const CHEER_KINDS = ['heart', 'star', 'party'] as const;

const PREDICTION_WINDOW_MS = 20_000;
const CHEER_DURATION_MS = 2400;
/** Throttles repeated presses by one member. */
const MIN_CHEER_INTERVAL_MS = 600;

export interface Cheer {
  sender: Member;
  kind: (typeof CHEER_KINDS)[number];
  atMs: number;
}

/** Winner predictions and cheers from members who are not in the match. */
export class Spectators {
  /** Predicted winning seat, keyed by profile ID. */
  predictions: Readonly<Record<string, number>> = {};
  private recentCheers: Cheer[] = [];
  private readonly context: SessionContext;
  private readonly match: MatchSession;

  constructor(context: SessionContext, match: MatchSession) {
    this.context = context;
    this.match = match;
  }

  /** Predictions close after `PREDICTION_WINDOW_MS`, before the winner is obvious. */
  get isPredictionOpen(): boolean {
    const { isRecorded, isOver, renderTimeMs, match } = this.match;
    return isRecorded && match.setup.players.length > 1 && !isOver && renderTimeMs < PREDICTION_WINDOW_MS;
  }

  get cheers(): Cheer[] {
    return this.recentCheers.filter(({ atMs }) => this.context.now() - atMs < CHEER_DURATION_MS);
  }

  getPredictedSeat(member: Member): number | undefined {
    return this.predictions[member.profileId];
  }

  /** Returns the profile IDs of the members who predicted any of `seats`. */
  getPredictorIds(seats: number[]): string[] {
    return Object.entries(this.predictions).flatMap(([id, seat]) => (seats.includes(seat) ? id : []));
  }

  predictWinner(member: Member, seat: number): void {
    const isSpectator = this.match.getSeat(member) === undefined;
    if (isSpectator && this.isPredictionOpen && this.match.getPlayerAtSeat(seat))
      this.predictions = { ...this.predictions, [member.profileId]: seat };
  }

  addCheer(sender: Member, kind: Cheer['kind']): void {
    const atMs = this.context.now();
    if (this.recentCheers.some((cheer) => cheer.sender === sender && atMs - cheer.atMs < MIN_CHEER_INTERVAL_MS)) return;
    this.recentCheers = [...this.cheers, { sender, kind, atMs }];
    this.context.notifyChange();
  }
}
