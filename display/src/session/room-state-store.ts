import { dequal } from 'dequal/lite';
import type { RoomState } from '../store/room-state.ts';

/** Holds a session's `RoomState`. Commands replace its fields and never mutate them, so no change goes unnoticed. */
export class RoomStateStore {
  private state: Readonly<RoomState>;
  private readonly onChange: () => void;

  constructor(initialState: RoomState, onChange: () => void) {
    this.state = initialState;
    this.onChange = onChange;
  }

  get value(): Readonly<RoomState> {
    return this.state;
  }

  /** Calls `onChange` unless `changes` equals the current state. */
  update(changes: Partial<RoomState>): void {
    const nextState = { ...this.state, ...changes };
    if (dequal(nextState, this.state)) return;
    this.state = nextState;
    this.onChange();
  }
}
