// The entry point of the sandbox's process.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { compileFunction, constants, createContext, runInContext } from 'node:vm';
import { moveMessagePortToContext, MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { type GameScript, SCRIPT_PARAMETERS } from '@swingcast/display/external/game-script';
import {
  type HostFunctions,
  MEMORY_LIMIT_MB,
  OUT_OF_MEMORY_EXIT_CODE,
  type Runtime,
  RUNTIME_FILE,
  RUNTIME_NAME,
  STALL_TIMEOUT_MS,
} from './protocol.ts';

const STDOUT_DESCRIPTOR = 1;
/** The command enforces the stall timeout. These end a looping game if the command was killed first. */
const ORPHAN_TIMEOUT_MS = { load: 4 * STALL_TIMEOUT_MS, task: 600_000 };

// A contextified global object would make every access to `Math` or `Object` call an interceptor.
const context = createContext(constants.DONT_CONTEXTIFY, {
  microtaskMode: 'afterEvaluate',
  codeGeneration: { strings: false, wasm: false },
});
const { port1: hostPort, port2 } = new MessageChannel();
const contextPort = moveMessagePortToContext(port2, context);

/** Writes synchronously, because the event loop does not run during a simulation. */
const writeLine = (line: string): void => writeFileSync(STDOUT_DESCRIPTOR, `${line}\n`);

const hostFunctions: HostFunctions = {
  sendMessage: (message) => writeLine(JSON.stringify(message)),
  checkBufferMemory() {
    if (process.memoryUsage().arrayBuffers > MEMORY_LIMIT_MB * 2 ** 20) process.exit(OUT_OF_MEMORY_EXIT_CODE);
  },
  compileScript: (code) =>
    compileFunction(code, [...SCRIPT_PARAMETERS], { parsingContext: context, filename: 'game.js' }) as GameScript,
  cloneIntoContext(value) {
    hostPort.postMessage(value);
    return receiveMessageOnPort(contextPort)?.message as unknown;
  },
  encodeText: (text) => new TextEncoder().encode(text),
  decodeText: (bytes, encoding) => new TextDecoder(encoding).decode(bytes),
  encodeBase64: (text) => btoa(text),
  decodeBase64: (text) => atob(text),
};

function loadRuntime(): Runtime {
  const bundle = readFileSync(join(dirname(process.argv[1] ?? ''), RUNTIME_FILE), 'utf8');
  const code = `${bundle}\nreturn ${RUNTIME_NAME}.startRuntime(host);`;
  return compileFunction(code, ['host'], { parsingContext: context, filename: RUNTIME_FILE })(hostFunctions) as Runtime;
}

async function serveRequests(): Promise<void> {
  const runtime = loadRuntime();
  process.on('unhandledRejection', (error) => runtime.handleUncaughtError(error));
  hostFunctions.sendMessage({ type: 'heartbeat' });
  let timeout = ORPHAN_TIMEOUT_MS.load;
  for await (const line of createInterface({ input: process.stdin })) {
    runtime.startTask(line);
    let response: string | null;
    do {
      // An evaluation drains the context's microtask queue. Node then reports unhandled rejections.
      runInContext('', context, { timeout });
      await setImmediate();
    } while ((response = runtime.pollResponse()) === null);
    writeLine(response);
    timeout = ORPHAN_TIMEOUT_MS.task;
  }
}

// The message ports would keep the process alive.
void serveRequests().then(
  () => process.exit(0),
  () => process.exit(1),
);
