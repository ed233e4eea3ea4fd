import { expect, it } from 'vitest';

it('produces the same match when Math.sin, Math.cos and Math.atan2 are perturbed', async () => {
  // planck caches references to these functions, so they are replaced before it is imported.
  let [relativeError, callCount] = [0, 0];
  for (const name of ['sin', 'cos', 'atan2']) {
    const originalFunction = Math[name];
    Math[name] = (angle, ...otherArguments) => {
      if (angle === 0) return originalFunction(angle, ...otherArguments);
      callCount += 1;
      return originalFunction(angle, ...otherArguments) * (1 + relativeError);
    };
  }
  const { runToCompletion } = await import('@swingcast/sdk/engine');
  const { createBotMatch } = await import('../simulation.fixture.ts');
  const simulateMatch = () => runToCompletion(createBotMatch([0.6, 0.6], 5)).snapshot;

  const expectedSnapshot = simulateMatch();
  relativeError = 1e-9;
  expect(simulateMatch()).toEqual(expectedSnapshot);
  expect(callCount).toBeGreaterThan(1000);
});
