import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GestureInbox } from './gesture-inbox.ts';

test('accepts each gesture once in any arrival order, and releases a watermark only after the gestures it covers', async () => {
  const gestures = Array.from({ length: 12 }, (_, index) => ({ n: index + 1 }));
  const pings = [3, 7, 12].map((to) => ({ range: { from: 1, to }, untilMs: to * 100 }));
  const messages = [...gestures, ...gestures, ...pings, ...pings];
  const property = fc.property(fc.shuffledSubarray(messages, { minLength: messages.length }), (arrivals) => {
    const inbox = new GestureInbox();
    const acceptedSequences = [];
    const watermarks = [];
    for (const { n, range, untilMs } of arrivals) {
      if (range) inbox.handlePing(range, untilMs);
      else if (inbox.tryAccept(n)) acceptedSequences.push(n);
      const watermarkMs = inbox.dequeueWatermark() ?? 0;
      watermarks.push(watermarkMs);
      expect(acceptedSequences.filter((sequence) => sequence <= watermarkMs / 100)).toHaveLength(watermarkMs / 100);
    }
    expect([acceptedSequences.length, Math.max(...watermarks), inbox.acknowledgedSequence]).toEqual([12, 1200, 12]);
  });
  await fc.assert(property, { seed: 1 });
});

test('skips gestures below range.from, and releases a watermark immediately if the ping has no range', () => {
  const inbox = new GestureInbox();
  inbox.tryAccept(2);
  inbox.handlePing({ from: 1, to: 2 }, 50);
  expect(inbox.dequeueWatermark()).toBeUndefined();
  inbox.handlePing({ from: 3, to: 2 }, 60);
  expect([inbox.dequeueWatermark(), inbox.tryAccept(1)]).toEqual([60, false]);
  inbox.handlePing(undefined, 70);
  expect(inbox.dequeueWatermark()).toBe(70);
});
