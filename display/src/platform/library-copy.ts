import type { LibraryCopy } from '@swingcast/sdk/menus';
import { LIBRARY_COPY_PATH } from '@swingcast/shared/protocol';

/** HTTP client for a home relay's copy of the added songs. */
export function openLibraryCopy(signal: AbortSignal): LibraryCopy {
  async function sendRequest(method: string, name: string, body?: Blob): Promise<Response> {
    const response = await fetch(LIBRARY_COPY_PATH + name, { method, body, signal });
    if (!response.ok) throw new Error((await response.text()).replace(/\.?\s*$/, ''));
    return response;
  }
  return {
    signal,
    listFiles: async () => (await (await sendRequest('GET', '')).json()) as string[],
    readFile: async (name) => (await sendRequest('GET', name)).blob(),
    writeFile: (name, content) => sendRequest('PUT', name, content),
    removeFile: (name) => sendRequest('DELETE', name),
  };
}
