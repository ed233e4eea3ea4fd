import { afterAll } from 'vitest';
import { EnginePage } from '../cross-browser/engine-page.ts';
import { defineCarelessSuite } from './support/careless-suite.ts';
import { launchChromium } from './support/chromium.ts';

let browser;
afterAll(() => browser?.close());

defineCarelessSuite(async () => {
  // Desktop Chromium gives a sandboxed frame its own process by default, and the headless shell only with this flag.
  browser = await launchChromium(['--site-per-process']);
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.addInitScript(() => delete window.RTCPeerConnection);
  return new EnginePage({
    async open(url, viewport) {
      await page.setViewportSize(viewport);
      await page.goto(url);
    },
    evaluate: (expression) => page.evaluate(expression),
  });
});
