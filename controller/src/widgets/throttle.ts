/** Leading- and trailing-edge throttle: emits at most one value per `intervalMs`, and always emits the latest. */
export class Throttle<Value> {
  private pending: { value: Value } | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private readonly intervalMs: number;
  private readonly emit: (value: Value) => void;

  constructor(intervalMs: number, emit: (value: Value) => void) {
    this.intervalMs = intervalMs;
    this.emit = emit;
  }

  push(value: Value): void {
    this.pending = { value };
    if (this.timer === null) this.flush();
  }

  /** Emits the pending value immediately. */
  flush(): void {
    if (this.timer !== null) clearTimeout(this.timer);
    const { pending } = this;
    this.pending = null;
    this.timer = pending && setTimeout(() => this.flush(), this.intervalMs);
    if (pending) this.emit(pending.value);
  }
}
