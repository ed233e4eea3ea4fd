import { once } from 'node:events';
import { get } from 'node:https';
import { expect, test } from 'vitest';
import { createRenewableCertificate, getServedFingerprint } from '../integration/certificate.fixture.ts';
import { expectExchange, hostRoom, joinRoom, sendRawRequest } from '../integration/relay.fixture.ts';
import { startDocumentedRelay } from './documented-deployment.fixture.ts';

test('the documented public relay redirects HTTP, closes /metrics and reloads its certificate', async () => {
  const certificate = await createRenewableCertificate();
  const { url, secureUrl } = await startDocumentedRelay(certificate.paths);
  for (const path of ['/', '/metrics']) {
    const expectedResponse = { status: 301, headers: { location: `https://play.example.com${path}` } };
    expect(await sendRawRequest(url, path, { host: 'play.example.com' })).toMatchObject(expectedResponse);
  }
  const requestOptions = { headers: { host: 'play.example.com' }, rejectUnauthorized: false, agent: false };
  for (const [path, expectedStatus] of Object.entries({ '/': 200, '/metrics': 403 })) {
    const [response] = await once(get(secureUrl + path, requestOptions), 'response');
    expect(response.resume().statusCode, path).toBe(expectedStatus);
  }
  expect((await sendRawRequest(url, '/metrics')).status).toBe(200);

  const tv = await hostRoom(secureUrl);
  const phone = await joinRoom(secureUrl, { code: tv.code });
  const renewal = await certificate.issueCertificate();
  renewal.installFile('key');
  renewal.installFile('cert');
  await expect.poll(() => getServedFingerprint(secureUrl)).toBe(renewal.fingerprint);
  await expectExchange(tv, phone);
});
