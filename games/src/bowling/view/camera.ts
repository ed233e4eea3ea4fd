import { clamp, easeInOut, lerp, type Vec2 } from 'swingcast/sdk';
import type { Box } from 'swingcast/sdk/view';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { LANE, TURN } from '../tuning.ts';
import { getCentreX } from './layout.ts';

/** The camera is far behind the bowler with a long focal length, so that pins 18 m away remain legible. */
const START_DISTANCE_METRES = 11;
const FOLLOW_END_Y = 20.5;
const RETURN_MS = 650;

interface CameraPose {
  x: number;
  y: number;
  z: number;
  /** Vertical position of the head pin's base, as a fraction of the pane's height. */
  headPinHeightRatio: number;
}

/** Perspective camera that faces straight down the lane with no tilt, so vertical lines stay vertical. */
export class Camera {
  /** From 0 behind the bowler to 1 at the pins. */
  travel = 0;
  private pose: CameraPose = { x: 0, y: 0, z: 1, headPinHeightRatio: 0 };
  private horizonY = 0;
  private readonly focalLength: number;
  private readonly startPose: CameraPose;
  private readonly pinsScale: number;
  readonly pane: Box;
  private readonly reducedMotion: boolean;

  constructor(pane: Box, reducedMotion: boolean) {
    this.pane = pane;
    this.reducedMotion = reducedMotion;
    const foulLineScale = Math.min(pane.width / 1.8, 0.47 * pane.height);
    this.focalLength = foulLineScale * START_DISTANCE_METRES;
    const startZ = (0.72 * pane.height) / foulLineScale;
    this.startPose = { x: 0, y: -START_DISTANCE_METRES, z: startZ, headPinHeightRatio: 0.43 };
    this.pinsScale = Math.min(pane.width / 1.56, 0.66 * pane.height);
  }

  /** The y of the nearest visible floor point. */
  get nearY(): number {
    return this.pose.y + (this.pose.z * this.focalLength) / (this.pane.y + this.pane.height - this.horizonY);
  }

  updatePose({ phase, phaseMs, line }: LaneSnapshot, ballY: number): void {
    const travel = phase === 'aiming' ? 1 - easeInOut(phaseMs / RETURN_MS) : easeInOut(ballY / FOLLOW_END_Y);
    // With `reducedMotion`, cut between the two poses instead of interpolating.
    this.travel = phase === 'aiming' || phase === 'rolling' ? (this.reducedMotion ? Math.round(travel) : travel) : 1;
    const zoom = phase === 'replay' ? 1.12 + (this.reducedMotion ? 0 : (0.14 * phaseMs) / TURN.replayMs) : 1;
    const distance = this.focalLength / (this.pinsScale * zoom);
    this.pose = {
      x: lerp(0.5 * line.x, 0, this.travel),
      y: lerp(this.startPose.y, LANE.headPinY - distance, this.travel),
      z: lerp(this.startPose.z, (phase === 'replay' ? 0.09 : 0.17) * distance, this.travel),
      headPinHeightRatio: lerp(this.startPose.headPinHeightRatio, 0.65, this.travel),
    };
    this.horizonY =
      this.pane.y + this.pose.headPinHeightRatio * this.pane.height - this.pose.z * this.getScaleAt(LANE.headPinY);
  }

  /** Returns stage units per metre at distance `y` down the lane. */
  getScaleAt(y: number): number {
    return this.focalLength / Math.max(0.5, y - this.pose.y);
  }

  project(x: number, y: number, z = 0): Vec2 {
    const scale = this.getScaleAt(y);
    return { x: getCentreX(this.pane) + (x - this.pose.x) * scale, y: this.horizonY + (this.pose.z - z) * scale };
  }

  /** Returns the visible distance to either side, in metres, at distance `y` down the lane. */
  getHalfWidthAt(y: number): number {
    return this.pane.width / 2 / this.getScaleAt(y) + Math.abs(this.pose.x);
  }

  /** Returns 1 for an object of `radius` inside the pane, falling to 0 as it crosses into the next pane. */
  getEdgeAlpha({ x }: Vec2, radius: number): number {
    const edgeDistance = this.pane.width / 2 - Math.abs(x - getCentreX(this.pane));
    return this.pane.x === 0 ? 1 : clamp((edgeDistance - radius + 24) / 20);
  }
}
