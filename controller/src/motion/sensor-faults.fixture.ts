import { addVectors, clamp, scaleVector, subtractVectors } from '@swingcast/shared/math';
import type { Vec3 } from '@swingcast/shared/pad';
import type { MotionSample } from './sample.ts';
import { interpolateVectors, rotateVector } from './vector.ts';

export type SampleTransform = (samples: MotionSample[]) => MotionSample[];

export function createSeededRandom(seed: number) {
  let state = (Math.imul(seed + 1, 2654435761) >>> 1) % 2147483646 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const mapAxes = ({ x, y, z }: Vec3, transform: (value: number) => number) => ({
  x: transform(x),
  y: transform(y),
  z: transform(z),
});
const clipVector = (vector: Vec3, limit: number) => mapAxes(vector, (value) => clamp(value, -limit, limit));

const createVectorTransform =
  (transformAcceleration: (vector: Vec3) => Vec3, transformRotation = transformAcceleration): SampleTransform =>
  (samples) =>
    samples.map(({ atMs, acceleration, rotation, linear }) => ({
      atMs,
      acceleration: transformAcceleration(acceleration),
      rotation: transformRotation(rotation),
      linear: linear && transformAcceleration(linear),
    }));

const createResampler =
  (hz: number): SampleTransform =>
  (samples) => {
    const resampledSamples: MotionSample[] = [];
    let nextIndex = 1;
    for (let atMs = samples[0].atMs; atMs <= samples.at(-1)!.atMs; atMs += 1000 / hz) {
      while (samples[nextIndex].atMs < atMs) nextIndex += 1;
      const [from, to] = [samples[nextIndex - 1], samples[nextIndex]];
      const fraction = (atMs - from.atMs) / (to.atMs - from.atMs);
      resampledSamples.push({
        atMs,
        acceleration: interpolateVectors(from.acceleration, to.acceleration, fraction),
        rotation: interpolateVectors(from.rotation, to.rotation, fraction),
        linear: from.linear && to.linear && interpolateVectors(from.linear, to.linear, fraction),
      });
    }
    return resampledSamples;
  };

export const negateAccelerations = createVectorTransform(
  (vector) => scaleVector(vector, -1),
  (vector) => vector,
);
export const createGripRotation = (rotationVector: Vec3) =>
  createVectorTransform((vector) => rotateVector(vector, rotationVector));
export const roundSamples = createVectorTransform((vector) => mapAxes(vector, (value) => Math.round(value * 10) / 10));

/** Fault injectors that model real sensors and browsers. */
export const SENSOR_FAULTS: Record<string, SampleTransform> = {
  '30 Hz': createResampler(30),
  '100 Hz': createResampler(100),
  'a tenth repeated': (samples) => {
    const random = createSeededRandom(1);
    return samples.map((sample, index) =>
      index > 0 && random() < 0.1 ? { ...samples[index - 1], atMs: sample.atMs } : sample,
    );
  },
  'a tenth dropped': (samples) => {
    const random = createSeededRandom(2);
    return samples.filter(() => random() >= 0.1);
  },
  'gyro bias of 5°/s': createVectorTransform(
    (vector) => vector,
    (vector) => addVectors(vector, { x: 3, y: -3, z: 2.6 }),
  ),
  'clipped at 4 g and 1000°/s': (samples) =>
    samples.map(({ atMs, acceleration, rotation, linear }) => {
      const clippedAcceleration = clipVector(acceleration, 39.2);
      const clippingError = subtractVectors(acceleration, clippedAcceleration);
      return {
        atMs,
        acceleration: clippedAcceleration,
        rotation: clipVector(rotation, 1000),
        linear: linear && subtractVectors(linear, clippingError),
      };
    }),
  'no gravity-free reading': (samples) => samples.map((sample) => ({ ...sample, linear: null })),
};
