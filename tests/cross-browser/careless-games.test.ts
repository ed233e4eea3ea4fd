import { BROWSER_ENGINE_PACKAGES, findMissingPackages } from '@swingcast/scripts/find-programs';
import { afterAll, describe } from 'vitest';
import { defineCarelessSuite } from '../browser/support/careless-suite.ts';
import { EnginePage } from './engine-page.ts';
import { launchFirefox } from './firefox.ts';
import { ProcessManager } from './process-manager.ts';
import { launchWebKit } from './webkit.ts';

const isSkipped = findMissingPackages(BROWSER_ENGINE_PACKAGES).length > 0 && !process.env.CI;

// The two browsers run concurrently, because most of the time is spent waiting for the watchdog.
describe.skipIf(isSkipped).concurrent.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('careless games in %s', (_name, launch) => {
  let processes;
  afterAll(() => processes?.stop());
  // These engines run a view on the page's thread. sandbox.test.ts covers the recovery from such a freeze.
  describe('one at a time', { concurrent: false }, () => {
    defineCarelessSuite(async () => new EnginePage(await launch((processes = new ProcessManager()))), ['view-loop']);
  });
});
