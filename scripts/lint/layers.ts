// Enforces the dependency rules of docs/architecture.md by allow-list, so a new directory or library is covered too.
import { posix, relative, sep } from 'node:path';
import type { ESTree, Rule } from '@oxlint/plugins';

/** Maps each workspace to the workspaces that its source may import. Games have their own rules. */
const WORKSPACE_DEPENDENCIES: Record<string, string[]> = {
  shared: [],
  sdk: ['shared'],
  relay: ['shared'],
  controller: ['shared'],
  display: ['shared', 'sdk', 'games'],
  cli: ['shared', 'sdk', 'games', 'relay', 'controller', 'display'],
};

/** The layers of a workspace's `src`, from the top down. A module may import its own files and lower layers. */
const LAYERS: Record<string, string[][]> = {
  display: [
    ['app'],
    ['screens'],
    ['platform'],
    ['session'],
    ['room', 'store'],
    ['external', 'audio'],
    ['registry', 'messages'],
  ],
  sdk: [['entry points'], ['menus', 'stage', 'audio'], ['engine'], ['swing-style', 'messages']],
};

/** Maps each directory that runs without a DOM to the libraries whose values it may import. */
const HEADLESS_LIBRARIES: Record<string, string[]> = {
  'sdk/src/engine': ['valibot'],
  'sdk/src/swing-style': ['valibot'],
  'display/src/registry': [],
  'display/src/store': ['valibot'],
  'display/src/room': ['valibot', 'socket.io-client'],
  'display/src/session': ['valibot', 'dequal/lite'],
};

