import type { Vec2 } from 'swingcast/sdk';
import type { Pen, Scene } from 'swingcast/sdk/view';
import type { RiderSnapshot } from '../rules/snapshot.ts';
import type { Camera } from './camera.ts';
import type { Pane } from './layout.ts';

/** The drawing dependencies shared by all components of a pane. */
export interface RenderContext {
  scene: Scene;
  pane: Pane;
  camera: Camera;
  pen: Pen;
}

/** The values shared by all components of a pane, computed once per frame. */
export interface FrameState {
  rider: RiderSnapshot;
  /** The match time and beat at which this frame reaches the screen. */
  displayMs: number;
  beat: number;
  deltaMs: number;
  /** In stage coordinates. */
  riderPosition: Vec2;
  /** 1 on the beat, decaying to 0. Always 0 with reduced motion. */
  pulse: number;
  /** Beat counter for scenery: every second or fourth beat at a fast tempo, and constant with reduced motion. */
  sceneryBeat: number;
  /** Each eases between 0 and 1. `fever` stays at 1 during TRANCE. */
  fever: number;
  trance: number;
}

/** Samples the rail from `fromBeat` to `toBeat`, on a fixed grid of beats so that its curves do not shimmer. */
export function sampleRail(context: RenderContext, fromBeat: number, toBeat: number, lateralOffset = 0): Vec2[] {
  const { camera, pane } = context;
  if (toBeat <= fromBeat) return [];
  const samplesPerBeat = pane.size > 0.9 ? 16 : 8;
  const points = [camera.getPosition(fromBeat, lateralOffset)];
  for (let step = Math.floor(fromBeat * samplesPerBeat + 1.01); step < toBeat * samplesPerBeat - 0.01; step += 1) {
    points.push(camera.getPosition(step / samplesPerBeat, lateralOffset));
  }
  points.push(camera.getPosition(toBeat, lateralOffset));
  return points;
}
