import { X509Certificate } from 'node:crypto';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadOrCreateCredentials, matchesHost } from './certificate.ts';

const SERVER_AUTH_OID = '1.3.6.1.5.5.7.3.1';
const DAY_MS = 86_400_000;
let dataDirectory = '';
const loadCertificate = async (...names: string[]) =>
  new X509Certificate((await loadOrCreateCredentials(dataDirectory, names)).cert);

beforeEach(() => void (dataDirectory = mkdtempSync(join(tmpdir(), 'swingcast-'))));
afterEach(() => {
  vi.useRealTimers();
  rmSync(dataDirectory, { recursive: true });
});

test("generates a certificate that meets Apple's requirements, in a file that only its owner can read", async () => {
  const certificate = await loadCertificate('localhost', '192.168.1.9');
  expect(certificate.subjectAltName).toBe('DNS:localhost, IP Address:192.168.1.9');
  expect(certificate.keyUsage).toEqual([SERVER_AUTH_OID]);
  expect((certificate.validToDate - certificate.validFromDate) / DAY_MS).toBeCloseTo(365, 1);
  expect(statSync(join(dataDirectory, 'self-signed.pem')).mode & 0o077).toBe(process.platform === 'win32' ? 0o066 : 0);
});

test('reuses the certificate until a new address is requested, and retains the old addresses in its replacement', async () => {
  const firstCertificate = await loadCertificate('192.168.1.9', 'fd00::9');
  expect((await loadCertificate('192.168.1.9', 'fd00::9')).fingerprint).toBe(firstCertificate.fingerprint);
  const secondCertificate = await loadCertificate('10.0.0.7');
  expect(matchesHost(secondCertificate, '10.0.0.7')).toBe(true);
  expect((await loadCertificate('192.168.1.9', 'fd00::9')).fingerprint).toBe(secondCertificate.fingerprint);
});

test('replaces an expired or corrupt certificate', async () => {
  const firstCertificate = await loadCertificate('localhost');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 400 * DAY_MS });
  expect((await loadCertificate('localhost')).serialNumber).not.toBe(firstCertificate.serialNumber);
  writeFileSync(join(dataDirectory, 'self-signed.pem'), 'half a fi');
  expect(matchesHost(await loadCertificate('localhost'), 'localhost')).toBe(true);
});
