// The document in which a TV runs an external game. The TV's page sends it every script and file that it needs.
import type { ServerResponse } from 'node:http';
import { sendText } from './responses.ts';

export const SANDBOX_PATH = '/sandbox';

/** No source is a network address. `sandbox` gives an opaque origin even if the document is opened directly. */
const CSP_DIRECTIVES = [
  'sandbox allow-scripts',
  "default-src 'none'",
  "script-src 'unsafe-inline' blob:",
  "style-src 'unsafe-inline'",
  'worker-src blob:',
  'child-src blob:',
  "frame-src 'none'",
  'img-src data: blob:',
  'media-src data: blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join('; ');

/** Runs each script that the parent sends, in a worker or in this document, and then sends it the message's ports. */
const DOCUMENT = `<!doctype html>
<meta charset="utf-8">
<meta name="color-scheme" content="dark">
<title>Swingcast</title>
<style>
  canvas { position: fixed; top: 0; left: 0; width: 100%; height: 100% }
  .high-contrast canvas { filter: contrast(1.3) }
</style>
<script>
  addEventListener('message', ({ source, data, ports }) => {
    if (source !== parent || parent === window) return;
    const url = URL.createObjectURL(new Blob([data.source], { type: 'text/javascript' }));
    if (data.thread === 'worker') {
      const worker = (window.rulesWorker = new Worker(url));
      worker.onerror = (event) => {
        event.preventDefault();
        parent.postMessage({ scriptError: event.message || 'the worker failed to start' }, '*');
      };
      return worker.postMessage('connect', [...ports]);
    }
    const onload = () => postMessage('connect', '*', [...ports]);
    document.head.append(Object.assign(document.createElement('script'), { src: url, onload }));
  });
</script>
`;

export function sendSandboxDocument(response: ServerResponse): void {
  response.setHeader('Content-Security-Policy', CSP_DIRECTIVES);
  sendText(response, 200, DOCUMENT, 'text/html');
}
