import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { launchChromium } from '../browser/support/chromium.ts';

/** Builds the harness page from source and opens it at 1080p. The page exposes `window.harness`. */
export async function openHarness({ renderer = 'canvas', reducedMotion = false } = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'swingcast-view-harness-'));
  const config = { root: import.meta.dirname, configFile: false, logLevel: 'error', build: { outDir, minify: false } };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    reducedMotion: reducedMotion ? 'reduce' : 'no-preference',
  });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${server.resolvedUrls.local[0]}?renderer=${renderer}`);
  return {
    page,
    errors,
    start: (matchOptions) => page.evaluate((request) => window.harness.start(request), matchOptions),
    play: (stopCondition = {}) => page.evaluate((request) => window.harness.play(request), stopCondition),
    async close() {
      await browser.close();
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
