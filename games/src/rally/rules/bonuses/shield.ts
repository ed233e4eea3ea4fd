import type { EmitEvent, Miss } from '../events.ts';
import type { Stroke } from '../modes/mode.ts';
import type { Bonus } from './bonus.ts';
import type { SpecialSquares } from './special-squares.ts';

/** Earned by clearing a grid with no swing at its penalty squares. Absorbs one early, late or mine swing. */
export class Shield implements Bonus {
  private readonly shieldedSeats = new Set<number>();
  private readonly disqualifiedSeats = new Set<number>();
  private readonly squares: SpecialSquares;
  private readonly emit: EmitEvent;

  constructor(squares: SpecialSquares, emit: EmitEvent) {
    this.squares = squares;
    this.emit = emit;
  }

  hasShield(seat: number): boolean {
    return this.shieldedSeats.has(seat);
  }

  onBeforeShot({ seat, shot, serve, errorMs }: Stroke): void {
    if (serve) return;
    this.recordSwing(seat, shot.cell);
    if (errorMs === 0 && this.squares.getSquare(seat, shot.cell) !== 'mine') return;
    this.shieldedSeats.delete(seat);
    this.emit({ type: 'shield-used', seat, errorMs });
  }

  /** Must run before the new grid's squares are generated. */
  onTierReached(seat: number): void {
    const isEligible = !this.disqualifiedSeats.delete(seat);
    if (!isEligible || this.hasShield(seat) || this.squares.getPenaltyCells(seat).length === 0) return;
    this.shieldedSeats.add(seat);
    this.emit({ type: 'shield-earned', seat });
  }

  onMiss({ seat, shot }: Miss): void {
    if (shot) this.recordSwing(seat, shot.cell);
  }

  private recordSwing(seat: number, cell: number): void {
    if (this.squares.getPenaltyCells(seat).includes(cell)) this.disqualifiedSeats.add(seat);
  }
}
