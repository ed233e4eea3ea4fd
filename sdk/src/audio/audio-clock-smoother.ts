const WINDOW_MS = 4000;
const RESET_THRESHOLD_MS = 50;
/** Regularisation weight in ms². It biases the fitted `rate` towards 1 until the samples span enough time. */
const EQUAL_RATE_WEIGHT = 2_000_000;

interface ClockSample {
  pageMs: number;
  audioMs: number;
}

/** Fits a least-squares line to the audio clock, which advances a buffer at a time and drifts against page time. */
export class AudioClockSmoother {
  private samples: ClockSample[] = [];
  private lastSample: ClockSample | undefined;
  private centroid: ClockSample = { pageMs: 0, audioMs: 0 };
  private rate = 1;
  private latestMs = -Infinity;

  /** Records the audio clock reading `audioMs` at `pageMs`, and returns the smoothed reading, which never decreases. */
  read(pageMs: number, audioMs: number): number {
    const { lastSample } = this;
    this.lastSample = { pageMs, audioMs };
    if (!lastSample) this.centroid = this.lastSample;
    else if (audioMs !== lastSample.audioMs) this.recordStep(lastSample, this.lastSample);
    return (this.latestMs = Math.max(this.latestMs, this.predictAudioMs(pageMs)));
  }

  /** Samples the midpoint of a clock step, which lies on the true line regardless of buffer size and page load. */
  private recordStep(from: ClockSample, to: ClockSample): void {
    const midpoint = { pageMs: (from.pageMs + to.pageMs) / 2, audioMs: (from.audioMs + to.audioMs) / 2 };
    const errorMs = Math.abs(midpoint.audioMs - this.predictAudioMs(midpoint.pageMs));
    if (this.samples.length > 0 && errorMs > RESET_THRESHOLD_MS) {
      [this.samples, this.centroid, this.rate] = [[], to, 1];
      return;
    }
    this.samples.push(midpoint);
    const expiredCount = this.samples.findIndex(({ pageMs }) => pageMs >= midpoint.pageMs - WINDOW_MS);
    this.samples.splice(0, expiredCount);
    this.fitLine();
  }

  private predictAudioMs(pageMs: number): number {
    return this.centroid.audioMs + (pageMs - this.centroid.pageMs) * this.rate;
  }

  private fitLine(): void {
    const centroid = { pageMs: 0, audioMs: 0 };
    for (const { pageMs, audioMs } of this.samples) {
      centroid.pageMs += pageMs / this.samples.length;
      centroid.audioMs += audioMs / this.samples.length;
    }
    let [covariance, variance] = [EQUAL_RATE_WEIGHT, EQUAL_RATE_WEIGHT];
    for (const { pageMs, audioMs } of this.samples) {
      covariance += (pageMs - centroid.pageMs) * (audioMs - centroid.audioMs);
      variance += (pageMs - centroid.pageMs) ** 2;
    }
    this.centroid = centroid;
    this.rate = covariance / variance;
  }
}
