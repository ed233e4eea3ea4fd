import { textOf } from '@swingcast/shared/text';
import { decodeValue, type EncodedValue, encodeValue } from './codec.ts';

/** A request without a `method` is the watchdog's ping. */
export interface RpcRequest {
  id: number;
  method?: string;
  body?: EncodedValue;
}

/** An error without an `id` was not caused by a request, as in a timer. A ping's response has neither field. */
export interface RpcResponse {
  id?: number;
  isError?: boolean;
  body?: EncodedValue;
}

export type RpcHandlers = Record<string, (parameters: never) => unknown>;

export interface RpcServer {
  sendUncaughtError(error: unknown): void;
}

/** The sandbox loads the game's script from a `blob:` URL. */
const BLOB_URL_PATTERN = /blob:\S+?(?=:\d+:\d+)/g;

/** Returns the text and stack of any thrown value. */
export function describeError(error: unknown): { text: unknown; stack: string } {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return { text: textOf(error), stack: stack.replace(BLOB_URL_PATTERN, 'game.js') };
}

/** Responds to the requests on `port`, in order of arrival. */
export function serveRequests(port: MessagePort, handlers: RpcHandlers): RpcServer {
  const sendResponse = (response: RpcResponse): void => port.postMessage(response);
  const sendError = (error: unknown, id?: number): void =>
    sendResponse({ id, isError: true, body: encodeValue(describeError(error)) });

  async function handleRequest({ id, method, body }: RpcRequest): Promise<void> {
    if (method === undefined || !body) return sendResponse({});
    try {
      const result = await handlers[method]?.(decodeValue(body) as never);
      sendResponse({ id, body: encodeValue(result) });
    } catch (error) {
      sendError(error, id);
    }
  }

  port.onmessage = ({ data }: MessageEvent<RpcRequest>) => void handleRequest(data);
  return { sendUncaughtError: (error) => sendError(error) };
}
