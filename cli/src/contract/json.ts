import { english, isMessage } from '@swingcast/shared/text';

export const cloneViaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Describes the first part of `value` that would not survive a JSON round trip, or returns null. */
export function findNonJsonValue(value: unknown, path: string, ancestors: unknown[] = []): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  // A `Message` serializes to its English string, which is also a valid `Text`.
  if (isMessage(value)) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? null : `${path} is ${value}`;
  if (!isObject(value)) return `${path} is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  if (ancestors.includes(value)) return `${path} contains itself`;
  const prototype = Object.getPrototypeOf(value) as object | null;
  const isArray = Array.isArray(value);
  if (!isArray && prototype && Object.getPrototypeOf(prototype)) return `${path} is a ${prototype.constructor.name}`;
  // An omitted property still reads as undefined, so undefined properties are allowed.
  const entries = isArray ? [...value.entries()] : Object.entries(value).filter(([, child]) => child !== undefined);
  const childAncestors = [...ancestors, value];
  for (const [key, child] of entries) {
    const problem = findNonJsonValue(child, isArray ? `${path}[${key}]` : `${path}.${key}`, childAncestors);
    if (problem) return problem;
  }
  return null;
}

/** Describes the first path at which `first` and `second` differ, or returns null. */
export function findDifference(first: unknown, second: unknown, path: string): string | null {
  if (first === second) return null;
  if (isMessage(first)) return findDifference(english(first), second, path);
  if (isMessage(second)) return findDifference(first, english(second), path);
  if (!isObject(first) || !isObject(second)) {
    const [firstJson, secondJson] = [first, second].map((value) => String(JSON.stringify(value)).slice(0, 60));
    return `${path} was ${firstJson}, and then ${secondJson}`;
  }
  for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
    const childPath = Array.isArray(first) ? `${path}[${key}]` : `${path}.${key}`;
    const difference = findDifference(first[key], second[key], childPath);
    if (difference) return difference;
  }
  return null;
}
