import { type Text, TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import type { CollectedSources } from '../import/collect-sources.ts';
import type { NamedFile } from '../import/paths.ts';
import { deserializeText, type SerializedText } from './serialized-text.ts';
import type { TaskInput, TaskMessage, TaskName, TaskOutput } from './tasks.ts';
// oxlint-disable-next-line import/default -- Vite generates the constructor. It creates a classic worker, for Chrome 76.
import TaskWorker from './worker.ts?worker';

export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?(progress: number): void;
}

/** Rejects as soon as `signal` aborts, for a `promise` whose operation cannot be cancelled. */
export function rejectOnAbort<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const handleAbort = (): void => reject(new Error('cancelled'));
    if (signal?.aborted) handleAbort();
    signal?.addEventListener('abort', handleAbort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', handleAbort));
  });
}

/** A string `cause` is the browser's own error text, which cannot be translated. */
function toErrorText(cause: SerializedText): Text {
  if (typeof cause !== 'string') return deserializeText(cause);
  return msg('this browser could not read the file ({cause})', { cause });
}

/** Each task runs in its own worker, so that cancellation terminates it immediately and frees its memory. */
export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  taskOptions: TaskOptions = {},
): Promise<TaskOutput<Name>> {
  const worker = new TaskWorker();
  const resultPromise = new Promise<TaskOutput<Name>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<TaskMessage>): void => {
      if ('progress' in data) taskOptions.onProgress?.(data.progress);
      else if ('cause' in data) reject(new TextError(toErrorText(data.cause)));
      else resolve(data.output as TaskOutput<Name>);
    };
    worker.onerror = (): void =>
      reject(new TextError(msg('the analysis stopped; Swingcast may be offline or the TV out of memory')));
    worker.postMessage({ name, input });
  });
  return rejectOnAbort(resultPromise, taskOptions.signal).finally(() => worker.terminate());
}

/** Deserializes the causes and warnings, which the worker returns as plain data. */
export async function collectSourcesInWorker(files: NamedFile[], signal?: AbortSignal): Promise<CollectedSources> {
  const { sources, failures } = await runTask('collectSources', files, { signal });
  return {
    sources: sources.map((source) => ({ ...source, warnings: source.warnings.map(deserializeText) })),
    failures: failures.map(({ name, cause }) => ({ name, cause: toErrorText(cause) })),
  };
}
