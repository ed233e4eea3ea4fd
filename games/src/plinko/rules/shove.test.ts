import { describe, expect, it } from 'vitest';
import { createMatchHarness, createSwipe } from '../plinko.fixture.ts';
import { computeImpulse } from './shove.ts';

const createFlick = (strength, x = 1, y = 0) => ({ type: 'swing', strength, direction: { x, y } });
const getRefusalReasons = (harness) => harness.getEvents('shove-refused').map(({ reason }) => reason);

function createFallingHarness(setup) {
  const harness = createMatchHarness(setup);
  harness.drop(0.53);
  harness.tick(5);
  return harness;
}

describe('shove', () => {
  it('scales with swipe speed or flick strength, up to an impulse of 5', () => {
    expect([5, 14, 23, 44, 90].map((strength) => computeImpulse(createFlick(strength), 2).x)).toEqual([
      2.5, 2.5, 3.75, 5, 5,
    ]);
    expect([0, 1000, 1800, 1e9].map((speed) => computeImpulse(createSwipe(0, -1, speed), 2).y)).toEqual([
      -1.5, -3.25, -5, -5,
    ]);
  });

  it('normalizes the direction, and returns null for a zero or non-finite one', () => {
    expect(computeImpulse(createSwipe(300, 400), 2)).toEqual({ x: 3, y: 4 });
    expect(
      [createSwipe(0, 0), createSwipe(NaN, 1), createSwipe(1e200, 0)].map((gesture) => computeImpulse(gesture, 2)),
    ).toEqual([null, null, null]);
  });

  it('applies immediately at any height down to the fourth row', () => {
    const harness = createFallingHarness();
    harness.waitUntil(({ fall }) => fall.puck.y < 5.8);
    const initialVelocity = harness.snapshot.fall.velocity;
    harness.send(createFlick(44, -1, 0));
    expect(harness.snapshot.fall.velocity.x - initialVelocity.x).toBeCloseTo(-5 / (Math.PI * 0.25));
    expect(harness.snapshot.shovesLeft).toBe(1);
  });

  it('is refused at every step below the shove line, without consuming a shove', () => {
    const [harness, controlHarness] = [createFallingHarness(), createFallingHarness()];
    harness.waitUntil(({ fall }) => fall.puck.y < 5.627);
    let attemptCount = 0;
    for (; harness.snapshot.phase === 'falling'; attemptCount += 1) {
      harness.send(createSwipe(0, 1));
      harness.tick();
    }
    controlHarness.waitUntil(({ phase }) => phase !== 'falling');
    expect(getRefusalReasons(harness)).toEqual(Array(attemptCount).fill('zone-closed'));
    expect(harness.snapshot.shovesLeft).toBe(2);
    expect(harness.snapshot.pucks).toEqual(controlHarness.snapshot.pucks);
  });

  it('is judged by its timestamp minus screenLagMs, regardless of arrival time', () => {
    const harness = createFallingHarness({ screenLagMs: 200 });
    harness.waitUntil(({ fall }) => !fall.isZoneOpen);
    const zoneClosedAtMs = harness.match.nowMs;
    harness.tick(30);
    harness.send(createSwipe(1, 0), { atMs: zoneClosedAtMs + 201 });
    expect(getRefusalReasons(harness)).toEqual(['zone-closed']);
    harness.send(createSwipe(1, 0), { atMs: zoneClosedAtMs + 199 });
    expect(harness.getEvents('puck-shoved')).toHaveLength(1);
  });

  it('does not reopen the zone by lifting the puck back above the line', () => {
    const harness = createFallingHarness();
    harness.waitUntil(({ fall }) => !fall.isZoneOpen);
    harness.send(createSwipe(0, 1), { atMs: harness.match.nowMs - 400 });
    harness.send(createSwipe(0, 1), { atMs: harness.match.nowMs - 100 });
    harness.waitUntil(({ fall }) => fall.puck.y > 5.7);
    harness.send(createSwipe(1, 0));
    expect(getRefusalReasons(harness)).toEqual(['zone-closed']);
  });

  it('requires 250 ms between timestamps, and is limited to two by default', () => {
    const harness = createFallingHarness();
    const firstMs = harness.match.nowMs;
    harness.tick(40);
    for (const delayMs of [0, 249, 251, 600]) harness.send(createSwipe(0, 1, 200), { atMs: firstMs + delayMs });
    expect(harness.getEvents('puck-shoved')).toHaveLength(2);
    expect(getRefusalReasons(harness)).toEqual(['too-soon', 'limit-reached']);
  });

  it.each([
    ['4', 4],
    ['unlimited', 6],
  ])('follows a shoves option of %s', (shoves, expectedCount) => {
    const harness = createFallingHarness({ options: { shoves } });
    harness.tick(90);
    for (let shoveIndex = 0; shoveIndex < 6; shoveIndex += 1)
      harness.send(createSwipe(1, 0, 200), { atMs: 50 + shoveIndex * 260 });
    expect(harness.getEvents('puck-shoved')).toHaveLength(expectedCount);
  });

  it('has no upward component when unlimited', () => {
    const harness = createFallingHarness({ options: { shoves: 'unlimited' } });
    harness.send(createSwipe(0, 1));
    harness.send(createSwipe(0.6, 0.8));
    expect(getRefusalReasons(harness)).toEqual(['upward']);
    expect(harness.getEvents('puck-shoved')[0].impulse).toEqual({ x: 3, y: 0 });
  });

  it('is ignored from an inactive player', () => {
    const harness = createFallingHarness();
    harness.send(createSwipe(1, 0), { seat: 1 });
    expect(harness.snapshot.fall.velocity.x).toBe(0);
  });
});
