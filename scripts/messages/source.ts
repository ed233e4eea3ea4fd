// Extracts a namespace's messages from its source: every `msg` call, and the fallback text in its HTML.
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type ESTree, parseSync } from 'vite';
import type { Namespace } from './namespaces.ts';

export interface MessageUsage {
  /** Null if the first argument is not a string literal. */
  id: string | null;
  /** The keys of the values argument, or null if they cannot be determined statically. */
  valueNames: string[] | null;
  location: string;
}

/** Fallback text is shown when a page's script cannot run. It is marked `translate="yes"` in the HTML. */
const FALLBACK_TEXT_PATTERN = / translate="yes">([^<]+)/g;
const SOURCE_FILE_PATTERN = /(?<!\.test|\.fixture|\.d)\.[jt]s$/;
/** AST node types whose strings are never shown to players. */
const NON_UI_NODE_PATTERN = /^(Import|ExportAll|TSLiteralType|TSImportType)/;
/** Matches a capitalised word, an upper-case word, or two consecutive words. */
const PROSE_PATTERN = /(^|[\s>"])([A-Z][a-z]+|[A-Z]{3,})\b(?![A-Z_])|(^|[\s>])[a-z]{2,} [a-z]{2,}/;

function listSourceFiles({ directory }: Namespace): string[] {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((path) => SOURCE_FILE_PATTERN.test(path) && !path.split(sep).includes('node_modules'))
    .map((path) => join(directory, path))
    .sort();
}

/** Calls `visit` on each node, and descends into those for which it returns true. */
function walkAst(value: unknown, visit: (node: ESTree.Node) => boolean): void {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value && !visit(value as ESTree.Node)) return;
  for (const child of Object.values(value)) walkAst(child, visit);
}

function walkNamespace(
  namespace: Namespace,
  visit: (node: ESTree.Node, formatLocation: () => string) => boolean,
): void {
  for (const file of listSourceFiles(namespace)) {
    const text = readFileSync(file, 'utf8');
    const formatLocation = ({ start }: ESTree.Node): string =>
      `${relative('.', file)}:${text.slice(0, start).split('\n').length}`;
    walkAst(parseSync(file, text).program, (node) => visit(node, () => formatLocation(node)));
  }
}

const isMessageCall = (node: ESTree.Node): node is ESTree.CallExpression =>
  node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'msg';

function getValueNames(values: ESTree.Argument | undefined): string[] | null {
  if (!values) return [];
  if (values.type !== 'ObjectExpression') return null;
  const names = values.properties.map((property) =>
    property.type === 'Property' && property.key.type === 'Identifier' ? property.key.name : null,
  );
  return names.every((name) => name !== null) ? names : null;
}

const toMessageId = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Returns `html` with each fallback text replaced by the HTML-escaped `translate(id)`. */
export function translateFallbackText(html: string, language: string, translate: (id: string) => string): string {
  const escapeHtml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const translateMatch = (_: string, text: string): string =>
    ` lang="${language}">${escapeHtml(translate(toMessageId(text)))}`;
  return html.replace(FALLBACK_TEXT_PATTERN, translateMatch);
}

function findFallbackMessages({ pagesDirectory }: Namespace): MessageUsage[] {
  if (!pagesDirectory) return [];
  return globSync('*.html', { cwd: pagesDirectory }).flatMap((name) => {
    const file = join(pagesDirectory, name);
    const matches = [...readFileSync(file, 'utf8').matchAll(FALLBACK_TEXT_PATTERN)];
    return matches.map(([, text = '']) => ({ id: toMessageId(text), valueNames: [], location: relative('.', file) }));
  });
}

export function findMessages(namespace: Namespace): MessageUsage[] {
  const usages = findFallbackMessages(namespace);
  walkNamespace(namespace, (node, formatLocation) => {
    if (!isMessageCall(node)) return true;
    const [idArgument, values] = node.arguments;
    const id = idArgument?.type === 'Literal' && typeof idArgument.value === 'string' ? idArgument.value : null;
    usages.push({ id, valueNames: getValueNames(values), location: formatLocation() });
    return true;
  });
  return usages;
}

function getLiteralText(node: ESTree.Node): string {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : '';
  if (node.type !== 'TemplateLiteral') return '';
  const text = node.quasis.map(({ value }) => value.raw).join('{}');
  // Within an HTML tag, only user-visible attributes count.
  return text.replace(/<[^>]*>/g, (tag) => ` ${/(?:aria-label|placeholder|alt)="([^"]*)"/.exec(tag)?.[1] ?? ''}>`);
}

/** Finds strings outside `msg` that look like English. A heuristic, which also matches names and developer errors. */
export function findUntranslatedStrings(namespace: Namespace): string[] {
  const findings: string[] = [];
  const messageIdNodes = new Set();
  walkNamespace(namespace, (node, formatLocation) => {
    if (isMessageCall(node)) messageIdNodes.add(node.arguments[0]);
    const text = messageIdNodes.has(node) ? '' : getLiteralText(node);
    const hasWordNextToPlaceholder = /\{\} [a-z]{2,}|[a-z]{2,} \{\}/.test(text);
    if (PROSE_PATTERN.test(text) || hasWordNextToPlaceholder)
      findings.push(`${formatLocation()}: ${text.replace(/[\s>]+/g, ' ').slice(0, 100)}`);
    return !NON_UI_NODE_PATTERN.test(node.type) || node.type === 'ImportExpression';
  });
  return findings;
}
