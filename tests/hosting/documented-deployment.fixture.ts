import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadOrCreateCredentials } from '@swingcast/relay/lan/certificate';
import { expect } from 'vitest';
import { findFreePort, launchProcess, startRelayProcess } from '../integration/relay-process.fixture.ts';
import { createTempDirectory, sendRawRequest } from '../integration/relay.fixture.ts';
import { findNginx } from './programs.fixture.ts';
import { openStore } from './store.fixture.ts';

const HOSTING_DOC = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');

/** Returns the first `language` code block of `section`, with `replacements` applied. */
function getDocumentedConfig(language: string, replacements: Record<string, string>, section = HOSTING_DOC) {
  let text = section.split(`\`\`\`${language}\n`)[1].split('```')[0];
  for (const [example, value] of Object.entries(replacements)) {
    expect(text).toContain(example);
    text = text.replaceAll(example, value);
  }
  return text;
}

/** Wraps `site` in a minimal nginx.conf that writes all files to `directory`. */
function buildNginxConfig(directory: string, site: string) {
  const tempPathDirectives = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${directory}/${kind};`,
  );
  // When started as root, nginx looks up its default group, which does not exist on every system.
  const user = process.getuid?.() === 0 ? 'user root;' : '';
  return `${user} daemon off; master_process off; pid ${directory}/pid; events {} http { access_log off; ${tempPathDirectives.join(' ')}\n${site}}`;
}

/** Starts one relay with its own certificate on loopback, with the flags of the "In public" command. */
export async function startDocumentedRelay(tls: { cert: string; key: string }) {
  const httpsPort = await findFreePort();
  const command = getDocumentedConfig(
    'sh',
    {
      '--port 80': '--port 0',
      '--https-port 443': `--https-port ${httpsPort}`,
      'fullchain.pem': tls.cert,
      'privkey.pem': tls.key,
    },
    HOSTING_DOC.split('## In public')[1],
  );
  const relay = await startRelayProcess(command.trim().split(' ').slice(1));
  return { ...relay, secureUrl: `https://127.0.0.1:${httpsPort}` };
}

/** Starts a store, two relays and nginx on loopback, configured as in docs/hosting.md. */
export async function startDocumentedDeployment() {
  const [store, directory] = [await openStore(), createTempDirectory()];
  const [httpPort, httpsPort] = [await findFreePort(), await findFreePort()];
  const url = `https://127.0.0.1:${httpsPort}`;

  const systemdUnit = getDocumentedConfig('ini', {
    'https://play.example.com': url,
    'redis://127.0.0.1:6379': store.url,
    '%i': '0',
  });
  const flags = /^ExecStart=.* swingcast (.*)$/m.exec(systemdUnit)![1].split(' ');
  const relays = await Promise.all([startRelayProcess(flags), startRelayProcess(flags)]);

  await loadOrCreateCredentials(directory, ['127.0.0.1']);
  const site = getDocumentedConfig('nginx', {
    '127.0.0.1:7701': new URL(relays[0].url).host,
    '127.0.0.1:7702': new URL(relays[1].url).host,
    'listen 80;': `listen 127.0.0.1:${httpPort};`,
    'listen 443 ': `listen 127.0.0.1:${httpsPort} `,
    '/etc/letsencrypt/live/play.example.com/fullchain.pem': join(directory, 'self-signed.pem'),
    '/etc/letsencrypt/live/play.example.com/privkey.pem': join(directory, 'self-signed.pem'),
    'https://play.example.com': url,
    'play.example.com': '127.0.0.1',
  });
  writeFileSync(join(directory, 'nginx.conf'), buildNginxConfig(directory, site));
  const nginx = launchProcess(findNginx()!, ['-p', directory, '-e', 'stderr', '-c', join(directory, 'nginx.conf')]);
  const getRedirectLocation = () =>
    sendRawRequest(`http://127.0.0.1:${httpPort}`, '/join').then(
      ({ headers }) => headers.location,
      () => nginx.output.stderr,
    );
  await expect.poll(getRedirectLocation).toBe(`${url}/join`);
  return { url, store, relays };
}
