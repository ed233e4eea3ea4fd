import { AddressQuota } from '../server/client-address.ts';
import type { Limits } from '../server/limits.ts';
import { getRoomTag, type Log } from '../server/log.ts';
import { generateCandidateCodes } from './ids.ts';
import { type HostAuthority, Room, type RoomConnection } from './room.ts';

export interface RoomClaim {
  tv: RoomConnection;
  address: string;
  roomId: string;
  authority: HostAuthority;
  code: string | undefined;
  /** Which connected TVs cause this claim to be refused with `room-open`. */
  conflictScope: 'none' | 'same-room' | 'any-room';
}

export type OpenRoomResult =
  | { ok: true; room: Room; code: string }
  | { ok: false; error: 'room-open'; roomId: string }
  | { ok: false; error: 'too-many' };

export type RoomQuery = { code: string } | { roomId: string };

/** This relay's rooms, indexed by id and by code. `SharedRoomRegistry` adds those of other relays. */
export abstract class RoomRegistry<RoomType extends Room = Room> {
  protected readonly roomsById = new Map<string, RoomType>();
  private readonly roomsByCode = new Map<string, RoomType>();
  private readonly quota: AddressQuota;
  protected readonly limits: Limits;
  protected readonly log: Log;

  constructor(limits: Limits, log: Log) {
    this.limits = limits;
    this.log = log;
    this.quota = new AddressQuota(limits.rooms, limits.roomsPerAddress);
  }

  abstract open(claim: RoomClaim): Promise<OpenRoomResult>;
  abstract find(target: RoomQuery): Promise<Room | 'no-room' | 'unavailable'>;

  /** Updates the room's access list for a joining `device`. */
  abstract recordJoin(room: Room, device: string, hasCode: boolean): Promise<void>;

  get roomCount(): number {
    return this.roomsById.size;
  }

  findLocalRoom(target: RoomQuery): RoomType | undefined {
    return 'code' in target ? this.roomsByCode.get(target.code) : this.roomsById.get(target.roomId);
  }

  /** Removes rooms that have had no TV for `absentTvSeconds`. Called about once a second. */
  sweep(): void {
    const cutoffMs = performance.now() - this.limits.absentTvSeconds * 1000;
    for (const room of this.roomsById.values()) {
      if (room.tv || room.tvLeftAtMs > cutoffMs) continue;
      this.log('info', 'room-expired', { room: getRoomTag(room.id) });
      this.remove(room);
    }
  }

  protected checkClaim({ tv, address, roomId, conflictScope }: RoomClaim): OpenRoomResult | null {
    const existingRoom = this.roomsById.get(roomId);
    const roomsInScope =
      conflictScope === 'none' ? [] : [existingRoom, ...(conflictScope === 'any-room' ? this.roomsById.values() : [])];
    const conflictingRoom = roomsInScope.find((room) => room?.tv && room.tv !== tv);
    if (conflictingRoom) return { ok: false, error: 'room-open', roomId: conflictingRoom.id };
    return existingRoom?.code || this.quota.getRemaining(address) > 0 ? null : { ok: false, error: 'too-many' };
  }

  protected findFreeCode(room: RoomType, requestedCode: string | undefined): string | null {
    return room.code ?? generateCandidateCodes(requestedCode).find((code) => !this.roomsByCode.has(code)) ?? null;
  }

  protected grantClaim(room: RoomType, code: string | null, { address, authority }: RoomClaim): OpenRoomResult {
    if (!code) return { ok: false, error: 'too-many' };
    this.releaseCode(room);
    room.code = code;
    room.address = address;
    room.authority = authority;
    this.roomsById.set(room.id, room);
    this.roomsByCode.set(code, room);
    this.quota.add(address, 1);
    return { ok: true, room, code };
  }

  protected remove(room: RoomType): void {
    room.close();
    this.releaseCode(room);
    this.roomsById.delete(room.id);
  }

  private releaseCode(room: RoomType): void {
    if (!room.code) return;
    if (this.roomsByCode.get(room.code) === room) this.roomsByCode.delete(room.code);
    this.quota.add(room.address, -1);
    room.code = null;
  }
}

/** In-memory registry for a standalone relay. */
export class MemoryRoomRegistry extends RoomRegistry {
  open(claim: RoomClaim): Promise<OpenRoomResult> {
    const room = this.roomsById.get(claim.roomId) ?? new Room(claim.roomId, this.limits);
    if (room.isRestrictedFor(claim.authority))
      return Promise.resolve({ ok: false, error: 'room-open', roomId: room.id });
    return Promise.resolve(this.checkClaim(claim) ?? this.grantClaim(room, this.findFreeCode(room, claim.code), claim));
  }

  find(target: RoomQuery): Promise<Room | 'no-room'> {
    return Promise.resolve(this.findLocalRoom(target) ?? 'no-room');
  }

  recordJoin(room: Room, device: string, hasCode: boolean): Promise<void> {
    if (hasCode) room.accessList.invite(device);
    return Promise.resolve();
  }
}
