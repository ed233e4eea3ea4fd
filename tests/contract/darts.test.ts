// Tests Darts against the package's exported `swingcast/sdk`.
import { join } from 'node:path';
import { findIndeterminism } from '@swingcast/cli/check/determinism';
import { getContractRules } from '@swingcast/cli/contract';
import { openGameDirectory } from '@swingcast/cli/external/game-directory';
import { createBotPlayer, Match, prepareSetup, runToCompletion } from '@swingcast/sdk/engine';
import { describe, expect, test } from 'vitest';
import darts from '../../examples/darts/index.ts';
import { getBedAt, getBedCentre, NUMBERS, toPointer } from '../../examples/darts/rules/board.ts';
import { getRemainingAfter, suggestBed } from '../../examples/darts/rules/scoring.ts';
import { ROOT } from './game-directory.fixture.ts';

const createSingle = (number) => ({ number, multiplier: 1 });
const createDouble = (number) => ({ number, multiplier: 2 });
const createTreble = (number) => ({ number, multiplier: 3 });
const OFF_BOARD_AIM = { x: 0.9, y: 0.9 };

async function startMatch(options, { count = 1, control = 'motion', skill = 0.5, seed = 1 } = {}) {
  const players = Array.from({ length: count }, (_, seat) => ({ ...createBotPlayer(seat, skill), control }));
  const match = new Match(darts, await prepareSetup(darts, { players, options }), seed).startBots();
  match.advanceTo(1300);
  return match;
}

function sendThrow(match, seat, target, { atMs = match.nowMs, ...overrides } = {}) {
  const aim = 'number' in target ? toPointer(getBedCentre(target)) : target;
  const gesture = { type: 'throw', widget: 'throw', speed: 4, directionDeg: 0, elevationDeg: 0, twistDeg: 0, aim };
  match.input(seat, { ...gesture, ...overrides }, atMs);
}

function throwTurn(match, seat, ...targets) {
  for (const target of targets) {
    sendThrow(match, seat, target);
    match.advanceTo(match.nowMs + 600);
  }
  match.advanceTo(match.nowMs + 1800);
}

test.each(getContractRules('party game').map((rule) => [rule.title, rule]))('Darts %s', async (_title, { check }) => {
  await expect(check({ meta: darts.meta, load: async () => darts })).resolves.toBeUndefined();
});

test('Darts imports only the public SDK and has deterministic rules', async () => {
  expect(await findIndeterminism(openGameDirectory(join(ROOT, 'examples/darts')))).toEqual([]);
});

describe('getBedAt', () => {
  test('returns 20 at the top, 6 on the right, 3 at the bottom and 11 on the left', () => {
    const getNumberAt = (x, y) => getBedAt({ x, y }).number;
    expect([getNumberAt(0, 0.8), getNumberAt(0.8, 0), getNumberAt(0, -0.8), getNumberAt(-0.8, 0)]).toEqual([
      20, 6, 3, 11,
    ]);
    expect([getBedAt({ x: 0, y: 0 }), getBedAt({ x: 0.1, y: 0 }), getBedAt(OFF_BOARD_AIM)]).toEqual([
      createDouble(25),
      createSingle(25),
      createSingle(0),
    ]);
  });

  test('maps the centre of every bed back to that bed', () => {
    const beds = NUMBERS.flatMap((number) => [createSingle(number), createDouble(number), createTreble(number)]);
    expect(beds.map((bed) => getBedAt(getBedCentre(bed)))).toEqual(beds);
  });
});

test.each([false, true])('suggestBed finishes every countdown within 10 darts, with doubleOut %s', (doubleOut) => {
  const mode = { kind: 'countdown', startScore: 501, doubleOut };
  for (let startScore = 2; startScore <= 501; startScore += 1) {
    let remaining = startScore;
    for (let dart = 0; dart < 10 && remaining; dart += 1)
      remaining = getRemainingAfter(mode, remaining, suggestBed(mode, remaining));
    expect(remaining, `from ${startScore}`).toBe(0);
  }
});

test('with doubleOut, leaving 1 or finishing on a single is a bust, and the bullseye finishes', () => {
  const mode = { kind: 'countdown', startScore: 501, doubleOut: true };
  const remainingValues = [
    getRemainingAfter(mode, 21, createSingle(20)),
    getRemainingAfter(mode, 20, createSingle(20)),
    getRemainingAfter(mode, 50, createDouble(25)),
  ];
  expect(remainingValues).toEqual([null, null, 0]);
});

