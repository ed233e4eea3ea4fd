import type { NamedFile } from '@swingcast/sdk/menus';
import { type Gesture, type Pad, SEAT_COUNT } from '@swingcast/shared/pad';
import { generateSecret } from '@swingcast/shared/protocol';
import { asSentence, english, type Text, textOf } from '@swingcast/shared/text';
import type { GameRegistry } from '../registry/game-registry.ts';
import type { PeerSource } from '../room/direct-links.ts';
import type { EarlyLink } from '../room/early-link.ts';
import type { Member, MembersView } from '../room/members.ts';
import type { RelayAddress, RelayLink } from '../room/relay-link.ts';
import { Room } from '../room/room.ts';
import type { JournalStorage } from '../store/match-journal.ts';
import type { SavedRoom } from '../store/room-format.ts';
import { type BotSettings, createRoomState, type RoomState, type SavedMember } from '../store/room-state.ts';
import type { Store } from '../store/store.ts';
import type { TextStorage } from '../store/text-storage.ts';
import { AccessList } from './access-list.ts';
import { Approvals } from './approvals.ts';
import { Bench } from './bench.ts';
import { Characters } from './characters/characters.ts';
import { createClaim } from './claim.ts';
import type { SessionContext } from './context.ts';
import { FileOffers } from './file-offers.ts';
import { Hosting, NO_SCREENS, type OpenScreens } from './hosting.ts';
import { History } from './history/history.ts';
import type { MatchSession } from './match/match-session.ts';
import { Matches } from './match/matches.ts';
import { MatchOverlays, type OverlayState } from './match-overlays.ts';
import { Membership } from './membership.ts';
import { MoveRequests } from './move-requests.ts';
import { Notices } from './notices.ts';
import type { Outputs } from './outputs.ts';
import { NO_PARTY, Parties } from './parties.ts';
import type { PartySession } from './party/party-session.ts';
import { PARTY_OPTIONS } from './party/plan.ts';
import { PhoneAdmission } from './phone-admission.ts';
import { PhoneLending } from './phone-lending.ts';
import { Profiles } from './profiles.ts';
import { type CopyServices, RelayCopy } from './relay-copy.ts';
import { toRoomState, toSavedRoom } from './room-persistence.ts';
import { RoomSaver } from './room-saver.ts';
import { RoomStateStore } from './room-state-store.ts';
import { SavedData } from './saved-data.ts';
import { TunnelSwitch } from './tunnel-switch.ts';

function toSavedMember({ profileId, seat, device, control, page, sharesPhone }: Member): SavedMember {
  return { profileId, seat, device, control, page, sharesPhone };
}

export interface SessionDependencies extends CopyServices {
  relay: RelayAddress;
  /** A link that has already sent this room's claim. */
  earlyLink?: EarlyLink;
  /** If omitted, all traffic goes through the relay. */
  peers?: PeerSource;
  storage: TextStorage;
  journals: JournalStorage;
  store: Store;
  gameRegistry: GameRegistry;
  outputs: Outputs;
  savedRoom?: SavedRoom;
  /** Whether to yield to a TV that is already hosting. */
  polite: boolean;
  now(): number;
}

export interface SessionListener {
  /** Called when session state changes and the UI may need an update. */
  onChange(): void;
  /** Called once, after a saved match or party is restored and before the room opens. */
  restoreScreens?(openScreens: OpenScreens): Promise<void>;
  /** Called with a completed phone upload that the captain accepted. */
  onFileReceived(file: NamedFile, sender: Member): void;
  /** `scene` identifies the pad on which the gesture began. `atMs` is on the TV page's clock. */
  onGesture(member: Member, scene: number, gesture: Gesture, atMs: number): void;
}

/** One room on one TV page. `state` changes only through the commands of this class and its parts. It needs no screen. */
export class TvSession {
  readonly gameRegistry: GameRegistry;
  readonly data: SavedData;
  readonly profiles: Profiles;
  readonly history: History;
  readonly characters: Characters;
  readonly membership: Membership;
  readonly lending: PhoneLending;
  readonly approvals: Approvals;
  readonly accessList: AccessList;
  readonly bench: Bench;
  readonly matches: Matches;
  readonly moveRequests: MoveRequests;
  readonly tunnel: TunnelSwitch;
  readonly fileOffers: FileOffers;

  private readonly roomState: RoomStateStore;
  private readonly room: Room;
  private readonly admission: PhoneAdmission;
  private readonly notices: Notices;
  private readonly matchOverlays: MatchOverlays;
  private readonly context: SessionContext;
  private readonly hosting: Hosting;
  private readonly relayCopy: RelayCopy;
  private readonly parties: Parties;
  private wasHosting = false;
  private readonly dependencies: SessionDependencies;
  private readonly listener: SessionListener;

