import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadMenuMusic } from '@swingcast/display/audio/menu-music';
import displayConfig from '@swingcast/display/vite.config';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from './support/chromium.ts';

const MENU_MUSIC_PATH = join(import.meta.dirname, '../../display/src/audio/menu-music.ts');
const tempDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'swingcast-songs-')));
let server, browser;

beforeAll(async () => {
  writeFileSync(join(tempDirectory, 'index.html'), '<script type="module" src="./page.js"></script>');
  writeFileSync(
    join(tempDirectory, 'page.js'),
    `import { loadMenuMusic } from ${JSON.stringify(MENU_MUSIC_PATH)}; window.loadMusic = loadMenuMusic;`,
  );
  const config = {
    root: tempDirectory,
    configFile: false,
    logLevel: 'error',
    build: { target: displayConfig.build.target },
  };
  await build(config);
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } });
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(tempDirectory, { recursive: true });
});

async function openPage() {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

const renderExcerpt = (page) =>
  page.evaluate(async () => Array.from((await window.loadMusic()).channels[1].slice(5e5, 5e5 + 200)));

test('renders the same samples as Node in a worker, then terminates the worker', async () => {
  const page = await openPage();
  const worker = page.waitForEvent('worker');
  const actualSamples = await renderExcerpt(page);
  expect((await worker).url()).toContain('render.worker');
  await expect.poll(() => page.workers()).toEqual([]);
  const expectedSamples = (await loadMenuMusic()).channels[1];
  actualSamples.forEach((sample, index) => expect(sample).toBeCloseTo(expectedSamples[5e5 + index], 4));
});

test('rejects when the worker script cannot be fetched, and succeeds on retry', async () => {
  const page = await openPage();
  await page.route('**/render.worker*', (route) => route.abort());
  await expect(renderExcerpt(page)).rejects.toThrow('the music could not be fetched; reload this page');
  await page.unrouteAll();
  expect(await renderExcerpt(page)).toHaveLength(200);
});
