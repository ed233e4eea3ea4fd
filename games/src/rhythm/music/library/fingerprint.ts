/** Concatenates two FNV-style hashes. `crypto.subtle` is unavailable on a TV that loaded the page over plain HTTP. */
export function computeFingerprint(content: Uint8Array | string): string {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  let [low, high] = [0x811c9dc5, bytes.length];
  for (let index = 0; index < bytes.length; index += 1) {
    low = Math.imul(low ^ (bytes[index] ?? 0), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x5bd1e995);
  }
  return [low, high].map((hash) => (hash >>> 0).toString(36)).join('');
}
