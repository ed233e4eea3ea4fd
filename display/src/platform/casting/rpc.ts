import {
  extractMessages,
  type MessagesByPath,
  restoreMessages,
  type Text,
  TextError,
  textOf,
} from '@swingcast/shared/text';

export interface RpcRequest {
  type: 'request';
  id: number;
  method: string;
  params: unknown;
}

export interface RpcResponse {
  type: 'response';
  id: number;
  result?: unknown;
  /** Set instead of `result` on failure. */
  error?: Text;
  /** `error` is serialized in English; these messages allow the receiver to translate it. */
  errorMessages?: MessagesByPath;
}

/** Matches each request sent to the sender page with its response by `id`. */
export class RpcClient {
  private readonly pendingCallbacks = new Map<number, (response: Omit<RpcResponse, 'type' | 'id'>) => void>();
  private nextRequestId = 0;
  private readonly send: (request: RpcRequest) => void;

  constructor(send: (request: RpcRequest) => void) {
    this.send = send;
  }

  sendRequest(method: string, params: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = this.nextRequestId++;
      this.pendingCallbacks.set(id, ({ result, error, errorMessages }) =>
        error === undefined ? resolve(result) : reject(new TextError(restoreMessages(error, errorMessages))),
      );
      this.send({ type: 'request', id, method, params });
    });
  }

  handleResponse(response: RpcResponse): void {
    this.pendingCallbacks.get(response.id)?.(response);
    this.pendingCallbacks.delete(response.id);
  }

  rejectPending(error: Text): void {
    for (const id of this.pendingCallbacks.keys()) this.handleResponse({ type: 'response', id, error });
  }
}

export function createRpcResponse({ id }: RpcRequest, resultPromise: Promise<unknown>): Promise<RpcResponse> {
  return resultPromise.then(
    (result) => ({ type: 'response', id, result }),
    (error: unknown) => ({ type: 'response', id, error: textOf(error), errorMessages: extractMessages(textOf(error)) }),
  );
}
