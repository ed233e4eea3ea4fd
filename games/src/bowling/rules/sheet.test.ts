import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FULL_RACK, isSplit, mirrorPin } from '../rack.ts';
import { buildSheet, getStrikeStreaks } from './sheet.ts';

/**
 * Builds a sheet from pin `counts`, removing the highest-numbered pins first. Each count is clamped to the pins
 * standing.
 */
function buildSheetFromCounts(counts, frameCount = 10) {
  const balls = [];
  for (const count of counts) {
    const { standing, framesDone } = buildSheet(balls, frameCount);
    const pins = Math.min(count, standing.length);
    if (framesDone < frameCount) balls.push({ pins, pinsLeft: standing.slice(0, standing.length - pins) });
  }
  return { ...buildSheet(balls, frameCount), balls };
}

const repeatCounts = (repeatCount, ...counts) => Array.from({ length: repeatCount }, () => counts).flat();
const getTotals = ({ frames }) => frames.map(({ total }) => total);
const getMarkKinds = ({ marks }) => marks.map(({ kind }) => kind);

describe('buildSheet', () => {
  it.each([
    [300, repeatCounts(12, 10)],
    [150, repeatCounts(21, 5)],
    [90, repeatCounts(10, 9, 0)],
    [0, repeatCounts(20, 0)],
  ])('scores a full game as %i', (expectedScore, counts) => {
    expect(buildSheetFromCounts(counts)).toMatchObject({ score: expectedScore, framesDone: 10 });
    expect(buildSheetFromCounts(counts.slice(1)).framesDone).toBe(9);
  });

  it('computes the running totals of a mixed game', () => {
    const sheet = buildSheetFromCounts([10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1]);
    expect(getTotals(sheet)).toEqual([20, 39, 48, 66, 74, 84, 90, 120, 148, 167]);
  });

  it('leaves a total null until its bonus is known, and includes partial bonuses in score', () => {
    expect(getTotals(buildSheetFromCounts([10, 10]))).toEqual([null, null]);
    expect(buildSheetFromCounts([10, 10]).score).toBe(30);
    expect(getTotals(buildSheetFromCounts([10, 10, 4]))).toEqual([24, null, null]);
  });

  it('marks ten pins on the second ball as a spare', () => {
    expect(getMarkKinds(buildSheetFromCounts([0, 10]).frames[0])).toEqual(['count', 'spare']);
    expect(getMarkKinds(buildSheetFromCounts([10, 0, 10], 1).frames[0])).toEqual(['strike', 'count', 'spare']);
  });

  it('resets the rack in the last frame only when all pins are down', () => {
    expect(buildSheetFromCounts([10], 1).standing).toEqual(FULL_RACK);
    expect(buildSheetFromCounts([6, 4], 1).standing).toEqual(FULL_RACK);
    expect(buildSheetFromCounts([10, 7], 1).standing).toEqual([1, 2, 3]);
    expect(buildSheetFromCounts([6, 3], 1).framesDone).toBe(1);
  });

  it('gives the bonus balls to frame 3 when frameCount is 3', () => {
    expect(buildSheetFromCounts(repeatCounts(5, 10), 3)).toMatchObject({ score: 90, framesDone: 3 });
  });

  it('counts consecutive strikes', () => {
    expect(getStrikeStreaks(buildSheetFromCounts([10, 10, 9, 1, 10]))).toEqual([1, 2, 0, 0, 1]);
  });

  it('ends every game in 11 to 21 balls, with the last total equal to score', async () => {
    const counts = fc.array(fc.integer({ min: 0, max: 14 }), { minLength: 21, maxLength: 21 });
    const property = fc.property(counts, (pinCounts) => {
      const sheet = buildSheetFromCounts(pinCounts);
      return sheet.framesDone === 10 && sheet.balls.length >= 11 && getTotals(sheet)[9] === sheet.score;
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('isSplit', () => {
  const parseLeaves = (text) => text.split(' ').map((leave) => leave.split('-').map(Number));

  it.each(parseLeaves('7-10 3-10 5-6 8-10 5-7 4-6-7-10 9-10').map((leave) => [leave]))(
    'returns true for %j and its mirror image',
    (leave) => {
      expect([isSplit(leave), isSplit(leave.map(mirrorPin))]).toEqual([true, true]);
    },
  );

  it.each(parseLeaves('7 1-7-10 2-8 6-10 2-4-5 3-6-10').map((leave) => [leave]))(
    'returns false for %j and its mirror image',
    (leave) => {
      expect([isSplit(leave), isSplit(leave.map(mirrorPin))]).toEqual([false, false]);
    },
  );

  it('marks a split only on the first ball of a frame', () => {
    const pinsLeft = [7, 10];
    const sheet = buildSheet(
      [
        { pins: 8, pinsLeft },
        { pins: 0, pinsLeft },
      ],
      10,
    );
    expect(getMarkKinds(sheet.frames[0])).toEqual(['split', 'count']);
  });
});
