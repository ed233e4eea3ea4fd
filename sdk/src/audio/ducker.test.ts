import { expect, test } from 'vitest';
import { Ducker } from './ducker.ts';

test('Ducker applies the deepest active reduction, and returns to 1 after the last', () => {
  let targets = [];
  const gain = {
    value: 1,
    cancelScheduledValues: () => (targets = []),
    setTargetAtTime: (target, time) => targets.push(`${target} at ${time}`),
  };
  const context = { currentTime: 10, createGain: () => ({ gain, context }) };
  const ducker = new Ducker(context);
  const endSpeech = ducker.duck(0.3, 2000);
  ducker.duck(0.5, 3000);
  ducker.duck(0.8, 1000);
  expect(targets).toEqual(['0.3 at 10', '0.3 at 11', '0.5 at 12', '1 at 13']);
  context.currentTime = 11.5;
  endSpeech();
  expect(targets).toEqual(['0.5 at 11.5', '1 at 13']);
});
