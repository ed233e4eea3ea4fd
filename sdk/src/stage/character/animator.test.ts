import { expect, test } from 'vitest';
import { Animator } from './animator.ts';

test('play overrides the loop for loopCount loops, then the latest loop resumes', () => {
  const animator = new Animator(false, 0);
  animator.play('cheer', 2);
  animator.setLoop('run');
  animator.advance(1400);
  expect(animator.animation).toBe('cheer');
  animator.advance(100);
  expect(animator.animation).toBe('run');
});

test.each([
  [true, 1],
  [false, 3],
])('with isStill %s, three frames of an animation have %i distinct poses', (isStill, expectedCount) => {
  const animator = new Animator(isStill, 0);
  animator.setLoop('dance');
  const poses = [30, 100, 100].map((deltaMs) => {
    animator.advance(deltaMs);
    return JSON.stringify(animator.pose);
  });
  expect(new Set(poses).size).toBe(expectedCount);
});
