import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame } from '@swingcast/cli/external/bundle';
import { openGameDirectory } from '@swingcast/cli/external/game-directory';
import { decodePack, encodePack } from '@swingcast/cli/external/pack-format';
import { toListing } from '@swingcast/display/external/manifest';
import { checkNamespace, TARGET_LANGUAGES } from '@swingcast/scripts/messages/check';
import { listAllNamespaces, writeTranslations } from '@swingcast/scripts/messages/namespaces';
import { translateFallbackText } from '@swingcast/scripts/messages/source';
import { expect, test } from 'vitest';
import { createEmptyDirectory, createStarterGame, ROOT } from './game-directory.fixture.ts';

test.each(listAllNamespaces())('$name has every message in every language, with the same placeholders', (namespace) => {
  const { missingIds, unusedIds, errors } = checkNamespace(namespace);
  expect({ missingIds, unusedIds, errors }, `run: npm run messages -- ${namespace.name}`).toEqual({
    missingIds: [],
    unusedIds: [],
    errors: [],
  });
});

test('the translation check reports missing, unused and malformed messages', () => {
  const namespace = { name: 'sample', directory: createEmptyDirectory() };
  const source = "msg('Hi {name}', { name }); msg('Bye'); msg('{count} left', { cuont }); msg(`Hi ${name}`);";
  writeFileSync(join(namespace.directory, 'labels.ts'), source);
  const translations = { 'Hi {name}': '{name}', Bye: '.', '{count} left': '{count, plural, other {#}}' };
  for (const language of TARGET_LANGUAGES) writeTranslations(namespace, language, translations);
  writeTranslations(namespace, 'fr', { 'Hi {name}': "Salut d'{name}", '{count} left': '{count', Gone: '.' });
  expect(checkNamespace(namespace)).toMatchObject({
    missingIds: ['Bye'],
    unusedIds: ['Gone'],
    errors: [
      expect.stringContaining('labels.ts:1: expected the placeholders {cuont}; got {count}'),
      expect.stringContaining('the first argument of msg must be a string literal'),
      'fr of "Hi {name}": expected the placeholders {name}; got {}',
      expect.stringContaining('fr of "{count} left": Expected'),
    ],
  });
});

test('an HTML element with translate="yes" is a message, and its translation is HTML-escaped', () => {
  const directory = createEmptyDirectory();
  const html = '<p translate="yes">\n  Too\n  old\n</p><p>Swingcast</p>';
  writeFileSync(join(directory, 'index.html'), html);
  expect(checkNamespace({ name: 'sample', directory, pagesDirectory: directory }).missingIds).toEqual(['Too old']);
  const translatedHtml = translateFallbackText(html, 'de', (id) => `<b>${id} & $&`);
  expect(translatedHtml).toBe('<p lang="de">&lt;b>Too old &amp; $&amp;</p><p>Swingcast</p>');
});

test('a packed game has an English manifest and includes its messages and translations', async () => {
  const buildResult = await buildGame(openGameDirectory(join(ROOT, 'tests/browser/tap-race')));
  const pack = decodePack(encodePack(buildResult.pack));
  expect(pack.meta.tagline).toBe('First to 2');
  expect(toListing(pack, null).meta.tagline).toMatchObject({ area: 'tap-race', values: { goal: 2 } });
  expect(JSON.parse(new TextDecoder().decode(pack.files.get('locales/de.json')))['Tap Race']).toBe('Tipp-Rennen');
});

test.each(['{', '["Los"]', '{ "Start": 1 }'])(
  'buildGame rejects a locale file containing %s and names the file',
  async (text) => {
    const directory = createStarterGame();
    mkdirSync(join(directory, 'locales'));
    writeFileSync(join(directory, 'locales/de.json'), text);
    await expect(buildGame(openGameDirectory(directory))).rejects.toThrow('locales/de.json');
  },
);
