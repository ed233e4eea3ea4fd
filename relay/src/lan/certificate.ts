import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { writeFileAtomic } from '../data-directory.ts';
import { describeError } from '../server/errors.ts';

export interface Credentials {
  cert: string;
  key: string;
}

const DAY_MS = 86_400_000;
/** Names from previous networks are retained, so that a laptop alternating between networks uses one certificate. */
const MAX_RETAINED_NAMES = 24;

async function readPem<T>(fileKind: string, path: string, parse: (text: string) => T): Promise<[string, T]> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw new Error(`cannot read the ${fileKind} ${path}: ${describeError(error)}`);
  });
  try {
    return [text, parse(text)];
  } catch {
    throw new Error(`cannot read the ${fileKind} ${path}: it is not an unencrypted PEM ${fileKind}`);
  }
}

export async function readCredentials(certPath: string, keyPath: string): Promise<Credentials> {
  const [key, privateKey] = await readPem('key', keyPath, createPrivateKey);
  const [cert, certificate] = await readPem('certificate', certPath, (text) => new X509Certificate(text));
  if (!certificate.checkPrivateKey(privateKey)) {
    throw new Error(`the key ${keyPath} does not match the certificate ${certPath}`);
  }
  return { cert, key };
}

function getSubjectAltNames(certificate: X509Certificate): string[] {
  return (certificate.subjectAltName ?? '').split(', ').map((entry) => entry.slice(entry.indexOf(':') + 1));
}

export function matchesHost(certificate: X509Certificate, name: string): boolean {
  return (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)) !== undefined;
}

function isValidForHosts(certificate: X509Certificate, names: string[]): boolean {
  const isValidTomorrow = certificate.validToDate.getTime() > Date.now() + DAY_MS;
  return isValidTomorrow && names.every((name) => matchesHost(certificate, name));
}

/** Meets Apple's requirements: names as SANs, serverAuth, SHA-2 and a validity of at most 825 days. */
async function generateCredentials(names: string[]): Promise<Credentials> {
  const { generate } = await import('selfsigned');
  const altNames = names.map((name) =>
    isIP(name) ? { type: 7 as const, ip: name } : { type: 2 as const, value: name },
  );
  const keyPair = await generate([{ name: 'commonName', value: 'Swingcast' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // Backdated, because a phone's clock may be behind.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + 364 * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return { cert: keyPair.cert, key: keyPair.private };
}

/**
 * Loads the self-signed certificate from `dataDir`. It is regenerated only if it is missing, expiring or lacks one of
 * `names`, because users must accept each new one.
 */
export async function loadOrCreateCredentials(dataDir: string, names: string[]): Promise<Credentials> {
  // The key and certificate share one file, so that a crash or a second relay cannot leave a mismatched pair.
  const path = join(dataDir, 'self-signed.pem');
  const storedCredentials = await readCredentials(path, path).catch(() => null);
  const certificate = storedCredentials && new X509Certificate(storedCredentials.cert);
  if (storedCredentials && certificate && isValidForHosts(certificate, names)) return storedCredentials;

  const previousNames = certificate ? getSubjectAltNames(certificate).slice(0, MAX_RETAINED_NAMES) : [];
  const newCredentials = await generateCredentials([...new Set([...names, ...previousNames])]);
  try {
    await writeFileAtomic(path, `${newCredentials.cert.trim()}\n${newCredentials.key.trim()}\n`);
  } catch (error) {
    const hint = 'choose another directory with --data-dir';
    throw new Error(`cannot store the certificate in ${dataDir}: ${describeError(error)}; ${hint}`);
  }
  return newCredentials;
}
