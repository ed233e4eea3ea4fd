// The command starts a child process, the host. The host runs the runtime and the game in a context with no Node globals.
// The command writes one `SandboxRequest` per line of the host's stdin, and reads one `SandboxMessage` per line of stdout.
import type { GameScript } from '@swingcast/display/external/game-script';

export const HOST_FILE = 'host.cjs';
export const RUNTIME_FILE = 'runtime.js';
/** The variable to which the runtime's bundle assigns its exports. */
export const RUNTIME_NAME = 'runtime';

/** The maximum time in which a game may neither finish a tick nor respond. */
export const STALL_TIMEOUT_MS = 5000;
export const HEARTBEAT_INTERVAL_MS = 250;
/** The limit of the heap, and separately of array buffers. */
export const MEMORY_LIMIT_MB = 256;
export const OUT_OF_MEMORY_EXIT_CODE = 70;

export interface SandboxRequest {
  task: string;
  parameters: unknown;
}

export type SandboxMessage =
  | { type: 'heartbeat' }
  | { type: 'console'; text: string }
  | { type: 'result'; value: unknown }
  | { type: 'error'; message: string; stack: string };

/** The host's functions. Only the runtime may reference them, because they belong to a realm that has `process`. */
export interface HostFunctions {
  sendMessage(message: SandboxMessage): void;
  /** Exits the process if array buffers exceed `MEMORY_LIMIT_MB`. */
  checkBufferMemory(): void;
  compileScript(code: string): GameScript;
  /** Returns a structured clone of `value` that belongs to the context's realm. */
  cloneIntoContext(value: unknown): unknown;
  encodeText(text: string): Uint8Array;
  decodeText(bytes: Uint8Array, encoding: string): string;
  encodeBase64(text: string): string;
  decodeBase64(text: string): string;
}

/** These methods only queue microtasks, so game code runs only when the host drains the context's queue. */
export interface Runtime {
  startTask(requestJson: string): void;
  handleUncaughtError(error: unknown): void;
  /** Call it when the queue is empty. Returns the task's response as JSON, or null if it queued more work. */
  pollResponse(): string | null;
}
