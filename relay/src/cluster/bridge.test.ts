import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Bridge } from './bridge.ts';

/** Creates a bridge with the id `local` on a fake store, which echoes each published message as Redis does. */
function createBridge() {
  const subscriber = Object.assign(new EventEmitter(), {
    ssubscribe: vi.fn(() => Promise.reject(new Error('Connection is closed.'))),
    sunsubscribe: () => Promise.reject(new Error('Connection is closed.')),
  });
  const spublish = async (channel, text) => subscriber.emit('smessage', channel, text);
  const store = { isUp: true, commands: { spublish }, subscriber };
  const onMessage = vi.fn();
  return { bridge: new Bridge(store, 'local', onMessage), store, onMessage };
}

test('delivers a message to another bridge but not to its sender', () => {
  const { bridge, store, onMessage } = createBridge();
  const onRemoteMessage = vi.fn();
  new Bridge(store, 'remote', onRemoteMessage).send('room', ['from-phone', 'phone', '\ud83d']);
  bridge.send('room', ['tv-left', 1]);
  expect(onMessage.mock.calls).toEqual([['room', 'remote', ['from-phone', 'phone', '\ud83d']]]);
  expect(onRemoteMessage.mock.calls).toEqual([['room', 'local', ['tv-left', 1]]]);
});

test('ignores malformed messages', () => {
  const { store, onMessage } = createBridge();
  const messages = [null, [], ['unknown'], ['from-tv', 'phone'], ['hosting', '1', 'secret']];
  const envelopes = messages.map((message) => JSON.stringify({ relayId: 'remote', message }));
  for (const text of ['', '{', 'null', ...envelopes]) store.subscriber.emit('smessage', 'swingcast:1:room:room', text);
  expect(onMessage).not.toHaveBeenCalled();
});

test('resubscribeAll retries the failed subscriptions of the rooms that are still subscribed', () => {
  const { bridge, store } = createBridge();
  for (const roomId of ['a', 'a', 'b']) bridge.subscribe(roomId);
  bridge.unsubscribe('b');
  bridge.resubscribeAll();
  expect(store.subscriber.ssubscribe.mock.calls.flat()).toEqual(['a', 'b', 'a'].map((id) => `swingcast:1:room:${id}`));
});
