import type { Options, Random } from 'swingcast/sdk';
import { CELLS, LIVES } from '../tuning.ts';
import type { Bonus } from './bonuses/bonus.ts';
import { CopyCat } from './bonuses/copy-cat.ts';
import { Momentum } from './bonuses/momentum.ts';
import { PowerOutage } from './bonuses/power-outage.ts';
import { Shield } from './bonuses/shield.ts';
import { SpecialSquares } from './bonuses/special-squares.ts';
import { SpinBonus } from './bonuses/spin.ts';
import type { EmitEvent, Miss } from './events.ts';
import { Grid } from './grid.ts';
import type { Stroke } from './modes/mode.ts';
import { SeatMap } from './seat-map.ts';

/** The score, lives and grids of solo and co-op modes. Disabled bonuses are not instantiated. */
export class Scorer {
  score = 0;
  lives: number = LIVES;
  bestTier = 0;
  readonly grids = new SeatMap(() => new Grid());
  readonly momentum: Momentum;
  readonly spin?: SpinBonus;
  readonly copyCat?: CopyCat;
  readonly squares?: SpecialSquares;
  readonly shield?: Shield;
  readonly outage?: PowerOutage;
  private readonly bonuses: Bonus[];
  private readonly random: Random;
  private readonly emit: EmitEvent;

  constructor(rotation: number[], bonusOptions: Options, random: Random, emit: EmitEvent) {
    this.random = random;
    this.emit = emit;
    this.momentum = new Momentum(emit);
    if (bonusOptions.spin) this.spin = new SpinBonus(emit);
    if (bonusOptions.powerOutage) this.outage = new PowerOutage(emit);
    if (bonusOptions.specialSquares) {
      this.squares = new SpecialSquares(random.fork('squares'), emit, (seat) => this.grids.get(seat).tier);
      this.shield = new Shield(this.squares, emit);
    }
    if (bonusOptions.copyCat) {
      this.copyCat = new CopyCat({
        rotation,
        emit,
        random: random.fork('copy cat'),
        getSafeCells: (seat) => CELLS.filter((cell) => !this.getPenaltyCells(seat).includes(cell)),
        isInOutage: (seat) => Boolean(this.outage?.createSnapshot(seat).outage),
        addLife: (seat) => this.addLife(seat, 'copy-cat'),
      });
    }
    // Order matters on a new tier: the shield reads the old squares, and Copy Cat avoids the new ones.
    const orderedBonuses = [this.momentum, this.shield, this.squares, this.spin, this.copyCat, this.outage];
    this.bonuses = orderedBonuses.filter((bonus) => bonus !== undefined);
  }

  /** Returns the total multiplier of `seat`, in tenths. */
  getMultiplierTenths(seat: number): number {
    return this.bonuses.reduce((sum, bonus) => sum + (bonus.getBonusTenths?.(seat) ?? 0), 10);
  }

  getPenaltyCells(seat: number): number[] {
    return this.squares?.getPenaltyCells(seat) ?? [];
  }

  scoreHit(stroke: Stroke): void {
    const { seat, shot, serve } = stroke;
    const grid = this.grids.get(seat);
    for (const bonus of this.bonuses) bonus.onBeforeShot?.(stroke);
    const squares = serve ? undefined : this.squares;
    const valueFactor = squares?.getValueFactor(seat, shot.cell) ?? 1;
    const cellPoints = serve ? grid.serveValue : grid.getCellValue(shot.cell) * valueFactor;
    const clearResult = serve ? null : grid.markCell(shot.cell, this.random);
    const basePoints = cellPoints + (clearResult?.points ?? 0);
    const earnedPoints = Math.floor((basePoints * this.getMultiplierTenths(seat) + 5) / 10);
    this.addPoints(seat, shot.cell, earnedPoints - (squares?.getPenalty(seat, shot.cell) ?? 0));
    if (clearResult?.lines.length)
      this.emit({ type: 'lines-cleared', seat, lines: clearResult.lines, freeCells: clearResult.freeCells });
    for (const bonus of this.bonuses) bonus.onAfterShot?.(stroke, clearResult);
    if (clearResult && (clearResult.xClear || grid.isComplete(this.getPenaltyCells(seat))))
      this.advanceTier(seat, clearResult.xClear);
  }

  scoreMiss(miss: Miss): void {
    const { seat, shot } = miss;
    const penalty = shot && this.squares?.getPenalty(seat, shot.cell);
    if (penalty) this.addPoints(seat, shot.cell, -penalty);
    for (const bonus of this.bonuses) bonus.onMiss?.(miss);
    this.lives -= 1;
    this.emit({ type: 'life-lost', seat, lives: this.lives });
  }

  private addPoints(seat: number, cell: number, points: number): void {
    const previousScore = this.score;
    this.score = Math.max(0, previousScore + points);
    this.emit({ type: 'points-scored', seat, cell, points: this.score - previousScore });
  }

  private advanceTier(seat: number, xClear: boolean): void {
    const grid = this.grids.get(seat);
    grid.advanceTier();
    this.emit({ type: 'tier-reached', seat, tier: grid.tier, xClear });
    if (grid.tier > this.bestTier) {
      this.bestTier = grid.tier;
      this.addLife(seat, 'tier');
    }
    for (const bonus of this.bonuses) bonus.onTierReached?.(seat);
  }

  private addLife(seat: number, reason: 'tier' | 'copy-cat'): void {
    this.lives += 1;
    this.emit({ type: 'life-gained', seat, reason });
  }
}
