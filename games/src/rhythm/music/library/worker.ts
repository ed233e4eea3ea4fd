import { textOf } from 'swingcast/sdk';
import { serializeText } from './serialized-text.ts';
import { type TaskMessage, type TaskName, TASKS } from './tasks.ts';

function definePolyfill(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

// music-metadata calls these three built-ins, which Chrome 76 and Safari 15 lack.
definePolyfill(Object, 'hasOwn', (object: object, key: string) => Object.prototype.hasOwnProperty.call(object, key));
definePolyfill(Array.prototype, 'at', function (this: unknown[], index: number) {
  return this[index < 0 ? this.length + index : index];
});
definePolyfill(Array.prototype, 'findLast', function (this: unknown[], predicate: (item: unknown) => boolean) {
  return [...this].reverse().find((item) => predicate(item));
});

const sendMessage = (message: TaskMessage): void => self.postMessage(message);

self.onmessage = ({ data: { name, input } }: MessageEvent<{ name: TaskName; input: never }>): void => {
  TASKS[name](input, (progress) => sendMessage({ progress })).then(
    (output) => sendMessage({ output }),
    (error: unknown) => sendMessage({ cause: serializeText(textOf(error)) }),
  );
};
