import type { Hand } from 'swingcast/sdk';
import type { Target } from '../tuning.ts';

export interface LaneSnapshot {
  seat: number;
  /** Null once every target has been hit or skipped. */
  target: Target | null;
  opensAtMs: number;
  /** Whether each target so far was hit. */
  results: boolean[];
  /** A swing at the current target was rejected. */
  isRetrying: boolean;
  /** Null until a swing has been measured. */
  hand: Hand | null;
  /** The soft, medium and hard strengths in m/s², or null for a missed target. */
  strengths: (number | null)[];
}

export interface Snapshot {
  lanes: LaneSnapshot[];
  isSummaryPhase: boolean;
}

export type WarmUpEvent =
  | { type: 'target-hit' | 'swing-rejected' | 'target-skipped'; seat: number; target: Target }
  | { type: 'hand-changed'; seat: number; hand: Hand }
  | { type: 'summary-began'; hasMeasuredSwing: boolean };
