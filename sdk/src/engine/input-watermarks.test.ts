import { expect, test } from 'vitest';
import { InputWatermarks } from './input-watermarks.ts';
import { createBotPlayer } from './setup.ts';

function createWatermarks() {
  const committedReports = [];
  const players = [{ ...createBotPlayer(0, 1), control: 'motion' }, createBotPlayer(1, 1)];
  return { committedReports, watermarks: new InputWatermarks(players, (...report) => committedReports.push(report)) };
}

test('isSettled requires 500 ms to pass and a watermark later than the timestamp', () => {
  const { watermarks } = createWatermarks();
  expect(watermarks.isSettled(0, 1000, 9000)).toBe(false);
  watermarks.advanceWatermark(0, 1000);
  expect(watermarks.isSettled(0, 1000, 9000)).toBe(false);
  watermarks.advanceWatermark(0, 1001);
  expect([watermarks.isSettled(0, 1000, 1499), watermarks.isSettled(0, 1000, 1500)]).toEqual([false, true]);
});

test('drainAwaitedSeats lists a phone from the timestamp on, and never a bot', () => {
  const { watermarks } = createWatermarks();
  watermarks.isSettled(0, 1000, 999);
  expect(watermarks.drainAwaitedSeats()).toEqual([]);
  for (const seat of [0, 1]) watermarks.isSettled(seat, 1000, 1000);
  expect([watermarks.drainAwaitedSeats(), watermarks.drainAwaitedSeats()]).toEqual([[0], []]);
});

test('isSettled requires no watermark while the seat is away', () => {
  const { watermarks } = createWatermarks();
  watermarks.handleNotice({ type: 'seat-away', seat: 0 });
  expect(watermarks.isSettled(0, 1000, 1500)).toBe(true);
  watermarks.handleNotice({ type: 'seat-back', seat: 0 });
  expect(watermarks.isSettled(0, 1000, 1500)).toBe(false);
});

test('a watermark is committed only when it changes the result of isSettled', () => {
  const { watermarks, committedReports } = createWatermarks();
  for (const untilMs of [500, 1200, 1400]) watermarks.advanceWatermark(0, untilMs);
  for (const timestampMs of [1000, 1000, 1300]) watermarks.isSettled(0, timestampMs, 2000);
  expect(committedReports).toEqual([[0, 1400]]);
});
