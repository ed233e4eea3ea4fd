import type { Random } from 'swingcast/sdk';
import { CELLS, CENTRE, SQUARES } from '../../tuning.ts';
import type { EmitEvent, Miss } from '../events.ts';
import type { ClearResult } from '../grid.ts';
import type { Stroke } from '../modes/mode.ts';
import { SeatMap } from '../seat-map.ts';
import type { Square } from '../snapshot.ts';
import type { Bonus } from './bonus.ts';

const isSameRowOrColumn = (a: number, b: number): boolean => a % 3 === b % 3 || Math.floor(a / 3) === Math.floor(b / 3);

/** Generates the special squares of a new grid, keyed by cell. */
export function generateSquares(random: Random): Map<number, Square> {
  const squares = new Map<number, Square>();
  const randomValue = random.next();
  if (randomValue < SQUARES.goldenChance) {
    const outerCells = CELLS.filter((cell) => cell !== CENTRE);
    return squares.set(random.chance(SQUARES.goldenCentreChance) ? CENTRE : random.pick(outerCells), 'golden');
  }
  const penaltyFraction = (randomValue - SQUARES.goldenChance) / SQUARES.penaltyChance;
  if (penaltyFraction >= 1) return squares;
  const firstCell = random.pick(CELLS);
  if (penaltyFraction < SQUARES.bananaFraction) return squares.set(firstCell, 'banana');
  squares.set(firstCell, 'mine');
  if (penaltyFraction < SQUARES.bananaFraction + SQUARES.mineFraction) return squares;
  const alignedCells = CELLS.filter((cell) => cell !== firstCell && isSameRowOrColumn(cell, firstCell));
  return squares.set(random.pick(alignedCells), 'banana');
}

/** Golden squares, banana peels and landmines, and the team's golden multiplier bonus. */
export class SpecialSquares implements Bonus {
  readonly squares = new SeatMap(() => new Map<number, Square>());
  goldenTenths = 0;
  private readonly random: Random;
  private readonly emit: EmitEvent;
  private readonly getTier: (seat: number) => number;

  constructor(random: Random, emit: EmitEvent, getTier: (seat: number) => number) {
    this.random = random;
    this.emit = emit;
    this.getTier = getTier;
  }

  getBonusTenths(): number {
    return this.goldenTenths;
  }

  getSquare(seat: number, cell: number): Square | null {
    return this.squares.get(seat).get(cell) ?? null;
  }

  getPenaltyCells(seat: number): number[] {
    return [...this.squares.get(seat)].filter(([, square]) => square !== 'golden').map(([cell]) => cell);
  }

  /** Returns the multiplier of the cell's value for a return on `cell`. */
  getValueFactor(seat: number, cell: number): number {
    const square = this.getSquare(seat, cell);
    return square === 'golden' ? SQUARES.goldenFactor : square === 'banana' ? 0 : 1;
  }

  /** Returns the points deducted for a swing on `cell`. */
  getPenalty(seat: number, cell: number): number {
    return this.getSquare(seat, cell) === 'banana' ? SQUARES.bananaPerTier * this.getTier(seat) : 0;
  }

  onAfterShot({ seat, shot: { cell } }: Stroke, clearResult: ClearResult | null): void {
    if (!clearResult) return;
    if (this.getSquare(seat, cell) === 'banana') this.handleBananaHit(seat, cell);
    if (this.getSquare(seat, cell) === 'golden') this.emit({ type: 'golden-hit', seat, cell });
    const goldenCell = CELLS.find((candidate) => this.getSquare(seat, candidate) === 'golden');
    if (goldenCell !== undefined) this.awardGoldenLines(seat, goldenCell, clearResult);
  }

  onTierReached(seat: number): void {
    const squares = this.squares.get(seat);
    squares.clear();
    for (const [cell, square] of generateSquares(this.random)) {
      squares.set(cell, square);
      this.emit({ type: 'square-appeared', seat, cell, square });
    }
  }

  onMiss({ seat, shot, reason }: Miss): void {
    if (!shot) return;
    if (reason === 'mine') this.emit({ type: 'mine-exploded', seat, cell: shot.cell });
    if (this.getSquare(seat, shot.cell) === 'banana') this.handleBananaHit(seat, shot.cell);
  }

  private handleBananaHit(seat: number, cell: number): void {
    const lostTenths = Math.min(1, this.goldenTenths);
    this.goldenTenths -= lostTenths;
    this.emit({ type: 'banana-hit', seat, cell, penalty: this.getPenalty(seat, cell), lostTenths });
  }

  private awardGoldenLines(seat: number, cell: number, { lines, xClear }: ClearResult): void {
    const goldenLines = lines.filter(({ cells }) => cells.includes(cell));
    if (goldenLines.length === 0) return;
    const maxTenths = SQUARES.maxGoldenTenths;
    const isOnXClear = xClear && goldenLines.some(({ kind }) => kind === 'diagonal');
    const earnedTenths = isOnXClear ? maxTenths : (SQUARES.goldenTenths[goldenLines.length] ?? maxTenths);
    const gainedTenths = Math.min(earnedTenths, maxTenths - this.goldenTenths);
    this.goldenTenths += gainedTenths;
    this.squares.get(seat).delete(cell);
    this.emit({ type: 'golden-cleared', seat, cell, gainedTenths, tenths: this.goldenTenths });
  }
}
