import type { Text } from '@swingcast/shared/text';
import type { SessionContext } from './context.ts';

const NOTICE_DURATION_MS = 6000;
const JOIN_HELP_DELAY_MS = 45_000;

/** Timed messages. They concern this page load, so they are not part of `RoomState`. */
export class Notices {
  private activeNotice: { text: Text; untilMs: number } | null = null;
  private emptySinceMs: number;
  private isHelpDue = false;
  private readonly context: Pick<SessionContext, 'now' | 'notifyChange'>;

  constructor(context: Pick<SessionContext, 'now' | 'notifyChange'>) {
    this.context = context;
    this.emptySinceMs = context.now();
  }

  get text(): Text | undefined {
    return this.activeNotice?.text;
  }

  /** True once no member has been present for `JOIN_HELP_DELAY_MS`. */
  get isJoinHelpDue(): boolean {
    return this.isHelpDue;
  }

  show(text: Text | null): void {
    this.activeNotice = text === null ? null : { text, untilMs: this.context.now() + NOTICE_DURATION_MS };
    this.context.notifyChange();
  }

  advance(isRoomEmpty: boolean): void {
    const nowMs = this.context.now();
    if (this.activeNotice && nowMs > this.activeNotice.untilMs) this.show(null);
    if (!isRoomEmpty) this.emptySinceMs = nowMs;
    const isHelpDue = nowMs - this.emptySinceMs > JOIN_HELP_DELAY_MS;
    if (isHelpDue !== this.isHelpDue) this.context.notifyChange();
    this.isHelpDue = isHelpDue;
  }
}
