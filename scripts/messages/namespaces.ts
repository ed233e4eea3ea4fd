// A namespace is a directory whose messages share one `locales` directory. Its name is the argument of `messagesOf`.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.ts';

export interface Namespace {
  name: string;
  directory: string;
  /** The directory of its HTML files, if any. */
  pagesDirectory?: string;
}

/** Maps each message id, which is its English text, to its translation. */
type Translations = Record<string, string>;

const createPageNamespace = (name: string, workspace: string): Namespace => ({
  name,
  directory: join(ROOT, workspace, 'src'),
  pagesDirectory: join(ROOT, workspace),
});

export const PHONE_NAMESPACE = createPageNamespace('phone', 'controller');
export const TV_NAMESPACE = createPageNamespace('tv', 'display');

const listNamespacesIn = (parent: string): Namespace[] =>
  readdirSync(join(ROOT, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, directory: join(ROOT, parent, name) }));

/** Returns the namespaces that are bundled into the pages. */
export const listBuiltInNamespaces = (): Namespace[] => [
  PHONE_NAMESPACE,
  TV_NAMESPACE,
  { name: 'sdk', directory: join(ROOT, 'sdk/src') },
  ...listNamespacesIn('games/src'),
];

/** Returns the built-in namespaces and the example games, which ship their translations as external games do. */
export const listAllNamespaces = (): Namespace[] => [...listBuiltInNamespaces(), ...listNamespacesIn('examples')];

const getTranslationsPath = ({ directory }: Namespace, language: string): string =>
  join(directory, 'locales', `${language}.json`);

export function readTranslations(namespace: Namespace, language: string): Translations {
  const file = getTranslationsPath(namespace, language);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** Sorts by English id, to reduce merge conflicts. */
export function writeTranslations(namespace: Namespace, language: string, translations: Translations): void {
  const sortedEntries = Object.entries(translations).sort(([a], [b]) => (a < b ? -1 : 1));
  mkdirSync(join(namespace.directory, 'locales'), { recursive: true });
  const json = JSON.stringify(Object.fromEntries(sortedEntries), null, 2);
  writeFileSync(getTranslationsPath(namespace, language), `${json}\n`);
}
