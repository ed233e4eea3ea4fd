// The entry point of the code that runs in the game's context, where there is no Node or browser API.
import { FormatError } from '@swingcast/sdk/engine/stored-format';
import type { HostFunctions, Runtime, SandboxMessage, SandboxRequest } from '../protocol.ts';
import { installGlobals } from './globals.ts';
import { createTasks } from './tasks.ts';
import { TimerQueue } from './timer-queue.ts';

const MAX_RESPONSE_CHARS = 64 * 2 ** 20;
const MAX_ERROR_CHARS = 2000;

function serializeError(error: unknown): string {
  // A replay's error wraps the game's exception, whose stack has the location.
  const source = error instanceof FormatError ? (error.cause ?? error) : error;
  const { message = String(error) } = (error ?? {}) as { message?: unknown };
  const { stack } = (source ?? {}) as { stack?: unknown };
  const frames = typeof stack === 'string' ? stack.slice(-MAX_ERROR_CHARS) : '';
  const response: SandboxMessage = { type: 'error', message: String(message).slice(0, MAX_ERROR_CHARS), stack: frames };
  return JSON.stringify(response);
}

function serializeResult(value: unknown = null): string {
  const json = JSON.stringify({ type: 'result', value } satisfies SandboxMessage);
  if (json.length <= MAX_RESPONSE_CHARS) return json;
  throw new Error(`its output is ${json.length} characters of JSON, and must be at most ${MAX_RESPONSE_CHARS}`);
}

export function startRuntime(host: HostFunctions): Runtime {
  const timers = new TimerQueue();
  installGlobals(host, timers);
  const tasks: Record<string, (parameters: never) => unknown> = createTasks(host);
  let resultJson: string | null = null;
  let errorJson: string | null = null;
  const handleUncaughtError = (error: unknown): void => void (errorJson ??= serializeError(error));
  const queueCallback = (callback: () => unknown): void =>
    void Promise.resolve().then(callback).catch(handleUncaughtError);

  return {
    handleUncaughtError,
    startTask(requestJson) {
      const { task, parameters } = JSON.parse(requestJson) as SandboxRequest;
      resultJson = errorJson = null;
      queueCallback(async () => (resultJson = serializeResult(await tasks[task]?.(parameters as never))));
    },
    pollResponse() {
      if (errorJson) return errorJson;
      const callback = timers.takeNextCallback();
      if (!callback) return resultJson ?? serializeError('it awaits a promise that never settles');
      queueCallback(callback);
      return null;
    },
  };
}
