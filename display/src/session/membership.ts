import { t } from '@swingcast/shared/language';
import type { LogEntry } from '@swingcast/shared/protocol';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Refusal } from '../room/admission.ts';
import { isGamepad, type Member, type Members, type NewMember } from '../room/members.ts';
import type { Change } from '../store/log-entries.ts';
import { isSameName } from '../store/profiles.ts';
import type { Profile, StoreData } from '../store/store-format.ts';
import type { AccessList } from './access-list.ts';
import type { SessionContext } from './context.ts';
import { IdentityResolver } from './identities.ts';
import type { MatchSession } from './match/match-session.ts';

/** Between matches, a seat inactive for this long is reassigned to a new member if the room is full. */
const ABANDONED_SEAT_TIMEOUT_MS = 60_000;
/** A member whose last message is more recent than this is considered active. */
const ACTIVE_THRESHOLD_MS = 10_000;

/** The current match or party, which affects seat assignment. */
export interface PlayStateProvider {
  getMatch(): MatchSession | null;
  /** Returns the seat of each person or bot in the match or party, keyed by ID. */
  getSeatsInPlay(): Map<string, number>;
}

/** Assigns seats to profiles, and keeps members consistent when profiles are merged or deleted. */
export class Membership {
  readonly identityResolver: IdentityResolver;
  private readonly members: Members;
  private readonly context: SessionContext;
  private readonly accessList: AccessList;
  private readonly playState: PlayStateProvider;

  constructor(context: SessionContext, accessList: AccessList, playState: PlayStateProvider) {
    this.context = context;
    this.accessList = accessList;
    this.playState = playState;
    this.members = context.room.members;
    this.identityResolver = new IdentityResolver(context.store, this.members);
  }

  get isInMatch(): boolean {
    return this.playState.getMatch() !== null;
  }

  /** True during a match or a party. */
  get isPlaying(): boolean {
    return this.playState.getSeatsInPlay().size > 0;
  }

  /** Whether the captain has offered an absent player's seat to another phone. */
  get isSeatOffered(): boolean {
    return (this.playState.getMatch()?.offeredSeat ?? null) !== null;
  }

  private get data(): Readonly<StoreData> {
    return this.context.store.data;
  }

  /** Whether the profile is neither seated nor banned. */
  canSeat(profileId: string): boolean {
    return !this.members.findByProfile(profileId) && !this.accessList.bannedProfileIds.includes(profileId);
  }

  /** Whether `seatOnPhone` would succeed. `profile` is undefined for a new player. */
  hasSeatFor(device: string, profile: Profile | undefined): boolean {
    const isSeated = profile !== undefined && this.members.findByProfile(profile.id) !== undefined;
    return isSeated || this.members.findByDevice(device) !== undefined || this.findSeat(profile) !== undefined;
  }

  /** Makes `profile` the holder of a phone. Returns undefined if the room is full. */
  seatOnPhone(profile: Profile, phone: Pick<NewMember, 'device' | 'control' | 'page'>): Member | undefined {
    const holder = this.members.findByDevice(phone.device);
    const seatedMember = this.members.findByProfile(profile.id);
    if (holder && seatedMember?.device === phone.device) return this.swapHolder(holder, seatedMember);
    const seat = holder?.seat ?? this.findSeat(profile);
    // A borrowed phone retains its seat, for its owner, if there is another for the borrower.
    const isLeavingLoan = seatedMember?.sharesPhone === false && this.identityResolver.isBorrowing(seatedMember);
    if (seatedMember && (!isLeavingLoan || seat === undefined)) return this.moveToDevice(seatedMember, phone.device);
    if (seat === undefined) return undefined;
    const profileId = profile.id;
    const member = holder ? this.reassignProfile(holder, profileId) : this.addMember({ profileId, seat, ...phone });
    if (seatedMember) this.returnToOwner(seatedMember, 'moved');
    return member;
  }

