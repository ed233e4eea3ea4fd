import { expect, test } from 'vitest';
import { connectClient, createSecret, hostRoom, joinRoom, openRelay } from './relay.fixture.ts';

const createForwardedOptions = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });

test.each([
  { trustProxy: true, expectedNetworks: [undefined, 'remote'] },
  { trustProxy: false, expectedNetworks: ['remote', 'remote'] },
])("phone-joined marks a proxied phone as remote unless it is known to have the TV's address: %j", async (options) => {
  const { url } = await openRelay({ trustProxy: options.trustProxy });
  const tv = await hostRoom(url, {}, createForwardedOptions('192.0.2.1'));
  for (const address of ['192.0.2.1', '192.0.2.2'])
    await joinRoom(url, { code: tv.code }, createForwardedOptions(address));
  expect((await tv.waitForEvents('phone-joined', 2)).map((values) => values[3])).toEqual(options.expectedNetworks);
});

test('the join token depends only on the secret, and is not sent to a phone', async () => {
  const [firstRelay, secondRelay] = [await openRelay(), await openRelay()];
  const requestHost = ({ url }, secret) => connectClient(url).sendRequest('host', { secret });
  const secret = createSecret();
  const { joinToken, code } = await requestHost(firstRelay, secret);
  expect(joinToken).toMatch(/^[\w-]{16}$/);
  expect((await requestHost(secondRelay, secret)).joinToken).toBe(joinToken);
  expect((await requestHost(secondRelay, createSecret())).joinToken).not.toBe(joinToken);
  const joinReply = await connectClient(firstRelay.url).sendRequest('join', { secret: createSecret(), code });
  expect(Object.keys(joinReply).sort()).toEqual(['ok', 'roomId', 'tvPresent']);
});
