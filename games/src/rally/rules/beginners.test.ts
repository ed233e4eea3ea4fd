// Tests the beginner assists and the penalties for continuous swinging.
import { createBotPlayer, createRandom, prepareSetup } from '@swingcast/sdk/engine';
import { describe, expect, test } from 'vitest';
import { game } from '../game.ts';
import { createPhoneMatch, NEW_PROFILE } from '../match.fixture.ts';

const getLevelStep = (match, seat = 0) => match.snapshot.entrants[seat].levelStep;
const getLastHit = (match) => match.getEvents('ball-hit').at(-1);
function endMatch(match) {
  match.notice({ type: 'ended' });
  return match.outcome;
}

describe('weak return', () => {
  test.each([true, false])(
    'results from an early swing on Gentle and scores nothing (second swing: %s)',
    (swingsAgain) => {
      const match = createPhoneMatch({ level: 'gentle' });
      match.serve();
      match.returnBall(8, -300);
      if (swingsAgain) match.returnBall(8, 300);
      else match.runUntilMs(match.snapshot.ball.closesAtMs);
      expect(match.getLogLines()[1]).toBe('Ada hit: SOFT LOB, weak after an early swing');
      expect(match.snapshot).toMatchObject({ rallyShots: 1, team: { score: 1, lives: 3 } });
      expect(match.snapshot.team.boards[0].cells.some(({ marked }) => marked)).toBe(false);
      match.returnBall(8);
      expect(match.snapshot.team.score).toBe(2);
    },
  );

  test('results from repeated out-of-turn swings until their count decays', () => {
    const match = createPhoneMatch({ seats: [0, 1] });
    for (const atMs of [100, 400, 700, 1000]) match.swingAt(1, 4, atMs);
    match.serve();
    match.returnBall(8);
    expect(getLastHit(match)).toMatchObject({ weak: 'restless', shot: { cell: 0 } });
    match.returnBall(2, 600);
    match.returnBall(8, 600);
    expect(getLastHit(match)).toMatchObject({ seat: 1, weak: null, shot: { cell: 8 } });
  });

  test('does not result from a follow-through detected as a second swing', () => {
    const match = createPhoneMatch({ seats: [0, 1], level: 'hard' });
    match.serve();
    for (let shotCount = 0; shotCount < 30; shotCount += 1) {
      match.returnBall(5, 50);
      match.swingAt(match.snapshot.ball.from, 4, match.nowMs + 200);
    }
    expect(match.snapshot.rallyShots).toBe(31);
  });
});

test('solo mode slows every fourth fast ball, so swinging at a fixed interval misses', () => {
  const match = createPhoneMatch({ level: 'hard' });
  for (let atMs = 0; atMs < 60_000; atMs += 1000) match.swingAt(0, 5, atMs);
  expect(match.getLogLines()[4]).toBe('Ada missed: HARD FLAT, early by 700 ms');
  expect(match.outcome.results[0].score).toBeLessThan(13);
});

describe('knock-up', () => {
  test('has slow balls and no miss penalty until three returns, and is not repeated once earned', () => {
    const match = createPhoneMatch({ level: 'hard', history: NEW_PROFILE });
    match.serve(5);
    expect(match.snapshot.ball.opensAtMs - match.snapshot.ball.launchedAtMs).toBeCloseTo(1600);
    match.waitForMiss();
    match.serve();
    for (let returnCount = 0; returnCount < 3; returnCount += 1) match.returnBall();
    expect(match.snapshot.team).toMatchObject({ score: 4, lives: 3 });
    match.waitForMiss();
    expect(match.snapshot.team.lives).toBe(2);
    const { earned } = endMatch(match).results[0];
    expect(createPhoneMatch({ history: { ...NEW_PROFILE, earned } }).snapshot.entrants[0].knockUpReturnsLeft).toBe(0);
  });

  test('is disabled by knockUp: false', () => {
    const match = createPhoneMatch({ options: { knockUp: false }, history: NEW_PROFILE });
    match.serve();
    match.waitForMiss();
    expect(match.snapshot.team.lives).toBe(2);
  });

  test('ends after the failed-ball limit, and lessons are suggested to a player with no returns', () => {
    const match = createPhoneMatch({ control: 'motion', history: NEW_PROFILE });
    for (let serveCount = 0; serveCount < 11; serveCount += 1) {
      match.serve();
      match.waitForMiss();
    }
    expect(match.snapshot.phase).toBe('over');
    expect(endMatch(match)).toMatchObject({ suggests: ['rally-how-to-play', 'warm-up'], results: [{ earned: [] }] });
  });
});

describe('Auto level', () => {
  test('is the default for a new profile but not for a bot', async () => {
    const humanPlayer = { ...createBotPlayer(0, 0), control: 'touch', history: NEW_PROFILE };
    const { players } = await prepareSetup(game, {
      players: [humanPlayer, createBotPlayer(1, 1), createBotPlayer(2, 1, { level: 'auto' })],
    });
    expect(players.map(({ options }) => options.level)).toEqual(['auto', 'easy', 'easy']);
  });

  test('rises to Hard with returns, falls on a miss, and persists to the next match', async () => {
    const match = createPhoneMatch({ level: 'auto' });
    match.serve();
    for (let returnCount = 0; returnCount < 65; returnCount += 1) match.returnBall();
    expect(getLevelStep(match)).toBe(3);
    match.waitForMiss();
    const { suggests, results } = endMatch(match);
    expect([suggests, results[0].seatOptions]).toEqual([[], { autoLevel: 2.4 }]);
    const nextSetup = await prepareSetup(game, {
      players: [createBotPlayer(0, 1, { level: 'auto', ...results[0].seatOptions })],
    });
    expect(game.start(nextSetup, createRandom(1)).getSnapshot().entrants[0].levelStep).toBe(2.4);
  });
});
