// Tests `swingcast check` on the starter game with injected defects.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkContract } from '@swingcast/cli/check/check-game';
import { findIndeterminism } from '@swingcast/cli/check/determinism';
import { buildGame } from '@swingcast/cli/external/bundle';
import { openGameDirectory } from '@swingcast/cli/external/game-directory';
import { GameIdRegistry } from '@swingcast/cli/external/game-id-registry';
import { describeProblem } from '@swingcast/cli/external/source-mapper';
import { listBuiltInNamespaces } from '@swingcast/scripts/messages/namespaces';
import { expect, test } from 'vitest';
import { createEmptyDirectory, createStarterGame, replaceInFile, runCli } from './game-directory.fixture.ts';

const TICK_SOURCE = 'tick(state, step) {';
const SNAPSHOT_SOURCE = '({ ...state, lanes:';
const ENDED_SOURCE = "if (notice.type === 'ended') state.over = true;";
const BUTTON_SOURCE = "{ type: 'button', id: 'hit', label: 'Hit', tone: 'primary' }";

async function collectProblems(path) {
  const directory = openGameDirectory(path);
  const problems = await findIndeterminism(directory);
  for await (const result of checkContract(await buildGame(directory))) problems.push(...result.problems);
  return problems.map(describeProblem).join('\n');
}

test.each([
  ['Math.random', 'rules.ts', 'random.int(600)', 'Math.random()', 'rules.ts:LINE:.*Math.random differs'],
  [
    'Math.random in a rare branch',
    'rules.ts',
    TICK_SOURCE,
    `${TICK_SOURCE} if (step.tick < 0) state.over = Math.random() > 1;`,
    'rules.ts:LINE:',
  ],
  [
    'a destructured Math.random',
    'rules.ts',
    TICK_SOURCE,
    `${TICK_SOURCE} const { random } = Math;`,
    'LINE:.*Math.random differs',
  ],
  [
    'Math.random accessed by reflection',
    'rules.ts',
    'random.int(600)',
    "Reflect.get(Math, 'random')()",
    'second match differed',
  ],
  [
    'Date.now',
    'rules.ts',
    TICK_SOURCE,
    `${TICK_SOURCE} state.over ||= Date.now() < 0;`,
    'LINE:.*Date goes by the real time',
  ],
  ['performance.now', 'index.ts', 'let offMs = 0', 'let offMs = performance.now()', 'index.ts:LINE:.*performance'],
  ['Math.sin', 'rules.ts', 'offMs / 4', 'Math.sin(offMs)', 'LINE:.*Math.sin is rounded differently'],
  [
    'a set in the snapshot',
    'rules.ts',
    SNAPSHOT_SOURCE,
    '({ seen: new Set(), ...state, lanes:',
    'snapshot.seen is a Set',
  ],
  ['NaN in the snapshot', 'rules.ts', SNAPSHOT_SOURCE, '({ all: [0 / 0], ...state, lanes:', 'snapshot.all\\[0] is NaN'],
  [
    'a snapshot that shares the state',
    'rules.ts',
    '[...lane.points]',
    'lane.points',
    'later step mutated an earlier snapshot',
  ],
  ['an ignored ended notice', 'rules.ts', ENDED_SOURCE, '', 'ignored the "ended" notice'],
  ['a pad that is too long', 'index.ts', "label: 'Hit'", "label: 'Hit'.repeat(9000)", 'must be under 8192'],
  ['a widget id that is too long', 'index.ts', "id: 'hit'", "id: 'hit'.repeat(30)", 'too long for the protocol'],
  ['an unknown widget', 'index.ts', "type: 'button'", "type: 'dial'", 'unknown widget type "dial"'],
  [
    'a duplicate widget id',
    'index.ts',
    BUTTON_SOURCE,
    `${BUTTON_SOURCE}, ${BUTTON_SOURCE}`,
    'two widgets with the id "hit"',
  ],
  ['an unknown sound', 'index.ts', "? 'hit' : 'miss', pitch", "? 'bang' : 'miss', pitch", 'unknown sound "bang"'],
  [
    'a miss counted before the input watermark',
    'rules.ts',
    '!step.settled(seat, ringMs + lagMs + WINDOW_MS)',
    'step.nowMs < ringMs',
    'no phone had sent a message',
  ],
  [
    'a crash on an unexpected gesture',
    'rules.ts',
    'if (!lane ||',
    "if (gesture.type === 'swipe') gesture.no.such; if (!lane ||",
    'rules.ts:LINE:.*Cannot read',
  ],
])('reports %s', async (_defect, file, searchText, replacement, expectedPattern) => {
  const directory = createStarterGame();
  const lineNumber = replaceInFile(join(directory, file), searchText, replacement);
  expect(await collectProblems(directory)).toMatch(new RegExp(expectedPattern.replace('LINE', lineNumber)));
});

