// The sandbox has no network, so the page supplies the files that a view may request, and these APIs resolve to them.
import { createNetworkError } from './start-runtime.ts';

export interface LocalFile {
  path: string;
  blob: Blob;
}

const blobsByPath = new Map<string, Blob>();
/** A `data:` URL never taints a canvas, whereas an opaque origin's `blob:` URL may. */
const dataUrlsByPath = new Map<string, string>();

const toPath = (url: unknown): string => decodeURI(new URL(String(url), location.href).pathname);

function readDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function addLocalFiles(files: LocalFile[]): Promise<void> {
  for (const { path, blob } of files) {
    blobsByPath.set(toPath(path), blob);
    if (blob.type.startsWith('image/')) dataUrlsByPath.set(toPath(path), await readDataUrl(blob));
  }
}

function resolveUrl(url: unknown): string {
  const blob = blobsByPath.get(toPath(url));
  return blob ? (dataUrlsByPath.get(toPath(url)) ?? URL.createObjectURL(blob)) : String(url);
}

function redirectSourceProperty(prototype: HTMLImageElement | HTMLMediaElement): void {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, 'src');
  Object.defineProperty(prototype, 'src', {
    ...descriptor,
    set(this: HTMLElement, url: unknown) {
      this.setAttribute('src', resolveUrl(url));
    },
  });
}

/** Makes `fetch`, `Worker`, `Audio` and the `src` of images and media resolve the paths of local files. */
export function redirectToLocalFiles(): void {
  const resolveFirstArgument: ProxyHandler<typeof Worker | typeof Audio> = {
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? [resolveUrl(args[0])] : []) as object,
  };
  async function fetchLocalFile(url: unknown): Promise<Response> {
    const blob = blobsByPath.get(toPath(url));
    if (!blob) throw createNetworkError(url);
    return new Response(blob);
  }
  redirectSourceProperty(HTMLImageElement.prototype);
  redirectSourceProperty(HTMLMediaElement.prototype);
  Object.assign(window, {
    fetch: fetchLocalFile,
    Worker: new Proxy(Worker, resolveFirstArgument),
    Audio: new Proxy(Audio, resolveFirstArgument),
    // A content security policy does not apply to WebRTC.
    RTCPeerConnection: undefined,
    webkitRTCPeerConnection: undefined,
  });
}
