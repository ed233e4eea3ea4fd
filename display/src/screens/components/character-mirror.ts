// Makes each character in the seat strip copy its phone's movement. It runs every frame, so it bypasses Lit.
import {
  type BoneName,
  blendPoses,
  computeBones,
  formatBoneTransform,
  POSE_CHANNELS,
  REST_POSE,
  type RigPose,
} from '@swingcast/shared/character';
import { clamp } from '@swingcast/shared/math';
import type { Pose } from '@swingcast/shared/pad';
import type { MembersView } from '../../room/members.ts';

/** The fraction of the remaining difference that is applied per frame. A phone sends only 20 poses per second. */
const SMOOTHING_FACTOR = 0.35;
const MIN_VISIBLE_CHANGE = 0.05;
const posesByElement = new WeakMap<Element, RigPose>();

/** Rolling the phone leans the body, raising its top edge raises the arms, lowering it crouches, and turning looks around. */
export function convertPhonePose([x, y, z, w]: Pose): RigPose {
  const roll = -2 * (x * z - y * w);
  const yaw = 2 * (x * y - z * w);
  const pitch = 2 * (y * z + x * w);
  const [leftLift, rightLift] = [clamp((pitch - 0.4) / 0.55 + roll), clamp((pitch - 0.4) / 0.55 - roll)];
  return {
    ...REST_POSE,
    lean: 20 * roll,
    headTilt: 12 * roll + 6 * yaw,
    stretch: 1 + 0.04 * pitch + 0.18 * Math.min(0, pitch),
    faceX: 7 * yaw,
    faceY: -3 * pitch,
    leftArm: REST_POSE.leftArm + 106 * leftLift,
    rightArm: REST_POSE.rightArm + 106 * rightLift,
    leftArmScale: 1 + leftLift,
    rightArmScale: 1 + rightLift,
    leftLeg: 36 * clamp(roll),
    rightLeg: 36 * clamp(-roll),
  };
}

function applyPose(svg: SVGElement, pose: RigPose): void {
  // A portrait has no bones.
  if (svg.classList.contains('avatar')) svg.style.transform = `rotate(${pose.lean + pose.headTilt}deg)`;
  const bones = computeBones(pose);
  for (const group of svg.querySelectorAll<SVGElement>('[data-bone]'))
    group.setAttribute('transform', formatBoneTransform(bones[group.dataset.bone as BoneName]));
}

export function updateMirroredCharacters(members: MembersView, root: Element): void {
  for (const svg of root.querySelectorAll<SVGElement>('[data-mirrored-seat] > svg')) {
    const phonePose = members.findBySeat(Number(svg.parentElement?.dataset.mirroredSeat))?.pose;
    if (!phonePose) continue;
    const [targetPose, previousPose] = [convertPhonePose(phonePose), posesByElement.get(svg)];
    const isSettled =
      previousPose &&
      POSE_CHANNELS.every((channel) => Math.abs(targetPose[channel] - previousPose[channel]) < MIN_VISIBLE_CHANGE);
    if (isSettled) continue;
    const pose = previousPose ? blendPoses(previousPose, targetPose, SMOOTHING_FACTOR) : targetPose;
    posesByElement.set(svg, pose);
    applyPose(svg, pose);
  }
}
