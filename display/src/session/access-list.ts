import type { AccessState, PhoneHolder } from '../store/access-format.ts';
import { ApprovalQueue } from './approval-queue.ts';
import type { RoomStateStore } from './room-state-store.ts';

/** After a removal, new phones are refused for this long, which allows time to lock the room. */
const REMOVAL_LOCKOUT_MS = 45_000;
const MAX_ENTRY_COUNT = 64;

/** Room access control: the lock, the admitted devices and their holders, the banned players and approval requests. */
export class AccessList {
  readonly approvals: ApprovalQueue;
  private readonly roomState: RoomStateStore;

  constructor(roomState: RoomStateStore) {
    this.roomState = roomState;
    this.approvals = new ApprovalQueue(roomState);
  }

  get locked(): boolean {
    return this.roomState.value.locked;
  }

  /** True if the room is locked, or within `REMOVAL_LOCKOUT_MS` of a removal. */
  get isClosed(): boolean {
    return this.locked || this.state.lockoutEndsAt !== 0;
  }

  get bannedProfileIds(): string[] {
    return this.state.removed.map(({ profileId }) => profileId);
  }

  /** Expires the lockout and approval requests. */
  advance(): void {
    const { lockoutEndsAt } = this.state;
    if (lockoutEndsAt !== 0 && Date.now() >= lockoutEndsAt) this.updateState({ lockoutEndsAt: 0 });
    this.approvals.expireRequests();
  }

  setLocked(locked: boolean): void {
    this.roomState.update({ locked });
    this.updateState({ lockoutEndsAt: 0 });
  }

  isInvited(device: string): boolean {
    return this.state.invited.includes(device);
  }

  /** Admits `device` for the life of the room, from any network. */
  inviteDevice(device: string): void {
    if (!this.isInvited(device)) this.updateState({ invited: [...this.state.invited, device].slice(-MAX_ENTRY_COUNT) });
  }

  findHolder(device: string): PhoneHolder | undefined {
    return this.state.holders.find((holder) => holder.device === device);
  }

  /** `visit` defaults to the device's current one. */
  setHolder(device: string, profileId: string, visit = this.findHolder(device)?.visit ?? ''): void {
    const otherHolders = this.state.holders.filter((holder) => holder.device !== device);
    this.updateState({ holders: [...otherHolders, { device, profileId, visit }].slice(-MAX_ENTRY_COUNT) });
  }

  isBanned(device: string, profileId?: string): boolean {
    return this.state.removed.some((ban) => ban.device === device || ban.profileId === profileId);
  }

  /** `mayRetry`: the player is active, and could rejoin immediately from another browser. */
  banPlayer(device: string, profileId: string, mayRetry: boolean): void {
    this.updateState({ removed: [...this.state.removed, { device, profileId }].slice(-MAX_ENTRY_COUNT) });
    if (mayRetry) this.updateState({ lockoutEndsAt: Date.now() + REMOVAL_LOCKOUT_MS });
  }

  unbanPlayer(profileId: string): void {
    this.updateState({ removed: this.state.removed.filter((ban) => ban.profileId !== profileId), lockoutEndsAt: 0 });
  }

  private get state(): Readonly<AccessState> {
    return this.roomState.value.guestList;
  }

  private updateState(changes: Partial<AccessState>): void {
    this.roomState.update({ guestList: { ...this.state, ...changes } });
  }
}
