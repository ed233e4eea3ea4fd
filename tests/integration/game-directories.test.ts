// Tests `--games`: which games in a directory are loaded or skipped, and how the relay serves them.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { GameScanner } from '@swingcast/cli/external/game-scanner';
import { decodePack, encodePack } from '@swingcast/cli/external/pack-format';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import {
  createEmptyDirectory,
  createStarterGame,
  replaceInFile,
  ROOT,
  runCli,
  SAMPLE_PACK,
} from '../contract/game-directory.fixture.ts';

const samplePack = readFileSync(SAMPLE_PACK);
const repackSample = (overrides) => encodePack({ ...decodePack(samplePack), ...overrides });
const createIdOverride = (id) => ({ meta: { ...decodePack(samplePack).meta, id } });
const createCodeOverride = (code) => ({ files: new Map([['game.js', Buffer.from(code)]]) });

function rezipSample(manifestOverrides, files = {}) {
  const entries = unzipSync(samplePack);
  const manifest = { ...JSON.parse(Buffer.from(entries['manifest.json']).toString()), ...manifestOverrides };
  return zipSync({ ...entries, 'manifest.json': Buffer.from(JSON.stringify(manifest)), ...files }, { level: 1 });
}

function createScanner(...paths) {
  const warnings = [];
  const scanner = new GameScanner(paths, (line) => warnings.push(line));
  return { warnings, scanIds: async () => (await scanner.scan()).map(({ pack }) => pack.meta.id) };
}

test.each([
  ['for a newer SDK', () => rezipSample({ sdk: 99, meta: 'changed' }), 'needs a newer Swingcast (SDK 99'],
  ['in a newer format', () => rezipSample({ version: 2 }), 'from a newer Swingcast'],
  ['truncated', () => samplePack.subarray(0, 1500), 'only part of one'],
  ['empty', () => '', 'not a packed game'],
  ['some other zip', () => zipSync({ 'a.txt': samplePack }), 'has no manifest.json'],
  ['altered', () => rezipSample({}, { 'game.js': Buffer.from('1') }), 'damaged at game.js'],
  [
    'with a bad tile',
    () => repackSample({ meta: { ...createIdOverride('x').meta, colour: 'red' } }),
    'damaged at meta.colour',
  ],
  [
    'with broken code',
    () => repackSample({ ...createIdOverride('x'), ...createCodeOverride('let = ;') }),
    'Unexpected token',
  ],
  ['with a built-in id', () => repackSample(createIdOverride('rally')), 'the id "rally" is taken by Swingcast'],
  ['called party', () => repackSample(createIdOverride('party')), 'the id "party" is taken'],
  ["with another's id", () => samplePack, 'the id "ring-toss" is taken by'],
])('skips a pack that is %s with one warning, and loads the others', async (_kind, createBytes, expectedWarning) => {
  const directory = createEmptyDirectory();
  writeFileSync(join(directory, 'a.swingcast'), samplePack);
  writeFileSync(join(directory, 'b.swingcast'), createBytes());
  writeFileSync(join(directory, 'c (1).game'), repackSample(createIdOverride('last')));
  for (const unrelatedFile of ['README.md', '.DS_Store', 'Thumbs.db'])
    writeFileSync(join(directory, unrelatedFile), 'x');
  const { scanIds, warnings } = createScanner(directory);
  expect(await scanIds()).toEqual(['ring-toss', 'last']);
  await scanIds();
  expect(warnings).toEqual([expect.stringContaining(`skipped ${join(directory, 'b.swingcast')}: `)]);
  expect(warnings[0]).toContain(expectedWarning);
});

test('decodePack ignores unknown manifest fields and files', () => {
  const futurePack = rezipSample({ languages: ['fr'] }, { 'languages/fr.json': Buffer.from('{}') });
  expect(decodePack(futurePack)).toEqual(decodePack(samplePack));
});

