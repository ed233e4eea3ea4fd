// A cast page has no storage, so it calls the song store of the page that opened it. Params and results are JSON.
import { decodeBase64, encodeBase64 } from 'swingcast/sdk/menus';
import { BROWSER_STORE } from './browser-store.ts';
import type { SongStore, StoredSong } from './song-store.ts';

/** Audio is requested in chunks, so that a long song does not saturate the connection. */
const CHUNK_BYTES = 192 * 1024;

const encodeBlob = async (blob: Blob): Promise<string> => encodeBase64(new Uint8Array(await blob.arrayBuffer()));

/** The RPC methods that the opening page serves. */
export const SONG_STORE_METHODS = {
  readEntries: () => BROWSER_STORE.readEntries(),
  readChart: ({ id }: { id: string }) => BROWSER_STORE.readChart(id),
  readCover: ({ id }: { id: string }) => BROWSER_STORE.readCover(id),
  readAudioChunk: async ({ key, fromByte }: { key: string; fromByte: number }) =>
    encodeBlob((await BROWSER_STORE.readAudio(key)).slice(fromByte, fromByte + CHUNK_BYTES)),
  save: ({ songs, audio }: { songs: StoredSong[]; audio?: { key: string; base64: string } }) =>
    BROWSER_STORE.save(songs, audio && { key: audio.key, blob: new Blob([decodeBase64(audio.base64)]) }),
  remove: ({ ids }: { ids: string[] }) => BROWSER_STORE.remove(ids),
};

type Methods = typeof SONG_STORE_METHODS;
type CallMethod = <Name extends keyof Methods>(
  method: Name,
  ...params: Parameters<Methods[Name]>
) => ReturnType<Methods[Name]>;

/** Creates a `SongStore` that forwards every operation through `sendRequest`. */
export function createRemoteStore(sendRequest: (method: string, params: unknown) => Promise<unknown>): SongStore {
  const callMethod = sendRequest as CallMethod;
  return {
    readEntries: () => callMethod('readEntries'),
    readChart: (id) => callMethod('readChart', { id }),
    readCover: (id) => callMethod('readCover', { id }),
    async readAudio(key) {
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      for (;;) {
        const chunk = decodeBase64(await callMethod('readAudioChunk', { key, fromByte: chunks.length * CHUNK_BYTES }));
        chunks.push(chunk);
        if (chunk.length < CHUNK_BYTES) return new Blob(chunks);
      }
    },
    save: async (songs, audio) =>
      callMethod('save', { songs, audio: audio && { key: audio.key, base64: await encodeBlob(audio.blob) } }),
    remove: (ids) => callMethod('remove', { ids }),
  };
}
