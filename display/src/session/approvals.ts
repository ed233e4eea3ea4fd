import type { Member } from '../room/members.ts';
import type { ApprovalRequest } from '../store/access-format.ts';
import type { ApprovalQueue } from './approval-queue.ts';
import type { SessionContext } from './context.ts';
import type { Membership } from './membership.ts';
import type { PhoneLending } from './phone-lending.ts';

/** Determines who may respond to each approval request, and applies the responses. */
export class Approvals {
  private readonly context: SessionContext;
  private readonly queue: ApprovalQueue;
  private readonly membership: Membership;
  private readonly lending: PhoneLending;

  constructor(context: SessionContext, queue: ApprovalQueue, membership: Membership, lending: PhoneLending) {
    this.context = context;
    this.queue = queue;
    this.membership = membership;
    this.lending = lending;
  }

  /** The requests that can be answered now. Claims are last, because nobody waits for them. */
  get answerable(): ApprovalRequest[] {
    const { pending } = this.queue;
    return [
      ...pending.filter(({ kind }) => kind !== 'claim'),
      ...pending.filter((request) => this.isOpenClaim(request)),
    ];
  }

  /** The captain and the requested person may respond, except on the requesting phone. */
  canRespond(member: Member, { device, profileId }: ApprovalRequest): boolean {
    const { members } = this.context.room;
    const requestedMember = members.findByProfile(profileId);
    return member.device !== device && (member === members.captain || member.device === requestedMember?.device);
  }

  respond(requestId: string, isApproved: boolean): void {
    const { queue, context } = this;
    const request = this.answerable.find(({ id }) => id === requestId);
    if (!request) return;
    const { kind, device, profileId, claimantId = '' } = request;
    if (kind === 'claim') {
      if (isApproved) this.membership.mergeClaimant(profileId, claimantId);
      queue.removeRequest(request);
    } else if (isApproved && (kind === 'lend' || kind === 'share')) {
      const [holder, profile] = [context.room.members.findByDevice(device), context.store.findProfile(profileId)];
      // If seating throws, the requesting phone shows the request as declined.
      queue.setStatus(request, 'declined');
      if (holder && profile) this.lending.seatProfile(kind, holder, profile);
      queue.removeRequest(request);
    } else queue.setStatus(request, isApproved ? 'approved' : 'declined');
    context.room.retryWaitingPhones();
  }

  /** Drops each pending request whose requester or profile is gone, and any loan once a match starts. */
  pruneRequests(): void {
    const { room, store } = this.context;
    for (const request of this.queue.pending) {
      const { kind, device, profileId, claimantId } = request;
      const holder = room.members.findByDevice(device);
      const isProfileGone = kind !== 'entry' && store.findProfile(profileId)?.id !== profileId;
      const isLoanObsolete = (kind === 'lend' || kind === 'share') && (!holder || this.membership.isInMatch);
      const isClaimObsolete = kind === 'claim' && !room.members.findByProfile(claimantId ?? '');
      if (isProfileGone || isLoanObsolete || isClaimObsolete) this.queue.removeRequest(request);
    }
  }

  /** Nobody is asked about a person who is active on their own phone, or during play, when profiles cannot merge. */
  private isOpenClaim({ kind, profileId }: ApprovalRequest): boolean {
    const { membership } = this;
    if (kind !== 'claim' || membership.isPlaying) return false;
    const namesake = this.context.room.members.findByProfile(profileId);
    if (!namesake) return membership.canSeat(profileId);
    return !namesake.present || namesake.sharesPhone || membership.identityResolver.isBorrowing(namesake);
  }
}
