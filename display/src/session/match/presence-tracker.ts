import type { MatchPort } from '@swingcast/sdk/engine/match-port';
import type { Member, MembersView } from '../../room/members.ts';
import type { SavedPlayer } from '../../store/room-format.ts';
import type { WatermarkMonitor } from './watermark-monitor.ts';

export type Presence = 'present' | 'away' | 'bot';

const PRESENCE_BY_NOTICE = { 'seat-back': 'present', 'seat-away': 'away', 'bot-took-over': 'bot' } as const;

/** One human player's slot in a match. */
export interface PlayerSlot extends SavedPlayer {
  presence: Presence;
  /** True if a bot has played this slot at any time. */
  wasBotAssisted: boolean;
  /** True while this slot blocks play. Stays set until it is filled, even if the pause ends the game's need for it. */
  isAwaited: boolean;
}

/** Maps match slots to members, across seat and phone changes, and notifies the match of presence changes. */
export class PresenceTracker {
  /** Slots of the human players. Bots have none. */
  readonly slots: PlayerSlot[];
  private readonly port: MatchPort;
  private readonly players: SavedPlayer[];
  private readonly members: MembersView;
  private readonly watermarkMonitor: WatermarkMonitor;
  private readonly botSkill: number;
  private readonly releaseInputs: (seat: number) => void;

  constructor(
    port: MatchPort,
    players: SavedPlayer[],
    members: MembersView,
    watermarkMonitor: WatermarkMonitor,
    botSkill: number,
    releaseInputs: (seat: number) => void,
  ) {
    const { match } = port;
    this.port = port;
    this.players = players;
    this.members = members;
    this.watermarkMonitor = watermarkMonitor;
    this.botSkill = botSkill;
    this.releaseInputs = releaseInputs;
    const isHuman = ({ seat }: SavedPlayer): boolean =>
      match.setup.players.some((player) => player.seat === seat && player.control !== 'bot');
    this.slots = players
      .filter(isHuman)
      .map((player) => ({ ...player, presence: 'present', wasBotAssisted: false, isAwaited: false }));
    // Restore presence from the notices already recorded in a resumed match.
    for (const entry of match.getEntriesFrom(0)) {
      if (!('notice' in entry) || !('seat' in entry.notice)) continue;
      const slot = this.getSlot(entry.notice.seat);
      if (slot) slot.presence = PRESENCE_BY_NOTICE[entry.notice.type];
      if (slot?.presence === 'bot') slot.wasBotAssisted = true;
    }
    for (const { seat, presence } of this.slots) if (presence === 'bot') this.addBot(seat);
  }

  /** True if every human player has left the room. */
  get isAbandoned(): boolean {
    return this.slots.length > 0 && this.slots.every(({ holderId }) => !this.members.findByProfile(holderId));
  }

  getSlot(seat: number): PlayerSlot | undefined {
    return this.slots.find((slot) => slot.seat === seat);
  }

  findMemberSlot(member: Member): PlayerSlot | undefined {
    return this.slots.find(({ holderId }) => holderId === member.profileId);
  }

  getMemberAtSeat(seat: number): Member | undefined {
    const slot = this.getSlot(seat);
    return slot && this.members.findByProfile(slot.holderId);
  }

  /** Returns whether any slot changed. */
  updatePresence(): boolean {
    const { match } = this.port;
    const previousState = this.serializeState();
    for (const slot of this.slots) {
      const member = this.members.findByProfile(slot.holderId);
      const watermarkPresence = this.watermarkMonitor.evaluatePresence(slot.seat, member);
      const isPresent = member?.present === true && watermarkPresence === 'present';
      if (isPresent && slot.presence !== 'present') this.applyPresenceNotice(slot, 'seat-back');
      else if ((!member || watermarkPresence === 'bot') && slot.presence !== 'bot') this.substituteBot(slot);
      else if (!isPresent && slot.presence === 'present') this.applyPresenceNotice(slot, 'seat-away');
      slot.isAwaited ||= slot.presence === 'away' && match.game.needs(match.snapshot, slot.seat);
    }
    return this.serializeState() !== previousState;
  }

  substituteBot(slot: PlayerSlot): void {
    this.applyPresenceNotice(slot, 'bot-took-over');
    slot.wasBotAssisted = true;
    this.addBot(slot.seat);
  }

  toSaved(): SavedPlayer[] {
    const getHolderId = ({ seat, holderId }: SavedPlayer): string => this.getSlot(seat)?.holderId ?? holderId;
    return this.players.map((player) => ({ ...player, holderId: getHolderId(player) }));
  }

  private addBot(seat: number): void {
    this.port.send({ type: 'add-bot', seat, skill: this.botSkill });
  }

  private applyPresenceNotice(slot: PlayerSlot, type: keyof typeof PRESENCE_BY_NOTICE): void {
    const { seat } = slot;
    this.port.send({ type: 'remove-bot', seat });
    this.releaseInputs(seat);
    slot.isAwaited = false;
    slot.presence = PRESENCE_BY_NOTICE[type];
    this.port.send({ type: 'notice', notice: { type, seat } });
  }

  private serializeState(): string {
    return this.slots.map(({ presence, isAwaited }) => `${presence} ${isAwaited}`).join();
  }
}
