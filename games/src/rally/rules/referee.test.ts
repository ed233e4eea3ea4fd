import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from '../game.ts';
import { ALL_BONUS_OPTIONS, createBotMatch, createPhoneMatch } from '../match.fixture.ts';
import { SPINS } from './shots.ts';

function createServedMatch(overrides = {}) {
  const match = createPhoneMatch({ seats: [0, 1], ...overrides });
  match.serve();
  return match;
}

test.each([
  [-1, 'Bo missed: SOFT LOB, early by 1 ms'],
  [0, 'Bo hit: SOFT LOB'],
  [1000, 'Bo hit: SOFT LOB'],
  [1001, 'Bo missed: SOFT LOB, late by 1 ms'],
])('judges a swing %i ms into a 1000 ms window independently of screen lag', (offsetMs, expectedLine) => {
  for (const screenLagMs of [0, 350]) {
    const match = createServedMatch({ screenLagMs });
    match.returnBall(0, offsetMs);
    expect(match.getLogLines()[1]).toBe(expectedLine);
  }
});

test('logs the shot and its spin, including for serves', () => {
  const match = createPhoneMatch();
  match.input(0, { type: 'swipe', widget: 'shots', cell: 0, direction: { x: 0, y: 1 }, speed: 500 }, 0);
  match.returnBall({ cell: 5, spin: 'back' });
  expect(match.getLogLines()).toEqual(['Ada hit: SOFT LOB (top spin)', 'Ada hit: HARD FLAT (back spin)']);
});

test("launches a returned ball at the swing's arrival time", () => {
  const match = createServedMatch();
  const { opensAtMs } = match.snapshot.ball;
  match.returnBall(4, 100, 240);
  expect(match.snapshot.ball.launchedAtMs).toBeCloseTo(opensAtMs + 340);
});

describe('ignored swings', () => {
  const expectIgnored = (match) =>
    expect([match.events.at(-1).type, match.snapshot.team.lives]).toEqual(['swing-ignored', 3]);

  test('ignores a swing out of turn', () => {
    const match = createServedMatch();
    match.swingAt(0, 4, match.snapshot.ball.opensAtMs + 50);
    expectIgnored(match);
  });

  test('ignores a solo swing before the wall contact, and counts an early one after it as a miss', () => {
    const match = createPhoneMatch();
    match.serve(2);
    const { wallAtMs } = match.snapshot.ball;
    match.swingAt(0, 4, wallAtMs - 5);
    expectIgnored(match);
    match.swingAt(0, 4, wallAtMs + 5);
    expect(match.snapshot.team.lives).toBe(2);
  });

  test("ignores a swing within 700 ms of the player's previous hit unless the window is open", () => {
    const match = createServedMatch({ level: 'hard' });
    match.returnBall(8, 0);
    match.returnBall(8, 0);
    match.returnBall(4, -20);
    expectIgnored(match);
    match.returnBall(4, 10);
    expect(match.snapshot.rallyShots).toBe(4);
  });

  test('ignores an early swing on Gentle', () => {
    const match = createServedMatch({ level: 'gentle' });
    match.returnBall(4, -300);
    expectIgnored(match);
  });

  test('ignores a swing during the 2 s break', () => {
    const match = createServedMatch();
    match.returnBall(4, -100);
    const missedAtMs = match.snapshot.ball.opensAtMs - 100;
    match.swingAt(1, 4, missedAtMs + 1990);
    expect(match.snapshot.phase).toBe('break');
    match.swingAt(1, 4, missedAtMs + 2001);
    expect(match.snapshot.ball).toMatchObject({ from: 1, serve: true });
  });
});

test('reports a no-swing miss only after the grace period, the screen lag and the input watermark', () => {
  const match = createServedMatch({ screenLagMs: 200 });
  match.runUntilMs(match.snapshot.ball.closesAtMs + 690);
  expect(match.snapshot.phase).toBe('rally');
  match.runUntilMs(match.snapshot.ball.closesAtMs + 750);
  expect(match.getLogLines()[1]).toBe('Bo missed the ball');

  const silentMatch = createServedMatch();
  silentMatch.silentSeats.add(1);
  silentMatch.runUntilMs(20_000);
  expect([silentMatch.snapshot.team.lives, game.needs(silentMatch.snapshot, 1)]).toEqual([3, true]);
});

test('replays the point on resume with the team state unchanged', () => {
  const match = createServedMatch({ options: ALL_BONUS_OPTIONS });
  for (let shotCount = 0; shotCount < 11; shotCount += 1) match.returnBall({ cell: 4, spin: 'top' });
  const teamBefore = match.snapshot.team;
  match.notice({ type: 'paused' });
  match.notice({ type: 'resumed' });
  match.runUntilMs(match.nowMs + 60_000);
  expect(match.snapshot).toMatchObject({ phase: 'serve', turn: 0, ball: null, team: teamBefore });
  match.serve();
  expect(match.snapshot.team.boards[0].tenths).toBe(teamBefore.boards[0].tenths);
});

