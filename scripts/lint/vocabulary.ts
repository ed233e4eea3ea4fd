// Reports everyday words in declared names. Property keys are exempt, because they may be serialized or released.
import type { ESTree, Rule } from '@oxlint/plugins';

/** Each pattern is matched against a name's lower-case words, joined by spaces. */
const TECHNICAL_TERMS: [RegExp, string][] = [
  [/\bfolders?\b/, '"directory"'],
  [/\bwanted\b/, '"expected" or "requested"'],
  [/\bpatience\b/, '"timeout"'],
  [/\beventually\b/, '"waitUntil"'],
  [/\b(hears?|heard)\b/, '"handle" or "receive"'],
  [/\b(tells?|told)\b/, '"send" or "notify"'],
  [/\bkept\b/, '"stored", "cached" or "retained"'],
  [/\b(forgets?|forgot|forgotten)\b/, '"delete" or "evict"'],
  [/^(most|longest)(?= )/, '"max"'],
  [/^(fewest|shortest)(?= )/, '"min"'],
  [/^(each|it|own)$/, 'the type of the value, such as "player" or "sample"'],
];

/** Released SDK exports, and the key of a stored statistic. */
const RELEASED_NAMES = ['durationMsOf', 'listOf', 'messagesOf', 'nameOf', 'rankOf', 'textOf', 'longestRally'];

function findNameError(name: string, isFunction: boolean): string | undefined {
  if (RELEASED_NAMES.includes(name)) return undefined;
  const phrase =
    name
      .match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)
      ?.join(' ')
      .toLowerCase() ?? '';
  for (const [pattern, term] of TECHNICAL_TERMS) {
    const [word] = pattern.exec(phrase) ?? [];
    if (word) return `"${name}" has the everyday word "${word}". Use ${term}.`;
  }
  if (!isFunction || !phrase.endsWith(' of')) return undefined;
  return `"${name}" ends in "Of". Name a function with a verb and a noun, such as "getStatus".`;
}

function isFunctionNode(node: ESTree.Node | null): boolean {
  if (node?.type === 'VariableDeclarator') return isFunctionNode(node.init);
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node?.type ?? '');
}

/** Returns true for `name` in `import { name }` or `const { name } =`, which is chosen where it is exported or defined. */
function isNamedElsewhere(identifier: ESTree.Node): boolean {
  const parent = identifier.parent?.type === 'AssignmentPattern' ? identifier.parent.parent : identifier.parent;
  if (parent?.type === 'ImportSpecifier') return parent.imported.start === parent.local.start;
  return parent?.type === 'Property' && parent.shorthand;
}

export const vocabularyRule: Rule = {
  create(context) {
    function checkName(node: ESTree.Node, isFunction: boolean): void {
      if (node.type !== 'Identifier' && node.type !== 'PrivateIdentifier') return;
      const message = findNameError(node.name, isFunction);
      if (message) context.report({ node, message });
    }

    return {
      Program() {
        const variables = context.sourceCode.scopeManager.scopes.flatMap((scope) => scope.variables);
        // A class is defined in two scopes, with the same identifier.
        const definitions = new Map(variables.flatMap(({ defs }) => defs.map((def) => [def.name, def] as const)));
        for (const [identifier, { type, node }] of definitions) {
          if (!isNamedElsewhere(identifier)) checkName(identifier, type !== 'Parameter' && isFunctionNode(node));
        }
      },
      'MethodDefinition, PropertyDefinition'(node: ESTree.Node) {
        const { key, value, computed } = node as ESTree.MethodDefinition | ESTree.PropertyDefinition;
        if (!computed) checkName(key, isFunctionNode(value));
      },
    };
  },
};
