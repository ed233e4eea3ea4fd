// Launches WebKitGTK's MiniBrowser under Xvfb and controls it over WebDriver. It has no updates or telemetry, and
// WebRTC is off.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { waitUntil } from '../integration/wait.fixture.ts';
import type { ProcessManager } from './process-manager.ts';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function enableReducedMotion(homeDirectory) {
  const configDirectory = join(homeDirectory, '.config/gtk-3.0');
  mkdirSync(configDirectory, { recursive: true });
  writeFileSync(join(configDirectory, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
}

export async function launchWebKit(processes: ProcessManager) {
  enableReducedMotion(processes.homeDirectory);
  const xvfb = processes.start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp']);
  const displayNumber = await xvfb.waitForOutput(/^(\d+)\n/m);
  const port = await findFreePort();
  processes.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    DISPLAY: `:${displayNumber}`,
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
    // Without a GPU, direct painting is much cheaper than software compositing.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });

  async function sendRequest(path, body) {
    const request = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { ...request, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await waitUntil(() => sendRequest('/status').catch(() => null), `WebKitWebDriver on port ${port}`, 60_000);
  const { sessionId } = await sendRequest('/session', { capabilities: {} });
  const sendCommand = (command, body) => sendRequest(`/session/${sessionId}/${command}`, body);
  return {
    async open(url, viewport) {
      await sendCommand('window/rect', viewport);
      await sendCommand('url', { url });
    },
    evaluate: (expression) => sendCommand('execute/sync', { script: `return ${expression}`, args: [] }),
    performActions: (source) => sendCommand('actions', { actions: [source] }),
    // This build's driver has no touch input. The pads receive the same pointer events from a mouse.
    pointerType: 'mouse',
  };
}
