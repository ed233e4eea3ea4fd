/** Splits a string or a byte array into consecutive chunks of at most `chunkLength`. Empty `data` gives no chunk. */
export function splitIntoChunks<Data extends { length: number; slice(start: number, end: number): Data }>(
  data: Data,
  chunkLength: number,
): Data[] {
  const chunkCount = Math.ceil(data.length / chunkLength);
  return Array.from({ length: chunkCount }, (_, index) => data.slice(index * chunkLength, (index + 1) * chunkLength));
}

// Chrome 76 and Safari 15 have no `Uint8Array.toBase64` or `fromBase64`.
export function encodeBase64(bytes: Uint8Array): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary);
}

export const decodeBase64 = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
