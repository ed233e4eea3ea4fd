// Runs `npm run lint` on temporary source trees.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

/** Lints a tree of `files`, given as [path, source] pairs, with the project's configuration. */
async function runLint(files) {
  using directory = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'swingcast-lint-'));
  function createParentDirectory(path) {
    mkdirSync(dirname(join(directory.path, path)), { recursive: true });
    return join(directory.path, path);
  }
  for (const [path, source] of files) writeFileSync(createParentDirectory(path), `${source}\n`);
  for (const path of ['package.json', '.oxlintrc.json', '.prettierrc.json'])
    writeFileSync(join(directory.path, path), readFileSync(join(ROOT, path)));
  writeFileSync(join(directory.path, '.gitignore'), 'node_modules\nscripts\n');
  for (const path of ['scripts', 'cli/scripts', 'node_modules/.bin'])
    symlinkSync(join(ROOT, path), createParentDirectory(path));
  for (const workspace of ['shared', 'sdk']) {
    writeFileSync(
      createParentDirectory(`${workspace}/package.json`),
      JSON.stringify({ exports: { './*': './src/*.ts' } }, null, 2) + '\n',
    );
    symlinkSync(join(directory.path, workspace), createParentDirectory(`node_modules/@swingcast/${workspace}`));
  }
  return await new Promise((resolve) => {
    execFile('npm', ['run', '-s', 'lint'], { cwd: directory.path }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

const exportAll = (specifier) => `export * from '${specifier}';`;
const exportTypes = (specifier) => `export type * from '${specifier}';`;
const createListing = (name) => `export const ${name} = { meta: {}, load: () => import('./match.ts') };`;

const IMPORT_ERROR = 'Cannot import';
const CYCLE_ERROR = 'Dependency cycle';

const OXLINT_CASES = [
  ['display/src/store/a.ts', exportAll('./b.ts'), CYCLE_ERROR],
  ['display/src/store/b.ts', exportAll('./a.ts'), CYCLE_ERROR],
  ['relay/src/a.ts', "import type { B } from './b.ts';\nexport type A = B[];", CYCLE_ERROR],
  ['relay/src/b.ts', "import type { A } from './a.ts';\nexport type B = A[];", CYCLE_ERROR],
  ['sdk/src/engine/cycle.ts', exportTypes('@swingcast/shared/cycle'), CYCLE_ERROR],
  ['shared/src/cycle.ts', exportTypes('@swingcast/sdk/engine/cycle'), 'shared may not depend on sdk'],
  ['cli/src/relative.ts', exportAll('../../relay/src/room.ts'), 'by its package name'],
  ['tests/relative.fixture.ts', exportAll('../relay/src/room.ts'), 'by its package name'],
  ['benchmarks/relative.ts', "await import('../tests/wait.ts');", 'by its package name'],
  ['display/vite.config.ts', exportAll('../scripts/run.ts'), 'by its package name'],
  ['relay/src/worker.ts', "export const url = new URL('../../cli/x.js', import.meta.url);", 'by its package name'],
  ['cli/src/built.ts', exportAll('../dist/main.js'), 'not the build output'],
  ['tests/built.fixture.ts', exportAll('swingcast/sdk/dist/index.js'), 'not the build output'],
  ['cli/src/fixture.ts', exportAll('./phone.fixture.ts'), 'Only a test'],
  ['shared/src/node.ts', exportAll('node:fs'), IMPORT_ERROR],
  ['controller/src/sdk.ts', exportTypes('@swingcast/sdk'), 'controller may not depend on sdk'],
  ['relay/src/pad.ts', exportTypes('@swingcast/shared/pad'), 'opaque'],
  ['relay/src/clock.ts', exportAll('@swingcast/shared/clock/estimator'), 'opaque'],
  ['display/src/screens/registry.ts', exportAll('@swingcast/games'), 'only from display/src/app'],
  ['display/src/app/match.ts', exportAll('@swingcast/games/rally'), 'only from display/src/app'],
  ['display/src/room/sibling.ts', exportAll('../store/store.ts'), 'only lower layers'],
  ['display/src/room/self.ts', exportAll('@swingcast/display/app/main'), 'by its relative path'],
  ['display/src/session/lit.ts', exportAll('lit'), 'without a DOM'],
  ['display/src/session/menus.ts', exportAll('@swingcast/sdk/menus'), 'without a DOM'],
  ['display/src/unlisted/index.ts', exportAll('valibot'), 'is in no layer'],
  ['sdk/src/engine/stage.ts', exportTypes('../stage/stage.ts'), 'only lower layers'],
  ['sdk/src/engine/pixi.ts', exportAll('pixi.js'), 'without a DOM'],
  ['sdk/src/engine/lit.ts', exportTypes('lit'), 'no Lit'],
  ['sdk/src/index.ts', exportTypes('./menus/index.ts'), 'no menus'],
  ['games/src/new/engine.ts', exportAll('@swingcast/sdk/engine'), 'only its own directory'],
  ['games/src/new/sibling.ts', "await import('../old/match.ts');", 'only its own directory'],
  ['games/src/new/view/rules.ts', exportAll('../rules/state.ts'), 'only types from the rules'],
  ['cli/src/variable.ts', "export const outputFolder = '';", 'Use "directory"'],
  ['cli/src/constant.ts', 'export const MOST_ROOMS = 1;', 'Use "max"'],
  ['cli/src/method.ts', 'export class Room { hearSocket(): void {} }', 'Use "handle"'],
  ['cli/src/type.ts', 'export type Patience = number;', 'Use "timeout"'],
  ['cli/src/function.ts', 'export const statusOf = (): number => 1;', 'ends in "Of"'],
  ['tests/parameter.fixture.ts', 'export const ids = [1].map((each) => each);', 'everyday word "each"'],
];

const SINE_SOURCE = 'export const angle = Math.sin(1);';

const DETERMINISM_FILES = [
  ['games/src/index.ts', exportAll('./new/index.ts')],
  ['games/src/new/index.ts', `${createListing('listing')}\n${exportAll('./lesson/index.ts')}`],
  ['games/src/new/match.ts', ['./rules.ts', './pixi.ts', './library.ts', './scene.ts'].map(exportAll).join('\n')],
  ['games/src/new/rules.ts', exportAll('./rack.ts')],
  ['games/src/new/view/index.ts', 'export const width = 1;'],
  ['games/src/new/lesson/index.ts', createListing('lesson')],
  ['games/src/drills.ts', exportAll('./drill/index.ts')],
  ['games/src/drill/index.ts', createListing('drill')],
  ['examples/new/index.ts', exportAll('./board.ts')],
  ['sdk/src/index.ts', exportAll('./stage/theme.ts')],
];

const DETERMINISM_CASES = [
  ['games/src/new/rack.ts', SINE_SOURCE, 'Math.sin'],
  ['games/src/new/pixi.ts', "export { Sprite } from 'pixi.js';", '"pixi.js" is not allowed'],
  ['games/src/new/library.ts', exportAll('fflate'), '"fflate" is not allowed'],
  ['games/src/new/scene.ts', "export { width } from './view/index.ts';", 'view/index.ts" is not allowed'],
  ['games/src/new/lesson/match.ts', 'export const roll = Math.random();', 'Math.random'],
  ['games/src/drill/match.ts', 'export const nowMs = Date.now();', 'Date'],
  ['examples/new/board.ts', SINE_SOURCE, 'Math.sin'],
  ['sdk/src/engine/clock.ts', 'export const nowMs = performance.now();', 'performance'],
  ['sdk/src/stage/theme.ts', exportAll('pixi.js'), '"pixi.js" is not allowed'],
];

describe.each([
  ['oxlint', OXLINT_CASES, []],
  ['the determinism check', DETERMINISM_CASES, DETERMINISM_FILES],
])('%s', (_checker, cases, supportingFiles) => {
  let result;
  beforeAll(async () => {
    result = await runLint([...supportingFiles, ...cases]);
  });

  test.each(cases)('fails lint at line 1 of %s', (path, _source, expectedMessage) => {
    const diagnostics = result.output.split('\n').filter((line) => line.startsWith(`${path}:1:`));
    expect(diagnostics.join('\n'), result.output).toContain(expectedMessage);
    expect(result.exitCode).toBe(1);
  });
});

test('lint accepts allowed imports, Math.sin in a view, released names and property keys', async () => {
  const result = await runLint([
    ['games/src/index.ts', exportAll('./new/index.ts')],
    ['games/src/new/index.ts', createListing('listing')],
    [
      'games/src/new/match.ts',
      `${exportAll('./rules/state.ts')}\nexport const loadView = (): object => import('./view/index.ts');`,
    ],
    ['games/src/new/rules/state.ts', `${exportAll('swingcast/sdk')}\n${exportAll('planck')}`],
    ['games/src/new/view/index.ts', `${exportTypes('../rules/state.ts')}\n${exportAll('pixi.js')}\n${SINE_SOURCE}`],
    ['games/src/new/match.fixture.ts', exportAll('@swingcast/sdk/engine')],
    ['display/src/app/main.ts', `${exportAll('@swingcast/games/drills')}\n${exportAll('../store/store.ts')}`],
    ['sdk/src/engine/view.ts', exportTypes('pixi.js')],
    ['shared/src/names.ts', 'export const textOf = (): object => ({ folder: 1 });\nexport const ownerId = 1;'],
    ['cli/template/rules.ts', 'export const ids = [1].map((each) => each);'],
  ]);
  expect(result).toEqual({ exitCode: 0, output: expect.any(String) });
});
