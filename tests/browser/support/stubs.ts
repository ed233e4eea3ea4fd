// Tests are untyped, so a stub of a renamed property would otherwise have no effect and no error.

/** Like `Object.assign`, but throws if `target` lacks a key. TV pages have it as `window.assignExisting`. */
export function assignExisting(target, values) {
  const missingKeys = Object.keys(values).filter((key) => !(key in target));
  if (missingKeys.length > 0)
    throw new Error(`cannot assign ${missingKeys.join(', ')}: target has only ${Object.keys(target).join(', ')}`);
  return Object.assign(target, values);
}

/** Returns a shallow copy of `base` with `changes` applied. Throws if `base` lacks a key. */
export const copyWith = (base, changes) => assignExisting({ ...base }, changes);

/**
 * Pins `values` on the object at `path` from `root`, ignoring later writes, and returns a function that restores the
 * properties. Throws if `path` or a key does not exist. Pages have it as `window.stubProperties`.
 */
export function stubProperties(root, path, values) {
  const target = (path ? path.split('.') : []).reduce((parent, key) => parent?.[key], root);
  if (!target) throw new Error(`cannot stub path "${path}": it is ${target}`);
  const restoreCallbacks = Object.entries(values).map(([key, value]) => {
    if (!(key in target))
      throw new Error(`cannot stub key "${key}": the object at path "${path}" has no such property`);
    const descriptor = Object.getOwnPropertyDescriptor(target, key);
    Object.defineProperty(target, key, { get: () => value, set() {}, configurable: true });
    return () => (descriptor ? Object.defineProperty(target, key, descriptor) : delete target[key]);
  });
  return () => restoreCallbacks.forEach((restore) => restore());
}

export const installStubHelpers = (context) =>
  context.addInitScript(`window.assignExisting = ${assignExisting}; window.stubProperties = ${stubProperties};`);
