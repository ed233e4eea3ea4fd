import { createRandom } from '@swingcast/sdk/engine';
import { describe, expect, test } from 'vitest';
import { getInitialLevelStep } from '../../options.ts';
import { createTeamHarness } from '../script.fixture.ts';
import { computePace, computeShrunkWindowMs } from '../timing.ts';
import { generateSquares } from './special-squares.ts';

const runScript = (harnessOptions, script) => {
  const harness = createTeamHarness(harnessOptions);
  harness.playScript(script);
  return harness;
};
const buildCopyScript = (cells) => `S${cells.flatMap((cell) => [cell, cell]).join(' ')}`;

test('momentum adds 0.1 per ten shots, is capped at 1.5 and resets on a miss', () => {
  const getMultiplierAfter = (script) => runScript({}, script).getMultiplier();
  expect(['S4 4(x8)', 'S4 4(x9)', 'S4 4(x49)', 'S4 4(x80)', 'S4 4(x20) X'].map(getMultiplierAfter)).toEqual([
    1, 1.1, 1.5, 1.5, 1,
  ]);
});

describe('SpinBonus', () => {
  test.each([
    ['S4:T', { types: 1, leftMs: 15_000 }],
    ['S4:T 4:T(x9)', { types: 1, leftMs: 141_000 }],
    ['S4:T 4:B', { types: 2, leftMs: 29_000 }],
    ['S4:T 4:B 4:R 4:L 4:BR', { types: 5, leftMs: null }],
  ])('sets the type count and timer for script %s', (script, spin) => {
    const harness = runScript({ spin: true }, script);
    expect([harness.getBoard().spin, harness.scorer.spin.getBonusTenths(0)]).toEqual([spin, spin.types]);
  });

  test('applies to the hitter only, and a miss clears it for all players', () => {
    const harness = runScript({ players: 2, spin: true }, 'S4:T 4 4:B');
    expect([harness.getBoard(0).tenths, harness.getBoard(1).tenths]).toEqual([12, 10]);
    harness.playScript('X');
    expect(harness.getBoard(0).spin).toBeNull();
  });
});

describe('CopyCat', () => {
  const coopOptions = { players: 2, copyCat: true };

  test.each([
    [[0, 1, 3, 0], 0],
    [[0, 1, 0, 1, 0, 1], 0],
    [[0, 1, 3, 0, 1], 1],
    [[0, 1, 3, 5, 0, 1], 2],
    [[0, 1, 3, 5, 7, 0, 1], 3],
    [[0, 1, 3, 5, 7, 8, 0, 1], 4],
    [[0, 1, 3, 5, 7, 8, 2, 0, 1], 5],
    [[0, 1, 3, 0, 1, 3, 0, 1, 3], 1],
  ])('copying %j gives rank %i', (cells, rank) => {
    expect(runScript(coopOptions, buildCopyScript(cells)).scorer.copyCat.rank).toBe(rank);
  });

  test('a copy must match the cell but not the spin', () => {
    const countCopies = (script) => runScript(coopOptions, script).getEvents('shot-copied').length;
    expect(['S0:T 0', 'S0 1', 'S0 3'].map(countCopies)).toEqual([1, 0, 0]);
  });

  test('every nine copies add a life regardless of variety, and each rank is awarded once', () => {
    const singleCellHarness = runScript(coopOptions, 'S4 4(x35)');
    expect([singleCellHarness.scorer.lives, singleCellHarness.scorer.copyCat.rank]).toEqual([5, 0]);
    const repeatedRunHarness = runScript(
      coopOptions,
      `${buildCopyScript([0, 1, 3, 0, 1])} X ${buildCopyScript([0, 1, 3, 0, 1])}`,
    );
    expect(repeatedRunHarness.getEvents('copy-rank-reached')).toHaveLength(1);
  });

  test('the server is the leader, the next seat is the follower, and other seats have no effect', () => {
    const harness = runScript({ ...coopOptions, players: 3 }, 'S0 X S1 1 8 2 2 7');
    expect(harness.scorer.copyCat.createSnapshot()).toMatchObject({ leader: 1, follower: 2, copied: [1, 2] });
  });

  test('a solo sequence starts after 10 to 20 returns and contains every safe cell', () => {
    const returnCounts = new Set();
    for (let seed = 0; seed < 150; seed += 1) {
      const harness = runScript({ copyCat: true, seed, tier: 1, squares: { 8: 'mine' } }, 'S4');
      let returnCount = 0;
      for (; harness.getEvents('sequence-began').length === 0; returnCount += 1) harness.playScript('4');
      returnCounts.add(returnCount);
      expect(harness.scorer.copyCat.targets).toHaveLength(9);
      expect(new Set(harness.scorer.copyCat.targets)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7]));
    }
    expect([...returnCounts].sort((a, b) => a - b)).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
  });

  test.each([
    ['0 1 3 5 7 8 2 6 4', 'copy-run-completed'],
    ['0 1 8', 'copy-run-broke'],
    ['0 1 3!', 'copy-run-broke'],
  ])('a solo sequence played as %s emits %s', (script, type) => {
    const harness = createTeamHarness({ copyCat: true });
    harness.scorer.copyCat.targets = [0, 1, 3, 5, 7, 8, 2, 6, 4];
    harness.playScript(`S4 ${script}`);
    expect([harness.getEvents(type).length, harness.scorer.copyCat.targets]).toEqual([1, []]);
  });

  test('replaces a target that becomes a penalty cell', () => {
    let penaltyCount = 0;
    for (let seed = 0; seed < 40; seed += 1) {
      const { scorer, playScript } = createTeamHarness({
        copyCat: true,
        specialSquares: true,
        spawnsSquares: true,
        seed,
      });
      scorer.copyCat.targets = [0, 2, 6, 8, 4, 1, 3, 5, 7];
      playScript('S4 0 2 6 8 4');
      penaltyCount += scorer.getPenaltyCells(0).length;
      expect(scorer.copyCat.targets.filter((cell) => !scorer.getPenaltyCells(0).includes(cell))).toHaveLength(4);
    }
    expect(penaltyCount).toBeGreaterThan(10);
  });
});

