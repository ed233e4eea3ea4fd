import { createNumberedChunks } from '../room/chunks.ts';
import type { SessionContext } from './context.ts';

/** Cooldown after a declined or abandoned request. It doubles each time, up to `max`. */
const COOLDOWN_MS = { initial: 15_000, max: 240_000 };

/** Handles requests to move the room to another TV page, which joins as a phone client. At most one is pending. */
export class MoveRequests {
  private request: { connectionId: string } | null = null;
  private cooldownEndMs = -Infinity;
  private cooldownMs = COOLDOWN_MS.initial;
  private hasGranted = false;
  private readonly context: SessionContext;
  private readonly createHandover: () => string;

  constructor(context: SessionContext, createHandover: () => string) {
    this.context = context;
    this.createHandover = createHandover;
  }

  get pending(): object | null {
    return this.request;
  }

  /** True once this page has sent the room to another. */
  get wasGranted(): boolean {
    return this.hasGranted;
  }

  /** Requests are allowed only on a home relay. A locked room declines without prompting. */
  handleRequest(connectionId: string, isLocked: boolean): void {
    const { room } = this.context;
    if (!room.isVisitor(connectionId) || connectionId === this.request?.connectionId) return;
    const isAllowed = room.link.site?.home && !isLocked && !this.request && this.context.now() >= this.cooldownEndMs;
    if (isAllowed) this.request = { connectionId };
    else room.refuseConnection(connectionId, 'declined');
    this.context.notifyChange();
  }

  grant(): void {
    if (!this.request) return;
    const { connectionId } = this.request;
    this.request = null;
    this.hasGranted = true;
    for (const chunk of createNumberedChunks(this.createHandover())) {
      this.context.room.link.send(connectionId, { type: 'handover', ...chunk });
    }
  }

  decline(): void {
    if (!this.request) return;
    this.context.room.refuseConnection(this.request.connectionId, 'declined');
    this.clearRequest();
  }

  /** Clears the pending request if its page has disconnected. */
  pruneDisconnected(): void {
    if (!this.request || this.context.room.isVisitor(this.request.connectionId)) return;
    this.clearRequest();
  }

  private clearRequest(): void {
    this.request = null;
    this.cooldownEndMs = this.context.now() + this.cooldownMs;
    this.cooldownMs = Math.min(COOLDOWN_MS.max, 2 * this.cooldownMs);
    this.context.notifyChange();
  }
}
