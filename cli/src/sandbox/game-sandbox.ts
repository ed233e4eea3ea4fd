import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseOutput } from '@swingcast/display/external/sandbox/output-schemas';
import * as v from 'valibot';
import { SANDBOX_DIRECTORY } from '../directories.ts';
import { SourceError, SourceMapper } from '../external/source-mapper.ts';
import { sanitizeForTerminal, STOP_SIGNALS } from '../terminal.ts';
import {
  HEARTBEAT_INTERVAL_MS,
  HOST_FILE,
  MEMORY_LIMIT_MB,
  OUT_OF_MEMORY_EXIT_CODE,
  RUNTIME_FILE,
  type SandboxMessage,
  type SandboxRequest,
  STALL_TIMEOUT_MS,
} from './protocol.ts';
import type { Tasks } from './runtime/tasks.ts';

const NODE_ARGUMENTS = [
  '--permission',
  `--allow-fs-read=${join(SANDBOX_DIRECTORY, RUNTIME_FILE)}`,
  // Otherwise the constructor of any function from the host's realm could compile code that reads `process`.
  '--disallow-code-generation-from-strings',
  `--max-old-space-size=${MEMORY_LIMIT_MB}`,
  join(SANDBOX_DIRECTORY, HOST_FILE),
];
/** No game code runs before the first heartbeat, so a slow start is not a stall. */
const STARTUP_TIMEOUT_MS = 60_000;
/** Lets a command reuse the process that read a game's metadata, without retaining one for every game. */
const IDLE_TIMEOUT_MS = 1000;
const V8_OUT_OF_MEMORY_PATTERN = /out of memory|invalid (array length|size|table size)/i;

const messageSchema: v.GenericSchema<SandboxMessage> = v.variant('type', [
  v.object({ type: v.literal('heartbeat') }),
  v.object({ type: v.literal('console'), text: v.string() }),
  v.object({ type: v.literal('result'), value: v.unknown() }),
  v.object({ type: v.literal('error'), message: v.string(), stack: v.string() }),
]);

/** A child process that runs one external game, one task at a time. It has no file, network or environment access. */
export class GameSandbox implements Disposable {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly watchdogTimer = setInterval(() => this.checkTimeout(), HEARTBEAT_INTERVAL_MS).unref();
  /** Counts only time in which this process's timers ran, so that a suspended computer does not blame the game. */
  private elapsedMs = 0;
  private hasStarted = false;
  /** True between tasks, but not before the first. */
  private isIdle = false;
  private pendingTask: PromiseWithResolvers<unknown> | null = null;
  private closeReason: unknown = null;
  private sourceMapper = new SourceMapper();

  constructor() {
    this.child = spawn(process.execPath, NODE_ARGUMENTS, { env: {}, cwd: SANDBOX_DIRECTORY, windowsHide: true });
    this.child.on('error', ({ message }) => this.close(new Error(`cannot start the sandbox: ${message}`)));
    let errorOutput = '';
    this.child.stderr.on('data', (chunk) => (errorOutput += String(chunk)));
    // A write fails only after the process has exited, which `close` reports.
    this.child.stdin.on('error', () => undefined);
    this.child.on('close', (code, signal) => {
      const isOutOfMemory = code === OUT_OF_MEMORY_EXIT_CODE || V8_OUT_OF_MEMORY_PATTERN.test(errorOutput);
      const memoryMessage = `it used more than ${MEMORY_LIMIT_MB} MB of memory; look for a leak`;
      this.close(new Error(isOutOfMemory ? memoryMessage : `its sandbox exited with ${signal ?? `code ${code}`}`));
    });
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      try {
        this.handleMessage(parseOutput('message', messageSchema, JSON.parse(line)));
      } catch (error) {
        this.close(error);
      }
    });
  }

  /** False once the sandbox has been disposed or idle for `IDLE_TIMEOUT_MS`, or its game has hung or run out of memory. */
  get isOpen(): boolean {
    return this.closeReason === null;
  }

  /** Runs the game's script. `sourceMapper` locates this and later tasks' errors. */
  async loadGame(code: Uint8Array | undefined, sourceMapper: SourceMapper): Promise<void> {
    this.sourceMapper = sourceMapper;
    await this.runTask('loadGame', new TextDecoder().decode(code), v.null());
  }

  /** Rejects with a `SourceError` if the game throws. The result comes from game code, so `schema` validates it. */
  async runTask<Task extends keyof Tasks, Result>(
    task: Task,
    parameters: Parameters<Tasks[Task]>[0],
    schema: v.GenericSchema<unknown, Result>,
  ): Promise<Result> {
    if (!this.isOpen) throw this.closeReason;
    const pendingTask = Promise.withResolvers();
    this.setPendingTask(pendingTask);
    this.child.stdin.write(`${JSON.stringify({ task, parameters } satisfies SandboxRequest)}\n`);
    return parseOutput('output', schema, await pendingTask.promise);
  }

  [Symbol.dispose](): void {
    this.close(new Error('the sandbox is closed'));
  }

  private handleMessage(message: SandboxMessage): void {
    if (message.type === 'console') return console.error(message.text.split('\n').map(sanitizeForTerminal).join('\n'));
    this.hasStarted = true;
    this.elapsedMs = 0;
    if (message.type === 'heartbeat') return;
    if (message.type === 'result') this.pendingTask?.resolve(message.value);
    else this.pendingTask?.reject(new SourceError([this.sourceMapper.toProblem(message)]));
    this.setPendingTask(null);
    this.isIdle = true;
  }

  /** Only a pending task keeps this process alive. An idle child exits when its stdin closes. */
  private setPendingTask(pendingTask: PromiseWithResolvers<unknown> | null): void {
    this.pendingTask = pendingTask;
    this.isIdle = false;
    this.elapsedMs = 0;
    const { child } = this;
    // They are undefined if no file descriptor was available.
    const streams = [child.stdin, child.stdout, child.stderr] as (Socket | undefined)[];
    for (const handle of [child, ...streams]) handle?.[pendingTask ? 'ref' : 'unref']();
    for (const signal of STOP_SIGNALS) process[pendingTask ? 'prependListener' : 'off'](signal, this.handleSignal);
  }

  private checkTimeout(): void {
    this.elapsedMs += HEARTBEAT_INTERVAL_MS;
    const timeoutMs = this.hasStarted ? STALL_TIMEOUT_MS : STARTUP_TIMEOUT_MS;
    if (this.isIdle && this.elapsedMs >= IDLE_TIMEOUT_MS) this[Symbol.dispose]();
    if (this.pendingTask && this.elapsedMs >= timeoutMs)
      this.close(new Error(`it did not respond for ${timeoutMs / 1000} s; look for an infinite loop`));
  }

  /** Kills the child, which may be looping. If no other listener remains, the signal then has its default effect. */
  private readonly handleSignal = (signal: NodeJS.Signals): void => {
    this.setPendingTask(null);
    this[Symbol.dispose]();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };

  private close(reason: unknown): void {
    this.closeReason ??= reason;
    clearInterval(this.watchdogTimer);
    this.child.kill('SIGKILL');
    this.pendingTask?.reject(this.closeReason);
    this.setPendingTask(null);
  }
}
