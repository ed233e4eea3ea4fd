import { fillWithBots, prepareSetup } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { describe, expect, test } from 'vitest';
import { game } from '../../game.ts';
import { createPhoneMatch, simulateMatch } from '../../match.fixture.ts';
import { ClassicMode } from './classic.ts';

test.each([
  [{}, 1, 1],
  [{}, 3, 3],
  [{ mode: 'coop' }, 1, 2],
  [{ mode: 'knockout' }, 1, 2],
  [{ mode: 'classic' }, 1, 2],
  [{ mode: 'classic' }, 3, 4],
  [{ mode: 'classic', format: 'doubles' }, 2, 4],
])('options %j with %i requested players give %i players', async (options, requestedCount, expectedCount) => {
  expect((await prepareSetup(game, { options, players: fillWithBots([], requestedCount, 1) })).players).toHaveLength(
    expectedCount,
  );
});

test('playersFor throws when the mode has too many players', () => {
  expect(() => game.playersFor({ mode: 'solo' }, 2)).toThrow('Solo is for one player');
  expect(() => game.playersFor({ mode: 'classic', format: 'singles' }, 3)).toThrow('Singles is for two players');
});

test('co-op rotates through non-contiguous seats, advances the serve and ends on the third miss', () => {
  const match = createPhoneMatch({ seats: [0, 2, 3] });
  for (let lives = 3; lives > 0; lives -= 1) {
    match.serve();
    match.returnBall();
    match.waitForMiss();
  }
  match.runUntilMs(match.nowMs + 2100);
  expect(match.getEvents('ball-hit').map(({ seat }) => seat)).toEqual([0, 2, 2, 3, 3, 0]);
  expect(match.outcome).toMatchObject({ category: 'Co-op', versus: false, headline: '6 points together' });
  expect(match.outcome.results[0].figures[0].values).toEqual([0, 0, 0, 0, 2, 0, 0, 0, 0]);
});

describe('ClassicMode', () => {
  test('ends at 13-11, with the serve changing every two points and every point after deuce', () => {
    const classic = new ClassicMode([0, 1], () => {});
    let servers = '';
    for (const winner of `${'AB'.repeat(10)}ABAA`) {
      expect(classic.isOver).toBe(false);
      servers += 'AB'[classic.server];
      classic.handleMiss({ seat: winner === 'A' ? 1 : 0 });
    }
    expect(servers).toBe(`${'AABB'.repeat(5)}ABAB`);
    expect([classic.isOver, classic.getHeadline((seat) => 'AB'[seat])]).toEqual([true, matchMessage('A wins 13–11')]);
  });

  test.each([
    ['neighbours', [0, 2, 1, 3, 0]],
    ['alternate', [0, 1, 2, 3, 0]],
  ])('with partners %s, partners alternate and each shot shortens the window by 10 ms', (partners, expectedOrder) => {
    const match = createPhoneMatch({ seats: [0, 1, 2, 3], options: { mode: 'classic', partners } });
    match.serve(3);
    for (let shotCount = 0; shotCount < 4; shotCount += 1) match.returnBall(3, match.getWindowMs() / 2);
    expect(match.getEvents('ball-hit').map(({ seat }) => seat)).toEqual(expectedOrder);
    expect(match.getWindowMs()).toBe(950 * 1.2);
  });

  test('awards a fault to the other side, and gives partners the same score', () => {
    const match = simulateMatch({ players: 4, skill: 1, options: { mode: 'classic', spin: true } });
    expect(new Set(match.getEvents('ball-missed').map(({ reason }) => reason))).toEqual(new Set(['net', 'out']));
    const countFaults = (seats) => match.getEvents('ball-missed').filter(({ seat }) => seats.includes(seat)).length;
    const [left, right] = [countFaults([2, 3]), countFaults([0, 1])];
    expect(match.outcome.results.map(({ score }) => score)).toEqual([left, left, right, right]);
    expect(match.getEvents('spin-type-added')).toEqual([]);
  });
});

describe('KnockoutMode', () => {
  const options = game.partyOptions;

  test('finishes with no input: serves are automatic and the last remaining player wins', () => {
    const match = createPhoneMatch({ seats: [1, 3], options });
    match.runUntilMs(4990);
    expect(match.getLogLines()).toEqual([]);
    match.runUntilMs(100_000);
    const missedSeats = match.getEvents('ball-missed').map(({ seat }) => seat);
    expect(
      match
        .getEvents('ball-hit')
        .map(({ seat }) => seat)
        .slice(1),
    ).toEqual(missedSeats.slice(0, -1));
    expect(match.outcome.results.find(({ rank }) => rank === 2).seat).toBe(missedSeats.at(-1));
    expect(match.outcome.headline).toMatch(/is the last one in$/);
  });

  test('sends no ball to an eliminated player, and ranks by elimination order, lives, then returns', () => {
    let knockoutCount = 0;
    for (let seed = 0; seed < 12; seed += 1) {
      const match = simulateMatch({ players: 4, skill: 0.1, options, seed });
      const eliminatedSeats = [];
      for (const event of match.events) {
        if (event.type === 'player-knocked-out') eliminatedSeats.push(event.seat);
        expect(event.type === 'ball-hit' && [event.seat, ...eliminatedSeats].includes(event.to)).toBe(false);
      }
      const getRankingScore = ({ seat, lives, returns }) =>
        lives ? lives * 1000 + returns : eliminatedSeats.indexOf(seat);
      const rankingScores = match.snapshot.knockout.players.map(getRankingScore);
      const ranks = rankingScores.map(
        (rankingScore) => 1 + rankingScores.filter((otherScore) => otherScore > rankingScore).length,
      );
      expect(match.outcome.results.map(({ rank }) => rank)).toEqual(ranks);
      expect(eliminatedSeats.filter((seat) => game.needs(match.snapshot, seat))).toEqual([]);
      expect(match.nowMs).toBeLessThan(92_100);
      knockoutCount += eliminatedSeats.length;
    }
    expect(knockoutCount).toBeGreaterThan(5);
  });

  test('has no seat bias among equal bots', () => {
    const wins = [0, 0, 0, 0];
    for (let seed = 0; seed < 240; seed += 1) {
      const { results } = simulateMatch({ players: 4, skill: 0.25, options, seed }).outcome;
      const winners = results.filter(({ rank }) => rank === 1);
      for (const { seat } of winners) wins[seat] += 1 / winners.length;
    }
    for (const winCount of wins) expect(Math.abs(winCount - 60)).toBeLessThan(20);
  });
});
