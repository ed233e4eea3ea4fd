const SLOW_FRAME_MS = 26;
/** Many TVs refresh at 50 Hz, where a frame takes 20 ms at best. */
const SMOOTH_FRAME_MS = 21;
const SAMPLE_WINDOW_MS = 1500;
/** Quality rises only after this many consecutive smooth windows, so that it does not oscillate. */
const SMOOTH_WINDOWS_TO_UPGRADE = 8;

/** Effect detail is reduced before resolution (`sharpness`). */
const QUALITY_LEVELS = [
  { detail: 1, sharpness: 1 },
  { detail: 0.5, sharpness: 1 },
  { detail: 0.25, sharpness: 1 },
  { detail: 0.25, sharpness: 0.75 },
] as const;

/** Selects a quality level from measured frame times. */
export class AdaptiveQuality {
  private levelIndex = 0;
  private frameCount = 0;
  private elapsedMs = 0;
  private smoothWindowCount = 0;

  get level(): { detail: number; sharpness: number } {
    return QUALITY_LEVELS[this.levelIndex] ?? QUALITY_LEVELS[0];
  }

  recordFrame(deltaMs: number): void {
    this.frameCount += 1;
    this.elapsedMs += deltaMs;
    if (this.elapsedMs < SAMPLE_WINDOW_MS) return;
    const meanMs = this.elapsedMs / this.frameCount;
    this.frameCount = this.elapsedMs = 0;
    this.smoothWindowCount = meanMs < SMOOTH_FRAME_MS ? this.smoothWindowCount + 1 : 0;
    if (meanMs > SLOW_FRAME_MS) this.levelIndex = Math.min(QUALITY_LEVELS.length - 1, this.levelIndex + 1);
    if (this.smoothWindowCount === SMOOTH_WINDOWS_TO_UPGRADE)
      [this.levelIndex, this.smoothWindowCount] = [Math.max(0, this.levelIndex - 1), 0];
  }
}
