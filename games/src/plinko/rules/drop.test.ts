import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRestingPuck, setUpDrop } from '../plinko.fixture.ts';
import { findHeap, getPuckScore, getSeatScore } from './puck.ts';

const PROPERTY_OPTIONS = { seed: 4, numRuns: 25 };
const createDoubleArbitrary = (min, max) => fc.double({ min, max, noNaN: true });

describe('puck multiplier', () => {
  it('increases by 15% on the first hit on each obstacle, and never for the floor', async () => {
    const checkProperty = (x) => {
      const { fall, puck, waitUntil } = setUpDrop([], { x });
      waitUntil();
      expect(new Set(fall.scoredObstacles).size).toBe(fall.scoredObstacles.length);
      expect(fall.scoredObstacles).not.toContain('floor');
      expect(puck.multiplier).toBeCloseTo(Math.min(10, 1.15 ** fall.scoredObstacles.length));
    };
    await fc.assert(fc.property(createDoubleArbitrary(-6.5, 6.5), checkProperty), PROPERTY_OPTIONS);
  });

  it.each([
    ['pin', { x: 0.3 }, 0],
    ['bumper', { x: 6.5, y: 10.2 }, 0],
    ['wall', { x: 6 }, 4],
    ['divider', { x: 3.4, y: 3 }, 0],
    ['puck', { x: -5, y: 3 }, 0],
  ])('increases on hitting a %s', (kind, position, impulseX) => {
    const { fall, waitForEvent } = setUpDrop([createRestingPuck(1, -5)], position);
    fall.shove({ x: impulseX, y: 0 });
    waitForEvent('bounce-scored');
    expect(fall.scoredObstacles).toEqual([expect.stringContaining(kind)]);
  });

  it('does not increase for a contact slower than one unit per second', () => {
    const { drop, fall, waitUntil } = setUpDrop([], { x: 0.01, y: 11.34 });
    waitUntil(() => drop.steps === 20);
    expect(fall.puck.y).toBeGreaterThan(11.3);
    expect(fall.scoredObstacles).toEqual([]);
  });

  it('is capped at 10', () => {
    const { puck, waitUntil } = setUpDrop([], { x: 0.3, multiplier: 9 });
    waitUntil();
    expect(puck.multiplier).toBe(10);
  });

  it('rounds points down, with tolerance for floating-point error', () => {
    expect(getPuckScore(createRestingPuck(0, -5, { multiplier: 1.15 }))).toBe(115);
    expect(getPuckScore(createRestingPuck(0, -2, { multiplier: 1.15 * 1.15 }))).toBe(1322);
  });
});

describe('buckets', () => {
  it('findHeap includes a puck that rests on a chain of pucks above the dividers', () => {
    const stackedPucks = [0.5, 1.5, 2.52, 3.6].map((y) => createRestingPuck(0, 0, { y }));
    expect(findHeap(stackedPucks)).toEqual(stackedPucks.slice(0, 3));
  });

  it('a resting puck deflects a newly dropped one', () => {
    const getRestingX = (pucks) => {
      const { puck, waitUntil } = setUpDrop(pucks, { x: 5, y: 3 });
      waitUntil();
      return puck.x;
    };
    expect(getRestingX([])).toBeCloseTo(5);
    expect(getRestingX([createRestingPuck(1, 5.3)])).toBeLessThan(4.7);
  });
});

