import { SEAT_COUNT } from '@swingcast/shared/pad';
import { sanitizeName } from '@swingcast/shared/protocol';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { PhoneMessageByType } from '../room/admission.ts';
import type { Member } from '../room/members.ts';
import type { Profile } from '../store/store-format.ts';
import type { AccessList } from './access-list.ts';
import type { SessionContext } from './context.ts';
import type { Membership } from './membership.ts';

/** `lend`: the player replaces the phone's holder. `share`: the player takes turns with the holder. */
export type LoanKind = 'lend' | 'share';

/** Seats another person on a member's phone. The phone stays linked to its owner, who regains it by scanning. */
export class PhoneLending {
  private readonly context: SessionContext;
  private readonly accessList: AccessList;
  private readonly membership: Membership;

  constructor(context: SessionContext, accessList: AccessList, membership: Membership) {
    this.context = context;
    this.accessList = accessList;
    this.membership = membership;
  }

  /** Whether `device` may use an absent `profile` without approval. The captain's own choice is an approval. */
  mayUseProfile(device: string, profile: Profile): boolean {
    const isCaptain = this.context.room.members.captain?.device === device;
    return isCaptain || this.membership.identityResolver.hasUsedDevice(device, profile);
  }

  /** Seats `profile` on the phone of `holder`, or requests approval to do so. */
  requestProfile(kind: LoanKind, holder: Member, profile: Profile): void {
    const { approvals } = this.accessList;
    const { device } = holder;
    if (this.mayUseProfile(device, profile)) return this.seatProfile(kind, holder, profile);
    this.requireSeat(kind, holder, profile);
    const openRequest = approvals.findOpenRequest(device);
    if (openRequest?.status === 'pending' && openRequest.profileId === profile.id && openRequest.kind === kind) return;
    const { name } = this.context.profiles.getForMember(holder);
    if (approvals.openRequest({ kind, device, name, profileId: profile.id }) === 'busy')
      throw new TextError(msg('too many requests. Ask again in a few minutes.'));
  }

  /** Seats `profile` on the phone of `holder`, without approval. */
  seatProfile(kind: LoanKind, holder: Member, profile: Profile): void {
    const { membership } = this;
    const seat = this.requireSeat(kind, holder, profile);
    const { device, control, page } = holder;
    this.accessList.approvals.withdrawRequest(device);
    membership.identityResolver.linkDevice(device, profile);
    if (kind === 'lend') membership.reassignProfile(holder, profile.id);
    else membership.addMember({ profileId: profile.id, seat, device, control, page, sharesPhone: true });
  }

  /** Seats a new profile on the phone of `holder`. Without `typedName`, it has the default name. */
  seatNewPlayer(kind: LoanKind, holder: Member, typedName?: string, profileId?: string): void {
    this.requireSeat(kind, holder);
    const name = typedName === undefined ? '' : this.requireUnusedName(typedName);
    this.seatProfile(kind, holder, this.membership.identityResolver.createProfile(name, profileId));
  }

  submitName(device: string, { purpose, name, profile: profileId }: PhoneMessageByType<'name'>): void {
    const holder = this.context.room.members.findByDevice(device);
    if (!holder) throw new TextError(msg('this phone has no seat. Go back and join again.'));
    if (purpose === 'rename') this.context.profiles.rename(holder.profileId, name);
    // A used ID means that the phone repeated its request.
    else if (this.membership.identityResolver.isNewProfileId(profileId))
      this.seatNewPlayer(purpose, holder, name, profileId);
  }

  private requireUnusedName(typedName: string): string {
    const name = sanitizeName(typedName);
    if (name === '') throw new TextError(msg('a name needs at least one letter that can be seen.'));
    const namesake = this.context.store.profileIndex.findByName(name);
    if (!namesake) return name;
    this.assertSeatable(namesake);
    throw new TextError(
      msg('there is already a {name}. Choose that player, or type another name.', { name: namesake.name }),
    );
  }

  private assertSeatable({ id, name }: Profile): void {
    if (this.context.room.members.findByProfile(id)) throw new TextError(msg('{name} is already here.', { name }));
    if (!this.membership.canSeat(id))
      throw new TextError(msg('{name} was removed. The captain can let them back in.', { name }));
  }

  /** Returns the seat that `profile`, or a new player, would take. */
  private requireSeat(kind: LoanKind, holder: Member, profile?: Profile): number {
    const { members } = this.context.room;
    if (profile) this.assertSeatable(profile);
    if (kind === 'lend') {
      if (this.membership.isInMatch) throw new TextError(msg('finish the match first, then pass the phone on.'));
      return holder.seat;
    }
    const seat = this.membership.findSeat(profile);
    if (seat === undefined || members.findBySeat(seat)) throw new TextError(msg('the room is full.'));
    if (members.listByDevice(holder.device).length >= SEAT_COUNT)
      throw new TextError(msg('at most {n} can share one phone.', { n: SEAT_COUNT }));
    if (this.accessList.locked && holder !== members.captain) throw new TextError(msg('the room is locked.'));
    return seat;
  }
}
