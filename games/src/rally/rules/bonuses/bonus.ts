import type { Miss } from '../events.ts';
import type { ClearResult } from '../grid.ts';
import type { Stroke } from '../modes/mode.ts';

/** Hooks called by `Scorer`. It reads `getBonusTenths` between `onBeforeShot` and `onAfterShot`. */
export interface Bonus {
  onBeforeShot?(stroke: Stroke): void;
  /** `clearResult` is null for a serve, which marks no cell. */
  onAfterShot?(stroke: Stroke, clearResult: ClearResult | null): void;
  /** Called after the grid of `seat` advances a tier. */
  onTierReached?(seat: number): void;
  onMiss?(miss: Miss): void;
  getBonusTenths?(seat: number): number;
}
