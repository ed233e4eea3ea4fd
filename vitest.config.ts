import { defineConfig } from 'vitest/config';

/** These mock modules or globals, so each needs a new worker. The other tests reuse workers, which is faster. */
const ISOLATED_TESTS = [
  'controller/src/motion/motion-sensor.test.ts',
  'controller/src/motion/pointer.test.ts',
  'controller/src/motion/throw-reader.test.ts',
  'display/src/audio/announcer.test.ts',
  'games/src/plinko/rules/physics.test.ts',
  'games/src/rhythm/music/library/library.test.ts',
  'games/src/rhythm/music/library/song-sync.test.ts',
  'games/src/rhythm/music/originals/charts/chart-score.test.ts',
  'sdk/src/stage/pixi-workarounds.test.ts',
  'tests/integration/motion-shots.test.ts',
  'tests/integration/stalls.test.ts',
];

// More workers than cores, because many tests mostly wait on real sockets and timers.
const NODE_OPTIONS = {
  maxWorkers: 3,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
};

const BROWSER_OPTIONS = {
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  // More workers would exhaust a 2-core CPU, and the TV would then time out its phones.
  maxWorkers: 2,
  isolate: false,
};

/** `npm test` excludes the projects whose names begin with `long`. `npm run test:all` includes them. */
const QUICK_BROWSER_TESTS = ['tests/browser/{bundle,first-match,insecure,tv-keys}.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...NODE_OPTIONS,
          name: 'rules',
          include: ['*/src/**/*.test.ts', 'tests/{contract,integration}/**/*.test.ts'],
          exclude: ISOLATED_TESTS,
          isolate: false,
        },
      },
      { test: { ...NODE_OPTIONS, name: 'isolated', include: ISOLATED_TESTS } },
      { test: { ...BROWSER_OPTIONS, name: 'browser', include: QUICK_BROWSER_TESTS, sequence: { groupOrder: 1 } } },
      {
        test: {
          ...BROWSER_OPTIONS,
          name: 'long-browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: QUICK_BROWSER_TESTS,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          ...BROWSER_OPTIONS,
          name: 'long-cross-browser',
          include: ['tests/cross-browser/*.test.ts'],
          sequence: { groupOrder: 9 },
        },
      },
    ],
  },
});
