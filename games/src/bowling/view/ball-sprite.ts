import { Container, type Sprite, type Texture } from 'pixi.js';
import { seatLook, type Vec3 } from 'swingcast/sdk';
import { centred, type Paint } from 'swingcast/sdk/view';
import { BALL } from '../tuning.ts';
import type { Camera } from './camera.ts';

const TEXTURE_RADIUS = 80;
/** At the true spin rate the holes would only flicker. */
const SPIN_DISPLAY_RATIO = 0.3;
/** Initial directions of the three finger holes from the ball's centre. */
const HOLE_DIRECTIONS: readonly Vec3[] = [
  { x: -0.2, y: -0.84, z: 0.5 },
  { x: 0.2, y: -0.84, z: 0.5 },
  { x: 0, y: -1, z: -0.05 },
];

function getBallTexture(paint: Paint, seat: number): Texture {
  return paint(`bowling ball ${seat}`, 2 * TEXTURE_RADIUS, 2 * TEXTURE_RADIUS, (context) => {
    const { colour, shade } = seatLook(seat);
    const gradient = context.createRadialGradient(56, 46, 4, 70, 66, 100);
    gradient.addColorStop(0, '#ffffff');
    gradient.addColorStop(0.16, colour);
    gradient.addColorStop(0.5, colour);
    gradient.addColorStop(1, shade);
    context.fillStyle = gradient;
    context.arc(TEXTURE_RADIUS, TEXTURE_RADIUS, TEXTURE_RADIUS - 3, 0, 2 * Math.PI);
    context.fill();
    context.strokeStyle = shade;
    context.lineWidth = 4;
    context.stroke();
    context.strokeStyle = '#ffffff40';
    context.lineCap = 'round';
    context.stroke(new Path2D('M52 140a66 66 0 0 0 82-22'));
  });
}

function getHoleTexture(paint: Paint): Texture {
  return paint('bowling hole', 24, 24, (context) => {
    context.fillStyle = '#17123a';
    context.arc(12, 12, 11, 0, 2 * Math.PI);
    context.fill();
  });
}

/** Rotates a direction by a roll of `rightRadians` to the right and `forwardRadians` down the lane. */
function rotateByRoll({ x, y, z }: Vec3, rightRadians: number, forwardRadians: number): Vec3 {
  const rotatedZ = z * Math.cos(forwardRadians) - y * Math.sin(forwardRadians);
  return {
    x: x * Math.cos(rightRadians) + rotatedZ * Math.sin(rightRadians),
    y: y * Math.cos(forwardRadians) + z * Math.sin(forwardRadians),
    z: rotatedZ * Math.cos(rightRadians) - x * Math.sin(rightRadians),
  };
}

/** Ball sprite whose finger holes indicate its spin. */
export class BallSprite extends Container {
  private readonly holes: { sprite: Sprite; direction: Vec3 }[];

  constructor(paint: Paint, seat: number) {
    super();
    this.addChild(centred(getBallTexture(paint, seat)));
    const holeTexture = getHoleTexture(paint);
    this.holes = HOLE_DIRECTIONS.map((direction) => ({ sprite: this.addChild(centred(holeTexture)), direction }));
  }

  applyRoll(roll: Vec3, deltaMs: number): void {
    const radians = (SPIN_DISPLAY_RATIO * deltaMs) / 1000 / BALL.radius;
    for (const hole of this.holes) hole.direction = rotateByRoll(hole.direction, roll.x * radians, roll.y * radians);
  }

  updatePosition(camera: Camera, { x, y, z }: Vec3): void {
    this.position.copyFrom(camera.project(x, y, z));
    this.scale.set((BALL.radius * camera.getScaleAt(y)) / (TEXTURE_RADIUS - 2));
    for (const { sprite, direction } of this.holes) {
      sprite.visible = direction.y < -0.15;
      sprite.position.set(0.92 * TEXTURE_RADIUS * direction.x, -0.92 * TEXTURE_RADIUS * direction.z);
      sprite.rotation = Math.atan2(-direction.z, direction.x);
      sprite.scale.set(-direction.y, 1);
    }
  }
}
