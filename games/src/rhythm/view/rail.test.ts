import { describe, expect, it } from 'vitest';
import { Camera } from './camera.ts';
import { splitScreen } from './layout.ts';
import { buildRail } from './rail.ts';

const createLevel = (path, events = []) => ({ notes: [], path, events });
const matchPoint = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const NORTH_PATH = [{ type: 'line', endBeat: 8, to: [0, 8] }];

describe('buildRail', () => {
  const rail = buildRail(
    createLevel([
      { type: 'line', endBeat: 2, to: [2, 0] },
      { type: 'arc', endBeat: 4, centre: [2, 1], degrees: 180 },
      {
        type: 'bezier',
        endBeat: 8,
        controls: [
          [1.9, 2],
          [1.8, 2],
        ],
        to: [-2, 4],
      },
      {
        type: 'spline',
        endBeat: 10,
        points: [
          [-3, 4],
          [-3, 5],
        ],
      },
    ]),
  );

  it('reaches each point on its beat, and extrapolates linearly beyond both ends', () => {
    expect([-2, 2, 3, 4, 8, 9, 10].map(rail)).toEqual([
      matchPoint(-2, 0),
      matchPoint(2, 0),
      matchPoint(3, 1),
      matchPoint(2, 2),
      matchPoint(-2, 4),
      matchPoint(-3, 4),
      matchPoint(-3, 5),
    ]);
    expect(rail(40).y).toBeGreaterThan(30);
  });

  it('has constant speed along an asymmetric Bézier curve', () => {
    const distances = [4, 5, 6, 7].map((beat) =>
      Math.hypot(rail(beat + 1).x - rail(beat).x, rail(beat + 1).y - rail(beat).y),
    );
    expect(Math.max(...distances) / Math.min(...distances)).toBeLessThan(1.02);
  });

  it('is stretched by a speed event', () => {
    expect(buildRail(createLevel([], [{ type: 'speed', beat: 2, length: 0, factor: 2 }]))(6)).toEqual(
      matchPoint(10, 0),
    );
  });
});

describe('Camera', () => {
  const [pane] = splitScreen(1);
  function getProjectedPoint(level, beat, options = {}) {
    const camera = new Camera(level, pane, {
      lookAheadBeats: 0,
      rotatesWithRail: false,
      reducedMotion: false,
      ...options,
    });
    camera.update(4, 16);
    const { x, y } = camera.getPosition(beat);
    return { x: (x - pane.centre.x) / pane.unit, y: (pane.centre.y - y) / pane.unit };
  }

  it('leads the rider by lookAheadBeats, and keeps the rider inside the pane', () => {
    expect(getProjectedPoint(createLevel([]), 4, { lookAheadBeats: 1.5 })).toEqual(matchPoint(-1.5, 0));
    expect(Math.abs(getProjectedPoint(createLevel(NORTH_PATH), 4, { lookAheadBeats: 3 }).y) * pane.unit).toBeLessThan(
      0.3 * pane.height,
    );
  });

  it('points the direction of travel to the right with rotatesWithRail', () => {
    expect([
      getProjectedPoint(createLevel(NORTH_PATH), 5),
      getProjectedPoint(createLevel(NORTH_PATH), 5, { rotatesWithRail: true }),
    ]).toEqual([matchPoint(0, 1), matchPoint(1, 0)]);
  });

  it('eases zoom, pan and rotate events, and ignores rotation with reducedMotion', () => {
    const createLevelWithEvent = (event) => createLevel([], [{ beat: 2, length: 4, ...event }]);
    expect(getProjectedPoint(createLevelWithEvent({ type: 'zoom', scale: 2 }), 5)).toEqual(matchPoint(1.5, 0));
    expect(getProjectedPoint(createLevelWithEvent({ type: 'pan', offset: [0, 1] }), 4)).toEqual(matchPoint(0, -0.5));
    expect(getProjectedPoint(createLevelWithEvent({ type: 'rotate', degrees: 180 }), 5)).toEqual(matchPoint(0, 1));
    expect(
      getProjectedPoint(createLevelWithEvent({ type: 'rotate', degrees: 180 }), 5, { reducedMotion: true }),
    ).toEqual(matchPoint(1, 0));
  });
});
