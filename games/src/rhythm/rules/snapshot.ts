import type { Difficulty, Direction } from '../music/chart/index.ts';
import type { Tier } from '../tuning.ts';
import { getClearType } from './results.ts';
import type { Rider } from './rider.ts';
import { type Attempt, type Booster, getDirtyAttempts, type Hand, isHit } from './run.ts';
import { computeScore, getRank, getTier } from './score.ts';
import type { ClearType, State } from './state.ts';

/** A long note is `held` from its hit until its release; a Beat or a Scratch, until its end. */
export type NoteStatus = 'open' | 'spoiled' | 'hit' | 'held' | 'missed';

export interface RiderSnapshot {
  seat: number;
  presence: Rider['presence'];
  difficulty: Difficulty;
  score: number;
  chain: number;
  tier: Tier;
  boosters: Record<Hand, { isDown: boolean; direction: Direction | null }>;
  /** Notes before this index are final. `noteStatuses` starts at it, and any note beyond that array is open. */
  firstNoteIndex: number;
  noteStatuses: NoteStatus[];
  finish: { rank: string; clearType: ClearType } | null;
}

export interface Snapshot {
  riders: RiderSnapshot[];
}

function toNoteStatus(attempt: Attempt): NoteStatus {
  if (!isHit(attempt)) return attempt.verdict !== null ? 'missed' : attempt.isSpoiled ? 'spoiled' : 'open';
  return attempt.note.ticks.length > 0 && attempt.releasedMs === null ? 'held' : 'hit';
}

function toBoosterSnapshot({ pressedMs, direction }: Booster): RiderSnapshot['boosters'][Hand] {
  return { isDown: pressedMs !== null, direction };
}

function toRiderSnapshot(rider: Rider, isCleared: boolean): RiderSnapshot {
  const { seat, presence, difficulty, tally, currentRun } = rider;
  const { attempts, boosters } = currentRun;
  const score = computeScore(tally, attempts.length, isCleared);
  return {
    seat,
    presence,
    difficulty,
    score,
    chain: tally.chain,
    tier: getTier(tally.chain),
    boosters: { left: toBoosterSnapshot(boosters.left), right: toBoosterSnapshot(boosters.right) },
    firstNoteIndex: currentRun.finalizedCount,
    noteStatuses: getDirtyAttempts(currentRun).map(toNoteStatus),
    finish: isCleared ? { rank: getRank(score), clearType: getClearType(rider) } : null,
  };
}

export function createSnapshot({ riders, clearedMs }: State): Snapshot {
  return { riders: riders.map((rider) => toRiderSnapshot(rider, clearedMs !== null)) };
}

/** The match waits for `seat` only when no other human player is present. */
export function needsSeat({ riders }: Snapshot, seat: number): boolean {
  const rider = riders.find((candidate) => candidate.seat === seat);
  if (!rider || rider.presence === 'bot' || rider.finish) return false;
  return riders.every((otherRider) => otherRider === rider || otherRider.presence !== 'present');
}
