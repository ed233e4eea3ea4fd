// `npm run messages`: lists a namespace's missing translations and fills them in. See docs/languages.md.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Command } from 'commander';
import { exitWithError } from '../run.ts';
import { checkNamespace, findTranslationError, TARGET_LANGUAGES } from './check.ts';
import { listAllNamespaces, type Namespace, readTranslations, writeTranslations } from './namespaces.ts';
import { findUntranslatedStrings } from './source.ts';

/** Returns a short hash that identifies a message in `--fill` input, so that its English need not be retyped. */
const computeMessageTag = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 8);

/** Each line of `text` has a tag and one translation per language, separated by `|`. An empty cell changes nothing. */
function fillTranslations(namespace: Namespace, text: string): void {
  const { ids } = checkNamespace(namespace);
  const files = TARGET_LANGUAGES.map((language) => ({ language, translations: readTranslations(namespace, language) }));
  for (const line of text.split('\n').filter((rawLine) => rawLine.trim())) {
    const [tag, ...cells] = line.split('|').map((cell) => cell.trim().replaceAll('\\n', '\n'));
    const [id, ...otherMatches] = ids.filter((messageId) => computeMessageTag(messageId) === tag || messageId === tag);
    if (id === undefined || otherMatches.length > 0 || cells.length !== files.length) {
      console.log(`skipped a line; expected one message's tag and ${files.length} translations: ${line}`);
      continue;
    }
    files.forEach(({ language, translations }, index) => {
      const cell = cells[index];
      const error = cell && findTranslationError(id, cell);
      if (error) console.log(`skipped ${language} of ${tag}: ${error}`);
      else if (cell) translations[id] = cell;
    });
  }
  for (const { language, translations } of files) writeTranslations(namespace, language, translations);
}

function pruneTranslations(namespace: Namespace): void {
  const { ids } = checkNamespace(namespace);
  for (const language of TARGET_LANGUAGES) {
    const usedEntries = Object.entries(readTranslations(namespace, language)).filter(([id]) => ids.includes(id));
    writeTranslations(namespace, language, Object.fromEntries(usedEntries));
  }
}

function printReport(namespace: Namespace): void {
  const { ids, missingIds, unusedIds, errors } = checkNamespace(namespace);
  console.log(`${namespace.name}: ${ids.length} messages, ${missingIds.length} missing, ${unusedIds.length} unused`);
  if (missingIds.length > 0) console.log(`Give --fill lines of: tag|${TARGET_LANGUAGES.join('|')}`);
  for (const id of missingIds) console.log(`${computeMessageTag(id)}|${id.replaceAll('\n', '\\n')}`);
  for (const id of unusedIds) console.log(`unused: ${id}`);
  for (const error of errors) console.log(error);
  if (missingIds.length + unusedIds.length + errors.length > 0) process.exitCode = 1;
}

function resolveNamespace(name: string): Namespace {
  const knownNamespace = listAllNamespaces().find((namespace) => namespace.name === name);
  if (knownNamespace) return knownNamespace;
  if (existsSync(name)) return { name: basename(name), directory: name };
  const knownNames = listAllNamespaces().map((namespace) => namespace.name);
  return exitWithError(`"${name}" is neither a directory nor one of ${knownNames.join(', ')}`);
}

const command = new Command('npm run messages --')
  .description('List the missing, unused and invalid translations.')
  .argument('[namespaces...]', "namespace names or games' directories (default: all namespaces)")
  .option('--fill', `read translations from stdin, as lines of tag|${TARGET_LANGUAGES.join('|')}`)
  .option('--prune', 'delete the translations whose message is no longer in the source')
  .option('--bare', 'list the strings outside msg() that look like English')
  .parse();
const flags = command.opts<{ fill?: true; prune?: true; bare?: true }>();
const names = command.args;
if (flags.fill && names.length !== 1) exitWithError(`--fill requires exactly one namespace; got ${names.length}`);
for (const namespace of names.length > 0 ? names.map(resolveNamespace) : listAllNamespaces()) {
  if (flags.fill) fillTranslations(namespace, readFileSync(0, 'utf8'));
  if (flags.prune) pruneTranslations(namespace);
  if (flags.bare) console.log(findUntranslatedStrings(namespace).join('\n'));
  else printReport(namespace);
}
