import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from './chromium.ts';

const CLI_PATH = join(import.meta.dirname, '../../../bin/swingcast.js');

/** Runs the built `swingcast dev` on `gameDirectory` and opens the dev page. */
export async function openDevPage(gameDirectory, { bin = CLI_PATH, ...contextOptions } = {}) {
  const homeDirectory = mkdtempSync(join(tmpdir(), 'swingcast-dev-'));
  const args = [bin, 'dev', gameDirectory, '--host', '127.0.0.1', '--port', '0', '--no-open'];
  const env = { ...process.env, HOME: homeDirectory, XDG_DATA_HOME: homeDirectory, LOCALAPPDATA: homeDirectory };
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const serverClosed = once(server, 'close');
  const [firstOutput] = await Promise.race([once(server.stdout, 'data'), serverClosed]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(firstOutput));

  const browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...contextOptions });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  /** Uncaught exceptions and Content Security Policy violations. */
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  await page.goto(url);
  const tv = page.frameLocator('iframe[title=TV]');

  return {
    url,
    browser,
    page,
    errors,
    tv,
    getPhoneFrame: (name) => page.frameLocator(`iframe[title^=${name}]`),
    getButton: (name) => page.getByRole('button', { name, exact: true }),
    getLog: () => tv.getByRole('log').locator('p').allTextContents(),
    getTick: async () => Number(await page.getByRole('slider', { name: 'Moment' }).inputValue()),
    async close() {
      await browser.close();
      server.kill();
      await serverClosed;
      rmSync(homeDirectory, { recursive: true, force: true });
    },
  };
}
