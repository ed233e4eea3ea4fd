// The web APIs that a game's rules have on the TV and that do no I/O. Each is created in the game's own realm.
import { createNetworkError } from '@swingcast/display/external/sandbox/runtime/start-runtime';
import type { HostFunctions } from '../protocol.ts';
import { rejectRepeatingTimer, type TimerQueue } from './timer-queue.ts';

const MAX_CONSOLE_CHARS = 2 ** 20;
const MEMORY_CHECK_INTERVAL_BYTES = 2 ** 23;
const BUFFER_CLASS_PATTERN = /^((Shared)?ArrayBuffer|\w+\d(Clamped)?Array)$/;

function formatValue(value: unknown): string {
  try {
    const isData = typeof value === 'object' && !(value instanceof Error);
    return isData ? JSON.stringify(value) : String(value as Error | string);
  } catch {
    return '[unserializable]';
  }
}

/** The heap limit does not cover array buffers, so their constructors count the bytes that they allocate. */
function limitBufferMemory(host: HostFunctions): void {
  let uncheckedBytes = 0;
  for (const name of Object.getOwnPropertyNames(globalThis).filter((key) => BUFFER_CLASS_PATTERN.test(key))) {
    const bufferClass = Reflect.get(globalThis, name) as new (...args: unknown[]) => { byteLength: number };
    const countingClass: typeof bufferClass = new Proxy(bufferClass, {
      construct(target, args, newTarget) {
        const buffer = Reflect.construct(target, args, newTarget === countingClass ? target : newTarget) as ArrayBuffer;
        uncheckedBytes += buffer.byteLength;
        if (uncheckedBytes < MEMORY_CHECK_INTERVAL_BYTES) return buffer;
        uncheckedBytes = 0;
        host.checkBufferMemory();
        return buffer;
      },
    });
    Reflect.set(globalThis, name, countingClass);
    Reflect.set(bufferClass.prototype as object, 'constructor', countingClass);
  }
}

export function installGlobals(host: HostFunctions, timers: TimerQueue): void {
  /** Copies the result or the error of `callback`, so that the game receives no object from the host's realm. */
  function callHost(callback: () => unknown): unknown {
    try {
      return host.cloneIntoContext(callback());
    } catch (error) {
      throw new Error((error as Error).message);
    }
  }

  let consoleChars = 0;
  function printLine(...values: unknown[]): void {
    if (consoleChars > MAX_CONSOLE_CHARS) return;
    const text = values.map(formatValue).join(' ');
    consoleChars += text.length + 1;
    const limitNotice = `console output exceeds ${MAX_CONSOLE_CHARS} characters; the rest is omitted`;
    callHost(() => host.sendMessage({ type: 'console', text: consoleChars > MAX_CONSOLE_CHARS ? limitNotice : text }));
  }

  limitBufferMemory(host);
  const startMs = Date.now();
  Object.assign(console, { debug: printLine, error: printLine, info: printLine, log: printLine, warn: printLine });
  Object.assign(globalThis, {
    setTimeout: (callback: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]) =>
      timers.add(() => callback(...args), delayMs),
    clearTimeout: (id: number) => timers.remove(id),
    setInterval: rejectRepeatingTimer,
    queueMicrotask: (callback: () => void) => void Promise.resolve().then(callback),
    fetch: (url: unknown) => Promise.reject(createNetworkError(url)),
    performance: { now: () => Date.now() - startMs },
    structuredClone: (value: unknown) => callHost(() => value),
    atob: (text: string) => callHost(() => host.decodeBase64(text)),
    btoa: (text: string) => callHost(() => host.encodeBase64(text)),
    TextEncoder: class {
      encode = (text = ''): unknown => callHost(() => host.encodeText(text));
    },
    TextDecoder: class {
      decode: (bytes: Uint8Array) => unknown;

      constructor(encoding = 'utf-8') {
        this.decode = (bytes) => callHost(() => host.decodeText(bytes, encoding));
      }
    },
  });
}
