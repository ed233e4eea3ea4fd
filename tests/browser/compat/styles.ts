import { parse } from 'postcss';
import parseValue from 'postcss-value-parser';
import { BCD, getSubfeature, isUnsupported } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = BCD.css;
const NEW_UNITS = /^([dsl]v(h|w|min|max)|cq\w+|r?lh)$/;

function* checkValue({ prop, value }, target) {
  const nodes = [];
  parseValue(value).walk((node) => void nodes.push(node));
  for (const { type, value: token } of nodes) {
    const functions = [types, types.color, types.gradient, types.image].map((group) => getSubfeature(group, token));
    if (type === 'function' && functions.some((feature) => isUnsupported(target, feature))) yield `${token}()`;
    if (type === 'word' && isUnsupported(target, getSubfeature(getSubfeature(properties, prop), token)))
      yield `${prop}: ${token}`;
    if (type === 'word' && NEW_UNITS.test(parseValue.unit(token).unit ?? '')) yield parseValue.unit(token).unit;
  }
}

function* checkDeclaration(declaration, target) {
  const { prop, parent } = declaration;
  const hasDeclaration = (name, pattern = /./) =>
    parent.some((sibling) => sibling.prop === name && pattern.test(sibling.value));
  if (isUnsupported(target, getSubfeature(properties, prop)) && !hasDeclaration(`-webkit-${prop}`)) yield prop;
  if (
    /^(row-|column-)?gap$/.test(prop) &&
    hasDeclaration('display', /flex/) &&
    isUnsupported(target, properties.gap.flex_context)
  )
    yield 'gap in a flex box';
  yield* checkValue(declaration, target);
}

function* checkRule({ selector, parent }, target) {
  if (parent.type === 'rule') yield 'nesting';
  for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g))
    if (isUnsupported(target, getSubfeature(selectors, name))) yield `:${name}`;
  if (/:not\([^)]*[, >]/.test(selector) && isUnsupported(target, selectors.not.selector_list))
    yield ':not() with a list';
}

function* checkAtRule({ name, params }, target) {
  if (isUnsupported(target, getSubfeature(atRules, name))) yield `@${name}`;
  if (name !== 'media') return;
  if (/[<>]/.test(params) && isUnsupported(target, atRules.media.range_syntax)) yield '@media with a range';
  for (const [, feature] of params.matchAll(/\(([a-z-]+)/g))
    if (isUnsupported(target, getSubfeature(atRules.media, feature))) yield `@media (${feature})`;
}

const CHECKS = { decl: checkDeclaration, rule: checkRule, atrule: checkAtRule };

/** Returns a map from each CSS feature that `files` use and `target` lacks to an excerpt of one usage. */
export function findMissingInStyles(files, target) {
  const usages = new Map();
  for (const { name: file, text } of files) {
    parse(text).walk((node) => {
      for (const name of CHECKS[node.type]?.(node, target) ?? [])
        usages.set(name, `${file}: ${node.parent.selector ?? ''} ${node.toString().slice(0, 130)}`);
    });
  }
  return usages;
}
