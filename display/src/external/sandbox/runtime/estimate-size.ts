const SLOT_BYTES = 8;
const OBJECT_BYTES = 32;

function listChildren(value: object): unknown[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  return value instanceof Set ? [...value] : Object.values(value);
}

/** Estimates the bytes that are reachable from `root`, since a worker cannot read its heap size. Stops at `maxBytes`. */
export function estimateSize(root: unknown, maxBytes: number): number {
  const visitedObjects = new Set<object>();
  let bytes = 0;
  function visitValue(value: unknown): void {
    bytes += SLOT_BYTES + (typeof value === 'string' ? value.length : 0);
    if (typeof value === 'object' && value !== null) visitedObjects.add(value);
  }
  visitValue(root);
  // Iteration over a set includes the values that are added during it.
  for (const value of visitedObjects) {
    if (bytes > maxBytes) break;
    bytes += OBJECT_BYTES;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) bytes += value.byteLength;
    else listChildren(value).forEach(visitValue);
  }
  return bytes;
}
