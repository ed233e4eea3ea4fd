import type { Reading } from './gravity-tracker.ts';
import { ReadingHistory } from './reading-history.ts';
import { REPORT_DELAY_MS } from './sample.ts';
import { measureStroke, type Stroke } from './stroke.ts';
import {
  DEFAULT_STROKE_PARAMETERS,
  DEFAULT_SWING_THRESHOLD,
  isBackswingReversal,
  isStroke,
  type StrokeParameters,
} from './stroke-classifier.ts';

/** A peak is classified once no higher reading has arrived for this long. */
const PEAK_CONFIRMATION_MS = 75;
/** How long a stroke may continue to rise after its first peak, which may have been its backswing. */
const MAX_RISE_MS = 700;
/** In °/s. */
const MAX_BACKSWING_RATE = 500;
const TREND_WINDOW_MS = 30;
/** The minimum interval between two strokes of a human arm. */
const MIN_STROKE_INTERVAL_MS = 300;
/** After that interval, the follow-through threshold decays over this time, or ends when the hand rests. */
const FOLLOW_THROUGH_MS = 500;
const REST_THRESHOLDS = { strength: 3, rate: 75 };

/** Detects strokes in a stream of readings, reporting each once and in real time. */
export class SwingDetector {
  /** The minimum peak acceleration of a swing, in m/s². */
  threshold = DEFAULT_SWING_THRESHOLD;
  private readonly history = new ReadingHistory();
  private peak: Reading | null = null;
  /** The time of the peak at which the current movement was classified as a stroke. */
  private strokeStartMs: number | null = null;
  private previous: { stroke: Stroke; hasRested: boolean } | null = null;
  private readonly parameters: StrokeParameters;

  constructor(parameters: StrokeParameters = DEFAULT_STROKE_PARAMETERS) {
    this.parameters = parameters;
  }

  push(reading: Reading): Stroke | null {
    const stepMs = this.history.add(reading);
    if (stepMs === null) this.peak = this.strokeStartMs = this.previous = null;
    if (reading.strength < REST_THRESHOLDS.strength && reading.rate < REST_THRESHOLDS.rate) this.handleRest(reading);
    if (this.isNewPeak(reading)) this.peak = reading;

    const { peak } = this;
    if (!peak || !isPeakConfirmed(reading.atMs - peak.atMs, stepMs ?? 0)) return null;
    if (this.strokeStartMs === null && !this.isStrokeStart(peak)) {
      this.peak = null;
      return null;
    }
    this.strokeStartMs ??= peak.atMs;
    const canRise = reading.atMs - this.strokeStartMs < MAX_RISE_MS;
    return canRise && this.isStillRising(peak, reading) ? null : this.finishStroke(peak, reading.atMs);
  }

  /** Excludes a stroke that stops abruptly, as when beating time, from the next stroke's lead-up. */
  private handleRest({ atMs }: Reading): void {
    if (!this.previous || this.previous.hasRested || this.peak) return;
    this.previous.hasRested = true;
    if (atMs - this.previous.stroke.atMs < MIN_STROKE_INTERVAL_MS) this.history.discardBefore(atMs);
  }

  private isNewPeak(reading: Reading): boolean {
    if (this.peak) return reading.strength > this.peak.strength;
    if (reading.strength < this.threshold) return false;
    return this.history.getWindow(reading, [-REPORT_DELAY_MS, 0]).every(({ strength }) => strength <= reading.strength);
  }

  private isStrokeStart(peak: Reading): boolean {
    return !this.isFollowThrough(peak) && isStroke(peak, this.history, this.threshold, this.parameters);
  }

  private isFollowThrough(peak: Reading): boolean {
    if (!this.previous) return false;
    const { stroke, hasRested } = this.previous;
    const decayProgress = (peak.atMs - stroke.atMs - MIN_STROKE_INTERVAL_MS) / FOLLOW_THROUGH_MS;
    return decayProgress < 0 || (!hasRested && peak.strength < stroke.strength * (1 - decayProgress));
  }

  /** The backswing and the arm's push can peak before the wrist's snap. Those peaks are too early and too weak. */
  private isStillRising(peak: Reading, current: Reading): boolean {
    const earlier = this.history.findBefore(current, TREND_WINDOW_MS) ?? peak;
    const isTurningFaster = current.rate > earlier.rate && current.rate > 0.8 * peak.rate;
    const isRisingAgain = current.strength > 0.5 * peak.strength && current.strength > 1.05 * earlier.strength;
    const isSustained = current.strength > 0.6 * peak.strength;
    const mayBeBackswing = isSustained && peak.rate < MAX_BACKSWING_RATE && !isBackswingReversal(peak, this.history);
    return mayBeBackswing || isRisingAgain || (isTurningFaster && current.strength > 0.15 * peak.strength);
  }

  private finishStroke(peak: Reading, nowMs: number): Stroke {
    const measuredStroke = measureStroke(peak, this.history);
    // The watermark already sent to the TV excludes older swings.
    const stroke = { ...measuredStroke, atMs: Math.max(measuredStroke.atMs, nowMs - REPORT_DELAY_MS) };
    this.previous = { stroke, hasRested: false };
    this.peak = this.strokeStartMs = null;
    return stroke;
  }
}

/** At a low sample rate, the next sample would exceed `REPORT_DELAY_MS`, so a shorter confirmation time is accepted. */
function isPeakConfirmed(ageMs: number, stepMs: number): boolean {
  return ageMs >= PEAK_CONFIRMATION_MS || (ageMs > 0 && ageMs + stepMs > REPORT_DELAY_MS);
}
