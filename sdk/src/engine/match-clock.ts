/** Long enough to convert the timestamp of any gesture that is not yet stale. */
const HISTORY_MS = 8000;
/** If the page freezes for longer than this, the excess time is dropped. */
const MAX_STEP_MS = 2000;

/** The match time at `pageMs`, and whether the match was running since the previous sample. */
interface ClockSample {
  pageMs: number;
  matchMs: number;
  running: boolean;
}

/** Converts page time to match time across pauses, slow motion and audio drift, and retains the mapping's history. */
export class MatchClock {
  private readonly samples: ClockSample[] = [];
  private lastSample: ClockSample;

  constructor(pageMs: number, matchMs = 0) {
    this.lastSample = { pageMs, matchMs, running: false };
    this.samples.push(this.lastSample);
  }

  get nowMs(): number {
    return this.lastSample.matchMs;
  }

  /** Advances to `pageMs` at `pace` (0 in a pause). `correctTime` may adjust match time, which never decreases. */
  advance(pageMs: number, pace: number, correctTime?: (matchMs: number) => number): void {
    if (pageMs <= this.lastSample.pageMs) return;
    const running = pace > 0;
    const nextMatchMs = this.nowMs + Math.min(pageMs - this.lastSample.pageMs, MAX_STEP_MS) * pace;
    const matchMs = running && correctTime ? Math.max(this.nowMs, correctTime(nextMatchMs)) : nextMatchMs;
    this.lastSample = { pageMs, matchMs, running };
    this.samples.push(this.lastSample);
    while ((this.samples[1]?.pageMs ?? pageMs) < pageMs - HISTORY_MS) this.samples.shift();
  }

  /** Returns the match time at an earlier `pageMs`. A future `pageMs` is clamped to the present. */
  toMatchTime(pageMs: number): { matchMs: number; running: boolean } {
    const index = this.samples.findIndex((sample) => sample.pageMs >= pageMs);
    const [before, after] = [this.samples[index - 1], this.samples[index]];
    if (!after) return this.lastSample;
    if (!before) return { matchMs: after.matchMs, running: false };
    const fraction = (pageMs - before.pageMs) / (after.pageMs - before.pageMs);
    return { matchMs: before.matchMs + fraction * (after.matchMs - before.matchMs), running: after.running };
  }
}
