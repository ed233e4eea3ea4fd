import { OUTAGE } from '../../tuning.ts';
import type { EmitEvent, Miss } from '../events.ts';
import type { Stroke } from '../modes/mode.ts';
import { SeatMap } from '../seat-map.ts';
import type { Bonus } from './bonus.ts';

interface OutageState {
  hits: Map<number, number>;
  /** Distinct cells hit consecutively since the outage began, or null if there is no outage. */
  recoveryCells: number[] | null;
  recoveryCount: number;
}

const createOutageState = (): OutageState => ({ hits: new Map(), recoveryCells: null, recoveryCount: 0 });

/** Hides the grid of a player who overuses one cell, and widens the hit window after a recovery with varied shots. */
export class PowerOutage implements Bonus {
  private readonly stateBySeat = new SeatMap(createOutageState);
  private readonly emit: EmitEvent;

  constructor(emit: EmitEvent) {
    this.emit = emit;
  }

  getRewardMs(seat: number): number {
    return this.stateBySeat.get(seat).recoveryCount * OUTAGE.rewardMs;
  }

  /** Returns the hits on `cell` left before an outage, or null below the warning threshold. */
  getHitsUntilOutage(seat: number, cell: number): number | null {
    const hits = this.stateBySeat.get(seat).hits.get(cell) ?? 0;
    return hits >= OUTAGE.warningHits ? OUTAGE.triggerHits - hits : null;
  }

  createSnapshot(seat: number): { outage: number[] | null; recoveryCount: number } {
    const { recoveryCells, recoveryCount } = this.stateBySeat.get(seat);
    return { outage: recoveryCells && [...recoveryCells], recoveryCount };
  }

  onAfterShot({ seat, shot, serve }: Stroke): void {
    if (serve) return;
    const { recoveryCells } = this.stateBySeat.get(seat);
    if (recoveryCells) this.advanceRecovery(seat, shot.cell, recoveryCells);
    else this.recordHit(seat, shot.cell);
  }

  onMiss({ seat }: Miss): void {
    const outageState = this.stateBySeat.get(seat);
    if (outageState.recoveryCells) this.emit({ type: 'outage-abandoned', seat });
    outageState.recoveryCells = null;
    outageState.hits.clear();
  }

  private recordHit(seat: number, cell: number): void {
    const outageState = this.stateBySeat.get(seat);
    outageState.hits.set(cell, (outageState.hits.get(cell) ?? 0) + 1);
    const hitsLeft = this.getHitsUntilOutage(seat, cell);
    if (hitsLeft === null) return;
    if (hitsLeft > 0) return this.emit({ type: 'outage-warning', seat, cell, hitsLeft });
    outageState.hits.clear();
    outageState.recoveryCells = [];
    this.emit({ type: 'power-cut', seat, cell });
  }

  private advanceRecovery(seat: number, cell: number, recoveryCells: number[]): void {
    const outageState = this.stateBySeat.get(seat);
    if (recoveryCells.includes(cell)) {
      outageState.recoveryCells = [];
      return this.emit({ type: 'recovery-reset', seat });
    }
    const cellCount = recoveryCells.push(cell);
    if (cellCount < OUTAGE.recoveryCells) return this.emit({ type: 'recovery-advanced', seat, cells: cellCount });
    outageState.recoveryCells = null;
    outageState.recoveryCount += 1;
    this.emit({ type: 'power-restored', seat, rewardMs: this.getRewardMs(seat) });
  }
}
