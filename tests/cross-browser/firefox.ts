// Launches headless Firefox and controls it over WebDriver BiDi.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCommandSocket } from './command-socket.ts';
import type { ProcessManager } from './process-manager.ts';

/** Disables DNS, updates, telemetry and all other background network access. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'media.peerconnection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'toolkit.telemetry.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  // Without a GPU, the pages' animations dominate the rendering cost.
  'ui.prefersReducedMotion': 1,
  'dom.w3c_touch_events.enabled': 1,
};

export async function launchFirefox(processes: ProcessManager) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(processes.homeDirectory, 'user.js'), lines.join('\n'));
  const firefox = processes.start(
    'firefox-esr',
    ['--headless', '--no-remote', '--profile', processes.homeDirectory, '--remote-debugging-port', '0', 'about:blank'],
    { MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  );
  const send = await openCommandSocket(`${await firefox.waitForOutput(/BiDi listening on (ws:\S+)\s/)}/session`);
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    async open(url, viewport) {
      await send('browsingContext.setViewport', { context, viewport });
      await send('browsingContext.navigate', { context, url, wait: 'complete' });
    },
    async evaluate(expression) {
      const response = await send('script.evaluate', { expression, target: { context }, awaitPromise: false });
      if (response.type === 'exception') throw new Error(response.exceptionDetails.text);
      return response.result.value;
    },
    performActions: (source) => send('input.performActions', { context, actions: [source] }),
    pointerType: 'touch',
  };
}
