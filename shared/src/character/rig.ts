// The skeleton: converts a pose to a transform for each part. The origin is on the floor between the feet, y down.
import { clamp } from '../math/index.ts';
import type { Vec2 } from '../pad/gestures.ts';

export type Facing = 'front' | 'back';
export type PartName = 'back' | 'leg' | 'torso' | 'arm' | 'hand' | 'head' | 'face' | 'hat';

/** From the floor to the top of a bare head. */
export const CHARACTER_HEIGHT = 180;
export const ARM_LENGTH = 28;
const HIP = { x: 13, y: -32 };
const SHOULDER = { x: 25, y: -70 };
const NECK_Y = -84;
const NECK_TO_HEAD_CENTRE = 46;
const MAX_ARM_SCALE = 5;

/** Angles are in degrees. Left and right are the screen's, and a limb's angle is outwards from hanging down. */
export const REST_POSE = {
  x: 0,
  y: 0,
  /** Clockwise, about the feet. */
  lean: 0,
  /** The vertical scale. The width changes inversely. */
  stretch: 1,
  headTilt: 0,
  headY: 0,
  faceX: 0,
  faceY: 0,
  leftArm: 28,
  rightArm: 28,
  leftArmScale: 1,
  rightArmScale: 1,
  leftLeg: 0,
  rightLeg: 0,
  leftLegLift: 0,
  rightLegLift: 0,
};
export type RigPose = typeof REST_POSE;
export const POSE_CHANNELS = Object.keys(REST_POSE) as (keyof RigPose)[];

/** Applied in the order scale, rotation, translation. */
export interface BoneTransform extends Vec2 {
  angleDeg: number;
  scaleX: number;
  scaleY: number;
}

const BONE_PARTS = {
  back: 'back',
  leftLeg: 'leg',
  rightLeg: 'leg',
  torso: 'torso',
  leftArm: 'arm',
  rightArm: 'arm',
  leftHand: 'hand',
  rightHand: 'hand',
  head: 'head',
  face: 'face',
  hat: 'hat',
} as const satisfies Record<string, PartName>;
export type BoneName = keyof typeof BONE_PARTS;

export const getBonePart = (bone: BoneName): PartName => BONE_PARTS[bone];

/** The bones from far to near. */
// prettier-ignore
export const BONE_ORDER: Record<Facing, readonly BoneName[]> = {
  front: ['back', 'leftLeg', 'rightLeg', 'torso', 'leftArm', 'rightArm', 'head', 'face', 'hat', 'leftHand', 'rightHand'],
  back: ['leftLeg', 'rightLeg', 'leftArm', 'rightArm', 'leftHand', 'rightHand', 'torso', 'back', 'head', 'hat'],
};

const RADIANS_PER_DEGREE = Math.PI / 180;

function createTransform(x: number, y: number, angleDeg = 0, scaleX = 1, scaleY = 1): BoneTransform {
  return { x, y, angleDeg, scaleX, scaleY };
}

function rotatePoint(x: number, y: number, angleDeg: number): Vec2 {
  const [sin, cos] = [Math.sin(angleDeg * RADIANS_PER_DEGREE), Math.cos(angleDeg * RADIANS_PER_DEGREE)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** `side` is -1 for the left of the screen and 1 for the right. */
function computeArm(side: number, angleDeg: number, armScale: number): [arm: BoneTransform, hand: BoneTransform] {
  const arm = createTransform(side * SHOULDER.x, SHOULDER.y, -side * angleDeg, side, armScale);
  const offset = rotatePoint(0, (ARM_LENGTH + 3) * armScale, arm.angleDeg);
  return [arm, createTransform(arm.x + offset.x, arm.y + offset.y, arm.angleDeg, side)];
}

function computeHeadBone({ headTilt, headY }: RigPose, offsetX = 0, offsetY = 0): BoneTransform {
  const { x, y } = rotatePoint(offsetX, offsetY - NECK_TO_HEAD_CENTRE, headTilt);
  return createTransform(x, NECK_Y + headY + y, headTilt);
}

/** Every bone is a child of `body`. */
export function computeBones(pose: RigPose): Record<BoneName | 'body', BoneTransform> {
  const [leftArm, leftHand] = computeArm(-1, pose.leftArm, pose.leftArmScale);
  const [rightArm, rightHand] = computeArm(1, pose.rightArm, pose.rightArmScale);
  const head = computeHeadBone(pose);
  const torso = createTransform(0, HIP.y + 4);
  return {
    body: createTransform(pose.x, pose.y, pose.lean, 1 / pose.stretch, pose.stretch),
    back: torso,
    torso,
    leftLeg: createTransform(-HIP.x, HIP.y - pose.leftLegLift, pose.leftLeg, -1),
    rightLeg: createTransform(HIP.x, HIP.y - pose.rightLegLift, -pose.rightLeg),
    leftArm,
    rightArm,
    leftHand,
    rightHand,
    head,
    face: computeHeadBone(pose, pose.faceX, pose.faceY),
    hat: head,
  };
}

/** Returns `pose` with the right arm rotated and extended so that its hand is at `target`, relative to the origin. */
export function applyReach(pose: RigPose, target: Vec2): RigPose {
  const local = rotatePoint(target.x - pose.x, target.y - pose.y, -pose.lean);
  const [x, y] = [local.x * pose.stretch - SHOULDER.x, local.y / pose.stretch - SHOULDER.y];
  const rightArmScale = clamp(Math.hypot(x, y) / (ARM_LENGTH + 3), 0.3, MAX_ARM_SCALE);
  return { ...pose, rightArm: Math.atan2(x, y) / RADIANS_PER_DEGREE, rightArmScale };
}