describe('knock-out', () => {
  /** Sets up a pop that launches seat 1's puck upwards. */
  function setUpPopBelowPuck(x) {
    const targetPuck = createRestingPuck(1, x, { y: 2.48, multiplier: 2.5 });
    return {
      ...setUpDrop([createRestingPuck(0, 0), createRestingPuck(0, 0, { y: 1.49 }), targetPuck], {
        seat: 2,
        x: 6,
        y: 2,
      }),
      targetPuck,
    };
  }

  it("removes the puck's whole score, and rescores it in the new bucket at the same multiplier", () => {
    const { targetPuck, layout, getEvents, waitForEvent, waitUntil } = setUpPopBelowPuck(0.15);
    expect(getSeatScore(layout.pucks, 1)).toBe(25_000);
    waitForEvent('puck-knocked-out');
    expect(getEvents('puck-knocked-out')).toMatchObject([{ seat: 1, points: 25_000 }]);
    expect(getSeatScore(layout.pucks, 1)).toBe(0);
    waitUntil();
    expect(targetPuck.bucket).toBe(3);
    expect(getEvents('puck-landed')).toContainEqual(expect.objectContaining({ seat: 1, points: 2500, cause: 'moved' }));
  });

  it('can result from a collision without a pop', () => {
    const pucks = [
      createRestingPuck(2, 0),
      createRestingPuck(3, 0, { y: 1.5 }),
      createRestingPuck(1, 0, { y: 2.49, multiplier: 2.5 }),
    ];
    const { fall, getEvents, waitUntil } = setUpDrop(pucks, { x: -1.3, y: 2.5 });
    fall.shove({ x: 5, y: 0 });
    waitUntil();
    expect(getEvents('pucks-grew')).toEqual([]);
    expect(getEvents('puck-knocked-out')).toContainEqual(expect.objectContaining({ seat: 1, points: 25_000 }));
  });

  it('is emitted within half a second of the puck leaving the heap', () => {
    const { targetPuck, layout, drop, getEvents, waitUntil, waitForEvent } = setUpPopBelowPuck(0.15);
    waitUntil(() => !findHeap(layout.pucks).includes(targetPuck));
    const exitStep = drop.steps;
    waitForEvent('puck-knocked-out');
    expect(getEvents('puck-knocked-out')[0].step - exitStep).toBe(23);
  });

  it('is reversed if the puck falls back into the same bucket', () => {
    const { layout, getEvents, waitUntil } = setUpPopBelowPuck(0);
    waitUntil();
    expect(getEvents('puck-knocked-out')).toContainEqual(expect.objectContaining({ seat: 1 }));
    expect(getEvents('puck-landed')).toContainEqual(expect.objectContaining({ seat: 1, cause: 'returned' }));
    expect(getSeatScore(layout.pucks, 1)).toBe(25_000);
  });
});

describe('stalled puck', () => {
  it('emits puck-stalled, and is nudged inward after 0.75 s', () => {
    const { drop, fall, puck, getEvents, waitForEvent, waitUntil } = setUpDrop([], { x: 5.2, y: 11.333 });
    waitForEvent('puck-nudged');
    expect(getEvents('puck-stalled')).toHaveLength(1);
    expect(drop.steps).toBeGreaterThanOrEqual(45);
    expect(drop.steps).toBeLessThan(50);
    expect(fall.velocity).toEqual({ x: expect.closeTo(-Math.SQRT2, 1), y: expect.closeTo(Math.SQRT2, 1) });
    waitUntil();
    expect(puck).toMatchObject({ lodged: false, y: expect.closeTo(0.5, 1) });
  });

  it('is lodged and scored by the bucket below it after three failed nudges', () => {
    // Too large for the gap between two pins of the top row, and too close to the lid to pass over them.
    const { puck, layout, getEvents, waitUntil } = setUpDrop([], { x: -1.3, y: 12, radius: 1.7 });
    waitUntil();
    expect(getEvents('puck-nudged')).toHaveLength(3);
    expect(puck).toMatchObject({ lodged: true, bucket: 1 });
    const nextDrop = setUpDrop(layout.pucks, { seat: 1, x: 6, y: 2 });
    nextDrop.waitUntil();
    expect(nextDrop.getEvents('puck-nudged')).toEqual([]);
    expect(puck).toMatchObject({ lodged: true, bucket: 1, y: expect.closeTo(12.08, 1) });
  });

  it('is scored after 20 s if it never comes to rest', () => {
    const { drop, fall, puck, step } = setUpDrop([], { x: 2 });
    while (!drop.isOver) {
      if (puck.y < 12) fall.shove({ x: 0, y: 1 });
      step();
    }
    expect(drop.steps).toBe(1200);
    expect(puck.bucket).toBe(3);
  });
});

it('a puck stays within the board for any impulse', async () => {
  const checkProperty = (x, impulseX, impulseY) => {
    const { drop, fall, puck, step } = setUpDrop([], { x });
    fall.shove({ x: impulseX, y: impulseY });
    let maxDistance = 0;
    while (!drop.isOver) {
      step();
      maxDistance = Math.max(maxDistance, Math.abs(puck.x), Math.abs(puck.y - 7));
    }
    return maxDistance < 6.6 && puck.bucket !== null;
  };
  await fc.assert(
    fc.property(
      createDoubleArbitrary(-6.5, 6.5),
      createDoubleArbitrary(-40, 40),
      createDoubleArbitrary(-40, 40),
      checkProperty,
    ),
    PROPERTY_OPTIONS,
  );
});
