/** The maximum number of invited devices in a room. The least recently invited is evicted first. */
export const MAX_INVITED_DEVICES = 256;

const PRIORITY = { member: 2, invited: 1, idOnly: 0 };

/** A room's per-device access state, which persists across connections. */
export class AccessList {
  /** The member devices that a TV last reported. */
  members: readonly string[] = [];
  private readonly invitedDevices = new Set<string>();

  /** Records that `device` has supplied the room's code. */
  invite(device: string): void {
    this.invitedDevices.delete(device);
    this.invitedDevices.add(device);
    const [oldestDevice = ''] = this.invitedDevices;
    if (this.invitedDevices.size > MAX_INVITED_DEVICES) this.invitedDevices.delete(oldestDevice);
  }

  isInvited(device: string): boolean {
    return this.invitedDevices.has(device);
  }

  /** Returns a non-negative priority. In a full room, the lowest-priority connection is evicted for a higher one. */
  getPriority(device: string): number {
    if (this.members.includes(device)) return PRIORITY.member;
    return this.isInvited(device) ? PRIORITY.invited : PRIORITY.idOnly;
  }
}
