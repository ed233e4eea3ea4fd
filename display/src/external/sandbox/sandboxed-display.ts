import type { Setup } from '@swingcast/sdk/engine';
import type { Box, Frame, Prompt } from '@swingcast/sdk/engine/view';
import { getAccessibilitySettings } from '@swingcast/sdk/stage/accessibility';
import * as v from 'valibot';
import type { DisplayListener, MatchDisplay } from '../sandboxed-game.ts';
import { boxSchema, drawResultSchema, parseOutput } from './output-schemas.ts';
import type { RpcClient } from './rpc-client.ts';
import type { GameReference } from './runtime/start-runtime.ts';
import type { DrawRequest, ViewHandlers } from './runtime/view-runtime.ts';
import type { Sandbox } from './sandbox.ts';

/** With only one, a view that is slow to paint would always be sent a frame that is already old. */
const MAX_PENDING_DRAWS = 4;

interface LoadedView {
  sandbox: Sandbox;
  client: RpcClient<ViewHandlers>;
  reference: GameReference;
  setup: Setup;
  listener: DisplayListener;
}

/** Shows a view in a sandbox's document. The page's frames drive it, because browsers throttle an iframe's own. */
export class SandboxedDisplay implements MatchDisplay {
  logBox: Box | undefined;
  private prompts: { seat: number; prompt: Prompt }[] = [];
  private pendingDrawCount = 0;
  /** The latest frame that was requested while `MAX_PENDING_DRAWS` were pending. */
  private queuedRequest: DrawRequest | null = null;
  private releaseSandbox: (() => void) | null;
  private readonly view: LoadedView;

  constructor(view: LoadedView) {
    const { sandbox, client, reference, setup, listener } = view;
    this.view = view;
    this.releaseSandbox = sandbox.retain();
    sandbox.frame.setVisible(true);
    const request = client.request('showView', { ...reference, setup, accessibility: getAccessibilitySettings() });
    this.handleResponse(request, (logBox) => {
      this.logBox = parseOutput('logBox', v.nullable(boxSchema), logBox) ?? undefined;
      listener.onChange();
    });
  }

  handleEvent(event: unknown): void {
    this.handleResponse(this.view.client.request('handleEvent', { event }));
  }

  /** Returns the prompt of the last frame that was drawn. */
  getPrompt(_snapshot: unknown, seat: number): Prompt | null {
    return this.prompts.find((seatPrompt) => seatPrompt.seat === seat)?.prompt ?? null;
  }

  draw(snapshot: unknown, frame: Frame): void {
    const posesBySeat = Object.fromEntries(this.view.setup.players.map(({ seat }) => [seat, frame.pose(seat)]));
    this.queuedRequest = { snapshot, matchMs: frame.matchMs, posesBySeat, accessibility: getAccessibilitySettings() };
    this.sendQueuedRequest();
  }

  close(): void {
    const { sandbox, client } = this.view;
    if (!this.releaseSandbox) return;
    this.queuedRequest = null;
    this.handleResponse(client.request('clearView', undefined));
    sandbox.frame.setVisible(false);
    this.releaseSandbox();
    this.releaseSandbox = null;
  }

  private sendQueuedRequest(): void {
    const { queuedRequest } = this;
    if (!queuedRequest || this.pendingDrawCount >= MAX_PENDING_DRAWS) return;
    this.queuedRequest = null;
    this.pendingDrawCount += 1;
    this.handleResponse(this.view.client.request('draw', queuedRequest), (result) => {
      const drawResult = parseOutput('view', v.nullable(drawResultSchema), result);
      this.prompts = drawResult?.prompts ?? this.prompts;
      this.pendingDrawCount -= 1;
      if (drawResult?.wasContextLost) this.view.listener.onContextLost();
      this.sendQueuedRequest();
    });
  }

  /** An error fails the sandbox, and therefore its match. */
  private handleResponse(request: Promise<unknown>, onResult?: (result: unknown) => void): void {
    request.then(onResult).catch((error: unknown) => this.view.sandbox.fail(error));
  }
}
