import { clamp, scaleVector, subtractVectors } from '@swingcast/shared/math';
import type { Pose, Swing, Vec3 } from '@swingcast/shared/pad';
import { type Attitude, AttitudeTracker } from './attitude-tracker.ts';
import { GRAVITY, GravityTracker } from './gravity-tracker.ts';
import { PoseTracker } from './pose-tracker.ts';
import type { MotionSample } from './sample.ts';
import { SignConvention } from './sign-convention.ts';
import { toScreenFrame, toSwing } from './stroke.ts';
import { SwingDetector } from './swing-detector.ts';
import { ZERO } from './vector.ts';

type SwingListener = (swing: Swing, atPageMs: number) => void;
type SampleListener = (sample: MotionSample) => void;
type AttitudeListener = (attitude: Attitude) => void;
type AxisValue = number | null | undefined;

/** Gravity across the screen at full lean, a tilt of 30°. */
const FULL_LEAN_GRAVITY = GRAVITY / 2;
/** A `timeStamp` further than this from the page's clock is ignored: browsers have used other units and origins. */
const MAX_TIMESTAMP_SKEW_MS = 1000;
const RATE_WINDOW_SAMPLE_COUNT = 60;

function toFiniteVector(x: AxisValue, y: AxisValue, z: AxisValue): Vec3 | null {
  if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return null;
  return Number.isFinite(x + y + z) ? { x, y, z } : null;
}

const readAxes = (axes: DeviceMotionEventAcceleration | null): Vec3 | null => toFiniteVector(axes?.x, axes?.y, axes?.z);

/** `window.orientation` comes first because Safari has `screen.orientation` only from 16.4. */
const getScreenDegrees = (): number => window.orientation ?? window.screen.orientation?.angle ?? 0;

/** Listens to the phone's motion sensors from construction until `stop`. */
export class MotionSensor {
  /** Whether any acceleration has been received, with or without a gyro reading. */
  hasAccelerometer = false;
  private readonly swingListeners = new Set<SwingListener>();
  private readonly sampleListeners = new Set<SampleListener>();
  private readonly attitudeListeners = new Set<AttitudeListener>();
  private readonly signConvention = new SignConvention(navigator);
  private readonly gravityTracker = new GravityTracker();
  private readonly poseTracker = new PoseTracker();
  private readonly attitudeTracker = new AttitudeTracker();
  private readonly detector = new SwingDetector();
  private readonly recentSampleTimesMs: number[] = [];
  private gravity = ZERO;

  constructor() {
    window.addEventListener('devicemotion', this.handleMotion);
    window.addEventListener('deviceorientation', this.handleOrientation);
  }

  /** The recent sample rate. */
  get rateHz(): number {
    const spanMs = performance.now() - (this.recentSampleTimesMs[0] ?? Infinity);
    const sampleCount = this.recentSampleTimesMs.length;
    return sampleCount > 1 && spanMs > 0 ? (1000 * (sampleCount - 0.5)) / spanMs : 0;
  }

  /** `atPageMs` is the time of the swing's peak on the `performance.now()` clock. Returns an unsubscribe function. */
  onSwing(listener: SwingListener): () => void {
    this.swingListeners.add(listener);
    return () => this.swingListeners.delete(listener);
  }

  /** Returns an unsubscribe function. */
  onSample(listener: SampleListener): () => void {
    this.sampleListeners.add(listener);
    return () => this.sampleListeners.delete(listener);
  }

  /** Returns an unsubscribe function. */
  onAttitude(listener: AttitudeListener): () => void {
    this.attitudeListeners.add(listener);
    return () => this.attitudeListeners.delete(listener);
  }

  getPose(): Pose {
    return this.poseTracker.pose;
  }

  /** Returns a value from -1 (the screen's left edge down) to 1. */
  getLean(): number {
    return clamp(-toScreenFrame(this.gravity, getScreenDegrees()).x / FULL_LEAN_GRAVITY, -1, 1);
  }

  /** Sets the minimum peak acceleration of a swing, in m/s². */
  setSwingThreshold(strength: number): void {
    this.detector.threshold = strength;
  }

  stop(): void {
    window.removeEventListener('devicemotion', this.handleMotion);
    window.removeEventListener('deviceorientation', this.handleOrientation);
  }

  private readonly handleOrientation = (event: DeviceOrientationEvent): void =>
    this.signConvention.recordOrientation(event);

  private readonly handleMotion = (event: DeviceMotionEvent): void => {
    const sample = this.readSample(event);
    if (!sample) return;
    if (this.recentSampleTimesMs.push(sample.atMs) > RATE_WINDOW_SAMPLE_COUNT) this.recentSampleTimesMs.shift();
    const reading = this.gravityTracker.processSample(sample);
    this.gravity = reading.gravity;
    this.poseTracker.update(reading);
    const stroke = this.detector.push(reading);
    if (stroke) this.swingListeners.forEach((listener) => listener(toSwing(stroke, getScreenDegrees()), stroke.atMs));
    const attitude = this.attitudeTracker.update(reading);
    this.attitudeListeners.forEach((listener) => listener(attitude));
    this.sampleListeners.forEach((listener) => listener(sample));
  };

  private readSample(event: DeviceMotionEvent): MotionSample | null {
    const acceleration = readAxes(event.accelerationIncludingGravity);
    const rotation = toFiniteVector(event.rotationRate?.alpha, event.rotationRate?.beta, event.rotationRate?.gamma);
    if (acceleration) this.hasAccelerometer = true;
    if (!acceleration || !rotation) return null;
    const linear = readAxes(event.acceleration);
    const sign = this.signConvention.detectSign(subtractVectors(acceleration, linear ?? ZERO));
    const nowMs = performance.now();
    return {
      atMs: Math.abs(nowMs - event.timeStamp) < MAX_TIMESTAMP_SKEW_MS ? event.timeStamp : nowMs,
      acceleration: scaleVector(acceleration, sign),
      rotation,
      linear: linear && scaleVector(linear, sign),
    };
  }
}
