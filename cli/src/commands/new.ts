import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { SDK_VERSION } from '@swingcast/sdk/version';
import { EDITOR_TSCONFIG_PATH, writeEditorTsconfig } from '../check/tsconfig.ts';
import { TEMPLATE_DIRECTORY } from '../directories.ts';
import { SETTINGS_FILE } from '../external/game-directory.ts';
import { GameIdRegistry } from '../external/game-id-registry.ts';
import { GAME_ID_PATTERN } from '../external/game-manifest.ts';
import { runWithPathInErrors } from '../files.ts';

/** Returns `directoryName` if it is a valid id; otherwise replaces each run of spaces or punctuation with a hyphen. */
function toGameId(directoryName: string): string {
  if (GAME_ID_PATTERN.test(directoryName)) return directoryName;
  const id = splitName(directoryName).join('-');
  if (GAME_ID_PATTERN.test(id)) return id;
  throw new Error(`the directory's name must have 1 to 40 letters or digits; got "${directoryName}"`);
}

const splitName = (name: string): string[] => name.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const toGameTitle = (id: string): string =>
  splitName(id)
    .map((word) => word.replace(/^./u, (firstLetter) => firstLetter.toUpperCase()))
    .join(' ');

function buildProjectFiles(id: string): Map<string, string> {
  const fillTemplate = (text: string): string =>
    text.replace(/my-game|My Game/g, (placeholder) => (placeholder === 'my-game' ? id : toGameTitle(id)));
  const readTemplate = (name: string): string => fillTemplate(readFileSync(join(TEMPLATE_DIRECTORY, name), 'utf8'));
  return new Map([
    ...readdirSync(TEMPLATE_DIRECTORY).map((name) => [name, readTemplate(name)] as const),
    [SETTINGS_FILE, `{ "sdk": ${SDK_VERSION} }\n`],
    ['tsconfig.json', `{ "extends": "./${EDITOR_TSCONFIG_PATH}" }\n`],
  ]);
}

function createGameProject(path: string): string {
  const id = toGameId(basename(resolve(path)).normalize());
  new GameIdRegistry().claim({ id }, path);
  // A directory that contains only dotfiles, such as a new git repository, counts as empty.
  const hasFiles = existsSync(path) && readdirSync(path).some((name) => !name.startsWith('.'));
  if (hasFiles) throw new Error('the directory is not empty');
  mkdirSync(path, { recursive: true });
  for (const [name, text] of buildProjectFiles(id)) writeFileSync(join(path, name), text);
  writeEditorTsconfig(path);
  return toGameTitle(id);
}

/** Quotes `path` for display in a shell command if it contains special characters. */
const quotePath = (path: string): string => (/^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`);

export async function runNew(path: string): Promise<void> {
  const title = await runWithPathInErrors(path, () => createGameProject(path));
  console.log(`Made ${title} in ${path}. Its rules are in rules.ts, and its view is in view.ts.
  swingcast dev ${quotePath(path)}     plays it while you edit
  swingcast check ${quotePath(path)}   reports its errors
  swingcast pack ${quotePath(path)}    makes one file for a friend`);
}
