import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHART_FORMAT, DIRECTIONS, type Point, readChart } from '../chart/index.ts';
import { generateRail, type Rail } from './generate-rail.ts';

const createSection = (beatCount: number, loudness: number) =>
  Array.from({ length: beatCount }, (_, beat) => ({ bass: beat % 2, treble: beat % 3, loudness }));
const song = {
  beats: [...createSection(32, 1), ...createSection(32, 3), ...createSection(32, 1)],
  boundaries: [32, 64],
  seed: 1,
};

const getPoints = ({ path }: Rail): Point[] => [
  [0, 0],
  ...path.flatMap((segment) => (segment.type === 'spline' ? segment.points : 'to' in segment ? [segment.to] : [])),
];
const getHeadings = (points: Point[]) =>
  points.slice(1).map(([x, y], beat) => (Math.atan2(y - points[beat][1], x - points[beat][0]) * 180) / Math.PI);
const getAngleBetween = (a: number, b: number) => Math.abs(((a - b + 900) % 360) - 180);
const sumTurnDegrees = (rail: Rail, from: number, to: number) =>
  Array.from({ length: to - from }, (_, beat) => Math.abs(rail.getTurnAt(from + beat))).reduce((a, b) => a + b);

const energyArbitrary = fc.double({ min: -60, max: 60, noNaN: true });
const railOptionsArbitrary = fc.record({
  beats: fc.array(fc.record({ bass: energyArbitrary, treble: energyArbitrary, loudness: energyArbitrary }), {
    maxLength: 200,
    size: 'max',
  }),
  boundaries: fc.array(fc.integer({ min: -10, max: 210 }), { maxLength: 20, size: 'max' }),
  seed: fc.nat(),
});
const assertForAllRails = (check: (rail: Rail, beatCount: number) => void) =>
  fc.assert(
    fc.property(railOptionsArbitrary, (railOptions) => {
      check(generateRail(railOptions), railOptions.beats.length);
    }),
    { seed: 7, numRuns: 150 },
  );

describe('generateRail', () => {
  it('uses splines in quiet sections and sharper line segments in loud sections', () => {
    const rail = generateRail(song);
    expect(sumTurnDegrees(rail, 33, 59)).toBeGreaterThan(2 * sumTurnDegrees(rail, 1, 27));
    expect(rail.path[0]).toMatchObject({ type: 'spline', endBeat: 32 });
    expect(rail.path[1]).toMatchObject({ type: 'line', endBeat: 33 });
  });

  it('adds a sweep, a zoom event and a colour event at each boundary', () => {
    const rail = generateRail(song);
    for (const beat of song.boundaries) {
      expect(sumTurnDegrees(rail, beat - 3, beat)).toBeGreaterThanOrEqual(120);
      expect(rail.events).toContainEqual(expect.objectContaining({ type: 'zoom', beat: beat - 4 }));
      expect(rail.events).toContainEqual(expect.objectContaining({ type: 'colour', beat }));
    }
  });

  it('increases the heading with treble and decreases it with bass', () => {
    const getHeadingWithBeat = (overrides: object) =>
      getHeadings(
        getPoints(generateRail({ ...song, beats: song.beats.with(5, { ...song.beats[5], ...overrides }) })),
      )[5];
    expect(getHeadingWithBeat({ treble: 3, bass: 0 })).toBeGreaterThan(getHeadingWithBeat({ treble: 0, bass: 3 }) + 10);
  });

  it('is deterministic for a seed and differs between seeds', () => {
    expect(generateRail(song).path).toEqual(generateRail(song).path);
    expect(generateRail({ ...song, seed: 2 }).path).not.toEqual(generateRail(song).path);
  });

  it('has one point per beat and turns of at most 120°, consistent with getTurnAt and getDirectionAt', async () => {
    await assertForAllRails((rail, beatCount) => {
      const headings = getHeadings(getPoints(rail));
      const turns = headings.map((degrees, beat) => getAngleBetween(degrees, headings[beat - 1] ?? degrees));
      expect(headings).toHaveLength(beatCount);
      expect(Math.max(...turns)).toBeLessThan(120.3);
      expect(turns.every((turn, beat) => Math.abs(turn - Math.abs(rail.getTurnAt(beat))) < 0.3)).toBe(true);
      const directionErrors = headings.map((degrees, beat) =>
        getAngleBetween(degrees, 45 * DIRECTIONS.indexOf(rail.getDirectionAt(beat))),
      );
      expect(Math.max(...directionErrors)).toBeLessThan(22.7);
    });
  });

  it('stays more than 0.7 units from its points of the previous 16 beats', async () => {
    await assertForAllRails((rail) => {
      const distances = getPoints(rail).flatMap(([x, y], beat, points) =>
        points.slice(beat + 2, beat + 17).map(([laterX, laterY]) => Math.hypot(laterX - x, laterY - y)),
      );
      expect(Math.min(...distances)).toBeGreaterThan(0.7);
    });
  });

  it('produces a valid chart, even for zero or non-finite loudness', async () => {
    const readValidatedPath = ({ path, events }: Rail) =>
      readChart({
        format: CHART_FORMAT,
        version: 1,
        title: 'Rail',
        durationMs: 1000,
        timing: { beatZeroMs: 0, tempos: [{ beat: 0, bpm: 120 }] },
        levels: { easy: { notes: [{ type: 'tap', beat: 0 }], path, events } },
      }).levels.easy?.path;
    await assertForAllRails((rail) => expect(readValidatedPath(rail)).toEqual(rail.path));
    for (const loudness of [0, NaN, -Infinity]) {
      expect(readValidatedPath(generateRail({ ...song, beats: createSection(96, loudness) }))).not.toHaveLength(0);
    }
  });
});
