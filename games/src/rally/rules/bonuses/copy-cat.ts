import type { Random } from 'swingcast/sdk';
import { COPY_CAT } from '../../tuning.ts';
import type { EmitEvent } from '../events.ts';
import type { Stroke } from '../modes/mode.ts';
import { getNextSeat } from '../seat-map.ts';
import type { CopyCatSnapshot } from '../snapshot.ts';
import type { Bonus } from './bonus.ts';

interface CopyCatDependencies {
  rotation: number[];
  random: Random;
  emit: EmitEvent;
  getSafeCells(seat: number): number[];
  /** Targets are suspended during a power outage, because they are hidden and recovery needs five different shots. */
  isInOutage(seat: number): boolean;
  addLife(seat: number): void;
}

/** A permanent bonus for copying a run of shots: the server's in co-op, or a random sequence in solo. */
export class CopyCat implements Bonus {
  rank = 0;
  /** Queue of cells still to be copied. */
  targets: number[] = [];
  private copied: number[] = [];
  private leader: number | null = null;
  private follower: number | null = null;
  private returnsToWait = 0;
  private readonly dependencies: CopyCatDependencies;

  constructor(dependencies: CopyCatDependencies) {
    this.dependencies = dependencies;
    this.endRun();
  }

  getBonusTenths(): number {
    return this.rank;
  }

  onAfterShot({ seat, shot, serve }: Stroke): void {
    const { rotation } = this.dependencies;
    if (serve) {
      this.leader = rotation.length > 1 ? seat : null;
      this.follower = getNextSeat(rotation, seat);
    }
    if (seat === this.leader) this.targets = [shot.cell];
    else if (seat !== this.follower || serve || this.dependencies.isInOutage(seat)) return;
    else if (this.targets.length === 0) this.advanceSequenceCountdown(seat);
    else if (shot.cell === this.targets[0]) this.recordCopy(seat, shot.cell);
    else this.breakRun(seat);
  }

  /** Replaces solo targets that have become penalty cells. */
  onTierReached(seat: number): void {
    if (this.leader !== null) return;
    const safeCells = this.dependencies.getSafeCells(seat);
    this.targets.forEach((cell, index) => {
      if (safeCells.includes(cell)) return;
      const unusedCells = safeCells.filter((other) => !this.copied.includes(other) && !this.targets.includes(other));
      this.targets[index] = this.dependencies.random.pick(unusedCells.length > 0 ? unusedCells : safeCells);
    });
  }

  onMiss(): void {
    if (this.follower !== null && this.copied.length + this.targets.length > 0) this.breakRun(this.follower);
  }

  createSnapshot(): CopyCatSnapshot {
    const { leader, follower, rank } = this;
    const isSuspended = follower !== null && this.dependencies.isInOutage(follower);
    return { leader, follower, rank, copied: [...this.copied], target: isSuspended ? null : (this.targets[0] ?? null) };
  }

  private advanceSequenceCountdown(seat: number): void {
    // In co-op, `targets` is empty after the leader's weak ball or replayed serve.
    if (this.leader !== null) return;
    this.returnsToWait -= 1;
    if (this.returnsToWait > 0) return;
    const { random, emit } = this.dependencies;
    const safeCells = this.dependencies.getSafeCells(seat);
    this.targets = random.shuffle(safeCells);
    while (this.targets.length < COPY_CAT.runLength) this.targets.push(random.pick(safeCells));
    emit({ type: 'sequence-began', seat });
  }

  private recordCopy(seat: number, cell: number): void {
    const { emit } = this.dependencies;
    this.targets.shift();
    const copies = this.copied.push(cell);
    emit({ type: 'shot-copied', seat, cell, copies });
    const kinds = new Set(this.copied).size;
    const rank = COPY_CAT.ranks.filter((minimum) => copies >= minimum.copies && kinds >= minimum.kinds).length;
    if (rank > this.rank) {
      this.rank = rank;
      emit({ type: 'copy-rank-reached', seat, rank });
    }
    if (copies < COPY_CAT.runLength) return;
    emit({ type: 'copy-run-completed', seat });
    this.dependencies.addLife(seat);
    this.endRun();
  }

  private breakRun(seat: number): void {
    // In co-op a run with no copies emits no event. A solo sequence always emits one.
    if (this.copied.length > 0 || this.leader === null)
      this.dependencies.emit({ type: 'copy-run-broke', seat, cells: this.copied, leader: this.leader });
    this.endRun();
  }

  private endRun(): void {
    const { minReturnsBetween, maxReturnsBetween } = COPY_CAT;
    this.copied = [];
    this.targets = [];
    this.returnsToWait = minReturnsBetween + this.dependencies.random.int(maxReturnsBetween - minReturnsBetween + 1);
  }
}
