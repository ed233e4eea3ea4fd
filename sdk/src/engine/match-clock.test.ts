import { expect, test } from 'vitest';
import { MatchClock } from './match-clock.ts';

test('toMatchTime converts timestamps across a pause and slow motion', () => {
  const clock = new MatchClock(1000);
  clock.advance(1400, 1);
  clock.advance(2000, 0);
  clock.advance(2400, 0.5);
  expect(clock.nowMs).toBe(600);
  expect(clock.toMatchTime(1100)).toEqual({ matchMs: 100, running: true });
  expect(clock.toMatchTime(1700)).toEqual({ matchMs: 400, running: false });
  expect(clock.toMatchTime(2200)).toEqual({ matchMs: 500, running: true });
});

test('toMatchTime clamps a future timestamp, and reports one before the match as not running', () => {
  const clock = new MatchClock(1000);
  clock.advance(1400, 1);
  expect(clock.toMatchTime(9000)).toMatchObject({ matchMs: 400, running: true });
  expect(clock.toMatchTime(900)).toEqual({ matchMs: 0, running: false });
});

test('advance applies a correction, but never decreases match time', () => {
  const clock = new MatchClock(0);
  clock.advance(100, 1, (matchMs) => matchMs + 3);
  expect(clock.nowMs).toBe(103);
  clock.advance(110, 1, () => 50);
  expect(clock.nowMs).toBe(103);
});

test('advance caps a 60 s page freeze at 2 s of match time', () => {
  const clock = new MatchClock(0);
  clock.advance(60_000, 1);
  expect(clock.nowMs).toBe(2000);
});
