import type { Vec2 } from 'swingcast/sdk';

export type RefusalReason = 'zone-closed' | 'limit-reached' | 'too-soon' | 'upward';

interface PuckEventFields {
  puck: number;
  seat: number;
  at: Vec2;
}

export interface PuckLandedEvent extends PuckEventFields {
  type: 'puck-landed';
  bucket: number;
  multiplier: number;
  points: number;
  /** `dropped`: by its own drop. `returned`: to the bucket it was knocked out of. `moved`: pushed into another. */
  cause: 'dropped' | 'returned' | 'moved';
}

export interface PucksGrewEvent {
  type: 'pucks-grew';
  seat: number;
  at: Vec2;
  /** The ids of the pucks that grew. One of the pair may already be at the maximum radius. */
  grown: number[];
  pushed: number[];
  /** The 1-based position of this pop in its chain reaction. */
  chainLength: number;
}

export type PlinkoEvent =
  | { type: 'round-began'; round: number; rounds: number }
  | { type: 'turn-began'; seat: number }
  /** This player has released their puck, and is waiting for the others. */
  | { type: 'aim-locked'; seat: number }
  | { type: 'timeout-warning'; seat: number; seconds: number }
  | (PuckEventFields & { type: 'puck-dropped'; timedOut: boolean })
  | (PuckEventFields & { type: 'puck-shoved'; impulse: Vec2 })
  | { type: 'shove-refused'; seat: number; reason: RefusalReason }
  | { type: 'zone-closed'; seat: number }
  | (PuckEventFields & { type: 'bounce-scored'; obstacle: string; bounces: number; multiplier: number })
  | (PuckEventFields & { type: 'puck-collided'; speed: number })
  | PucksGrewEvent
  | PuckLandedEvent
  | (PuckEventFields & { type: 'puck-knocked-out'; points: number })
  | (PuckEventFields & { type: 'puck-stalled' | 'puck-nudged' })
  | { type: 'tie-break-began'; seats: number[] }
  | { type: 'game-won'; seats: number[] };

export type EmitEvent = (event: PlinkoEvent) => void;

export function getPuckEventFields({ id, seat, x, y }: Vec2 & { id: number; seat: number }): PuckEventFields {
  return { puck: id, seat, at: { x, y } };
}
