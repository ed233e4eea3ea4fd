import { TextError } from '@swingcast/shared/text';
import type { Track } from '../../engine/index.ts';
import type { Score } from '../../engine/score.ts';
import { msg } from '../../messages.ts';
import type { Arrangement } from './arrangement.ts';
import type { RenderRequest } from './render-request.ts';

/** A song is about 40 MB of samples, and a TV has little memory. */
const MAX_CACHED_TRACKS = 2;
/** Ends a render that an external game's score has made too expensive. */
const RENDER_TIMEOUT_MS = 300_000;

const WORKER_LOAD_ERROR = msg('the music could not be fetched; reload this page');

const pendingRenders = new Map<string, Promise<Track>>();
/** LRU cache. The most recently used entry is last. */
const trackCache = new Map<string, Track>();

function renderInWorker(request: RenderRequest): Promise<Track[]> {
  const worker = new Worker(new URL('./render.worker.ts', import.meta.url));
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Track[]>((resolve, reject) => {
    const rejectWithCause = (cause: string): void =>
      reject(new TextError(cause ? msg('could not make the music: {cause}', { cause }) : WORKER_LOAD_ERROR));
    timer = setTimeout(() => rejectWithCause(`timeout after ${RENDER_TIMEOUT_MS} ms`), RENDER_TIMEOUT_MS);
    worker.onmessage = ({ data }: MessageEvent<Track[]>) => resolve(data);
    worker.onerror = (event) => {
      // Otherwise the page reports it again, as an uncaught exception.
      event.preventDefault();
      rejectWithCause(event.message);
    };
    worker.postMessage(request);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

async function renderTracks(request: RenderRequest): Promise<Track[]> {
  if (typeof Worker !== 'undefined') return renderInWorker(request);
  return (await import('./render-request.ts')).handleRenderRequest(request);
}

async function renderTrack(arrangement: Arrangement): Promise<Track> {
  const [track] = await renderTracks({ arrangement });
  return track as Track;
}

/** Synthesises the tension layers of `backgroundScore`. It is also parsed in the worker, as it may be untrusted. */
export function renderBackgroundLayers(backgroundScore: Score): Promise<Track[]> {
  return renderTracks({ backgroundScore });
}

function cacheTrack(id: string, track: Track): Track {
  trackCache.delete(id);
  trackCache.set(id, track);
  for (const staleId of [...trackCache.keys()].slice(0, -MAX_CACHED_TRACKS)) trackCache.delete(staleId);
  return track;
}

/** Synthesises a track, in a worker if available. Reuses a pending render or a cached track with the same `id`. */
export async function loadTrack(id: string, loadArrangement: () => Promise<Arrangement>): Promise<Track> {
  const cachedTrack = trackCache.get(id);
  if (cachedTrack) return cacheTrack(id, cachedTrack);
  const track = pendingRenders.get(id) ?? loadArrangement().then(renderTrack);
  pendingRenders.set(id, track);
  try {
    return cacheTrack(id, await track);
  } finally {
    pendingRenders.delete(id);
  }
}
