import { POSE_INTERVAL_MS } from '@swingcast/shared/protocol';
import type { PhoneLink } from '../link/index.ts';
import { type Aim, type MotionFailure, type MotionSample, type MotionSensor, startMotion } from '../motion/index.ts';
import { isAnyFingerDown } from '../widgets/finger.ts';

const WATCHDOG_INTERVAL_MS = 1000;
const MAX_IDLE_CHECK_COUNT = 3;
/** In m/s², including gravity. A higher acceleration may be the start of a swing. */
const SWING_ONSET_THRESHOLD = 13;
const SWING_ONSET_WINDOW_MS = 200;

/** `stalled`: the sensors started and then stopped sending samples. */
export type MotionProblem = MotionFailure | 'stalled';

/** Sends the swings and poses that the current pad requests. Falls back to touch while the sensors are unavailable. */
export class MotionInput {
  problem: MotionProblem | null = null;
  private sensor: MotionSensor | null = null;
  private timers: ReturnType<typeof setInterval>[] = [];
  private attemptId = 0;
  private idleCheckCount = 0;
  private swingOnsetAtMs = -Infinity;
  private readonly link: PhoneLink;
  private readonly aim: Aim;
  private readonly listener: { onChange(): void; onSwing(): void };

  constructor(link: PhoneLink, aim: Aim, listener: { onChange(): void; onSwing(): void }) {
    this.link = link;
    this.aim = aim;
    this.listener = listener;
  }

  /** Whether swings are enabled, in which case the player is gripping the phone. */
  get isArmed(): boolean {
    return this.link.ticket.mode === 'motion' && this.link.pad?.motion?.swings === true;
  }

  getLean(): number | null {
    return this.problem ? null : (this.sensor?.getLean() ?? null);
  }

  /** Call synchronously from a tap handler if possible, because the browser may prompt for permission. */
  async start(): Promise<void> {
    this.releaseSensor();
    const attemptId = this.attemptId;
    const startPromise = startMotion();
    this.setProblem(null);
    const result = await startPromise;
    if (attemptId !== this.attemptId) return result.ok ? result.sensor.stop() : undefined;
    if (result.ok) this.attachSensor(result.sensor);
    else this.setProblem(result.reason);
  }

  stop(): void {
    this.releaseSensor();
    this.problem = null;
    this.link.setMode('touch');
    this.listener.onChange();
  }

  applyPadThreshold(): void {
    const threshold = this.link.pad?.motion?.softest;
    if (threshold !== undefined) this.sensor?.setSwingThreshold(threshold);
  }

  private attachSensor(sensor: MotionSensor): void {
    this.sensor = sensor;
    this.idleCheckCount = 0;
    this.applyPadThreshold();
    sensor.onSample((sample) => this.handleSample(sample));
    sensor.onAttitude((attitude) => this.aim.handleAttitude(attitude));
    sensor.onSwing((swing, atMs) => {
      if (!this.isArmed) return;
      this.link.sendGesture(swing, atMs);
      this.listener.onSwing();
    });
    this.timers = [
      setInterval(() => this.sendPose(sensor), POSE_INTERVAL_MS),
      setInterval(() => this.checkSensorTimeout(), WATCHDOG_INTERVAL_MS),
    ];
  }

  private handleSample({ acceleration: { x, y, z } }: MotionSample): void {
    this.idleCheckCount = 0;
    if (Math.hypot(x, y, z) > SWING_ONSET_THRESHOLD) this.swingOnsetAtMs = performance.now();
    if (this.problem === 'stalled') this.setProblem(null);
  }

  private sendPose(sensor: MotionSensor): void {
    if (this.problem || !this.link.pad?.motion?.pose) return;
    // Polling sends one request at a time, so a pose sent now would delay the imminent gesture by a round trip.
    const isGestureImminent =
      isAnyFingerDown() || (this.isArmed && performance.now() - this.swingOnsetAtMs < SWING_ONSET_WINDOW_MS);
    if (isGestureImminent && this.link.transport === 'polling') return;
    this.link.sendPose(sensor.getPose());
  }

  private checkSensorTimeout(): void {
    this.idleCheckCount = document.hidden ? 0 : this.idleCheckCount + 1;
    if (this.idleCheckCount === MAX_IDLE_CHECK_COUNT) this.setProblem('stalled');
  }

  private setProblem(problem: MotionProblem | null): void {
    this.problem = problem;
    this.link.setMode(problem ? 'touch' : 'motion');
    this.listener.onChange();
  }

  private releaseSensor(): void {
    this.attemptId++;
    this.timers.forEach(clearInterval);
    this.sensor?.stop();
    this.sensor = null;
  }
}
