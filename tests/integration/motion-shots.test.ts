// Tests shot classification end to end: simulated arm, phone sensor code, swing style and Rally's shot reader.
import { createFakePhone, type Device } from '@swingcast/controller/motion/browser.fixture';
import type { MotionSample } from '@swingcast/controller/motion/sample';
import type { Shot } from '@swingcast/games/rally/rules/shots';
import { game as warmUp } from '@swingcast/games/warm-up/game';
import { createBotPlayer, createRandom, Match, NO_LAGS, runToCompletion } from '@swingcast/sdk/engine';
import { getMinSwingStrength, STANDARD_STYLE } from '@swingcast/sdk/swing-style/swing-style';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { type ArmModel, measureShotAccuracy, simulateShot, STANDARD_ARM } from './motion.fixture.ts';

afterEach(() => vi.unstubAllGlobals());

const createSwingDetector = (device: Device, minStrength: number) => (samples: MotionSample[]) => {
  const phone = createFakePhone(device);
  phone.sensor.setSwingThreshold(minStrength);
  phone.playSamples(samples);
  return phone.swings;
};

function expectAccuracyAtLeast90Percent(accuracies: Record<string, number>) {
  for (const [attribute, accuracy] of Object.entries(accuracies))
    expect(accuracy, attribute).toBeGreaterThanOrEqual(0.9);
}

describe.each(['right', 'left'] as const)('shot classification for the %s hand', (hand) => {
  it.each([
    { platform: 'android', screenDegrees: 0 },
    { platform: 'ios', screenDegrees: 90 },
  ] as const)('is at least 90% accurate on $platform with the screen rotated $screenDegrees°', (device) => {
    expectAccuracyAtLeast90Percent(
      measureShotAccuracy(STANDARD_ARM, { hand }, { ...STANDARD_STYLE, hand }, createSwingDetector(device, 14)),
    );
  });
});

describe('shot classification after the warm-up', () => {
  const WARM_UP_SHOTS: Shot[] = [
    ...[3, 4, 5, 1, 7].map((cell) => ({ cell, spin: null })),
    { cell: 4, spin: 'top' },
    { cell: 4, spin: 'right' },
  ];

  it.each<[string, 'left' | 'right', ArmModel]>([
    ['child', 'left', { strengths: [12, 16.5, 23], screenTiltDegrees: 35, wristRate: 500, reachM: 0.4 }],
    ['athlete', 'right', { strengths: [40, 65, 105], screenTiltDegrees: 50, wristRate: 1500 }],
  ])('detects that a %s is %s-handed and classifies their shots accurately', (_, hand, arm) => {
    const player = { ...createBotPlayer(0, 1), control: 'motion' as const };
    const match = new Match(warmUp, { options: {}, players: [player], lags: NO_LAGS, content: null }, 1);
    const random = createRandom(1);
    for (const shot of WARM_UP_SHOTS) {
      match.advanceTo(match.nowMs + 2000);
      const detect = createSwingDetector({}, warmUp.pad(match.snapshot, player).motion!.softest!);
      for (const swing of detect(simulateShot(shot, arm, { hand }, random))) match.input(0, swing, match.nowMs);
    }
    const style = runToCompletion(match).outcome!.findings!.seats![0].swingStyle!;
    expect(style.hand).toBe(hand);
    expectAccuracyAtLeast90Percent(
      measureShotAccuracy(arm, { hand }, style, createSwingDetector({}, getMinSwingStrength(style))),
    );
  });
});