test.each([
  ['rules.ts', 'const WINDOW_MS = 600', 'const WINDOW_MS = = 600', 'rules.ts:LINE:19: Unexpected "="'],
  ['rules.ts', 'const WINDOW_MS = 600', "throw new Error('oh no')", 'rules.ts:LINE:7: oh no'],
  ['rules.ts', 'const WINDOW_MS = 600', "import 'pixi.js'", 'the rules import "pixi.js", which needs a page'],
  ['view.ts', "'pixi.js'", "'pixi.js/filters'", 'view.ts:LINE:26: a game cannot import "pixi.js/filters"'],
  ['index.ts', 'export default game', 'export { game }', 'default export'],
  ['index.ts', "icon: 'star'", "icon: 'moon'", 'meta.icon must be the name of an icon; got "moon"'],
  ['swingcast.json', '1', '99', 'needs a newer Swingcast'],
])(
  'skips a game directory whose %s has "%s" replaced by "%s" until it is fixed',
  async (file, searchText, replacement, expectedWarning) => {
    const directory = createEmptyDirectory();
    const path = join(createStarterGame(join(directory, 'mine')), file);
    const lineNumber = replaceInFile(path, searchText, replacement);
    const { scanIds, warnings } = createScanner(directory, directory);
    expect(await scanIds()).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining(expectedWarning.replace('LINE', lineNumber))]);
    replaceInFile(path, replacement, searchText);
    expect(await scanIds()).toEqual(['my-game']);
  },
);

test("the relay serves the directories' current contents, executes no packed code and does not relax its CSP", async () => {
  const directory = createEmptyDirectory();
  const gameDirectory = createStarterGame(join(directory, 'mine'), 'café');
  writeFileSync(join(gameDirectory, 'my star.svg'), '<svg/>');
  replaceInFile(
    join(gameDirectory, 'view.ts'),
    'const RADIUS',
    "import star from './my star.svg'; console.log(star);\nconst RADIUS",
  );
  const relay = await startRelay({
    host: '127.0.0.1',
    pages: PAGE_DIRECTORIES,
    dataDir: createEmptyDirectory(),
    games: openGameDirectories([directory]),
  });
  onTestFinished(() => relay.close());
  const fetchPath = (path) => fetch(`http://127.0.0.1:${relay.httpPort}${path}`);
  const listGames = async () => (await (await fetchPath('/games')).json()).games;

  const [manifest] = await listGames();
  expect(manifest).toMatchObject({ meta: { id: 'café' }, party: true });
  const script = await fetchPath(manifest.script);
  expect(script.headers.get('content-type')).toBe('text/javascript');
  expect(script.headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(script.headers.get('content-security-policy')).not.toMatch(/unsafe|script-src|\*/);
  const [asset] = /assets\/my-star-\w+\.svg/.exec(await script.text());
  expect(await (await fetchPath(manifest.base + asset)).text()).toBe('<svg/>');
  expect((await fetchPath(`${manifest.base}rules.ts`)).status).toBe(404);

  replaceInFile(join(gameDirectory, 'index.ts'), 'scored', 'earned');
  const [editedManifest] = await listGames();
  expect(await (await fetchPath(editedManifest.script)).text()).toContain('earned');
  expect((await fetchPath(manifest.script)).status).toBe(404);

  writeFileSync(join(directory, 'late.swingcast'), repackSample(createCodeOverride('globalThis.packedCodeRan = true')));
  rmSync(gameDirectory, { recursive: true });
  expect((await listGames()).map(({ meta }) => meta.id)).toEqual(['ring-toss']);
  expect(globalThis.packedCodeRan).toBeUndefined();
  expect((await fetchPath(editedManifest.script)).status).toBe(404);
});

test('a version 1 pack re-simulates its replay, and without the game the replay prints its saved outcome', async () => {
  const cwd = createEmptyDirectory();
  mkdirSync(join(cwd, 'games'));
  cpSync(SAMPLE_PACK, join(cwd, 'games/ring.swingcast'));
  const replay = join(ROOT, 'tests/contract/samples/outside-replay-1.json');
  const simulatedResult = await runCli(cwd, 'replay', replay, '--games', 'games', '--json', '--log');
  const savedResult = await runCli(cwd, 'replay', replay, '--json', '--log');
  expect(simulatedResult.stderr).toBe('');
  expect(savedResult.stderr).toContain('ring-toss is in no --games directory');
  expect(JSON.parse(simulatedResult.stdout)).toEqual(JSON.parse(savedResult.stdout));
});

test('a missing --games directory exits with a one-line error', async () => {
  const { code, stderr } = await runCli(createEmptyDirectory(), '--games', 'missing', '--no-open');
  expect([code, stderr]).toEqual([
    1,
    'swingcast: cannot read the --games directory missing: no such file or directory\n',
  ]);
});
