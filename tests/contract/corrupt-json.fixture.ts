const INVALID_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e300,
  '',
  '<img src=x>',
  '__proto__',
  [],
  [[]],
  {},
  { length: 1e9 },
  undefined,
];

/**
 * Returns a copy of a JSON value with one randomly chosen node, at any depth, replaced by an invalid value or removed.
 */
export function corruptJson(value, random) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (keys.length === 0) return INVALID_VALUES[random.int(INVALID_VALUES.length)];
  const key = random.pick(keys);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = corruptJson(random.chance(0.8) ? value[key] : null, random);
  return copy;
}