test('Around the Clock counts only the next number, and a jump never skips the bull', () => {
  const mode = { kind: 'clock', jumps: true };
  expect([getRemainingAfter(mode, 21, createSingle(2)), getRemainingAfter(mode, 21, createTreble(1))]).toEqual([
    21, 18,
  ]);
  expect([getRemainingAfter(mode, 2, createTreble(20)), getRemainingAfter(mode, 1, createSingle(25))]).toEqual([1, 0]);
  expect(getRemainingAfter({ ...mode, jumps: false }, 21, createTreble(1))).toBe(20);
});

test("a bust restores the turn's starting score and counts all three darts", async () => {
  const match = await startMatch({ mode: '101' });
  throwTurn(match, 0, createTreble(20), createTreble(20));
  expect(match.snapshot.throwers[0]).toMatchObject({ remaining: 101, dartCount: 3, bestTurnScore: 0 });
  expect(match.log.at(-1).line).toBe('Bolt went bust');
});

test('completes the round, ranks finishers by dart count and sets noRecord for non-finishers', async () => {
  const match = await startMatch({ mode: '101' }, { count: 3 });
  throwTurn(match, 0, createDouble(25), createDouble(25), createSingle(1));
  throwTurn(match, 1, createTreble(17), createDouble(25));
  throwTurn(match, 2, createSingle(20), OFF_BOARD_AIM, OFF_BOARD_AIM);
  match.advanceTo(match.nowMs + 3000);
  expect(match.outcome).toMatchObject({
    headline: 'Pixel wins in 2 darts',
    categoryId: '101',
    lowerIsBetter: true,
    results: [
      { rank: 2, score: 3, earned: ['bullseye', 'big-turn'] },
      { rank: 1, score: 2 },
      { rank: 3, score: 81, noRecord: true, earned: [] },
    ],
  });
});

test('ignores out-of-turn and duplicate throws, but scores two throws delayed by a stall', async () => {
  const match = await startMatch({}, { count: 2 });
  match.advanceTo(5000);
  sendThrow(match, 1, createSingle(20));
  for (const atMs of [3300, 3400, 4200]) sendThrow(match, 0, createSingle(20), { atMs });
  match.advanceTo(6000);
  expect(match.snapshot.throwers.map(({ remaining }) => remaining)).toEqual([461, 501]);
});

test('scores a late-arriving throw with a valid timestamp, and times out a dart once the watermark passes its deadline', async () => {
  const match = await startMatch({ seconds: 10 });
  match.advanceTo(12_500);
  sendThrow(match, 0, createSingle(20), { atMs: 11_000 });
  match.advanceTo(40_000);
  match.advanceWatermark(0, 40_000);
  match.tick();
  expect(match.log.map(({ line }) => line)).toEqual(['Bolt hit 20', 'Bolt ran out of time']);
});

test.each([
  [{ speed: 1 }, 'soft'],
  [{ speed: 12 }, 'hard'],
  [{ directionDeg: -30 }, 'left'],
  [{ speed: 3, directionDeg: 8 }, null],
])('a throw with %o has throwError %s', async (overrides, expectedError) => {
  const match = await startMatch({});
  sendThrow(match, 0, createDouble(25), overrides);
  expect(match.snapshot.turn.flight.throwError).toBe(expectedError);
  match.advanceTo(match.nowMs + 600);
  expect(match.snapshot.turn.darts[0].throwError).toBe(expectedError);
});

test.each(['501', 'clock'])(
  'in mode %s, higher-skill bots use fewer darts and every skill level finishes',
  async (mode) => {
    const countDartsAtSkill = async (skill) => {
      const matches = await Promise.all([1, 2, 3].map((seed) => startMatch({ mode }, { control: 'bot', skill, seed })));
      const results = matches.map((match) => runToCompletion(match).outcome.results[0]);
      expect(results.some(({ scoreLabel }) => scoreLabel === 'darts')).toBe(true);
      return matches.reduce((sum, { snapshot }) => sum + snapshot.throwers[0].dartCount, 0);
    };
    const [easyDartCount, normalDartCount, hardDartCount] = await Promise.all([0.25, 0.6, 0.9].map(countDartsAtSkill));
    expect(hardDartCount).toBeLessThan(normalDartCount);
    expect(normalDartCount).toBeLessThan(easyDartCount);
  },
);
