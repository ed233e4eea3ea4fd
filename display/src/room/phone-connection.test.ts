import { MAX_TV_PAYLOAD_CHARS } from '@swingcast/shared/protocol';
import { messagesOf } from '@swingcast/shared/text';
import { expect, test } from 'vitest';
import { PhoneConnection } from './phone-connection.ts';

const msg = messagesOf('game');

function buildPadPayload(buttonCount) {
  const payloads = [];
  const send = (_to, message) => payloads.push(JSON.stringify(message));
  const connection = new PhoneConnection('device', { relay: { send }, direct: { send } }, () => 1);
  const widgets = Array.from({ length: buttonCount }, (_, n) => ({
    type: 'button',
    id: `${n}`,
    label: msg('Cell {n}', { n }),
  }));
  connection.sendState('clock', { seat: 0 }, 1, { widgets });
  return payloads.at(-1);
}

test('serializes a pad in English, with translatable messages in a separate field', () => {
  const { pad, messages } = JSON.parse(buildPadPayload(1));
  expect(pad.widgets[0].label).toBe('Cell 0');
  expect(messages).toEqual({ 'widgets.0.label': { area: 'game', id: 'Cell {n}', values: { n: 0 } } });
});

test('omits messages when they would exceed MAX_TV_PAYLOAD_CHARS', () => {
  const payloads = Array.from({ length: 40 }, (_, extraCount) => buildPadPayload(120 + extraCount));
  expect(Math.max(...payloads.map(({ length }) => length))).toBeLessThanOrEqual(MAX_TV_PAYLOAD_CHARS);
  expect([payloads[0], payloads.at(-1)].map((payload) => 'messages' in JSON.parse(payload))).toEqual([true, false]);
});
