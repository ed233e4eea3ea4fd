import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createStarterGame, replaceInFile } from '../contract/game-directory.fixture.ts';
import { saveScreenshot } from './support/browser-fixture.ts';
import { openDevPage } from './support/dev-page.ts';

const TICK_SIGNATURE = 'tick(state, step) {';

/**
 * Creates the starter game, edited so that any hit near a ring scores in full and the match outlasts a slow test run.
 */
function createLenientGame() {
  const gameDirectory = createStarterGame();
  replaceInFile(join(gameDirectory, 'rules.ts'), ' - Math.round(offMs / 4)', '');
  replaceInFile(join(gameDirectory, 'index.ts'), 'default: 8, min: 3, max: 20', 'default: 150, min: 3, max: 150');
  return gameDirectory;
}

test('two simulated phones play; an edit hot-reloads the running match; an error shows its source line', async () => {
  const gameDirectory = createLenientGame();
  const rulesPath = join(gameDirectory, 'rules.ts');
  const dev = await openDevPage(gameDirectory, { viewport: { width: 1100, height: 700 }, reducedMotion: 'reduce' });
  onTestFinished(() => dev.close());
  const { page } = dev;
  const repeatUntilLogged = (expectedLine, action) =>
    expect.poll(() => action().then(dev.getLog), { timeout: 90_000 }).toContain(expectedLine);

  await repeatUntilLogged('Ben scored 100', () =>
    dev.getPhoneFrame('Ben').getByRole('button', { name: 'Hit' }).click(),
  );
  await repeatUntilLogged('Ada scored 100', async () => {
    await page.mouse.move(200, 300);
    await page.mouse.down();
    await page.mouse.move(400, 200);
    await page.mouse.up();
  });

  const tickBefore = await dev.getTick();
  replaceInFile(rulesPath, 'BEST_POINTS = 100', 'BEST_POINTS = 7');
  await expect.poll(dev.getLog).toEqual(expect.arrayContaining(['Ada scored 7', 'Ben scored 7']));
  expect(await dev.getLog()).not.toContain('Ada scored 100');
  expect(await dev.getTick()).toBeGreaterThanOrEqual(tickBefore);
  await saveScreenshot(dev, 'dev-playing');

  const throwingCode = `${TICK_SIGNATURE} if (step.tick > 60) throw new Error('oh no');`;
  const lineNumber = replaceInFile(rulesPath, TICK_SIGNATURE, throwingCode);
  await expect.poll(() => page.getByRole('alert').allTextContents().then(String)).toMatch(`rules.ts:${lineNumber}:`);
  expect(await page.getByRole('alert').locator('.error-line').textContent()).toContain("throw new Error('oh no')");
  await saveScreenshot(dev, 'dev-error');
  replaceInFile(rulesPath, throwingCode, `${TICK_SIGNATURE} const slip: string = 1;`);
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.getByRole('region', { name: 'Warnings' }).getByText(`rules.ts:${lineNumber}:`).waitFor();
  expect(await dev.getLog()).toContain('Ada scored 7');

  await dev.getButton('Hold').click();
  await page.getByRole('slider', { name: 'Moment' }).fill('0');
  await expect.poll(dev.getLog).toEqual([]);
  await dev.getButton('Next event').click();
  await expect.poll(dev.getLog).not.toEqual([]);
  expect(await page.getByRole('region', { name: 'Events' }).textContent()).toContain('"points":');
  await saveScreenshot(dev, 'dev-timeline');

  const pausedLineCount = (await dev.getLog()).length;
  await page.getByRole('combobox', { name: 'Who plays for Ben' }).selectOption('Bot');
  await dev.getButton('Play on').click();
  await expect.poll(async () => (await dev.getLog()).slice(pausedLineCount)).toContain('Ben scored 7');
  expect(dev.errors).toEqual([]);
});