describe('SpecialSquares', () => {
  test('spawns squares with the configured probabilities and positions', () => {
    const random = createRandom(5);
    const samples = Array.from({ length: 60_000 }, () => [...generateSquares(random)]);
    const filterSamples = (kinds) => samples.filter((sample) => sample.map(([, square]) => square).join() === kinds);
    const expectedProbabilities = { '': 0.4, golden: 0.2, banana: 0.2, mine: 0.1, 'mine,banana': 0.1 };
    for (const [kinds, fraction] of Object.entries(expectedProbabilities))
      expect(filterSamples(kinds).length / samples.length).toBeCloseTo(fraction, 2);
    const goldenCells = filterSamples('golden').map(([[cell]]) => cell);
    for (let cell = 0; cell < 9; cell += 1) {
      const fraction = goldenCells.filter((goldenCell) => goldenCell === cell).length / goldenCells.length;
      expect(Math.abs(fraction - (cell === 4 ? 0.33 : 0.67 / 8))).toBeLessThan(0.012);
    }
    const misalignedSamples = filterSamples('mine,banana').filter(
      ([[a], [b]]) => a % 3 !== b % 3 && Math.floor(a / 3) !== Math.floor(b / 3),
    );
    expect(misalignedSamples).toEqual([]);
  });

  test.each([
    ['3 5 4', 1],
    ['3 5 1 7 4', 3],
    ['3 5 1 7 0 8 4', 5],
    ['0 1 2', 0],
  ])('golden lines cleared by %s give %i tenths', (script, tenths) => {
    const harness = runScript({ tier: 1, squares: { 4: 'golden' } }, `S4 ${script}`);
    expect([harness.scorer.squares.getBonusTenths(), harness.getBoard().cells[4].square]).toEqual([
      tenths,
      tenths ? null : 'golden',
    ]);
  });

  test('caps the golden bonus at 0.5, and gives none for an X that misses the square', () => {
    const harness = createTeamHarness({ tier: 1, squares: { 4: 'golden' } });
    harness.scorer.squares.goldenTenths = 4;
    harness.playScript('S4 3 5 1 7 4');
    expect(harness.scorer.squares.getBonusTenths()).toBe(5);
    expect(runScript({ tier: 1, squares: { 1: 'golden' } }, 'S4 0 2 6 8 4').scorer.squares.getBonusTenths()).toBe(0);
  });

  test.each(['4', '4!'])('a mine hit as %s costs one life, marks no cell and leaves the mine in place', (token) => {
    const harness = runScript({ tier: 1, squares: { 4: 'mine' } }, `S4 ${token}`);
    expect([harness.scorer.score, harness.scorer.lives, harness.getEvents('mine-exploded').length]).toEqual([3, 2, 1]);
    expect(harness.getBoard().cells[4]).toMatchObject({ square: 'mine', marked: false });
  });
});

