import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { describe, expect, it } from 'vitest';
import { PINS } from '../board.ts';
import { getCues } from '../cues.ts';
import { createRestingPuck, setUpDrop } from '../plinko.fixture.ts';
import { getGap } from './puck.ts';

const MAX_RADIUS = 0.631;
const getRelativeArea = ({ radius }) => (radius / 0.5) ** 2;
const setUpDropOnto = (pucks, overrides = {}) => setUpDrop(pucks, { x: pucks[0].x + 0.05, y: 2.6, ...overrides });

describe('GrowthSystem', () => {
  it('increases the area of two pucks of one seat by 20% on contact', () => {
    const restingPuck = createRestingPuck(0, -5);
    const { puck, getEvents, waitForEvent } = setUpDropOnto([restingPuck]);
    waitForEvent('pucks-grew');
    expect(getRelativeArea(restingPuck)).toBeCloseTo(1.2);
    expect(getRelativeArea(puck)).toBeCloseTo(1.2);
    expect(getEvents('pucks-grew')).toMatchObject([{ seat: 0, grown: [0, 1], chainLength: 1 }]);
  });

  it('emits pucks-grew, with a pop sound, in the step of the contact', () => {
    const restingPuck = createRestingPuck(0, -5);
    const { puck, getEvents, waitUntil } = setUpDropOnto([restingPuck]);
    waitUntil(() => getGap(restingPuck, puck) <= 0);
    const eventCues = getCues(getEvents('pucks-grew')[0], { players: [{ seat: 0, name: 'Ada' }], options: {} });
    expect(eventCues).toContainEqual(expect.objectContaining({ type: 'sound', name: 'pop' }));
    expect(eventCues).toContainEqual({ type: 'log', seat: 0, line: matchMessage("Ada's pucks grew") });
  });

  it('does not grow pucks of different seats', () => {
    const restingPuck = createRestingPuck(1, -5);
    const { fall, puck, waitUntil } = setUpDropOnto([restingPuck]);
    waitUntil();
    expect(fall.scoredObstacles).toContain('puck 0');
    expect([restingPuck.radius, puck.radius]).toEqual([0.5, 0.5]);
  });

  it('compounds twice, then stops at the maximum radius', () => {
    const radii = [0.5];
    for (let contactIndex = 0; contactIndex < 4; contactIndex += 1) {
      const restingPuck = createRestingPuck(0, -5, { radius: radii[contactIndex] });
      setUpDropOnto([restingPuck]).waitForEvent('pucks-grew');
      radii.push(restingPuck.radius);
    }
    expect(radii.map((radius) => radius.toFixed(3))).toEqual(['0.500', '0.548', '0.600', '0.631', '0.631']);
  });

  it('grows the other puck when one is at the maximum radius', () => {
    const { puck, getEvents, waitUntil } = setUpDropOnto([createRestingPuck(0, -5, { radius: MAX_RADIUS })]);
    waitUntil();
    expect(getEvents('pucks-grew')).toMatchObject([{ grown: [1] }]);
    expect(getRelativeArea(puck)).toBeCloseTo(1.2);
  });

  it('emits no event for two pucks at the maximum radius', () => {
    const { fall, getEvents, waitUntil } = setUpDropOnto([createRestingPuck(0, -5, { radius: MAX_RADIUS })], {
      radius: MAX_RADIUS,
    });
    waitUntil();
    expect(fall.scoredObstacles).toContain('puck 0');
    expect(getEvents('pucks-grew')).toEqual([]);
  });

  it('grows a pair at most once per turn', () => {
    const restingPuck = createRestingPuck(0, 0);
    const { getEvents, waitUntil } = setUpDropOnto([restingPuck]);
    waitUntil();
    expect(getEvents('pucks-grew')).toHaveLength(1);
  });

  it('retains a touching pair across turns, and removes a separated pair', () => {
    const firstDrop = setUpDropOnto([createRestingPuck(0, 0)]);
    firstDrop.waitUntil();
    const secondDrop = setUpDrop(firstDrop.layout.pucks, { seat: 1, x: 6, y: 2, touching: firstDrop.layout.touching });
    secondDrop.waitUntil();
    expect(secondDrop.layout.touching).toHaveLength(1);
    expect(secondDrop.getEvents('pucks-grew')).toEqual([]);

    const separatedDrop = setUpDrop([createRestingPuck(0, -6), createRestingPuck(0, -4.8)], {
      seat: 1,
      x: 6,
      y: 2,
      touching: firstDrop.layout.touching,
    });
    separatedDrop.step();
    expect(separatedDrop.layout.touching).toEqual([]);
  });

  it('pushes a neighbouring puck of any seat away, and does not move a distant one', () => {
    const [restingPuck, nearPuck, farPuck] = [
      createRestingPuck(0, -6.4),
      createRestingPuck(1, -5.3),
      createRestingPuck(1, 5),
    ];
    const { getEvents, waitForEvent, waitUntil, drop } = setUpDropOnto([restingPuck, nearPuck, farPuck], { x: -6.45 });
    waitForEvent('pucks-grew');
    expect(getEvents('pucks-grew')[0].pushed).toEqual([nearPuck.id]);
    const popStep = drop.steps;
    waitUntil(() => drop.steps === popStep + 10);
    expect(nearPuck.x).toBeGreaterThan(-4.9);
    expect(farPuck.x).toBeCloseTo(5, 6);
  });

  it('chains when a push causes a new contact, and finishes within 3 s', () => {
    const pucks = [createRestingPuck(0, -6.48), createRestingPuck(1, -5.4), createRestingPuck(1, -4.1)];
    const { getEvents, waitUntil } = setUpDropOnto(pucks, { x: -6.45 });
    waitUntil();
    const [firstPop, secondPop] = getEvents('pucks-grew');
    expect([firstPop, secondPop]).toMatchObject([
      { seat: 0, chainLength: 1 },
      { seat: 1, chainLength: 2, grown: [1, 2] },
    ]);
    expect(secondPop.step - firstPop.step).toBeLessThan(180);
  });

  it('limits one drop to ten pops, in id order', () => {
    const createPuckPair = (x, y, seat) =>
      [x, x + 0.99].map((puckX) => createRestingPuck(seat, puckX, { y, bucket: null }));
    const heights = [11.4, 12.4, 13.45];
    const pairs = heights.flatMap((y, row) =>
      [-6, -2.7, 0.6, 3.9].map((x, seat) => createPuckPair(x, y, 4 * row + seat)),
    );
    const { drop, getEvents, step, waitUntil } = setUpDrop(pairs.flat(), { seat: 20, x: 0, y: 2 });
    step();
    expect(getEvents('pucks-grew').map(({ grown }) => grown[0])).toEqual([0, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
    waitUntil(() => drop.steps === 120);
    expect(getEvents('pucks-grew')).toHaveLength(10);
  });

  it('grows two airborne pucks', () => {
    const airbornePuck = createRestingPuck(0, -1.3, { y: 12.5, bucket: null });
    const { fall, puck, waitForEvent } = setUpDrop([airbornePuck], { x: 0.2 });
    fall.shove({ x: -3, y: 0 });
    waitForEvent('pucks-grew');
    expect(Math.min(puck.y, airbornePuck.y)).toBeGreaterThan(11.5);
    expect(airbornePuck.y).toBeLessThan(12.5);
    expect([getRelativeArea(puck), getRelativeArea(airbornePuck)]).toEqual([expect.closeTo(1.2), expect.closeTo(1.2)]);
  });

  it('gradually separates a grown puck from a pin that it overlaps', () => {
    const pin = PINS.find(({ x, y }) => x === 0 && y > 10);
    const lodgedPuck = createRestingPuck(0, 0, { y: pin.y + 0.9, lodged: true });
    const { waitForEvent, step } = setUpDrop([lodgedPuck], { x: 0, y: lodgedPuck.y + 1.001 });
    const getClearance = () => Math.hypot(lodgedPuck.x - pin.x, lodgedPuck.y - pin.y) - 0.4 - lodgedPuck.radius;
    waitForEvent('pucks-grew');
    expect(getClearance()).toBeLessThan(-0.04);
    for (let remainingSteps = 30; remainingSteps > 0; remainingSteps -= 1) step();
    expect(getClearance()).toBeGreaterThan(-0.02);
  });
});
