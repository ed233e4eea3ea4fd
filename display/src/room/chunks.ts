import { splitIntoChunks } from '@swingcast/shared/utilities/chunks';

/** Even when JSON-escaped twice, a chunk fits the payload limits of the relay and of a cast device. */
const CHUNK_CHARS = 2600;

export interface Chunk {
  index: number;
  count: number;
  text: string;
}

/** `payload` must not be empty. */
export function createNumberedChunks(payload: string): Chunk[] {
  return splitIntoChunks(payload, CHUNK_CHARS).map((text, index, { length: count }) => ({ index, count, text }));
}

/** Returns a function that accepts chunks in order and calls `onComplete` with each reassembled text. */
export function createChunkAssembler(onComplete: (text: string) => void): (chunk: Chunk) => void {
  let chunkTexts: string[] = [];
  return ({ index, count, text }) => {
    if (index === 0) chunkTexts = [];
    if (index !== chunkTexts.length) return;
    chunkTexts.push(text);
    if (chunkTexts.length === count) onComplete(chunkTexts.join(''));
  };
}