  constructor(dependencies: SessionDependencies, listener: SessionListener) {
    this.dependencies = dependencies;
    this.listener = listener;
    const { relay, earlyLink, peers, savedRoom, store, gameRegistry, outputs } = dependencies;
    const now = (): number => dependencies.now();
    const notifyChange = (): void => listener.onChange();
    const showNotice = (text: Text): void => this.showNotice(text);
    const initialState = savedRoom ? toRoomState(savedRoom) : createRoomState();
    // `restorePlay` adds the party once its code has loaded.
    const state = new RoomStateStore({ ...initialState, ...NO_PARTY, ...NO_SCREENS }, notifyChange);
    this.roomState = state;
    this.notices = new Notices({ now, notifyChange });
    const claim = createClaim(savedRoom, dependencies.polite);
    const clock = { id: generateSecret(crypto).slice(0, 8), now };
    this.room = new Room(
      { relay, claim, earlyLink, peers, clock },
      {
        onChange: notifyChange,
        getAdmissionPolicy: () => this.admission,
        onGesture: (member, scene, gesture, atMs) => listener.onGesture(member, scene, gesture, atMs),
        onWatermark: (member, untilMs) => this.match?.advanceWatermark(member, untilMs),
        onMoveRequest: (connectionId) => this.moveRequests.handleRequest(connectionId, this.accessList.locked),
        getLocalOrigin: () => this.tunnel.localOrigin,
        onFileMessage: (member, message) => this.fileOffers.handleMessage(member, message),
      },
    );
    this.gameRegistry = gameRegistry;
    this.data = new SavedData(store);
    this.history = new History(store);
    this.profiles = new Profiles(store);
    this.bench = new Bench(state, this.room.members);
    this.accessList = new AccessList(state);
    const { room, profiles, bench } = this;
    const characters = new Characters({ state, members: room.members, profiles, getMatch: () => this.match });
    this.characters = characters;
    const runWithErrorNotice = (callback: () => unknown): void => this.runWithErrorNotice(callback);
    const callbacks = { now, notifyChange, showNotice, runWithErrorNotice };
    this.context = { state, room, store, profiles, characters, bench, gameRegistry, outputs, ...callbacks };
    this.membership = new Membership(this.context, this.accessList, {
      getMatch: () => this.match,
      getSeatsInPlay: () => this.getSeatsInPlay(),
    });
    const { context, accessList, membership } = this;
    this.lending = new PhoneLending(context, accessList, membership);
    this.approvals = new Approvals(context, accessList.approvals, membership, this.lending);
    this.admission = new PhoneAdmission(context, accessList, membership, this.lending);
    this.matches = new Matches(this.context, dependencies.journals, () => this.bots);
    this.parties = new Parties(this.context, this.matches);
    this.matchOverlays = new MatchOverlays(this.context, this.matches);
    this.moveRequests = new MoveRequests(this.context, () => this.packHandover());
    this.tunnel = new TunnelSwitch(this.context);
    this.relayCopy = new RelayCopy(this.context, dependencies);
    this.fileOffers = new FileOffers(this.context, (file, sender) => listener.onFileReceived(file, sender));
    store.onChange = notifyChange;
    this.hosting = new Hosting(this.context, {
      savedRoom,
      saver: new RoomSaver(dependencies.storage, dependencies.journals, showNotice),
      toSavedRoom: (journalMode) => toSavedRoom(this.state, room.link.claim, this.matches.toSaved(journalMode)),
      restorePlay: (roomToRestore) => this.restorePlay(roomToRestore),
      restoreScreens: async (openScreens) => listener.restoreScreens?.(openScreens),
      isLoadingMatch: () => this.matches.loading !== null,
    });
    for (const member of initialState.members) room.members.add(member, now());
    this.membership.syncProfiles();
  }

  /** `members` and `match` are projections of the live objects, which also track connections. */
  get state(): Readonly<RoomState> {
    const { match, matches } = this;
    const matchState = match && { players: match.players, predictions: matches.spectators?.predictions };
    return { ...this.roomState.value, members: this.members.all.map(toSavedMember), match: matchState };
  }

  get members(): MembersView {
    return this.room.members;
  }

  get link(): Readonly<Pick<RelayLink, 'state' | 'site' | 'claim' | 'joinToken' | 'socket'>> {
    return this.room.link;
  }

  /** Names typed on phones that are at the certificate warning. */
  get namesAtWarning(): string[] {
    return this.room.namesAtWarning;
  }

  get match(): MatchSession | null {
    return this.matches.current;
  }

  get party(): PartySession | null {
    return this.parties.current;
  }

  get bots(): Readonly<BotSettings> {
    return this.roomState.value.bots;
  }

  get partyBotCount(): number {
    return this.parties.botCount;
  }

  /** The active notice, in English. */
  get notice(): string | undefined {
    return this.noticeText && english(this.noticeText);
  }

  get noticeText(): Text | undefined {
    return this.notices.text;
  }

  get isJoinHelpDue(): boolean {
    return this.notices.isJoinHelpDue;
  }

  get overlays(): Readonly<OverlayState> {
    return this.matchOverlays.value;
  }

