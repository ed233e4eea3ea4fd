import { createRandom, runToCompletion } from '@swingcast/sdk/engine';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { computeDeliveryToTarget, simulateArrival } from '../bots/plan.ts';
import { FULL_RACK, getPinSpot } from '../rack.ts';
import {
  createBotMatch,
  HEAD_ON_BOARDS,
  NO_HOOK_RANGE,
  POCKET_BOARDS,
  sampleHeadPinHits,
  simulateShot,
  STRONG_HOOK_RANGE,
} from '../simulation.fixture.ts';
import { BALL, LANE } from '../tuning.ts';
import { computeDelivery } from './delivery.ts';

const random = createRandom(1);
const createTwistDelivery = (twistDeg, speed = 4) =>
  computeDelivery({ steps: 0, turn: 0 }, { speed, directionDeg: 0, twistDeg });
const getArrivalX = (delivery) => simulateArrival(delivery, LANE.headPinY).x;

afterEach(() => vi.restoreAllMocks());

describe('Ball', () => {
  it('hooks less on the oil than on the dry lane', () => {
    const oilEndX = simulateArrival(createTwistDelivery(-90), LANE.oilEndsY).x;
    expect(oilEndX).toBeLessThan(0);
    expect(getArrivalX(createTwistDelivery(-90))).toBeLessThan(3 * oilEndX);
  });

  it('mirrors the path for opposite twist, and ignores twist below 15°', () => {
    expect(getArrivalX(createTwistDelivery(50))).toBe(-getArrivalX(createTwistDelivery(-50)));
    expect(getArrivalX(createTwistDelivery(14))).toBe(0);
  });

  it('hooks a 1 m/s throw less than 1.5 times as far as a 7 m/s throw', () => {
    expect(getArrivalX(createTwistDelivery(90, 1)) / getArrivalX(createTwistDelivery(90, 7))).toBeLessThan(1.5);
  });

  it('knocks down no pins from the gutter, including the corner pin', () => {
    const shot = simulateShot({ x: 0.4, slope: 0.008, speedMps: 8, hook: 0 }, FULL_RACK, random);
    expect(shot.ball.isInGutter).toBe(true);
    expect(shot.standing).toEqual(FULL_RACK);
  });

  it('always hits a pin with bumpers up', () => {
    for (let attempt = 0; attempt < 8; attempt += 1) {
      const speedMps = random.between(BALL.minSpeedMps, BALL.maxSpeedMps);
      const randomDelivery = {
        x: random.between(-0.4, 0.4),
        slope: random.between(-0.1, 0.1),
        speedMps,
        hook: random.between(-1, 1),
      };
      expect(simulateShot(randomDelivery, FULL_RACK, random, true).standing.length).toBeLessThan(10);
    }
  });
});

describe('pin collisions', () => {
  it('give at least 70% strikes for a hook into the pocket, and fewer for a straight ball', () => {
    const { strikes } = sampleHeadPinHits(25, POCKET_BOARDS, STRONG_HOOK_RANGE);
    expect(strikes).toBeGreaterThanOrEqual(0.7);
    expect(sampleHeadPinHits(25, POCKET_BOARDS, NO_HOOK_RANGE).strikes).toBeLessThan(strikes);
  });

  it('give over 30% splits and under 35% strikes for a head-on hit', () => {
    const { strikes, splits } = sampleHeadPinHits(12, HEAD_ON_BOARDS, NO_HOOK_RANGE);
    expect(strikes).toBeLessThan(0.35);
    expect(splits).toBeGreaterThan(0.3);
  });

  it.each(FULL_RACK)('knock down single pin %i at minimum ball speed', (pin) => {
    const delivery = computeDeliveryToTarget(getPinSpot(pin), { x: 0, speedMps: BALL.minSpeedMps, hook: 0 });
    expect(simulateShot(delivery, [pin], random).standing).toEqual([]);
  });
});

it('plays a match without calling Math functions whose rounding differs between engines', () => {
  const exactFunctionNames = ['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'];
  const inexactFunctionNames = Object.getOwnPropertyNames(Math).filter(
    (name) => Math[name].call && !exactFunctionNames.includes(name),
  );
  const recordReplay = () => runToCompletion(createBotMatch([0.9, 0.3], { frames: 1 }, 5)).toReplay();
  const expectedReplay = recordReplay();

  const spies = inexactFunctionNames.map((name) => vi.spyOn(Math, name).mockReturnValue(NaN));
  const mockedReplay = recordReplay();
  const calledFunctionNames = inexactFunctionNames.filter((_, index) => spies[index].mock.calls.length > 0);
  vi.restoreAllMocks();

  expect(inexactFunctionNames).toEqual(expect.arrayContaining(['sin', 'cos', 'atan2', 'pow', 'exp', 'hypot']));
  expect(calledFunctionNames).toEqual([]);
  expect(mockedReplay).toEqual(expectedReplay);
});
