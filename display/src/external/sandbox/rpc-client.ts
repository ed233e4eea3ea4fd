import { TextError } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../../messages.ts';
import { decodeValue, encodeValue } from './codec.ts';
import { errorSchema, parseOutput } from './output-schemas.ts';
import type { RpcHandlers, RpcRequest } from './rpc-server.ts';

const PING_INTERVAL_MS = 250;
/** Fetching and compiling the runtime is slow on a TV, and no game code runs before the first response. */
const STARTUP_TIMEOUT_MS = 30_000;
/** For a promise that never settles, on a thread that still responds to pings. */
const REQUEST_TIMEOUT_MS = 90_000;
const MAX_RESPONSE_CHARS = 8_000_000;

const responseSchema = v.object({
  id: v.optional(v.number()),
  isError: v.optional(v.boolean()),
  body: v.optional(
    v.object({
      json: v.pipe(v.string(), v.maxLength(MAX_RESPONSE_CHARS)),
      attachments: v.array(v.unknown()),
    }),
  ),
});

interface PendingRequest {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  ageMs: number;
}

export interface RpcClientOptions {
  /** How long the other thread may ignore pings. */
  timeoutMs: number;
  /** Called for an uncaught error, an invalid response and a timeout. The owner must then call `close`. */
  onFailure(error: unknown): void;
}

/** Converts an error from the sandbox to a `TextError` that has the original stack. */
export function toGameError({ text, stack }: v.InferOutput<typeof errorSchema>): TextError {
  return Object.assign(new TextError(text), { stack });
}

const createTimeoutError = (): TextError => new TextError(msg('it stopped responding // a game'));

/** Sends requests to one thread of the sandbox, and is its watchdog. */
export class RpcClient<Handlers extends RpcHandlers> {
  private readonly pendingRequests = new Map<number, PendingRequest>();
  private nextId = 0;
  /** Counts only time in which this page's timers ran, so that a frozen or suspended page does not blame the game. */
  private remainingMs = STARTUP_TIMEOUT_MS;
  private closeReason: unknown = null;
  private readonly timer = setInterval(() => this.checkTimeouts(), PING_INTERVAL_MS);
  private readonly port: MessagePort;
  private readonly options: RpcClientOptions;

  constructor(port: MessagePort, options: RpcClientOptions) {
    this.port = port;
    this.options = options;
    port.onmessage = ({ data }) => {
      try {
        this.handleResponse(data);
      } catch (error) {
        options.onFailure(error);
      }
    };
    this.sendPing();
  }

  /** The result comes from game code, so the caller must validate it. */
  request<Method extends keyof Handlers & string>(
    method: Method,
    parameters: Parameters<Handlers[Method]>[0],
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closeReason) return reject(this.closeReason);
      const id = (this.nextId += 1);
      this.port.postMessage({ id, method, body: encodeValue(parameters) } satisfies RpcRequest);
      this.pendingRequests.set(id, { resolve, reject, ageMs: 0 });
    });
  }

  /** Rejects every pending and later request with `reason`. */
  close(reason: unknown): void {
    this.closeReason = reason;
    clearInterval(this.timer);
    this.port.onmessage = null;
    this.port.close();
    for (const request of this.pendingRequests.values()) request.reject(reason);
    this.pendingRequests.clear();
  }

  private handleResponse(data: unknown): void {
    this.remainingMs = this.options.timeoutMs;
    const { id = 0, isError, body } = parseOutput('response', responseSchema, data);
    if (!body) return;
    const value = decodeValue(body);
    const error = isError ? toGameError(parseOutput('error', errorSchema, value)) : null;
    const request = this.pendingRequests.get(id);
    this.pendingRequests.delete(id);
    if (!error) request?.resolve(value);
    else if (request) request.reject(error);
    else throw error;
  }

  private sendPing(): void {
    this.port.postMessage({ id: 0 } satisfies RpcRequest);
  }

  private checkTimeouts(): void {
    if (this.options.timeoutMs === Infinity) return;
    const requests = [...this.pendingRequests.values()];
    for (const request of requests) request.ageMs += PING_INTERVAL_MS;
    const hasJustResponded = this.remainingMs === this.options.timeoutMs;
    this.remainingMs -= PING_INTERVAL_MS;
    const hasTimedOut = this.remainingMs <= 0 || requests.some(({ ageMs }) => ageMs > REQUEST_TIMEOUT_MS);
    if (hasTimedOut) this.options.onFailure(createTimeoutError());
    else if (!hasJustResponded) this.sendPing();
  }
}