  /** Seats a keyboard or gamepad, if it has no seat and one is available. */
  seatLocalDevice(device: string): void {
    if (this.members.findByDevice(device)) return;
    const owner = this.identityResolver.findOwner(device);
    const seat = this.findSeat(owner);
    if (seat === undefined) return;
    // Profile names are stored untranslated, so the name is created in the TV's current language.
    const name = t(isGamepad(device) ? msg('Gamepad') : msg('Keyboard'));
    const profile = owner && !this.members.findByProfile(owner.id) ? owner : this.identityResolver.createProfile(name);
    this.identityResolver.linkDevice(device, profile, name);
    this.addMember({ profileId: profile.id, seat, device, control: 'local', page: '' });
  }

  /** Marks disconnected gamepads as away, like sleeping phones. */
  updateGamepadPresence(connectedDevices: string[]): void {
    for (const member of this.members.all) {
      if (isGamepad(member.device)) this.context.room.setPresent(member, connectedDevices.includes(member.device));
    }
  }

  /** Removes keyboard and gamepad members, whose seats last only for the game that supports them. */
  removeLocalMembers(): void {
    for (const member of this.members.all) if (member.control === 'local') this.remove(member, 'left');
  }

  /** Also removes the members who share this member's phone. */
  remove(member: Member, refusal: Refusal): void {
    if (!this.members.all.includes(member)) return;
    if (!member.sharesPhone) this.context.room.disconnectMember(member, refusal);
    this.members.remove(member);
    this.context.notifyChange();
  }

  /** Removes `member` and bans them until they are unbanned. A phone is banned only with its owner. */
  banMember(member: Member): void {
    const { device, profileId, lastReceivedMs, control, sharesPhone } = member;
    if (control === 'local') return this.remove(member, 'removed');
    const isBorrowing = sharesPhone || this.identityResolver.isBorrowing(member);
    const isActive = !sharesPhone && this.context.now() - lastReceivedMs < ACTIVE_THRESHOLD_MS;
    this.accessList.banPlayer(isBorrowing ? '' : device, profileId, isActive);
    if (isBorrowing) this.returnToOwner(member, 'removed');
    else this.remove(member, 'removed');
  }

  /** Merges a new player into the profile that they claim, which gives up any other seat. */
  mergeClaimant(profileId: string, claimantId: string): void {
    const previousMember = this.members.findByProfile(profileId);
    if (previousMember) this.returnToOwner(previousMember, 'moved');
    this.mergeProfiles(profileId, claimantId);
  }

  mergeProfiles(targetId: string, sourceId: string): void {
    const targetProfile = this.context.store.findProfile(targetId);
    const sourceProfile = this.context.store.findProfile(sourceId);
    if (!targetProfile || !sourceProfile || targetProfile === sourceProfile) return;
    this.appendChange({ type: 'merge-profiles', targetId: targetProfile.id, sourceId: sourceProfile.id });
  }

  deleteProfile(id: string): void {
    const profile = this.context.store.findProfile(id);
    if (!profile) return;
    this.assertNotPlaying();
    const member = this.members.findByProfile(profile.id);
    if (member) this.remove(member, 'deleted');
    this.appendChange({ type: 'delete-profile', profileId: profile.id });
  }

  undoProfileChange(entryId: string): void {
    this.appendChange({ type: 'undo', entryId });
  }

  /** A profile with no matches is merged into an imported one of the same name. */
  importBackup(entries: LogEntry[]): void {
    const { store } = this.context;
    this.assertNotPlaying();
    const unplayedProfiles = this.data.profiles.filter(({ records }) => records.length === 0);
    const namesById = new Map(unplayedProfiles.map(({ id, name }) => [id, name]));
    const existingIds = new Set(this.data.profiles.map(({ id }) => id));
    store.import(entries.filter((entry) => !store.hasEqualBaseline(entry)));
    const importedProfiles = this.data.profiles.filter(({ id }) => !existingIds.has(id));
    for (const [id, name] of namesById) {
      const importedProfile = importedProfiles.find((profile) => isSameName(profile.name, name));
      if (importedProfile) this.mergeProfiles(importedProfile.id, id);
    }
    this.syncProfiles();
  }

