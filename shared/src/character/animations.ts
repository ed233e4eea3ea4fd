import type { Expression } from './art/face.ts';
import { POSE_CHANNELS, REST_POSE, type RigPose } from './rig.ts';

export type AnimationName = 'idle' | 'run' | 'swing' | 'throw' | 'cheer' | 'sulk' | 'dance';

interface Animation {
  durationMs: number;
  expression: Expression;
  /** The progress at which the pose best represents the animation. Reduced motion shows only that pose. */
  stillProgress: number;
  /** Keyframes at equal intervals. The last one is followed by the first. */
  tracks: Partial<Record<keyof RigPose, number[]>>;
}

export const ANIMATIONS: Record<AnimationName, Animation> = {
  idle: {
    durationMs: 1800,
    expression: 'neutral',
    stillProgress: 0,
    tracks: {
      stretch: [1, 1.03, 1, 1.03],
      headTilt: [0, 3, 0, -3],
      leftArm: [28, 35, 28, 35],
      rightArm: [28, 35, 28, 35],
    },
  },
  run: {
    durationMs: 420,
    expression: 'focused',
    stillProgress: 0.25,
    tracks: {
      y: [0, -10, 0, -10],
      stretch: [0.96, 1.04, 0.96, 1.04],
      lean: [0, 4, 0, -4],
      headTilt: [0, -4, 0, 4],
      leftArm: [50, 15, 50, 105],
      rightArm: [50, 105, 50, 15],
      leftLeg: [0, 30, 0, -8],
      rightLeg: [0, -8, 0, 30],
      leftLegLift: [2, 12, 2, 0],
      rightLegLift: [2, 0, 2, 12],
    },
  },
  swing: {
    durationMs: 560,
    expression: 'focused',
    stillProgress: 0.5,
    tracks: {
      x: [0, -8, 10, 16, 12, 4],
      lean: [0, -10, 8, 14, 8, 2],
      stretch: [1, 0.92, 1.02, 1.06, 1.02, 0.98],
      headTilt: [0, 6, -4, -8, -4, 0],
      faceX: [0, 4, 6, 6, 4, 2],
      rightArm: [28, -45, 70, 122, 112, 55],
      rightArmScale: [1, 1.2, 1.8, 1.9, 1.5, 1.1],
      leftArm: [28, 50, 70, 85, 60, 35],
      leftLeg: [0, 0, 18, 32, 18, 0],
    },
  },
  throw: {
    durationMs: 800,
    expression: 'focused',
    stillProgress: 0.25,
    tracks: {
      x: [0, -4, -8, 8, 14, 12, 6, 0],
      y: [0, 0, 0, -8, 0, 0, 0, 0],
      lean: [0, -8, -14, 6, 17, 13, 5, 0],
      stretch: [1, 1.03, 1.06, 1.03, 0.92, 0.96, 1, 1],
      faceX: [0, 4, 6, 6, 6, 6, 4, 0],
      rightArm: [28, 120, 148, 128, 88, 62, 40, 28],
      rightArmScale: [1, 1.7, 2.3, 2.3, 1.9, 1.4, 1.1, 1],
      leftArm: [28, 60, 80, 60, 70, 60, 40, 28],
      rightLeg: [0, 18, 34, 10, 0, 0, 0, 0],
      leftLeg: [0, 0, 0, 14, 42, 34, 10, 0],
    },
  },
  cheer: {
    durationMs: 720,
    expression: 'happy',
    stillProgress: 0.5,
    tracks: {
      y: [0, 0, -22, -30, -20, 0],
      stretch: [0.86, 1.04, 1.08, 1.02, 1.02, 0.96],
      headY: [4, 2, -1, -2, -3, 0],
      faceY: [1, -1, -3, -4, -2, 0],
      leftArm: [95, 120, 134, 138, 130, 110],
      rightArm: [95, 120, 134, 138, 130, 110],
      leftArmScale: [1.2, 1.7, 2, 2.1, 1.9, 1.5],
      rightArmScale: [1.2, 1.7, 2, 2.1, 1.9, 1.5],
      leftLeg: [6, 0, 20, 36, 18, 0],
      rightLeg: [6, 0, 20, 36, 18, 0],
    },
  },
  sulk: {
    durationMs: 2400,
    expression: 'sad',
    stillProgress: 0,
    tracks: {
      stretch: [0.93, 0.96, 0.92, 0.93],
      headY: [9, 6, 10, 9],
      headTilt: [-9, -4, 7, -2],
      faceX: [-3, 0, 3, 0],
      faceY: [5, 3, 5, 5],
      leftArm: [8, 12, 6, 8],
      rightArm: [8, 12, 6, 8],
      leftArmScale: [1.2],
      rightArmScale: [1.2],
      rightLeg: [0, 0, 0, 22],
    },
  },
  dance: {
    durationMs: 1400,
    expression: 'happy',
    stillProgress: 0.125,
    tracks: {
      x: [0, 10, 6, 10, 0, -10, -6, -10],
      y: [0, -9, 0, -9, 0, -9, 0, -9],
      lean: [0, 8, 3, 8, 0, -8, -3, -8],
      stretch: [0.92, 1.05, 0.93, 1.05, 0.92, 1.05, 0.93, 1.05],
      headTilt: [0, -12, -2, -12, 0, 12, 2, 12],
      faceX: [0, 5, 4, 5, 0, -5, -4, -5],
      rightArm: [70, 136, 105, 136, 70, 20, 50, 20],
      rightArmScale: [1.2, 2.1, 1.4, 2.1, 1.2, 1, 1, 1],
      leftArm: [70, 20, 50, 20, 70, 136, 105, 136],
      leftArmScale: [1.2, 1, 1, 1, 1.2, 2.1, 1.4, 2.1],
      leftLeg: [0, 34, 4, 34, 0, 0, 0, 0],
      rightLeg: [0, 0, 0, 0, 0, 34, 4, 34],
    },
  },
};

/** Interpolates a looping track with a Catmull-Rom spline. */
function sampleTrack(keyframes: number[], progress: number): number {
  const position = progress * keyframes.length;
  const getKeyframe = (offset: number): number =>
    keyframes[(Math.floor(position) + offset + keyframes.length) % keyframes.length] ?? 0;
  const [a, b, c, d, t] = [getKeyframe(-1), getKeyframe(0), getKeyframe(1), getKeyframe(2), position % 1];
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** `progress` is 0 or more, and each unit is one loop. */
export function sampleAnimation(name: AnimationName, progress: number): RigPose {
  const pose = { ...REST_POSE };
  for (const channel of POSE_CHANNELS) {
    const keyframes = ANIMATIONS[name].tracks[channel];
    if (keyframes) pose[channel] = sampleTrack(keyframes, progress);
  }
  // The spline overshoots between keyframes, which would sink the feet into the floor.
  pose.y = Math.min(0, pose.y);
  return pose;
}

/** Returns `from` when `amount` is 0, and `to` when it is 1. */
export function blendPoses(from: RigPose, to: RigPose, amount: number): RigPose {
  const pose = { ...to };
  for (const channel of POSE_CHANNELS) pose[channel] = from[channel] + (to[channel] - from[channel]) * amount;
  return pose;
}