describe('pause exploits', () => {
  const pauseAndResume = (match) => ['paused', 'resumed'].forEach((type) => match.notice({ type }));

  test('12 serves separated by pauses count as one shot and one point', () => {
    const match = createPhoneMatch({ options: ALL_BONUS_OPTIONS });
    for (let serveCount = 0; serveCount < 12; serveCount += 1) {
      match.serve({ cell: 4, spin: SPINS[serveCount % 8] });
      pauseAndResume(match);
    }
    match.notice({ type: 'ended' });
    const [{ score, stats }] = match.outcome.results;
    expect([score, stats[0]]).toMatchObject([1, { key: 'longestRally', value: 1 }]);
    expect(match.getEvents('spin-type-added')).toHaveLength(1);
  });

  test('a pause does not cancel a fault', () => {
    const match = createBotMatch({ players: 2, options: { mode: 'classic' } });
    while (!match.snapshot.ball?.fault) match.tick();
    const { from, fault, opensAtMs } = match.snapshot.ball;
    pauseAndResume(match);
    match.advanceTo(opensAtMs + 20);
    expect(match.getEvents('point-replayed')).toEqual([]);
    expect(match.getEvents('ball-missed').at(-1)).toMatchObject({ seat: from, reason: fault });
    expect(match.snapshot.phase).toBe('break');
  });
});

test('logs "too early" for a human player unless the milliseconds option is set', () => {
  const getMissLine = (options) => {
    const match = createServedMatch({ options, history: { played: 9, rating: 1000, earned: [] } });
    match.returnBall(0, -120);
    return match.getLogLines()[1];
  };
  expect(getMissLine({})).toBe('Bo missed: SOFT LOB, too early');
  expect(getMissLine({ milliseconds: true })).toBe('Bo missed: SOFT LOB, early by 120 ms');
});

test('a shield defers an early hit until the window opens, and accepts a late hit', () => {
  const match = createServedMatch({ options: { specialSquares: true } });
  for (const seat of [0, 1]) match.state.mode.scorer.shield.shieldedSeats.add(seat);
  const { opensAtMs } = match.snapshot.ball;
  match.returnBall(4, -400);
  expect(match.snapshot.ball.to).toBe(1);
  match.runUntilMs(opensAtMs + 40);
  expect(match.snapshot.ball.launchedAtMs - opensAtMs).toBeLessThan(17);
  match.returnBall(4, match.getWindowMs() + 450, 250);
  expect(match.getEvents('shield-used').map(({ errorMs }) => errorMs)).toEqual([-400, 450]);
  expect(match.snapshot.team).toMatchObject({ score: 3, lives: 3 });
});

test('gives the same log and score for the same swing offsets with network delays of 0 to 250 ms', async () => {
  const turnArbitrary = fc.record({
    shot: fc.record({ cell: fc.nat(8), spin: fc.constantFrom(null, null, null, ...SPINS) }),
    // 0 to 100 is a percentage of the window; other values give milliseconds outside it.
    windowPosition: fc.oneof(
      { weight: 24, arbitrary: fc.nat(100) },
      { weight: 1, arbitrary: fc.constantFrom(-90, -1, 101, 340) },
    ),
    delayMs: fc.nat(250),
  });
  const playTurns = (turns, playerCount, seed, isDelayed) => {
    const seats = [0, 1, 2, 3].slice(0, playerCount);
    const match = createPhoneMatch({ seats, seed, options: ALL_BONUS_OPTIONS, level: 'medium', screenLagMs: 120 });
    for (const { shot, windowPosition, delayMs } of turns) {
      if (match.snapshot.phase === 'over') break;
      const appliedDelayMs = isDelayed ? delayMs : 0;
      if (match.snapshot.phase !== 'rally') match.serve(shot, appliedDelayMs);
      const { id } = match.snapshot.ball;
      const windowMs = match.getWindowMs();
      const offsetMs =
        windowPosition < 0
          ? windowPosition
          : windowPosition > 100
            ? windowMs + windowPosition - 100
            : Math.floor((windowMs * windowPosition) / 100);
      match.returnBall(shot, offsetMs, appliedDelayMs);
      if (match.snapshot.ball.id === id) match.waitForMiss();
    }
    return [match.getLogLines(), match.snapshot.team];
  };
  const turnsArbitrary = fc.array(turnArbitrary, { minLength: 80, maxLength: 120 });
  const property = fc.property(turnsArbitrary, fc.integer({ min: 1, max: 4 }), fc.nat(), (...args) => {
    expect(playTurns(...args, true)).toEqual(playTurns(...args, false));
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});
