import { seatLook } from '@swingcast/shared/character';
import { multiplyQuaternions } from '@swingcast/shared/math';
import { INK, type Pose, type Vec2, type Vec3 } from '@swingcast/shared/pad';
import { Container, Sprite, type Texture } from 'pixi.js';
import { approach } from '../engine/easing.ts';
import type { Paint } from '../engine/view.ts';
import { roundedRect } from './art.ts';

const [WIDTH, LENGTH] = [120, 190];
const THICKNESS = 9;
/** The minimum visible fraction of the blade's face, so that it does not vanish when seen edge on. */
const MIN_VISIBLE_FACE = 0.2;
const FOLLOW_HALF_LIFE_MS = 28;
/** The camera looks down slightly, so a direction towards the TV also points up the screen. */
const CAMERA_PITCH = { sin: 0.45, cos: 0.89 };

/** Returns the pose of an upright racket, tilted right by `lean` and rotated about its handle by `twist` (radians). */
export function heldPose(lean: number, twist: number): Pose {
  const uprightPose: Pose = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  const createYRotation = (angle: number): Pose => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];
  return multiplyQuaternions(multiplyQuaternions(createYRotation(lean), uprightPose), createYRotation(twist));
}

/** Rotates `pose` left by `radians` about the vertical axis, for a player who is not drawn facing into the screen. */
export function turnedPose(pose: Pose, radians: number): Pose {
  return multiplyQuaternions([0, 0, Math.sin(radians / 2), Math.cos(radians / 2)], pose);
}

/** Projects a direction from room space to screen space, with z towards the viewer. */
function projectToScreen(x: number, y: number, z: number): Vec3 {
  return { x, y: -(z * CAMERA_PITCH.cos + y * CAMERA_PITCH.sin), z: z * CAMERA_PITCH.sin - y * CAMERA_PITCH.cos };
}

function getBladeTexture(paint: Paint, rubberColour: string | null, seat: number): Texture {
  return paint(
    `racket ${rubberColour} ${seatLook(seat).colour} ${seatLook(seat).shapeName}`,
    WIDTH,
    LENGTH,
    (context) => {
      context.fillStyle = rubberColour ? '#e8b878' : '#a8743c';
      context.fill(roundedRect(46, 100, 28, 88, 11));
      context.ellipse(60, 63, 57, 61, 0, 0, 2 * Math.PI);
      context.fill();
      if (!rubberColour) return;
      context.beginPath();
      context.ellipse(60, 63, 53, 57, 0, 0.68 * Math.PI, 2.32 * Math.PI);
      context.fillStyle = rubberColour;
      context.fill();
      const highlightGradient = context.createLinearGradient(20, 10, 100, 110);
      highlightGradient.addColorStop(0, '#ffffff55');
      highlightGradient.addColorStop(0.5, '#ffffff00');
      highlightGradient.addColorStop(1, '#00000033');
      context.fillStyle = highlightGradient;
      context.fill();
      context.fillStyle = seatLook(seat).shade;
      context.fillRect(56, 132, 8, 48);
      context.setTransform(context.getTransform().translate(38, 38).scale(0.44));
      context.fillStyle = rubberColour === INK ? seatLook(seat).colour : '#ffffff66';
      context.fill(new Path2D(seatLook(seat).shape));
    },
  );
}

/** A racket that mirrors a phone's pose. Its origin is the grip, and its coloured face is the phone's screen. */
export class Racket extends Container {
  private readonly faceTextures: { front: Texture; back: Texture };
  /** Cross-sections of the blade, far to near, which give it thickness when it is seen edge on. */
  private readonly slices: Sprite[];
  private pose = heldPose(0, 0);

  constructor(paint: Paint, seat: number) {
    super();
    const front = getBladeTexture(paint, seatLook(seat).colour, seat);
    this.faceTextures = { front, back: getBladeTexture(paint, INK, seat) };
    const texture = getBladeTexture(paint, null, 0);
    this.slices = [0, 1, 2, 3].map(() => this.addChild(new Sprite({ texture, anchor: { x: 0.5, y: 0.85 } })));
    this.follow(this.pose, 0);
  }

  /** Eases towards `target`, which smooths the 20 poses per second that a phone sends. Call it on every frame. */
  follow(target: Pose, deltaMs: number): void {
    // A quaternion and its negation are the same pose; the nearer one gives the shorter rotation.
    const sign = this.pose.reduce((dot, component, index) => dot + component * (target[index] ?? 0), 0) < 0 ? -1 : 1;
    const smoothComponent = (index: 0 | 1 | 2 | 3): number =>
      approach(this.pose[index], sign * target[index], deltaMs, FOLLOW_HALF_LIFE_MS);
    const next: Pose = [smoothComponent(0), smoothComponent(1), smoothComponent(2), smoothComponent(3)];
    const magnitude = Math.hypot(...next);
    if (magnitude > 0) this.pose = [next[0] / magnitude, next[1] / magnitude, next[2] / magnitude, next[3] / magnitude];
    const [x, y, z, w] = this.pose;
    this.layoutSlices(
      projectToScreen(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
      projectToScreen(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
      projectToScreen(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
    );
  }

  private layoutSlices(widthAxis: Vec3, lengthAxis: Vec3, normal: Vec3): void {
    const facingSign = normal.z >= 0 ? 1 : -1;
    const correction = facingSign * Math.max(0, MIN_VISIBLE_FACE - Math.abs(normal.z));
    const applyCorrection = ({ x, y, z }: Vec3): Vec2 => ({
      x: x - normal.x * z * correction,
      y: y - normal.y * z * correction,
    });
    const width = applyCorrection(widthAxis);
    const length = applyCorrection(lengthAxis);
    const lastIndex = this.slices.length - 1;
    this.slices.forEach((slice, index) => {
      const depthOffset = (index / lastIndex - 0.5) * THICKNESS * facingSign;
      if (index === lastIndex) slice.texture = facingSign > 0 ? this.faceTextures.front : this.faceTextures.back;
      slice.position.set(normal.x * depthOffset, normal.y * depthOffset);
      slice.skew.set(Math.atan2(-length.x, -length.y), Math.atan2(width.y, width.x));
      slice.scale.set(Math.max(0.04, Math.hypot(width.x, width.y)), Math.max(0.04, Math.hypot(length.x, length.y)));
    });
  }
}
