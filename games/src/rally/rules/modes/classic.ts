import { listOf, rankOf, type Text } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { CLASSIC, TIMING } from '../../tuning.ts';
import type { EmitEvent, Miss } from '../events.ts';
import { computeFaultOdds } from '../risk.ts';
import { getNextSeat } from '../seat-map.ts';
import type { Standing, SweepSegment } from '../snapshot.ts';
import type { Mode, Ranking } from './mode.ts';

interface Side {
  seats: number[];
  points: number;
}

/** Singles and doubles to 11 points. The rotation alternates sides, so partners hit in turn. */
export class ClassicMode implements Mode {
  readonly getFaultOdds = computeFaultOdds;
  private readonly sides: [Side, Side];
  readonly rotation: number[];
  private readonly emit: EmitEvent;

  constructor(rotation: number[], emit: EmitEvent) {
    this.rotation = rotation;
    this.emit = emit;
    const createSide = (end: number): Side => ({ seats: rotation.filter((_, index) => index % 2 === end), points: 0 });
    this.sides = [createSide(0), createSide(1)];
  }

  get server(): number {
    const totalPoints = this.sides[0].points + this.sides[1].points;
    const pointsBeforeDeuce = Math.min(totalPoints, 2 * (CLASSIC.points - 1));
    const serveChangeCount = Math.floor(pointsBeforeDeuce / CLASSIC.servesPerTurn) + totalPoints - pointsBeforeDeuce;
    return this.rotation[serveChangeCount % this.rotation.length] ?? 0;
  }

  get isOver(): boolean {
    const [leadingSide, trailingSide] = this.getSidesByPoints();
    return leadingSide.points >= CLASSIC.points && leadingSide.points - trailingSide.points >= CLASSIC.lead;
  }

  getDefaultReceiver(seat: number): number {
    return getNextSeat(this.rotation, seat);
  }

  getShrinkMs(_receiver: number, rallyShots: number): number {
    return TIMING.shrinkPerShotMs * rallyShots;
  }

  /** An early swing goes cross-court, and a late swing goes down the line. */
  getSweep(seat: number, lane: number): SweepSegment[] {
    return [{ to: this.getDefaultReceiver(seat), fromLane: lane > 0 ? -1 : 1 }];
  }

  handleMiss({ seat }: Miss): void {
    const [loser, winner] = this.getSidesForSeat(seat);
    winner.points += 1;
    this.emit({ type: 'point-won', seats: winner.seats, points: winner.points, opponentPoints: loser.points });
  }

  getStanding(): Standing {
    return { classic: { sides: this.sides.map((side) => ({ ...side })) } };
  }

  getRanking(seat: number): Ranking {
    const [playerSide, opponentSide] = this.getSidesForSeat(seat);
    return { rank: rankOf(playerSide.points, [opponentSide.points]), score: playerSide.points };
  }

  getHeadline(getName: (seat: number) => string): Text {
    const [leadingSide, trailingSide] = this.getSidesByPoints();
    const score = `${leadingSide.points}–${trailingSide.points}`;
    if (leadingSide.points === trailingSide.points) return msg('A draw at {score}', { score });
    const names = listOf(leadingSide.seats.map(getName));
    if (leadingSide.seats.length > 1) return msg('{names} win {score}', { names, score });
    return msg('{name} wins {score}', { name: names, score });
  }

  private getSidesForSeat(seat: number): [Side, Side] {
    const [left, right] = this.sides;
    return left.seats.includes(seat) ? [left, right] : [right, left];
  }

  private getSidesByPoints(): [Side, Side] {
    const [left, right] = this.sides;
    return left.points >= right.points ? [left, right] : [right, left];
  }
}
