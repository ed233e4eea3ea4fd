import { handleRenderRequest, type RenderRequest } from './render-request.ts';

self.onmessage = ({ data }: MessageEvent<RenderRequest>): void => {
  const tracks = handleRenderRequest(data);
  self.postMessage(tracks, { transfer: tracks.flatMap(({ channels }) => channels.map(({ buffer }) => buffer)) });
};