/** Each entry has a pattern for importers, a pattern for the imports that are forbidden in them, and the reason. */
const FORBIDDEN_IMPORTS: [RegExp, RegExp, string][] = [
  [/^shared\//, /^(node:|lit(\/|$)|socket\.io)/, 'shared runs in Node and in browsers, and has no UI or transport.'],
  [/^relay\//, /^@swingcast\/shared\/(pad|clock)(\/|$)/, 'The relay treats pads and clock messages as opaque.'],
  [/^sdk\/src\/(engine\/|index\.ts)/, /^(lit|sdk\/src\/menus)(\/|$)/, 'The core of the SDK has no Lit and no menus.'],
];

const SDK_ENTRY_POINTS = ['swingcast/sdk', 'swingcast/sdk/view', 'swingcast/sdk/menus'];
const GAME_REGISTRIES = ['@swingcast/games', '@swingcast/games/drills'];
const DOM_SDK_PATTERN = /^@swingcast\/sdk\/(view|pixi|menus|stage)(\/|$)/;
const GAME_DIRECTORY_PATTERN = /^(games\/src\/[^/]+|examples\/[^/]+|cli\/template)\//;
const TEST_FILE_PATTERN = /\.(test|fixture)(\.ts)?$/;

/** All paths are relative to the repository root. */
interface ImportEdge {
  importer: string;
  /** The imported path if the specifier is relative; otherwise the specifier. */
  target: string;
  isRelative: boolean;
  isTypeOnly: boolean;
}

const getTopDirectory = (path: string): string => path.split('/')[0] ?? '';
const getGameDirectory = (path: string): string | undefined => GAME_DIRECTORY_PATTERN.exec(path)?.[1];

const isSourceFile = (path: string): boolean =>
  (/^[^/]+\/src\//.test(path) || GAME_DIRECTORY_PATTERN.test(path)) && !TEST_FILE_PATTERN.test(path);

/** Returns the workspace that `specifier` names, or undefined for a library. */
function getPackageWorkspace(specifier: string): string | undefined {
  return getTopDirectory(specifier) === 'swingcast' ? 'sdk' : /^@swingcast\/([^/]+)/.exec(specifier)?.[1];
}

/** Returns the name that `LAYERS` has for `path`: a directory or a file directly in `src`. */
function getModuleName(path: string): string {
  const name = /^[^/]+\/src\/([^/.]+)/.exec(path)?.[1] ?? path;
  return /^sdk\/src\/[^/]+\.ts$/.test(path) && name !== 'messages' ? 'entry points' : name;
}

/** These rules also apply to tests, benchmarks and configuration files. */
function findBoundaryError({ importer, target, isRelative }: ImportEdge): string | undefined {
  if ((isRelative || getPackageWorkspace(target)) && target.split('/').includes('dist'))
    return 'Import the source file, not the build output.';
  if (!isRelative || getTopDirectory(target) === getTopDirectory(importer)) return undefined;
  // An example has no package name.
  if (getTopDirectory(target) === 'examples' && !isSourceFile(importer)) return undefined;
  return 'Import another workspace by its package name, not by a relative path.';
}

function findGameError({ importer, target, isRelative, isTypeOnly }: ImportEdge): string | undefined {
  const gameDirectory = getGameDirectory(importer);
  const isAllowed = isRelative
    ? !gameDirectory || getGameDirectory(target) === gameDirectory
    : !getPackageWorkspace(target) || SDK_ENTRY_POINTS.includes(target);
  if (!isAllowed) return `A game may import only its own directory, libraries and ${SDK_ENTRY_POINTS.join(', ')}.`;
  const isBuiltInView = /^games\/.*\/view(\/|\.ts$)/.test(importer);
  if (isBuiltInView && isRelative && !isTypeOnly && /\/rules(\/|\.ts$|$)/.test(target))
    return 'A view may import only types from the rules.';
  return undefined;
}

function findPackageError({ importer, target, isTypeOnly }: ImportEdge): string | undefined {
  const workspace = getTopDirectory(importer);
  const targetWorkspace = getPackageWorkspace(target);
  if (targetWorkspace === workspace) return 'Import a file of the same workspace by its relative path.';
  if (targetWorkspace && !WORKSPACE_DEPENDENCIES[workspace]?.includes(targetWorkspace))
    return `${workspace} may not depend on ${targetWorkspace}.`;
  const isRegistryImport = importer.startsWith('display/src/app/') && GAME_REGISTRIES.includes(target);
  if (workspace === 'display' && targetWorkspace === 'games' && !isRegistryImport)
    return `display may import games only from display/src/app, through ${GAME_REGISTRIES.join(' or ')}.`;

  const directory = importer.split('/', 3).join('/');
  const libraries = HEADLESS_LIBRARIES[directory];
  if (!libraries || isTypeOnly) return undefined;
  const isAllowed = targetWorkspace ? !DOM_SDK_PATTERN.test(target) : libraries.includes(target);
  return isAllowed ? undefined : `${directory} runs without a DOM. Its libraries: ${libraries.join(', ') || 'none'}.`;
}

function findLayerError({ importer, target, isRelative }: ImportEdge): string | undefined {
  const layers = LAYERS[getTopDirectory(importer)];
  if (!layers) return undefined;
  const findLayerIndex = (name: string): number => layers.findIndex((layer) => layer.includes(name));
  const [importerName, targetName] = [getModuleName(importer), getModuleName(target)];
  if (findLayerIndex(importerName) < 0) return `${importerName} is in no layer. Add it to scripts/lint/layers.ts.`;
  if (!isRelative || targetName === importerName) return undefined;
  if (findLayerIndex(targetName) > findLayerIndex(importerName)) return undefined;
  return `${importerName} may import only lower layers, and ${targetName} is not one.`;
}

function findSourceError(edge: ImportEdge): string | undefined {
  const { importer, target, isRelative } = edge;
  if (TEST_FILE_PATTERN.test(target)) return 'Only a test may import a test or a fixture.';
  if (getTopDirectory(importer) === 'games' || getGameDirectory(importer)) return findGameError(edge);
  const [, , reason] =
    FORBIDDEN_IMPORTS.find(([importers, targets]) => importers.test(importer) && targets.test(target)) ?? [];
  return reason ?? findLayerError(edge) ?? (isRelative ? undefined : findPackageError(edge));
}

/** Returns the value of a string literal, or the static prefix of a template literal. */
function getSpecifier(node: ESTree.Node | null | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral') return node.quasis[0]?.value.raw;
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

export const layersRule: Rule = {
  create(context) {
    const importer = relative(context.cwd, context.filename).replaceAll(sep, '/');

    function checkImport(node: ESTree.Node | null | undefined, isTypeOnly = false): void {
      const specifier = getSpecifier(node);
      if (!node || !specifier) return;
      const isRelative = specifier.startsWith('.');
      const target = isRelative ? posix.join(posix.dirname(importer), specifier) : specifier;
      const edge = { importer, target, isRelative, isTypeOnly };
      const error = findBoundaryError(edge) ?? (isSourceFile(importer) ? findSourceError(edge) : undefined);
      if (error) context.report({ node, message: `Cannot import "${specifier}". ${error}` });
    }

    return {
      ImportDeclaration: (node) => checkImport(node.source, node.importKind === 'type'),
      ExportAllDeclaration: (node) => checkImport(node.source, node.exportKind === 'type'),
      ExportNamedDeclaration: (node) => checkImport(node.source, node.exportKind === 'type'),
      ImportExpression: (node) => checkImport(node.source),
      TSImportType: (node) => checkImport(node.source, true),
      CallExpression(node) {
        if (/^(require|vi\.(mock|doMock|importActual))$/.test(context.sourceCode.getText(node.callee)))
          checkImport(node.arguments[0]);
      },
      // A source file loads a worker with `new URL(path, import.meta.url)`.
      NewExpression({ arguments: [path, base] }) {
        const isModuleUrl = base && context.sourceCode.getText(base) === 'import.meta.url';
        if (isModuleUrl && isSourceFile(importer) && /\.[jt]s$/.test(getSpecifier(path) ?? '')) checkImport(path);
      },
    };
  },
};
