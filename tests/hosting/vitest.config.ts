import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/hosting/*.test.ts'],
    globalSetup: 'tests/hosting/programs.fixture.ts',
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
