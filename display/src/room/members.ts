import { type Pose, ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import type { LinkReport, PlayMode } from '@swingcast/shared/protocol';

/** `Member.device` value for the TV's keyboard. */
export const KEYBOARD_DEVICE = 'keyboard';

export const isGamepad = (device: string): boolean => device.startsWith('gamepad');

/** A person in the room. Membership and seat are retained while the phone is away. */
export interface Member {
  readonly profileId: string;
  /** Determines the member's colour and shape. */
  readonly seat: number;
  /** Hash of a phone's secret, or the device ID of a keyboard or gamepad. */
  readonly device: string;
  /** True if the member has no phone and takes turns on another member's. */
  readonly sharesPhone: boolean;
  readonly control: PlayMode | 'local';
  /** ID of the phone's latest page load. */
  readonly page: string;
  readonly present: boolean;
  readonly lastReceivedMs: number;
  readonly pose: Pose | null;
  /** The phone has sent every gesture timestamped before this. */
  readonly watermarkMs?: number;
  /** The phone's latest report on its connection to the TV. */
  readonly link?: LinkReport;
}

export type NewMember = Pick<Member, 'profileId' | 'seat' | 'device' | 'control' | 'page'> & { sharesPhone?: boolean };

export const hasOwnPhone = ({ control, sharesPhone }: Member): boolean => control !== 'local' && !sharesPhone;

type MemberLookup = 'findBySeat' | 'findByProfile' | 'findByDevice' | 'listByDevice';
/** Read-only subset of `Members` exposed to screens. */
export type MembersView = Pick<Members, 'all' | 'present' | 'bySeat' | 'captain' | 'menuHolder' | MemberLookup>;

export class Members {
  private memberList: Member[] = [];
  private readonly onChange: () => void;

  /** `onChange` is called when a member is added, reassigned or removed. */
  constructor(onChange = (): void => {}) {
    this.onChange = onChange;
  }

  /** In join order. */
  get all(): readonly Member[] {
    return this.memberList;
  }

  get bySeat(): Member[] {
    return [...this.memberList].sort((a, b) => a.seat - b.seat);
  }

  /** Present members, in seat order. */
  get present(): Member[] {
    return this.bySeat.filter((member) => member.present);
  }

  /** The earliest-joined member with their own phone. */
  get captain(): Member | undefined {
    return this.memberList.find(hasOwnPhone);
  }

  /** The captain or, while the captain is away, the next present member in join order with their own phone. */
  get menuHolder(): Member | undefined {
    return this.memberList.find((member) => member.present && hasOwnPhone(member));
  }

  findBySeat(seat: number): Member | undefined {
    return this.memberList.find((member) => member.seat === seat);
  }

  findByProfile(profileId: string): Member | undefined {
    return this.memberList.find((member) => member.profileId === profileId);
  }

  /** Returns the device's primary member, excluding those who share it. */
  findByDevice(device: string): Member | undefined {
    return this.memberList.find((member) => member.device === device && !member.sharesPhone);
  }

  /** Returns the device's primary member and all who share it. */
  listByDevice(device: string): Member[] {
    return this.memberList.filter((member) => member.device === device);
  }

  getFreeSeats(): number[] {
    return Array.from({ length: ROOM_SEAT_COUNT }, (_, seat) => seat).filter((seat) => !this.findBySeat(seat));
  }

  add({ sharesPhone = false, ...newMember }: NewMember, lastReceivedMs: number): Member {
    const present = this.findByDevice(newMember.device)?.present ?? newMember.control === 'local';
    const member = { ...newMember, sharesPhone, present, lastReceivedMs, pose: null };
    this.memberList = [...this.memberList, member];
    this.onChange();
    return member;
  }

  /** Replaces the member's profile, retaining the device, seat and position in the join order. */
  reassignProfile(member: Member, profileId: string): Member {
    const updatedMember = { ...member, profileId };
    this.memberList = this.memberList.map((otherMember) => (otherMember === member ? updatedMember : otherMember));
    this.onChange();
    return updatedMember;
  }

  /** Applies `changes` to `member`. Device-level changes also apply to all who share the phone. */
  update(member: Member, changes: Partial<Member>): void {
    const { profileId: _profileId, seat: _seat, sharesPhone: _sharesPhone, ...deviceChanges } = changes;
    if (!member.sharesPhone)
      for (const otherMember of this.listByDevice(member.device)) Object.assign(otherMember, deviceChanges);
    Object.assign(member, changes);
  }

  remove(member: Member): void {
    const removedMembers = member.sharesPhone ? [member] : this.listByDevice(member.device);
    this.memberList = this.memberList.filter((otherMember) => !removedMembers.includes(otherMember));
    this.onChange();
  }
}
