import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { loadOrCreateCredentials } from '@swingcast/relay/lan/certificate';
import { createTempDirectory } from './relay.fixture.ts';

/** Creates a certificate and key in certbot's layout: symbolic links that each renewal points at new files. */
export async function createRenewableCertificate() {
  const liveDirectory = createTempDirectory();
  const paths = { cert: join(liveDirectory, 'fullchain.pem'), key: join(liveDirectory, 'privkey.pem') };
  async function issueCertificate() {
    const archiveDirectory = createTempDirectory();
    const credentials = await loadOrCreateCredentials(archiveDirectory, ['play.example.com']);
    function installFile(kind: 'cert' | 'key') {
      writeFileSync(join(archiveDirectory, kind), credentials[kind]);
      symlinkSync(join(archiveDirectory, kind), `${paths[kind]}.new`);
      renameSync(`${paths[kind]}.new`, paths[kind]);
    }
    return { fingerprint: new X509Certificate(credentials.cert).fingerprint256, installFile };
  }
  const { fingerprint, installFile } = await issueCertificate();
  installFile('cert');
  installFile('key');
  return { paths, initialFingerprint: fingerprint, issueCertificate };
}

export async function getServedFingerprint(secureUrl: string) {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(secureUrl).port), rejectUnauthorized: false });
  await once(socket, 'secureConnect');
  const { fingerprint256 } = socket.getPeerCertificate();
  socket.destroy();
  return fingerprint256;
}
