// Follows docs/adding-a-game.md with an installed Swingcast. These tests install the last commit, not the working tree.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from '../browser/support/browser-fixture.ts';
import { openDevPage } from '../browser/support/dev-page.ts';
import { createEmptyDirectory, ROOT } from '../contract/game-directory.fixture.ts';
import { followGuide } from '../contract/guide.fixture.ts';
import { createShell } from './shell.fixture.ts';

async function createTarball(tempDirectory) {
  await createShell(tempDirectory).run('git', 'clone', '--quiet', ROOT, 'source');
  const packOutput = await createShell(join(tempDirectory, 'source')).run(
    'npm',
    'pack',
    '--json',
    '--pack-destination',
    tempDirectory,
  );
  rmSync(join(tempDirectory, 'source'), { recursive: true });
  return join(tempDirectory, JSON.parse(packOutput)[0].filename);
}

test.each([
  ['a tarball', createTarball],
  ['a git URL', () => `git+${pathToFileURL(ROOT).href}`],
])('from %s, a new game is checked, packed, played from a phone and replayed', async (_source, prepareSource) => {
  const tempDirectory = createEmptyDirectory();
  // Sibling directories, so that the game directory has no node_modules in its ancestors.
  const [installDirectory, workDirectory] = ['installed', 'workshop'].map((name) => join(tempDirectory, name));
  for (const directory of [installDirectory, workDirectory]) mkdirSync(directory);
  writeFileSync(join(installDirectory, 'package.json'), '{}');
  await createShell(installDirectory).run('npm', 'install', await prepareSource(tempDirectory));
  const shell = createShell(workDirectory, [join(installDirectory, 'node_modules/.bin')]);
  const output = await followGuide(workDirectory, (...args) => shell.run('swingcast', ...args));
  expect(output).toContain('ring-toss keeps the contract');

  const fixture = await startBrowserFixture({ url: await shell.serve('swingcast', '--games', 'games') });
  onTestFinished(() => fixture.close());
  const ada = await fixture.join('Ada', 'touch');
  for (const name of ['Ring Toss', 'Start', 'Hit']) await ada.tap(name);
  await saveScreenshot(fixture.tv, 'ring-toss');
  while (await ada.getButton('Hit').isVisible())
    await ada
      .getButton('Hit')
      .tap({ timeout: 2000 })
      .catch(() => {});
  const { path } = await fixture.tv.downloadFile('Save replay');
  const savedReplay = JSON.parse(readFileSync(path, 'utf8'));
  expect(savedReplay.entries.some(({ input }) => input?.gesture.widget === 'hit')).toBe(true);
  // Remove the saved outcome and log, so that the command must re-simulate the replay.
  writeFileSync(join(workDirectory, 'match.json'), JSON.stringify({ ...savedReplay, outcome: null, log: [] }));
  const replayResult = JSON.parse(
    await shell.run('swingcast', 'replay', 'match.json', '--games', 'games', '--json', '--log'),
  );
  expect(replayResult).toMatchObject({
    log: savedReplay.log,
    results: [{ score: savedReplay.outcome.results[0].score }],
  });
  expect(fixture.errors).toEqual([]);
  await fixture.tv.page.close();

  const bin = join(installDirectory, 'node_modules/swingcast/bin/swingcast.js');
  const dev = await openDevPage(join(workDirectory, 'ring-toss'), { bin, reducedMotion: 'reduce' });
  onTestFinished(() => dev.close());
  await dev.getPhoneFrame('Ada').getByRole('button', { name: 'Hit' }).waitFor();
  expect(dev.errors).toEqual([]);
});
