// Static analysis for APIs that could make a replay diverge, including in branches that no test reaches.
import { join, relative, sep } from 'node:path';
import { VIEW_MODULES } from '@swingcast/display/external/game-script';
import { type AnyNode, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import type { Plugin } from 'esbuild';
import { bundleGame } from '../external/bundle.ts';
import type { GameDirectory } from '../external/game-directory.ts';
import { describeProblem, type Problem } from '../external/source-mapper.ts';

const RANDOMNESS_REASON = 'differs in every run; draw from the `random` that `start` and `bot` are given';
const WALL_CLOCK_REASON = 'goes by the real time; use `step.nowMs`, or the `atMs` of an input';
const ENVIRONMENT_REASON =
  'differs from one computer to the next; what a match needs comes in its setup, or from `load`';
const ROUNDING_REASON = 'is rounded differently by each browser; use + - * / and Math.sqrt, or a table';

const INEXACT_MATH_FUNCTIONS = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  exp expm1 log log2 log10 log1p pow cbrt hypot`.split(/\s+/);

const GLOBALS_BY_REASON = {
  [RANDOMNESS_REASON]: ['Math.random', 'crypto'],
  [WALL_CLOCK_REASON]: ['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
  [ENVIRONMENT_REASON]: ['Intl', 'document', 'fetch', 'localStorage', 'navigator', 'window', 'process'],
  [ROUNDING_REASON]: INEXACT_MATH_FUNCTIONS.map((name) => `Math.${name}`),
};

/** Maps each global that game rules must not use to the reason. */
const FORBIDDEN_GLOBALS = new Map(
  Object.entries(GLOBALS_BY_REASON).flatMap(([reason, names]) => names.map((name) => [name, reason] as const)),
);

export interface DeterminismPolicy {
  /** Names of the functions and properties whose code is not checked. */
  exemptMembers: string[];
  /** Also checks the modules that a `Listing` imports in its `load`: a lazily loaded game, drill or lesson. */
  followsListings: boolean;
  /** `specifier` is a package name, or a path relative to `directory.path` that starts with "./". */
  isImportAllowed(specifier: string): boolean;
  isGlobalAllowed(name: string): boolean;
}

/** An external game may bundle any library. Libraries are checked only by the contract suite. */
export const EXTERNAL_GAME_POLICY: DeterminismPolicy = {
  // These do not affect match state, or their result is stored in the replay.
  exemptMembers: ['loadView', 'loadMusic', 'loadPreview', 'load', 'listChoices'],
  followsListings: false,
  isImportAllowed: (specifier) => !VIEW_MODULES.some((name) => name === specifier),
  isGlobalAllowed: () => false,
};

const MARKER_PREFIX = '__forbidden__';
const toMarker = (name: string): string => MARKER_PREFIX + name.replace('.', '$');

/** esbuild `define` replacements. esbuild resolves scopes, so a local that shadows a global is not replaced. */
const MARKER_DEFINES = Object.fromEntries(
  [...FORBIDDEN_GLOBALS.keys()].flatMap((name) =>
    [name, `globalThis.${name}`].map((expression) => [expression, toMarker(name)]),
  ),
);

/** Leaves packages, dynamic imports and forbidden files out of the bundle, where each becomes a `require` call. */
function createStaticImportsPlugin(rootDirectory: string, policy: DeterminismPolicy): Plugin {
  return {
    name: 'static-imports',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
        if (kind === 'entry-point') return undefined;
        if (!path.startsWith('.')) return { external: true };
        const specifier = `./${relative(rootDirectory, join(resolveDir, path)).replaceAll(sep, '/')}`;
        const isBundled = kind !== 'dynamic-import' && policy.isImportAllowed(specifier);
        return isBundled ? undefined : { external: true, path: specifier };
      });
    },
  };
}

function getDeclaredName(node: AnyNode): string {
  const getName = (key: AnyNode | null): string => (key?.type === 'Identifier' ? key.name : '');
  if (node.type === 'Property' || node.type === 'MethodDefinition') return getName(node.key);
  return node.type === 'FunctionDeclaration' || node.type === 'VariableDeclarator' ? getName(node.id) : '';
}

/** Returns true inside the `load` of an object with `meta`. A `Game` has both too, but it also has `start`. */
function isInListingLoader(ancestors: AnyNode[]): boolean {
  return ancestors.some((node, index) => {
    const parent = ancestors[index - 1];
    if (getDeclaredName(node) !== 'load' || parent?.type !== 'ObjectExpression') return false;
    const keys = parent.properties.map(getDeclaredName);
    return keys.includes('meta') && !keys.includes('start');
  });
}

type EntryResult = { problems: Problem[]; listingPaths: string[] };

/** Checks `directory.entry` and its static imports, and returns the paths that their listings load. */
async function checkEntry(directory: GameDirectory, policy: DeterminismPolicy): Promise<EntryResult> {
  const plugins = [createStaticImportsPlugin(directory.path, policy)];
  const { code, sourceMapper } = await bundleGame(directory, { define: MARKER_DEFINES, treeShaking: false, plugins });
  const problems: Problem[] = [];
  const listingPaths: string[] = [];

  function reportProblem(message: string, node: AnyNode | undefined): void {
    const start = node?.loc?.start;
    if (start) problems.push({ message, location: sourceMapper.findLocation(start.line, start.column + 1) });
  }

  function checkGlobal(name: string, ancestors: AnyNode[], reason = FORBIDDEN_GLOBALS.get(name)): void {
    if (!reason || policy.isGlobalAllowed(name)) return;
    if (ancestors.some((node) => policy.exemptMembers.includes(getDeclaredName(node)))) return;
    reportProblem(`${name} ${reason}.`, ancestors.at(-1));
  }

  ancestor(parse(new TextDecoder().decode(code), { ecmaVersion: 'latest', locations: true }), {
    Identifier({ name }, _, ancestors) {
      if (name.startsWith(MARKER_PREFIX)) checkGlobal(name.slice(MARKER_PREFIX.length).replace('$', '.'), ancestors);
    },
    VariableDeclarator({ id, init }, _, ancestors) {
      if (id.type !== 'ObjectPattern' || init?.type !== 'Identifier') return;
      for (const property of id.properties) checkGlobal(`${init.name}.${getDeclaredName(property)}`, ancestors);
    },
    BinaryExpression({ operator, right }, _, ancestors) {
      const isFraction = right.type === 'Literal' && !Number.isInteger(right.value);
      if (operator === '**' && isFraction) checkGlobal('A fractional power', ancestors, ROUNDING_REASON);
    },
    CallExpression({ callee, arguments: [argument] }, _, ancestors) {
      if (callee.type !== 'Identifier' || callee.name !== 'require' || argument?.type !== 'Literal') return;
      const specifier = String(argument.value);
      const isStatic = !ancestors.some(({ type }) => type.includes('Function'));
      if (isStatic && !policy.isImportAllowed(specifier))
        reportProblem(`"${specifier}" is not allowed in rules; import it from a view, which loadView loads.`, argument);
      if (policy.followsListings && specifier.startsWith('.') && isInListingLoader(ancestors))
        listingPaths.push(specifier);
    },
  });
  return { problems, listingPaths };
}

export async function findIndeterminism(directory: GameDirectory, policy = EXTERNAL_GAME_POLICY): Promise<Problem[]> {
  const entries = new Set([directory.entry]);
  // Keyed by description, because several entries may import the same file.
  const uniqueProblems = new Map<string, Problem>();
  for (const entry of entries) {
    const { problems, listingPaths } = await checkEntry({ ...directory, entry }, policy);
    for (const problem of problems) uniqueProblems.set(describeProblem(problem), problem);
    for (const path of listingPaths) entries.add(path);
  }
  return [...uniqueProblems.values()];
}