  /** The room as saved before it moved to another screen, until the players resume or discard it. */
  get staleRoom(): Readonly<SavedRoom> | null {
    return this.hosting.staleRoom;
  }

  /** True once this page hosts the room and any saved match or party has been restored. */
  get isOpen(): boolean {
    return this.hosting.phase === 'open';
  }

  get isPlaying(): boolean {
    return this.match !== null || this.matches.loading !== null || this.party !== null;
  }

  now(): number {
    return this.dependencies.now();
  }

  /** Advances all components to the current time. */
  advance(): void {
    this.notices.advance(this.members.present.length === 0);
    if (this.hosting.phase === 'closed') return;
    this.handleLinkState();
    this.room.checkTimeouts();
    this.accessList.advance();
    this.approvals.pruneRequests();
    this.moveRequests.pruneDisconnected();
    this.tunnel.checkStatusChange();
    this.relayCopy.update(this.isPlaying || !this.isOpen);
    if (!this.isPlaying) this.membership.syncProfiles();
    this.fileOffers.advance(this.isPlaying);
    this.matches.advance();
    this.characters.advance();
    this.matchOverlays.advance();
    if (this.isOpen) this.parties.advance();
    this.hosting.advance();
  }

  /** Runs `callback` and shows any error as a notice. */
  runWithErrorNotice(callback: () => unknown): void {
    const runCallback = async (): Promise<unknown> => await callback();
    runCallback()
      .catch((error: unknown) => this.showNotice(asSentence(textOf(error))))
      .finally(() => this.listener.onChange());
  }

  showNotice(text: Text | null): void {
    this.notices.show(text);
  }

  /** A shared phone shows the name and colour of its current holder. */
  sendPad(member: Member, scene: number, createPad: () => Pad): void {
    if (member.sharesPhone || !this.room.isReachable(member)) return;
    const holder = this.matches.sharedPhones?.getHolder(member) ?? member;
    const { name, avatar } = this.profiles.getForMember(holder);
    const seat = this.match?.getSeat(holder) ?? holder.seat;
    const identity = {
      seat,
      name,
      avatar,
      ...this.characters.getPhoneArt(holder),
      captain: member === this.members.menuHolder,
    };
    this.room.sendPhoneState(member, identity, scene, createPad());
  }

  updateBotSettings(changes: Partial<BotSettings>): void {
    const { count, skill } = { ...this.bots, ...changes };
    this.roomState.update({ bots: { count: Math.min(SEAT_COUNT, Math.max(0, count)), skill } });
  }

  setOpenScreens(openScreens: Partial<OpenScreens>): void {
    this.roomState.update(openScreens);
  }

  /** Handles a keyboard or gamepad gesture. Between matches, a device's first press seats it. */
  handleLocalGesture(device: string, gesture: Gesture, atMs: number): void {
    const member = this.members.findByDevice(device);
    if (member) this.match?.handleGesture(member, gesture, atMs);
    else if (gesture.type === 'press' && !this.match) this.membership.seatLocalDevice(device);
  }

  /** Loads the party module. The returned function starts the party synchronously, so no screen shows in between. */
  async prepareParty(): Promise<() => void> {
    const startParty = await this.parties.prepare();
    return () => {
      if (!this.isPlaying) startParty(String(this.data.getGameOptions('party', PARTY_OPTIONS).minutes));
    };
  }

  endParty(): void {
    this.parties.end();
  }

  resolveStaleRoom(choice: 'resume' | 'discard'): Promise<void> {
    return this.hosting.resolveStaleRoom(choice);
  }

  packHandover(): string {
    return this.hosting.packHandover();
  }

  save(): void {
    this.hosting.save();
  }

  close(): void {
    this.hosting.close();
    this.room.close();
    this.endParty();
    this.matches.dismissReport();
  }

  private handleLinkState(): void {
    const { status } = this.room.link.state;
    // A restarted relay may serve a different set of games.
    if (status === 'hosting' && !this.wasHosting && !this.isPlaying)
      this.runWithErrorNotice(() => this.gameRegistry.refresh());
    this.wasHosting = status === 'hosting';
    if (status === 'replaced' || status === 'outdated') {
      if (status === 'outdated' || this.moveRequests.wasGranted) this.hosting.save(status === 'replaced');
      this.close();
    }
  }

  private async restorePlay(savedRoom: SavedRoom): Promise<void> {
    const { party, partyProgress } = toRoomState(savedRoom);
    if (party || savedRoom.match) await this.gameRegistry.refresh();
    const session = party && (await this.parties.resume(party, partyProgress));
    const onFinish = session ? session.finishRound.bind(session) : undefined;
    if (savedRoom.match) await this.matches.resume(savedRoom.match, onFinish);
  }

  private getSeatsInPlay(): Map<string, number> {
    return new Map([
      ...(this.party?.guests ?? []).map(({ id, seat }) => [id, seat] as const),
      ...(this.match?.players ?? []).map(({ holderId, seat }) => [holderId, seat] as const),
    ]);
  }
}
