import { approach, clamp, type Vec2 } from 'swingcast/sdk';
import type { Level } from '../music/chart/index.ts';
import { createEventTrack, filterEventsByType } from './chart-events.ts';
import type { Pane } from './layout.ts';
import { buildRail, type Rail } from './rail.ts';

/** The camera follows the rail's moving average over this many beats each way, which smooths zigzags. */
const SMOOTHING_BEATS = 1.5;
const SMOOTHING_SAMPLE_COUNT = 6;
/** The rider's maximum offset, as a fraction of the distance from the pane's centre to its edge. */
const MAX_RIDER_OFFSET = { x: 0.62, y: 0.52 };
const HORIZON_BEATS = 6.5;

interface CameraOptions {
  lookAheadBeats: number;
  /** Rotates the view so that the direction of travel points right. */
  rotatesWithRail: boolean;
  /** Ignores the chart's rotate events. */
  reducedMotion: boolean;
}

/** Approaches `limit` smoothly, so that there is no visible discontinuity. */
function applySoftLimit(value: number, limit: number): number {
  return value / (1 + (value / limit) ** 6) ** (1 / 6);
}

/** Transforms rail coordinates to stage coordinates. */
export class Camera {
  /** The point of the rail's plane at the pane's centre. */
  focus: Vec2 = { x: 0, y: 0 };
  /** Stage units per rail unit. */
  scale = 1;
  /** The view's clockwise rotation, in radians. */
  angle = 0;
  /** How many beats of rail ahead are drawn. */
  horizonBeats = HORIZON_BEATS;

  private readonly rail: Rail;
  private readonly chartTracks: Record<'zoom' | 'degrees' | 'panX' | 'panY', (beat: number) => number>;
  private heading: number | undefined;
  /** Cached for `angle`, because hundreds of points are projected per frame. */
  private cos = 1;
  private sin = 0;
  private readonly pane: Pane;
  private readonly options: CameraOptions;

  constructor(level: Level, pane: Pane, options: CameraOptions) {
    this.pane = pane;
    this.options = options;
    this.rail = buildRail(level);
    const panEvents = filterEventsByType(level.events, 'pan');
    this.chartTracks = {
      zoom: createEventTrack(filterEventsByType(level.events, 'zoom'), 1, ({ scale }) => scale),
      degrees: createEventTrack(filterEventsByType(level.events, 'rotate'), 0, ({ degrees }) => degrees),
      panX: createEventTrack(panEvents, 0, ({ offset }) => offset[0]),
      panY: createEventTrack(panEvents, 0, ({ offset }) => offset[1]),
    };
  }

  update(beat: number, deltaMs: number): void {
    const { chartTracks, pane, options } = this;
    this.scale = pane.unit * chartTracks.zoom(beat);
    this.horizonBeats = HORIZON_BEATS / clamp(chartTracks.zoom(beat), 0.5, 1);
    const chartRotation = options.reducedMotion ? 0 : (chartTracks.degrees(beat) * Math.PI) / 180;
    this.angle = options.rotatesWithRail ? this.updateHeading(beat, deltaMs) : -chartRotation;
    this.cos = Math.cos(this.angle);
    this.sin = Math.sin(this.angle);

    const lookAheadPoint = this.getSmoothedPoint(beat + options.lookAheadBeats);
    const riderPoint = this.rail(beat);
    const leadX = lookAheadPoint.x + chartTracks.panX(beat) - riderPoint.x;
    const leadY = lookAheadPoint.y + chartTracks.panY(beat) - riderPoint.y;
    const leadOffset = this.rotateVector(leadX, leadY, -this.angle);
    const x = applySoftLimit(leadOffset.x, (MAX_RIDER_OFFSET.x * pane.width) / 2 / this.scale);
    const y = applySoftLimit(leadOffset.y, (MAX_RIDER_OFFSET.y * pane.height) / 2 / this.scale);
    const limitedOffset = this.rotateVector(x, y, this.angle);
    this.focus = { x: riderPoint.x + limitedOffset.x, y: riderPoint.y + limitedOffset.y };
  }

  /** Projects a point of the rail's plane, or of a background plane scaled by `parallax`. */
  project({ x, y }: Vec2, parallax = 1): Vec2 {
    const { cos, sin } = this;
    const { centre } = this.pane;
    const right = (x - this.focus.x) * this.scale * parallax;
    const up = (y - this.focus.y) * this.scale * parallax;
    return { x: centre.x + right * cos + up * sin, y: centre.y + right * sin - up * cos };
  }

  /** Returns the stage position of `beat`, `lateralOffset` stage units to the left of the direction of travel. */
  getPosition(beat: number, lateralOffset = 0): Vec2 {
    const point = this.project(this.rail(beat));
    if (lateralOffset === 0) return point;
    const heading = this.getHeading(beat);
    return { x: point.x + Math.sin(heading) * lateralOffset, y: point.y - Math.cos(heading) * lateralOffset };
  }

  /** Returns the direction of travel on the stage, in radians clockwise from the right. */
  getHeading(beat: number): number {
    const [from, to] = [this.rail(beat - 0.06), this.rail(beat + 0.06)];
    return this.angle - Math.atan2(to.y - from.y, to.x - from.x);
  }

  private rotateVector(x: number, y: number, angle: number): Vec2 {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }

  private updateHeading(beat: number, deltaMs: number): number {
    const [from, to] = [this.getSmoothedPoint(beat - 0.5), this.getSmoothedPoint(beat + 2)];
    const targetHeading = Math.atan2(to.y - from.y, to.x - from.x);
    const previousHeading = this.heading ?? targetHeading;
    const unwrappedDelta = targetHeading - previousHeading;
    const headingDelta = Math.atan2(Math.sin(unwrappedDelta), Math.cos(unwrappedDelta));
    return (this.heading = approach(previousHeading, previousHeading + headingDelta, deltaMs, 120));
  }

  private getSmoothedPoint(beat: number): Vec2 {
    const mean = { x: 0, y: 0 };
    for (let step = 1 - SMOOTHING_SAMPLE_COUNT; step < SMOOTHING_SAMPLE_COUNT; step += 1) {
      const weight = (SMOOTHING_SAMPLE_COUNT - Math.abs(step)) / SMOOTHING_SAMPLE_COUNT ** 2;
      const { x, y } = this.rail(beat + (step * SMOOTHING_BEATS) / SMOOTHING_SAMPLE_COUNT);
      mean.x += x * weight;
      mean.y += y * weight;
    }
    return mean;
  }
}
