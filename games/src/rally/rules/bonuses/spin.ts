import { SPIN } from '../../tuning.ts';
import type { EmitEvent, Miss } from '../events.ts';
import type { Stroke } from '../modes/mode.ts';
import type { Spin } from '../shots.ts';
import type { Board } from '../snapshot.ts';
import type { Bonus } from './bonus.ts';

interface SpinState {
  types: Set<Spin>;
  expiresAtMs: number;
}

const isEndless = ({ types }: SpinState): boolean => types.size >= SPIN.endlessTypes;

/** Adds 0.1 for each spin type that a player uses before the timer expires. */
export class SpinBonus implements Bonus {
  private readonly stateBySeat = new Map<number, SpinState>();
  private playMs = 0;
  private readonly emit: EmitEvent;

  constructor(emit: EmitEvent) {
    this.emit = emit;
  }

  getBonusTenths(seat: number): number {
    return this.stateBySeat.get(seat)?.types.size ?? 0;
  }

  onBeforeShot({ playMs }: Stroke): void {
    this.playMs = playMs;
    for (const [seat, spinState] of this.stateBySeat) {
      if (!isEndless(spinState) && playMs >= spinState.expiresAtMs) this.removeBonus(seat, 'time');
    }
  }

  onAfterShot({ seat, shot: { spin }, playMs }: Stroke): void {
    const spinState = this.stateBySeat.get(seat) ?? { types: new Set<Spin>(), expiresAtMs: playMs };
    if (!spin || isEndless(spinState)) return;
    this.stateBySeat.set(seat, spinState);
    spinState.expiresAtMs += SPIN.perShotMs;
    if (spinState.types.has(spin)) return;
    spinState.types.add(spin);
    this.emit({ type: 'spin-type-added', seat, spin, types: spinState.types.size });
    if (isEndless(spinState)) this.emit({ type: 'spin-became-endless', seat });
  }

  onMiss(miss: Miss): void {
    for (const [seat, spinState] of this.stateBySeat) {
      if (miss.reason === 'mine' && seat === miss.seat) this.removeBonus(seat, 'mine');
      else if (!isEndless(spinState)) this.removeBonus(seat, 'miss');
    }
  }

  createSnapshot(seat: number): Board['spin'] {
    const spinState = this.stateBySeat.get(seat);
    if (!spinState) return null;
    return { types: spinState.types.size, leftMs: isEndless(spinState) ? null : spinState.expiresAtMs - this.playMs };
  }

  private removeBonus(seat: number, reason: 'time' | 'miss' | 'mine'): void {
    this.stateBySeat.delete(seat);
    this.emit({ type: 'spin-lost', seat, reason });
  }
}
