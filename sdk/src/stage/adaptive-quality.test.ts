import { expect, test } from 'vitest';
import { AdaptiveQuality } from './adaptive-quality.ts';

const FULL_QUALITY = { detail: 1, sharpness: 1 };

function simulateFrames(quality, fps, seconds) {
  for (let frameIndex = 0; frameIndex < fps * seconds; frameIndex += 1) quality.recordFrame(1000 / fps);
  return quality.level;
}

test.each([50, 60, 120])('retains full quality at %i fps', (fps) => {
  expect(simulateFrames(new AdaptiveQuality(), fps, 60)).toEqual(FULL_QUALITY);
});

test('retains full quality after a single slow frame', () => {
  const quality = new AdaptiveQuality();
  quality.recordFrame(100);
  expect(simulateFrames(quality, 60, 2)).toEqual(FULL_QUALITY);
});

test('reduces detail before resolution at a low frame rate', () => {
  const quality = new AdaptiveQuality();
  expect(simulateFrames(quality, 20, 2)).toEqual({ detail: 0.5, sharpness: 1 });
  expect(simulateFrames(quality, 20, 1.5)).toEqual({ detail: 0.25, sharpness: 1 });
  expect(simulateFrames(quality, 20, 60)).toEqual({ detail: 0.25, sharpness: 0.75 });
});

test.each([50, 60])('restores quality at %i fps, but only after a sustained period of fast frames', (fps) => {
  const quality = new AdaptiveQuality();
  const lowestLevel = simulateFrames(quality, 20, 10);
  expect(simulateFrames(quality, fps, 8)).toEqual(lowestLevel);
  expect(simulateFrames(quality, fps, 40)).toEqual(FULL_QUALITY);
});
