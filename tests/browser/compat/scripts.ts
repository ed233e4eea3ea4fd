import { parse } from 'acorn';
import { ancestor, full } from 'acorn-walk';
import { APIS, BCD, getQualifiedName, isSupported, isUnsupported } from './support.ts';

const { operators, classes, statements, regular_expressions: patterns, builtins } = BCD.javascript;
const GLOBAL_OBJECTS = new Set(['window', 'self', 'globalThis']);

/** ES2022 syntax that some target lacks. The parser rejects any later syntax. */
const SYNTAX_CHECKS = [
  ['?.', operators.optional_chaining, (node) => node.type === 'ChainExpression'],
  ['??', operators.nullish_coalescing, (node) => node.operator === '??'],
  ['logical assignment', operators.logical_or_assignment, (node) => ['||=', '&&=', '??='].includes(node.operator)],
  ['private method', classes.private_class_methods, (node) => node.type === 'MethodDefinition' && isPrivate(node.key)],
  ['#name in', classes.private_class_fields_in, (node) => node.operator === 'in' && isPrivate(node.left)],
  ['static block', classes.static.initialization_blocks, (node) => node.type === 'StaticBlock'],
  ['regular expression flag d', builtins.RegExp.hasIndices, (node) => node.regex?.flags.includes('d')],
  ['lookbehind', patterns.lookbehind_assertion, (node) => /\(\?<[=!]/.test(node.regex?.pattern ?? '')],
  ['export name as a string', statements.export.arbitrary_module_namespace_identifier_names, isStringNamedExport],
  ['module worker', BCD.api.Worker.Worker.ecmascript_modules, isModuleWorkerConstruction],
];

const isPrivate = (node) => node.type === 'PrivateIdentifier';

function isStringNamedExport(node) {
  return node.type === 'ExportNamedDeclaration' && node.specifiers.some(({ exported }) => exported.type === 'Literal');
}

function isModuleWorkerConstruction(node) {
  const options = node.type === 'NewExpression' && node.callee.name === 'Worker' && node.arguments[1]?.properties;
  return options && options.some(({ value }) => (value?.value ?? value?.quasis?.[0].value.cooked) === 'module');
}

/**
 * Minified code has no types, so members are matched by name. A member is missing if it was added later to an interface
 * that `target` supports, and no supported API has the same name.
 */
function getMissingNames(target) {
  const supportedApis = APIS.filter(({ feature }) => isSupported(target, feature));
  const supportedNames = new Set(supportedApis.flatMap((api) => [api.name, getQualifiedName(api)]));
  const unsupportedApis = APIS.filter((api) => !supportedNames.has(getQualifiedName(api)));
  const laterMembers = unsupportedApis.filter(
    ({ ownerFeature, name }) =>
      ownerFeature?.__compat && isSupported(target, ownerFeature) && !supportedNames.has(name),
  );
  return {
    qualified: new Set(unsupportedApis.map(getQualifiedName)),
    members: new Set(laterMembers.map(({ name }) => name)),
  };
}

/** Returns the member names that the scripts declare on their own objects. */
function collectDeclaredMembers(trees) {
  const names = new Set();
  for (const tree of trees) {
    full(tree, (node) => {
      if (node.key && !node.computed) names.add(node.key.name);
      if (node.type === 'AssignmentExpression' && node.left.object?.type === 'ThisExpression')
        names.add(node.left.property.name);
    });
  }
  return names;
}

/** Returns a map from each feature that `files` use and `target` lacks to an excerpt of one usage. */
export function findMissingInScripts(files, target) {
  const { qualified, members } = getMissingNames(target);
  const trees = files.map(({ text }) => parse(text, { ecmaVersion: 2022, sourceType: 'module' }));
  const declaredMembers = collectDeclaredMembers(trees);
  // Built-in and canvas methods are reported even if the scripts declare a member of the same name.
  const alwaysReported = new Set(
    APIS.filter(({ owner }) => /^(Array|String|Set|Map|CanvasRenderingContext2D|Path2D)$/.test(owner)).map(
      ({ name }) => name,
    ),
  );
  const usages = new Map();

  files.forEach(({ name: file, text }, index) => {
    const recordUsage = (name, { end }) => usages.set(name, `${file}: ${text.slice(Math.max(0, end - 90), end + 40)}`);
    full(trees[index], (node) => {
      for (const [name, feature, matches] of SYNTAX_CHECKS)
        if (matches(node) && isUnsupported(target, feature)) recordUsage(name, node);
      if (node.type === 'Identifier' && node.name.length > 2 && qualified.has(`Window.${node.name}`))
        recordUsage(node.name, node);
      if (node.type !== 'MemberExpression' || node.computed) return;
      const [owner, { name }] = [node.object.name, node.property];
      if (GLOBAL_OBJECTS.has(owner) && qualified.has(`Window.${name}`)) recordUsage(name, node);
      else if (qualified.has(`${owner}.${name}`)) recordUsage(`${owner}.${name}`, node);
      else if (members.has(name) && (!declaredMembers.has(name) || alwaysReported.has(name)))
        recordUsage(`.${name}`, node);
    });
    ancestor(trees[index], {
      AwaitExpression(node, _state, parents) {
        const isTopLevel = !parents.some(({ type }) => type.includes('Function'));
        if (isTopLevel && isUnsupported(target, operators.await.top_level)) recordUsage('top-level await', node);
      },
    });
  });
  return usages;
}
