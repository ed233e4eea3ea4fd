// Tests which files the bundler reads from around a game's directory.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundleGame } from '@swingcast/cli/external/bundle';
import { openGameDirectory, readTranslations } from '@swingcast/cli/external/game-directory';
import { expect, test } from 'vitest';
import { createEmptyDirectory } from './game-directory.fixture.ts';

/** Writes `files` and `links` under a new directory that also has private files, and opens its `game` directory. */
function createGame(files, links = {}) {
  const rootPath = createEmptyDirectory();
  const resolvePath = (path) => {
    mkdirSync(dirname(join(rootPath, path)), { recursive: true });
    return join(rootPath, path);
  };
  const baseFiles = {
    'private/keys.json': '{ "key": "private" }',
    'private/photo.png': '',
    'game/swingcast.json': '{ "sdk": 1 }',
  };
  for (const [path, text] of Object.entries({ ...baseFiles, ...files })) writeFileSync(resolvePath(path), text);
  for (const [path, target] of Object.entries(links)) symlinkSync(join(rootPath, target), resolvePath(path));
  return openGameDirectory(join(rootPath, 'game'));
}

test.each([
  ['a relative path', "import '../private/keys.json';"],
  ['an image', "import '../private/photo.png';"],
  ['a pattern', 'import(`../private/${location.hash}.json`);'],
  ['a link', "import './keys.json';", {}, { 'game/keys.json': 'private/keys.json' }],
  ['a linked directory that is no package', "import 'words/keys.json';", {}, { 'game/node_modules/words': 'private' }],
  [
    "a library's main file",
    "import 'words';",
    { 'node_modules/words/package.json': '{ "main": "../../private/keys.json" }' },
  ],
])('bundleGame refuses a file outside the game that is reached through %s', async (_route, source, files, links) => {
  await expect(bundleGame(createGame({ 'game/index.js': source, ...files }, links))).rejects.toThrow(
    /^index\.js:1:\d+: cannot import \.\..private.\S+, which is outside the game's directory and its libraries$/,
  );
});

test('readTranslations refuses a link to a file outside the game', () => {
  const directory = createGame({ 'game/index.js': '' }, { 'game/locales/de.json': 'private/keys.json' });
  expect(() => readTranslations(directory)).toThrow("locales/de.json is a link to a file outside the game's directory");
});

test('bundleGame includes installed, hoisted and linked libraries, and runs no config file or install script', async () => {
  const markerPath = join(createEmptyDirectory(), 'marker');
  const script = `require('node:fs').writeFileSync(${JSON.stringify(markerPath)}, '');`;
  const createLibrary = (path, name) => ({
    [`${path}/package.json`]: JSON.stringify({ name, scripts: { postinstall: 'node install.cjs' } }),
    [`${path}/install.cjs`]: script,
    [`${path}/index.js`]: "import './words.js';",
    [`${path}/words.js`]: `console.log('from ${name}');`,
  });
  const files = {
    'game/index.js': "import 'installed'; import '@scope/hoisted'; import 'linked';",
    'game/vite.config.js': script,
    'game/esbuild.config.js': script,
    ...createLibrary('game/node_modules/installed', 'installed'),
    ...createLibrary('node_modules/@scope/hoisted', '@scope/hoisted'),
    ...createLibrary('common', 'linked'),
  };
  const { code } = await bundleGame(createGame(files, { 'game/node_modules/linked': 'common' }));
  expect(new TextDecoder().decode(code)).toMatch(/from installed[^]*from @scope\/hoisted[^]*from linked/);
  expect(existsSync(markerPath)).toBe(false);
});