test('allows Math.random and Date in a view file or inside loadView, and a local variable named Date', async () => {
  const directory = createStarterGame();
  replaceInFile(join(directory, 'view.ts'), 'points / 4', 'Math.random() * Date.now()');
  replaceInFile(
    join(directory, 'index.ts'),
    "(await import('./view')).loadView()",
    '() => ({ draw: () => Math.sin(Date.now()) })',
  );
  replaceInFile(
    join(directory, 'rules.ts'),
    TICK_SOURCE,
    `${TICK_SOURCE} const Date = 1; state.over ||= Date < 0; // Math.random()`,
  );
  expect(await collectProblems(directory)).toBe('');
});

test('check prints each failure and a one-line summary on stderr, and pack rejects a type error', async () => {
  const directory = createStarterGame();
  replaceInFile(join(directory, 'rules.ts'), ENDED_SOURCE, '');
  const lineNumber = replaceInFile(join(directory, 'view.ts'), 'RADIUS = 110', 'RADIUS: string = 110');
  const { code, stdout, stderr } = await runCli(directory, 'check', '.');
  expect(code).toBe(1);
  expect(stdout).toMatch(
    new RegExp(`FAIL  It has no type errors\n +view.ts:${lineNumber}:7: Type 'number' is not assignable`),
  );
  expect(stdout).toMatch(/FAIL {2}My Game has an outcome.*\n.*ignored the "ended".*\n.*The captain can end a match/);
  expect(stderr).toMatch(/^swingcast: \. fails 2 checks: view\.ts.*\n$/);
  expect((await runCli(directory, 'pack', '.')).stderr).toContain(`view.ts:${lineNumber}:7`);
});

test('new derives the id and title from the directory name, and rejects a non-empty directory or reserved id', async () => {
  const cwd = createEmptyDirectory();
  await runCli(cwd, 'new', "games/Zoë's big race");
  const indexSource = readFileSync(join(cwd, "games/Zoë's big race/index.ts"), 'utf8');
  expect(indexSource).toContain("id: 'Zoës-big-race'");
  expect(indexSource).toContain("title: 'Zoës Big Race'");

  mkdirSync(join(cwd, 'used'));
  writeFileSync(join(cwd, 'used/index.ts'), 'mine');
  expect((await runCli(cwd, 'new', 'used')).stderr).toBe('swingcast: used: the directory is not empty\n');
  expect(readFileSync(join(cwd, 'used/index.ts'), 'utf8')).toBe('mine');
  expect((await runCli(cwd, 'new', 'rally')).stderr).toContain('the id "rally" is taken by Swingcast');
});

test.each(listBuiltInNamespaces())(
  'an external game cannot use the translation namespace $name as its id',
  ({ name }) => {
    expect(() => new GameIdRegistry().claim({ id: name }, 'games/mine')).toThrow(
      `the id "${name}" is taken by Swingcast`,
    );
  },
);

test.each([
  ['seats: [1, 4]', 'seats: [1, 9]', 'meta.seats[1] must be an integer from 1 to 4; got 9'],
  ['seats: [1, 4]', 'seats: [3, 2]', 'meta.seats must be [min, max] with min <= max; got [3,2]'],
  ['version: 1', 'version: 1.5', 'meta.version must be a non-negative integer; got 1.5'],
  ['menuOrder: 100', "menuOrder: 'last'", 'meta.menuOrder must be a number; got "last"'],
  ['menuOrder: 100', 'menuOrder: Infinity', 'meta.menuOrder must be finite; got Infinity'],
  ['menuOrder: 100,', '', 'meta.menuOrder is required'],
  ["icon: 'swing'", "icon: 'moon'", 'meta.controls[0].icon must be the name of an icon; got "moon"'],
])('a meta with "%s" replaced by "%s" fails with "%s"', async (searchText, replacement, expectedMessage) => {
  const directory = createStarterGame();
  replaceInFile(join(directory, 'index.ts'), searchText, replacement);
  await expect(buildGame(openGameDirectory(directory))).rejects.toThrow(expectedMessage);
});
