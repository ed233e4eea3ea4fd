import type { PlayerList } from '@swingcast/shared/protocol';
import type { AdmissionPolicy, Hello, PhoneCredentials, PhoneMessageByType, Refusal } from '../room/admission.ts';
import type { Member } from '../room/members.ts';
import type { Profile } from '../store/store-format.ts';
import type { AccessList } from './access-list.ts';
import type { SessionContext } from './context.ts';
import type { Membership } from './membership.ts';
import type { PhoneLending } from './phone-lending.ts';
import { listKnownPlayers, listOtherPlayers } from './player-list.ts';

/** Decides whether a phone may enter, and as which profile. */
export class PhoneAdmission implements AdmissionPolicy {
  private readonly context: SessionContext;
  private readonly accessList: AccessList;
  private readonly membership: Membership;
  private readonly lending: PhoneLending;

  constructor(context: SessionContext, accessList: AccessList, membership: Membership, lending: PhoneLending) {
    this.context = context;
    this.accessList = accessList;
    this.membership = membership;
    this.lending = lending;
  }

  authorizePhone({ device, hasRoomCode, isRemote }: PhoneCredentials, token?: string): boolean {
    const { members, link } = this.context.room;
    if (members.findByDevice(device) || this.accessList.isInvited(device)) return true;
    const isAuthorized = (hasRoomCode && !isRemote) || (token !== undefined && token === link.joinToken);
    if (isAuthorized) this.accessList.inviteDevice(device);
    return isAuthorized;
  }

  canAdmit(phone: PhoneCredentials): boolean {
    const { accessList, context } = this;
    if (context.room.members.findByDevice(phone.device)) return true;
    return this.authorizePhone(phone) && !accessList.isBanned(phone.device) && !accessList.isClosed;
  }

  /** A phone that needs approval to enter receives only the people who have used it. */
  listPlayers(phone: PhoneCredentials, { token, visit }: PhoneMessageByType<'list-players'>): PlayerList | undefined {
    const { store } = this.context;
    if (!this.authorizePhone(phone, token) && !phone.hasRoomCode) return undefined;
    const known = listKnownPlayers(store.profileIndex.listDeviceUsers(phone.device));
    const others = this.canAdmit(phone) ? listOtherPlayers(store.data.profiles, known) : [];
    const holder = this.accessList.findHolder(phone.device);
    const isSameVisit = holder !== undefined && holder.visit === visit;
    return { known, others, holder: isSameVisit ? store.findProfile(holder.profileId)?.id : undefined };
  }

  submitName(device: string, request: PhoneMessageByType<'name'>): void {
    this.lending.submitName(device, request);
  }

  admitPhone(phone: PhoneCredentials, hello: Hello): Member | Refusal | 'waiting' {
    const { device } = phone;
    const member = this.context.room.members.findByDevice(device);
    if (member && (hello.resumes || member.page === hello.page)) return member;
    const isAuthorized = this.authorizePhone(phone, hello.token);
    const result = isAuthorized ? this.seatSelectedPlayer(device, hello) : this.requestEntry(phone, hello);
    if (result !== 'waiting') this.accessList.approvals.withdrawRequest(device);
    return result;
  }

  private requestEntry({ device, hasRoomCode }: PhoneCredentials, hello: Hello): Member | Refusal | 'waiting' {
    const { accessList } = this;
    if (!hasRoomCode) return 'no-code';
    if (accessList.isClosed) return 'locked';
    if (accessList.isBanned(device)) return 'removed';
    const result = accessList.approvals.pollRequest({ kind: 'entry', device, name: hello.name, profileId: '' });
    if (result !== 'approved') return result;
    accessList.inviteDevice(device);
    return this.seatSelectedPlayer(device, hello);
  }

  private seatSelectedPlayer(device: string, hello: Hello): Member | Refusal | 'waiting' {
    const { accessList, membership } = this;
    const { store, room } = this.context;
    const { identityResolver } = membership;
    const holderId = hello.resumes ? accessList.findHolder(device)?.profileId : undefined;
    const profileId = holderId ?? hello.profile;
    const profile =
      profileId === undefined ? store.profileIndex.findDeviceUser(device, hello.name) : store.findProfile(profileId);
    if (profileId !== undefined && !profile && !identityResolver.isNewProfileId(profileId)) return 'deleted';
    const seatedMember = profile && room.members.findByProfile(profile.id);
    if (holderId !== undefined && seatedMember) return 'moved';
    const refusal = this.findAccessRefusal(device, profile, hello.name);
    if (refusal) return refusal;
    if (!membership.hasSeatFor(device, profile)) return 'full';
    if (profile && this.needsApproval(device, profile)) {
      const result = accessList.approvals.pollRequest({
        kind: 'profile',
        device,
        name: profile.name,
        profileId: profile.id,
      });
      if (result !== 'approved') return result;
    }
    const seatedProfile = profile ?? this.createPlayer(device, hello, profileId);
    identityResolver.linkDevice(device, seatedProfile, profile ? profile.name : hello.name);
    accessList.setHolder(device, seatedProfile.id, hello.visit ?? '');
    return membership.seatOnPhone(seatedProfile, { device, control: hello.mode, page: hello.page }) ?? 'full';
  }

  /** `profile` is undefined for a new player, who cannot use the name of a removed one. */
  private findAccessRefusal(device: string, profile: Profile | undefined, name: string): Refusal | undefined {
    const { accessList, membership } = this;
    const { store, room } = this.context;
    const isSeatedOwner =
      profile && room.members.findByProfile(profile.id) && membership.identityResolver.findOwner(device) === profile;
    const isNewcomer = !room.members.findByDevice(device) && !isSeatedOwner;
    if (isNewcomer && accessList.locked && !membership.isSeatOffered) return 'locked';
    if (accessList.isBanned(device, (profile ?? store.profileIndex.findByName(name))?.id)) return 'removed';
    return isNewcomer && accessList.isClosed && !accessList.locked ? 'lockout' : undefined;
  }

  /** A profile that is active on another phone moves unasked only from a borrowed phone to its own. */
  private needsApproval(device: string, profile: Profile): boolean {
    const { members } = this.context.room;
    const { identityResolver } = this.membership;
    const seatedMember = members.findByProfile(profile.id);
    if (seatedMember?.device === device) return false;
    if (!seatedMember?.present) return !this.lending.mayUseProfile(device, profile);
    return identityResolver.findOwner(device) !== profile || !identityResolver.isBorrowing(seatedMember);
  }

  /** A name never selects another phone's profile. If one has that name, the room is asked whether they are the same. */
  private createPlayer(device: string, { name, profile: selectedId }: Hello, profileId: string | undefined): Profile {
    const { profileIndex } = this.context.store;
    const renamedOwner = selectedId === undefined ? profileIndex.findOwnerByTypedName(device, name) : undefined;
    const namesake = profileIndex.findByName(name) ?? renamedOwner;
    const profile = this.membership.identityResolver.createProfile(name, profileId);
    if (namesake)
      this.accessList.approvals.openClaim({
        device,
        name: profile.name,
        profileId: namesake.id,
        claimantId: profile.id,
      });
    return profile;
  }
}