describe('Shield', () => {
  const PERIMETER_SCRIPT = '0 1 2 6 7 8 0 3 6 2 5 8';
  const createShieldedHarness = (squares) => {
    const harness = runScript({ tier: 1, squares: { 4: 'mine' } }, `S4 ${PERIMETER_SCRIPT}`);
    for (const [cell, square] of Object.entries(squares))
      harness.scorer.squares.squares.get(0).set(Number(cell), square);
    return harness;
  };

  test.each([
    ['banana', 'S4', true],
    ['banana', 'S4 4! S4', false],
    ['mine', 'S4 4 S4', false],
    ['mine', 'S4 0! S4', true],
  ])('with a %s and opening %s, earned is %s', (square, opening, isEarned) => {
    expect(runScript({ tier: 1, squares: { 4: square } }, `${opening} ${PERIMETER_SCRIPT}`).getBoard().shield).toBe(
      isEarned,
    );
  });

  test('requires a penalty square on the grid, and does not stack', () => {
    expect(runScript({ tier: 1, squares: { 1: 'golden' } }, 'S4 0 2 6 8 4').getBoard().shield).toBe(false);
    const harness = createShieldedHarness({ 4: 'mine' });
    harness.playScript(`${PERIMETER_SCRIPT} 4! 4!`);
    expect(harness.getEvents('life-lost')).toHaveLength(1);
  });

  test('scores a mistimed mine hit as a normal cell, and disqualifies the next shield', () => {
    const harness = createShieldedHarness({ 4: 'mine' });
    expect(harness.playScript('4!')).toEqual([7]);
    harness.playScript('0 2 6 8 1 7 3 5 0 1 2 6 7 8 0 3 6 2 5 8');
    expect([harness.getEvents('life-lost'), harness.getEvents('shield-earned').length]).toEqual([[], 1]);
    expect(harness.getBoard().tier).toBeGreaterThan(2);
  });

  test('does not cover a banana or a no-swing miss', () => {
    const harness = createShieldedHarness({ 4: 'banana' });
    expect(harness.playScript('4 X')).toEqual([-20, 0]);
    expect([harness.getBoard().shield, harness.getEvents('life-lost').length]).toEqual([true, 1]);
  });
});

describe('CopyCat during a power outage', () => {
  const harnessOptions = { copyCat: true, powerOutage: true };

  test('hides and suspends a solo sequence until power is restored', () => {
    const harness = runScript(harnessOptions, 'S4 4(x9)');
    harness.scorer.copyCat.targets = [4, 8, 8, 2];
    harness.playScript('4 0 1 3 5');
    expect(harness.team.getStanding().team.copyCat).toMatchObject({ copied: [4], target: null });
    harness.playScript('7 8');
    expect(harness.team.getStanding().team.copyCat).toMatchObject({ copied: [4, 8], target: 8 });
    expect(harness.getEvents('copy-run-broke')).toEqual([]);
  });

  test("does not break the follower's run during recovery shots", () => {
    const harness = runScript({ ...harnessOptions, players: 2 }, 'S4 4(x19) 4 0 4 1 4 3 4 5 4 7 2 2');
    expect([harness.getEvents('power-restored').length, harness.getEvents('copy-run-broke')]).toEqual([1, []]);
    expect(harness.team.getStanding().team.copyCat.copied).toEqual([4, 2]);
  });
});

describe('PowerOutage', () => {
  const harnessOptions = { powerOutage: true };

  test('warns from the seventh return on a cell, consecutive or not, and ignores serves', () => {
    const getHitsUntilOutage = (script) => runScript(harnessOptions, script).getBoard().cells[4].hitsUntilOutage;
    expect(['S4 4(x6)', 'S4 4(x7)', 'S4 4(x4) 0 4(x4)', 'S4 4(x9)', 'S4 4(x9) X'].map(getHitsUntilOutage)).toEqual([
      null,
      3,
      2,
      1,
      null,
    ]);
  });

  test('counts hits per player and across tiers', () => {
    expect(runScript(harnessOptions, 'S4 4(x4) 0 8 2 6 4 0 8 4(x5)').getBoard().outage).toEqual([]);
    const harness = runScript({ ...harnessOptions, players: 2 }, `S4 ${'4 0 '.repeat(9)}4`);
    expect([harness.getBoard(0).outage, harness.getBoard(1).outage]).toEqual([null, []]);
  });

  test('ends with no reward on a miss', () => {
    expect(runScript(harnessOptions, 'S4 4(x10) 0 1 X').getBoard()).toMatchObject({ outage: null, recoveryCount: 0 });
  });

  test('accumulates rewards across misses, capped at the base window', () => {
    const { team, scorer } = runScript(harnessOptions, 'S4 4(x10) 0 1 3 5 7 X S4 8(x10) 0 1 3 5 7');
    const getWindowMsAtTier = (bestTier) => {
      scorer.bestTier = bestTier;
      return computeShrunkWindowMs(
        computePace({}, getInitialLevelStep({ level: 'medium' }), true),
        team.getShrinkMs(0),
      );
    };
    expect([0, 1, 2, 3, 4].map(getWindowMsAtTier)).toEqual([800, 800, 800, 750, 700]);
  });
});