  /** Remaps members whose profiles were merged, and creates a placeholder for a profile that is missing. */
  syncProfiles(): void {
    const { store } = this.context;
    for (const member of this.members.all) {
      const { profileId } = member;
      if (!store.findProfile(profileId)) store.append({ type: 'create-profile', profileId, name: '', avatar: 0 });
      const id = store.findProfile(profileId)?.id ?? profileId;
      if (id === profileId) continue;
      // A profile has one seat; retain the member whose phone is present.
      const duplicateMember = this.members.findByProfile(id);
      if (duplicateMember) this.remove(duplicateMember.present ? member : duplicateMember, 'moved');
      this.members.update(member, { profileId: id });
    }
  }

  reassignProfile(member: Member, profileId: string): Member {
    this.accessList.setHolder(member.device, profileId);
    return profileId === member.profileId ? member : this.members.reassignProfile(member, profileId);
  }

  /** Priority: an offered seat, the profile's seat in the match or party, an unused, a free, or an abandoned seat. */
  findSeat(matchedProfile: Profile | undefined): number | undefined {
    const match = this.playState.getMatch();
    const absentMember = match && match.offeredSeat !== null ? match.getMemberAtSeat(match.offeredSeat) : undefined;
    const seatsInPlay = this.playState.getSeatsInPlay();
    const freeSeats = this.members.getFreeSeats();
    const previousSeat = freeSeats.find((seat) => seat === seatsInPlay.get(matchedProfile?.id ?? ''));
    const unusedSeat = freeSeats.find((seat) => ![...seatsInPlay.values()].includes(seat));
    const isInactive = ({ present, lastReceivedMs }: Member): boolean =>
      !match && !present && this.context.now() - lastReceivedMs > ABANDONED_SEAT_TIMEOUT_MS;
    const abandonedSeat = this.members.all.find(isInactive)?.seat;
    return absentMember?.seat ?? previousSeat ?? unusedSeat ?? freeSeats[0] ?? abandonedSeat;
  }

  addMember(newMember: NewMember): Member {
    const displacedMember = this.members.findBySeat(newMember.seat);
    if (displacedMember) this.remove(displacedMember, 'reassigned');
    const member = this.members.add(newMember, this.context.now());
    this.playState.getMatch()?.assignOfferedSeat(member);
    this.context.outputs.playChime('join');
    this.context.notifyChange();
    return member;
  }

  private appendChange(change: Change): void {
    this.assertNotPlaying();
    this.context.store.append(change);
    this.syncProfiles();
  }

  /** Matches and parties reference profiles by ID, so IDs must not change while either is active. */
  private assertNotPlaying(): void {
    if (this.isPlaying) throw new TextError(msg('finish the match or the party first.'));
  }

  /** Makes `member`, who may share the phone of `holder`, its holder. Both retain their seats. */
  private swapHolder(holder: Member, member: Member): Member {
    this.members.update(holder, { sharesPhone: true });
    this.members.update(member, { sharesPhone: false });
    return member;
  }

  /** Moves `member`, who shared a phone or has joined on a second one, to `device`, retaining the seat. */
  private moveToDevice(member: Member, device: string): Member {
    const holder = this.members.findByDevice(device);
    if (holder) this.remove(holder, 'replaced');
    if (!member.sharesPhone) this.context.room.disconnectMember(member, 'moved');
    this.members.update(member, { device, sharesPhone: false });
    return member;
  }

  /** Unseats `member`. If they hold a borrowed phone, its owner takes the seat; otherwise it receives `refusal`. */
  private returnToOwner(member: Member, refusal: Refusal): void {
    const owner = member.sharesPhone ? undefined : this.identityResolver.findOwner(member.device);
    if (owner && this.canSeat(owner.id)) this.reassignProfile(member, owner.id);
    else this.remove(member, refusal);
  }
}
