import type { Pose, Vec2 } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import type { Container, Texture } from 'pixi.js';
import type { MoveName } from './how-to.ts';
import type { Setup } from './player.ts';

/**
 * Draws a texture with Canvas 2D in stage units, and caches it by `key`. The set of keys must be bounded. A texture is
 * valid for the lifetime of its scene.
 */
export type Paint = (
  key: string,
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
) => Texture;

/** Short-lived effects, in stage units. A slow TV gets fewer particles, and reduced motion disables movement. */
export interface Effects {
  /** The container of the effects. Its children are drawn over the scene, and are not affected by `shake`. */
  readonly layer: Container;
  /** Calls `onUpdate` each frame with progress from 0 to 1 over `durationMs`, then calls `onFinish`. */
  animate(durationMs: number, onUpdate: (progress: number) => void, onFinish?: () => void): void;
  /** Calls `listener` on each frame, after the view's `draw`. Returns a function that removes it. */
  addFrameListener(listener: (deltaMs: number) => void): () => void;
  /** Emits `count` sparks from `position`, which travel up to `radius`. */
  burst(position: Vec2, colour: string, count?: number, radius?: number): void;
  /** Shows a ring that expands and fades. */
  ring(position: Vec2, colour: string, radius?: number): void;
  /** Shows confetti over the whole stage. */
  confetti(count?: number): void;
  /** Shows `text` at `from`. It then rises and fades, or moves to `style.to`. */
  say(text: Text, from: Vec2, style?: { colour?: string; size?: number; lifeMs?: number; to?: Vec2 }): void;
  /** Shakes the scene briefly, by up to `amplitude` stage units. */
  shake(amplitude?: number): void;
}

/** The rendering context passed to a view. All descendants of `root` are destroyed with the scene. */
export interface Scene {
  /** 1920 by 1080 stage units, regardless of the TV's resolution. */
  root: Container;
  paint: Paint;
  /** Drawn over `root`. */
  effects: Effects;
  /** The viewer prefers reduced motion. */
  calm: boolean;
  /** The current level of detail for effects, from 0.25 to 1. It drops when the frame rate is low. */
  readonly detail: number;
}

/** The per-frame data passed to `View.draw`. */
export interface Frame {
  /** The current match time, up to one tick later than the snapshot's. It stops during a pause. */
  matchMs: number;
  /** Page time, for animation that is independent of the match. */
  pageMs: number;
  /** The page time elapsed since the last frame. */
  deltaMs: number;
  /** Returns the orientation of the phone in `seat`, or null unless its pad requests the pose. */
  pose(seat: number): Pose | null;
}

/** A rectangle in stage units. */
export interface Box {
  /** The left edge. */
  x: number;
  /** The top edge. */
  y: number;
  width: number;
  height: number;
}

/** A player's instruction, overlaid on the match. */
export interface Prompt {
  /** An area of the stage that may be covered during play. Players with the same box share it. */
  box: Box;
  /** Shows only these moves from the instruction. */
  moves?: MoveName[];
}

/** A game's renderer. It must not affect the rules. */
export interface View<Snapshot = unknown, Event = unknown> {
  /** Must be able to draw from a snapshot alone. */
  draw(snapshot: Snapshot, frame: Frame): void;
  /** Adds visual effects for `event`, before the next `draw`. */
  react?(event: Event): void;
  /** While this returns a prompt, the shell overlays the player's `howTo` on the match, as on their first turn. */
  prompt?(snapshot: Snapshot, seat: number): Prompt | null;
  /** Where the shell draws the action log, at 32 units per line. If omitted, only screen readers get the log. */
  logBox?: Box;
}

/** Declared as a method, so that its parameters are bivariant and a specific game is assignable to `Game`. */
export type ViewFactory<Content = unknown, Snapshot = unknown, Event = unknown> = {
  create(scene: Scene, setup: Setup<Content>): View<Snapshot, Event>;
}['create'];
