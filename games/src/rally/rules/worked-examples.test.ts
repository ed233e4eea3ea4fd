import { describe, expect, test } from 'vitest';
import { createPhoneMatch } from '../match.fixture.ts';
import { getInitialLevelStep } from '../options.ts';
import { createTeamHarness, expandScript, parseToken } from './script.fixture.ts';
import { computePace, computeShrunkWindowMs } from './timing.ts';

const getWindowMs = ({ team }) =>
  computeShrunkWindowMs(computePace({}, getInitialLevelStep({ level: 'medium' }), true), team.getShrinkMs(0));

function expectExample(harness, script, expectedChanges, [score, multiplier, lives]) {
  expect(harness.playScript(script)).toEqual(expandScript(expectedChanges).map(Number));
  expect([harness.scorer.score, harness.getMultiplier(), harness.scorer.lives]).toEqual([score, multiplier, lives]);
}

const BASE_EXAMPLES = [
  [1, {}, 'S4 0 1 2 0 3 6', '1 1 1 4 3 1 7', [18, 1, 3], 0],
  [2, {}, 'S4 0 1 2 3 4 5 6 7 8 4', '1 1 1 4 1 1 4 1 1 4 3', [22, 1.1, 4], 1],
  [3, {}, 'S4 1 2 3 6 0', '1(x5) 12', [17, 1, 3], 0],
  [4, {}, 'S4 0 2 6 8 4', '1(x5) 23', [28, 1, 4], 1],
  [5, { tier: 2 }, 'S4 4(x19) 3 X S4 5', '6(x9) 7(x12) 0 6 16', [160, 1, 2], 2],
  [6, { players: 2 }, 'S4 0 0 2 2 6 6 8 8 4 4 X S4', '1(x9) 25 25 0 3', [62, 1, 3], 1],
];

describe.each(BASE_EXAMPLES)('example %i', (_number, harnessOptions, script, expectedChanges, expectedTotals, tier) => {
  test('gives the expected totals through Scorer', () => {
    const harness = createTeamHarness(harnessOptions);
    expectExample(harness, script, expectedChanges, expectedTotals);
    expect(harness.getBoard().tier).toBe(tier);
  });

  test('gives the expected totals through swings in a match', () => {
    const match = createPhoneMatch({ seats: harnessOptions.players ? [0, 1] : [0], level: 'medium' });
    const { scorer } = match.state.mode;
    scorer.grids.get(0).tier = scorer.bestTier = harnessOptions.tier ?? 0;
    for (const { serve, shot } of expandScript(script).map(parseToken)) {
      if (!shot) match.waitForMiss();
      else if (serve) match.serve(shot);
      else match.returnBall(shot);
    }
    expect(match.snapshot.team).toMatchObject({ score: expectedTotals[0], lives: expectedTotals[2] });
  });
});

test('example 2 leaves a 750 ms window, and example 3 upgrades two free cells', () => {
  const [secondHarness, thirdHarness] = [createTeamHarness(), createTeamHarness()];
  secondHarness.playScript(BASE_EXAMPLES[1][2]);
  thirdHarness.playScript(BASE_EXAMPLES[2][2]);
  expect(getWindowMs(secondHarness)).toBe(750);
  expect(thirdHarness.getBoard().cells.filter((cell) => cell.upgraded)).toHaveLength(7);
});

test('example 7: endless spin persists after a miss but not after a mine', () => {
  const harness = createTeamHarness({ tier: 3, spin: true, squares: { 0: 'mine' } });
  expectExample(harness, 'S4:T 4:T 4:B 4:L 4:R 4:BR 4 X S4 0 S4', '10 11 11 12 13 14 15 0 15 0 10', [111, 1, 1]);
});

test('example 8: the spin bonus expires at exactly 15 s', () => {
  const harness = createTeamHarness({ tier: 3, spin: true });
  expect(harness.playScript('S4:T 4')).toEqual([10, 11]);
  harness.advanceTime(13_000);
  expectExample(harness, '4 4:B 4', '10 10 11', [52, 1.1, 3]);
});

test('example 9: a golden square triples points until its row is cleared', () => {
  expectExample(createTeamHarness({ tier: 1, squares: { 4: 'golden' } }), 'S4 4 4 3 5 4', '3 9 9 3 9 7', [40, 1.1, 3]);
});

test('example 10: an X clear through a golden square adds 0.5', () => {
  const harness = createTeamHarness({ tier: 1, squares: { 4: 'golden' } });
  expectExample(harness, 'S4 0 2 6 8 4 1', '3(x5) 45 9', [69, 1.5, 4]);
  expect(harness.getBoard().tier).toBe(2);
});

test('example 11: a banana does not affect a serve, and the score is clamped at 0', () => {
  const harness = createTeamHarness({ tier: 2, squares: { 1: 'banana' } });
  harness.scorer.squares.goldenTenths = 3;
  expectExample(harness, 'S1 1 0 2 1 3 4 5 1!', '8 -8 7 19 -20 7 7 18 -20', [18, 1, 2]);
});

test('example 12: a shield is earned, then consumed', () => {
  const harness = createTeamHarness({ tier: 1, squares: { 4: 'mine' } });
  expectExample(harness, 'S4 0 1 2 6 7 8 0 3 6 2 5 8 4! 4!', '3 3 3 9 3 3 9 6 3 18 7 3 18 7 0', [95, 1, 3]);
  expect([harness.getBoard().tier, harness.getEvents('shield-earned').length, harness.getBoard().shield]).toEqual([
    2,
    1,
    false,
  ]);
});

test('example 13: nine copies add a life, and the rank persists after a miss', () => {
  const harness = createTeamHarness({ players: 2, copyCat: true });
  expectExample(harness, 'S0 0 1 1 3 3 5 5 7 7 8 8 2 2 0 0 1 1 X S4', '1(x12) 9 16 1 4 2 5 0 2', [51, 1.5, 3]);
});

test('example 14: a solo run breaks at rank 2', () => {
  const harness = createTeamHarness({ tier: 3, copyCat: true });
  harness.scorer.copyCat.targets = [0, 1, 3, 5, 7, 8, 2, 6, 4];
  expectExample(harness, 'S4 0 1 3 5 7 8 4 4', '10(x6) 11 113 18', [202, 1.2, 4]);
  expect([harness.getEvents('lines-cleared')[0].lines.length, harness.getBoard().tier]).toEqual([3, 4]);
});

test('example 15: the fifth distinct shot restores power and widens the window', () => {
  const harness = createTeamHarness({ tier: 2, powerOutage: true });
  expect(harness.playScript('S4 4(x10) 0 1 0 0 1 3 2')).toEqual(expandScript('6(x9) 7(x8) 18').map(Number));
  expect([harness.getBoard().outage, getWindowMs(harness)]).toEqual([[0, 1, 3, 2], 700]);
  expectExample(harness, '4', '7', [135, 1.1, 3]);
  expect([harness.getBoard().outage, getWindowMs(harness)]).toEqual([null, 750]);
});

test('example 16: the maximum multiplier is 3.0', () => {
  const harness = createTeamHarness({ tier: 4, spin: true, copyCat: true, specialSquares: true });
  harness.playScript('S4:T 4:B 4:L 4:R 4:BR');
  Object.assign(harness.scorer, { score: 0 });
  harness.scorer.momentum.shots = 49;
  harness.scorer.copyCat.rank = harness.scorer.squares.goldenTenths = 5;
  expectExample(harness, '4', '45', [45, 3, 3]);
});
