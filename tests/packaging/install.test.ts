// These tests install the last commit, not the working tree.
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { simulateForehands } from '@swingcast/controller/motion/arm.fixture';
import { toCsv } from '@swingcast/controller/motion/sample';
import { synthesiseRecording, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { tapUntilAccepted } from '../browser/stage.fixture.ts';
import { startBrowserFixture } from '../browser/support/browser-fixture.ts';
import { createShell } from './shell.fixture.ts';

const ROOT = join(import.meta.dirname, '../..');
const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast packaging '));
afterAll(() => rmSync(tempDirectory, { recursive: true, force: true }));

async function cloneRepository(name) {
  await createShell(tempDirectory).run('git', 'clone', '--quiet', ROOT, name);
  return join(tempDirectory, name);
}

async function installPackage(name, source) {
  const directory = join(tempDirectory, name);
  mkdirSync(directory);
  writeFileSync(join(directory, 'package.json'), '{}');
  await createShell(directory).run('npm', 'install', source);
  return directory;
}

async function expectPlayable(url) {
  const fixture = await startBrowserFixture({ url });
  onTestFinished(() => fixture.close());
  const ada = await fixture.join('Ada', 'touch');
  for (const name of ['Rally', 'Start']) await ada.tap(name);
  await tapUntilAccepted(fixture.tv, ada, 'Soft lob');
  await expect.poll(() => fixture.tv.getLog()).toContain('Ada hit: SOFT LOB');
  expect(fixture.errors).toEqual([]);
}

async function expectUsableSdk(directory, shell) {
  // The games workspace aliases `swingcast` to the sdk workspace. Neither may reach an install.
  expect(globSync('**/node_modules/{swingcast,@swingcast}', { cwd: directory })).toEqual(['node_modules/swingcast']);
  expect(readFileSync(join(directory, 'package-lock.json'), 'utf8')).not.toMatch(/file:\.\.\/sdk"|@swingcast\//);

  const script = "import { rankOf } from 'swingcast/sdk'; process.stdout.write(String(rankOf(1, [1, 2])));";
  expect(await shell.run('node', '--input-type=module', '-e', script)).toBe('2');

  // Resolves the types through the package's `exports`. The suppressed error proves that they are not `any`.
  writeFileSync(
    join(directory, 'consumer.mts'),
    `import { type Meta, rankOf } from 'swingcast/sdk';
    import { Label } from 'swingcast/sdk/view';
    export const rank: number = rankOf(1, [1]);
    // @ts-expect-error
    export const title: Meta['title'] = 1;
    // @ts-expect-error
    export const alpha: string = new Label('', { size: 1 }).alpha;`,
  );
  await shell.run('tsc', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'consumer.mts');
}

async function expectWorkingCommand(directory) {
  const shell = createShell(directory, [join(directory, 'node_modules/.bin')]);
  const runCliJson = async (...args) => JSON.parse(await shell.run('swingcast', ...args, '--json'));
  for (const tool of ['vite', 'pixi.js', 'lit']) expect(existsSync(join(directory, 'node_modules', tool))).toBe(false);

  for (const game of ['rally', 'plinko', 'rhythm', 'bowling', 'party']) {
    const simulation = await runCliJson('simulate', game, '--players', '2', '--save', 'match.json');
    expect(simulation.game).toBe(game);
    expect(await runCliJson('replay', 'match.json')).toEqual(simulation);
  }
  writeFileSync(
    join(directory, 'swing.csv'),
    toCsv(simulateForehands([{ atMs: 1500, strength: 35 }], { durationMs: 3000 })),
  );
  expect((await runCliJson('detect', 'swing.csv')).swings).toHaveLength(1);
  writeFileSync(join(directory, 'song.wav'), toWav([synthesiseRecording({ bpm: 120 }).samples]));
  expect((await runCliJson('chart', 'song.wav')).bpm).toBeCloseTo(120, 0);

  await expectUsableSdk(directory, shell);
  await expectPlayable(await shell.serve('swingcast'));
}

test('in a fresh clone, npm start installs, builds and serves', async () => {
  const shell = createShell(await cloneRepository('started'));
  await expectPlayable(await shell.serve('npm', 'start', '--'));
  expect(await shell.run('git', 'status', '--porcelain', '--', '.', ':!.data')).toBe('');
});

test('npm run build does not install dependencies, and removes stale build output', async () => {
  const directory = await cloneRepository('built');
  const shell = createShell(directory);
  await expect(shell.run('npm', 'run', 'build')).rejects.toThrow('run "npm install" first');
  expect(existsSync(join(directory, 'node_modules'))).toBe(false);
  await shell.run('npm', 'ci', '--ignore-scripts');
  await shell.run('npm', 'run', 'build');
  const staleFile = join(directory, 'display/dist/pages/earlier.js');
  writeFileSync(staleFile, '');
  await shell.run('npm', 'run', 'build');
  expect(existsSync(staleFile)).toBe(false);
  expect(await shell.run('node', 'bin/swingcast.js', '--help')).toContain('swingcast simulate');
});

test('every command works when installed from the npm pack of a fresh clone', async () => {
  const source = await cloneRepository('packed');
  const [{ filename }] = JSON.parse(
    await createShell(source).run('npm', 'pack', '--json', '--pack-destination', tempDirectory),
  );
  // Delete the checkout so that the installed package cannot depend on it.
  rmSync(source, { recursive: true });
  await expectWorkingCommand(await installPackage('from-tarball', join(tempDirectory, filename)));
});

test('every command works when installed from a git URL', async () => {
  await expectWorkingCommand(await installPackage('from-git', `git+${pathToFileURL(ROOT).href}`));
});
