/** The limit of the TV's sandbox: enough for `load` to yield, and too few for a timeout that schedules itself. */
const MAX_TIMEOUT_COUNT = 100;

export function rejectRepeatingTimer(): never {
  throw new Error('the rules cannot start a repeating timer; use tick() instead');
}

/** Orders a game's timeouts on a virtual clock, so that they run without delaying the command. */
export class TimerQueue {
  private timers: { id: number; dueMs: number; callback: () => void }[] = [];
  private timeoutCount = 0;
  private nowMs = 0;

  add(callback: () => void, delayMs: number): number {
    const id = (this.timeoutCount += 1);
    if (id > MAX_TIMEOUT_COUNT) rejectRepeatingTimer();
    this.timers.push({ id, dueMs: this.nowMs + delayMs, callback });
    return id;
  }

  remove(id: number): void {
    this.timers = this.timers.filter((timer) => timer.id !== id);
  }

  /** Removes the earliest timeout, and advances the clock to it. */
  takeNextCallback(): (() => void) | undefined {
    const timer = this.timers.sort((a, b) => a.dueMs - b.dueMs).shift();
    this.nowMs = timer?.dueMs ?? this.nowMs;
    return timer?.callback;
  }
}
