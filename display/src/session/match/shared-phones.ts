import type { Member } from '../../room/members.ts';
import type { SessionContext } from '../context.ts';
import type { MatchSession } from './match-session.ts';

const PASS_NOTICE_DURATION_MS = 5000;

/** Tracks the current holder of each shared phone: the member whose input the game requires. */
export class SharedPhones {
  private readonly holders = new Map<string, { member: Member; sinceMs: number }>();
  private readonly context: SessionContext;
  private readonly match: MatchSession;

  constructor(context: SessionContext, match: MatchSession) {
    this.context = context;
    this.match = match;
  }

  /** Members who became holders within `PASS_NOTICE_DURATION_MS` and have not yet touched the phone. */
  get newHolders(): Member[] {
    const getAgeMs = (sinceMs: number): number => this.context.now() - sinceMs;
    const holders = [...this.holders.values()].filter(({ sinceMs }) => getAgeMs(sinceMs) < PASS_NOTICE_DURATION_MS);
    return holders.map(({ member }) => member);
  }

  /** Returns the member whose pad this member's phone shows. */
  getHolder(member: Member): Member {
    return this.holders.get(member.device)?.member ?? member;
  }

  dismissPassNotice({ device }: Member): void {
    const holder = this.holders.get(device);
    if (holder) holder.sinceMs = -Infinity;
  }

  updateHolders(): void {
    const { members } = this.context.room;
    for (const [device, { member }] of this.holders) if (!members.all.includes(member)) this.holders.delete(device);
    for (const owner of members.all.filter(({ sharesPhone }) => !sharesPhone)) {
      const deviceMembers = members.listByDevice(owner.device);
      if (deviceMembers.length < 2) continue;
      const currentHolder = this.getHolder(owner);
      const players = [currentHolder, ...deviceMembers].filter((member) => this.match.getSeat(member) !== undefined);
      const nextHolder = players.find((member) => this.match.isMemberRequired(member)) ?? players[0];
      if (nextHolder && nextHolder !== currentHolder)
        this.holders.set(owner.device, { member: nextHolder, sinceMs: this.context.now() });
    }
  }
}
