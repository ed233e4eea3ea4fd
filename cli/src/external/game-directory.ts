// A game's source directory: `swingcast.json`, an index file, its imports and its translations.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { FormatError, parseJson } from '@swingcast/sdk/engine/stored-format';
import * as v from 'valibot';
import { readTextFile } from '../files.ts';
import { assertSupportedSdk, type Pack } from './pack-format.ts';

export const SETTINGS_FILE = 'swingcast.json';
const ENTRY_FILES = ['index.ts', 'index.js'];
const LOCALES_DIRECTORY = 'locales';

export interface GameDirectory {
  /** Absolute, with symbolic links resolved. */
  path: string;
  entry: string;
  sdk: number;
}

export const isGameDirectory = (path: string): boolean => existsSync(join(path, SETTINGS_FILE));

/** Returns true if `path` is under `directoryPath`. Both must have their symbolic links resolved. */
export function isInsideDirectory(path: string, directoryPath: string): boolean {
  const relativePath = relative(directoryPath, path);
  return !isAbsolute(relativePath) && relativePath.split(sep)[0] !== '..';
}

export function openGameDirectory(path: string): GameDirectory {
  if (!existsSync(path)) throw new Error('there is no such directory');
  if (!isGameDirectory(path)) throw new Error(`it is not a game directory, since it has no ${SETTINGS_FILE}`);
  const settings = parseJson(readTextFile(join(path, SETTINGS_FILE)), SETTINGS_FILE);
  assertSupportedSdk(settings);
  if (!v.is(v.object({ sdk: v.pipe(v.number(), v.integer(), v.minValue(1)) }), settings)) {
    throw new Error(`${SETTINGS_FILE} must set "sdk" to a positive integer, as in { "sdk": 1 }`);
  }
  const entry = ENTRY_FILES.find((name) => existsSync(join(path, name)));
  if (!entry) throw new Error(`it has no ${ENTRY_FILES.join(' or ')}`);
  return { path: realpathSync(path), entry, sdk: settings.sdk };
}

/** Reads a game directory's translation files, keyed by their path in the pack, such as `locales/de.json`. */
export function readTranslations({ path }: GameDirectory): Pack['files'] {
  const names = existsSync(join(path, LOCALES_DIRECTORY)) ? readdirSync(join(path, LOCALES_DIRECTORY)) : [];
  const files: Pack['files'] = new Map();
  for (const name of names.filter((fileName) => /^\w+\.json$/.test(fileName)).sort()) {
    const file = `${LOCALES_DIRECTORY}/${name}`;
    if (!isInsideDirectory(realpathSync(join(path, file)), path))
      throw new Error(`${file} is a link to a file outside the game's directory`);
    const translations = parseJson(readTextFile(join(path, file)), file);
    if (Array.isArray(translations) || !v.is(v.record(v.string(), v.string()), translations)) {
      throw new FormatError(`${file} must map each message to a string, as in { "Start": "Los" }`);
    }
    files.set(file, Buffer.from(JSON.stringify(translations)));
  }
  return files;
}
