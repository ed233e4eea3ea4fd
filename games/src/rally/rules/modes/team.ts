import type { Text } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { formatPoints } from '../../names.ts';
import { CELLS, TIMING } from '../../tuning.ts';
import type { Miss } from '../events.ts';
import type { Scorer } from '../scorer.ts';
import { getNextSeat } from '../seat-map.ts';
import type { Board, Standing } from '../snapshot.ts';
import type { Mode, Ranking, Stroke } from './mode.ts';

/** Solo and co-op: one score and shared lives. */
export class TeamMode implements Mode {
  server: number;
  readonly rotation: number[];
  readonly scorer: Scorer;

  constructor(rotation: number[], scorer: Scorer) {
    this.rotation = rotation;
    this.scorer = scorer;
    this.server = rotation[0] ?? 0;
  }

  get isOver(): boolean {
    return this.scorer.lives <= 0;
  }

  getDefaultReceiver(seat: number): number {
    return getNextSeat(this.rotation, seat);
  }

  getShrinkMs(receiver: number): number {
    return TIMING.shrinkPerTierMs * this.scorer.bestTier - (this.scorer.outage?.getRewardMs(receiver) ?? 0);
  }

  isShielded(seat: number): boolean {
    return this.scorer.shield?.hasShield(seat) ?? false;
  }

  isMined(seat: number, cell: number): boolean {
    return this.scorer.squares?.getSquare(seat, cell) === 'mine';
  }

  shouldWaitForLateSwing(seat: number): boolean {
    return this.isShielded(seat) || this.scorer.getPenaltyCells(seat).length > 0;
  }

  handleHit(stroke: Stroke): void {
    this.scorer.scoreHit(stroke);
  }

  handleMiss(miss: Miss): void {
    this.scorer.scoreMiss(miss);
    this.server = getNextSeat(this.rotation, this.server);
  }

  getStanding(): Standing {
    const { score, lives, momentum, squares, copyCat } = this.scorer;
    const momentumTenths = momentum.getBonusTenths();
    const goldenTenths = squares?.getBonusTenths() ?? 0;
    const boards = this.rotation.map((seat) => this.buildBoard(seat));
    return { team: { score, lives, momentumTenths, goldenTenths, boards, copyCat: copyCat?.createSnapshot() ?? null } };
  }

  getRanking(): Ranking {
    return { rank: 1, score: this.scorer.score };
  }

  getHeadline(): Text {
    const points = this.scorer.score;
    if (this.rotation.length === 1) return formatPoints(points);
    return msg('{points, plural, one {# point} other {# points}} together', { points });
  }

  private buildBoard(seat: number): Board {
    const { grids, squares, spin, outage } = this.scorer;
    const grid = grids.get(seat);
    return {
      seat,
      tier: grid.tier,
      tenths: this.scorer.getMultiplierTenths(seat),
      cells: CELLS.map((cell) => ({
        value: grid.getCellValue(cell),
        marked: grid.marked.has(cell),
        upgraded: grid.upgraded.has(cell),
        square: squares?.getSquare(seat, cell) ?? null,
        hitsUntilOutage: outage?.getHitsUntilOutage(seat, cell) ?? null,
      })),
      spin: spin?.createSnapshot(seat) ?? null,
      shield: this.isShielded(seat),
      ...(outage?.createSnapshot(seat) ?? { outage: null, recoveryCount: 0 }),
    };
  }
}
