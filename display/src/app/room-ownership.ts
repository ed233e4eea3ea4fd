// Selects the room that this page hosts: the saved room after a reload, a new room, or one moved from another screen.
import { generateSecret, type PhoneMessage, type TvMessage } from '@swingcast/shared/protocol';
import { msg } from '../messages.ts';
import { createBrowserStorage } from '../platform/browser-storage.ts';
import { CastSender } from '../platform/casting/sender.ts';
import { DirectLinkSwitch } from '../platform/direct-link-switch.ts';
import { captureBinding } from '../platform/keys/capture-binding.ts';
import { fetchPairingStatus } from '../platform/pairing.ts';
import { downloadFile, pickFiles, type Platform, toggleFullScreen } from '../platform/platform.ts';
import type { GameRegistry } from '../registry/game-registry.ts';
import { createChunkAssembler } from '../room/chunks.ts';
import type { EarlyLink } from '../room/early-link.ts';
import type { RelaySocket } from '../room/relay-link.ts';
import { Tv } from '../screens/tv.ts';
import { unpackHandover } from '../session/handover.ts';
import type { Outputs } from '../session/outputs.ts';
import type { CopyServices } from '../session/relay-copy.ts';
import { OUTBOX_KEY_PREFIX, parseOutboxValue } from '../store/log-storage.ts';
import type { JournalStorage } from '../store/match-journal.ts';
import type { SavedRoom } from '../store/room-format.ts';
import { findSavedRoom } from '../store/saved-room.ts';
import type { Store } from '../store/store.ts';
import type { TextStorage } from '../store/text-storage.ts';
import { findTabRoom, setTabRoomSecret, tabCastId, tabCastUrl, type TabRoom } from './tab-room.ts';

const ROOM_MOVED_NOTICE = msg('The game is on this screen now. If it feels late, set Screen lag in Settings.');
const FREEZE_NOTICE = msg(
  'This screen froze as it opened a direct link, so those are now off. See Settings, under Players.',
);

export interface PageDependencies extends CopyServices {
  gameRegistry: GameRegistry;
  storage: TextStorage;
  store: Store;
  journals: JournalStorage;
  /** Serialized room and store from the cast sender page. */
  handover?: string;
  /** Relay link that has already claimed this tab's room. */
  earlyLink?: EarlyLink;
  /** Already read from `storage` and still current. */
  preloadedRoom?: TabRoom;
}

type MoveResult = { type: 'moved'; handover: string } | { type: 'declined' | 'unavailable' };

/** Joins another TV's room as a phone client and sends a `move-request`. */
function requestMove(socket: RelaySocket, roomId: string): Promise<MoveResult> {
  return new Promise((resolve) => {
    const handleTvUnavailable = (): void => resolve({ type: 'unavailable' });
    const addChunk = createChunkAssembler((handover) => resolve({ type: 'moved', handover }));
    socket.off('from-tv').on('from-tv', (payload) => {
      const message = JSON.parse(payload) as TvMessage;
      if (message.type === 'handover') addChunk(message);
      if (message.type === 'refused') resolve({ type: 'declined' });
    });
    socket.once('tv-left', handleTvUnavailable).once('disconnect', handleTvUnavailable);
    socket.emit('join', { secret: generateSecret(crypto), roomId }, (reply) => {
      if (reply.ok && reply.tvPresent)
        socket.emit('to-tv', JSON.stringify({ type: 'move-request' } satisfies PhoneMessage));
      else handleTvUnavailable();
    });
  });
}

export class RoomOwnership {
  tv: Tv;
  /** Status of the request to move another TV's room to this page. */
  moveStatus: 'idle' | 'pending' | 'declined' = 'idle';
  readonly casting: CastSender;
  private readonly store: Store;
  private readonly platform: Platform;
  private readonly directLink = new DirectLinkSwitch(createBrowserStorage(() => localStorage));
  private readonly dependencies: PageDependencies;
  private readonly outputs: Outputs;

  constructor(dependencies: PageDependencies, outputs: Outputs) {
    this.dependencies = dependencies;
    this.outputs = outputs;
    const { gameRegistry, storage, journals, handover, preloadedRoom } = dependencies;
    this.store = dependencies.store;
    const casting = new CastSender({
      gameRegistry,
      journals,
      savedId: tabCastId,
      savedUrl: tabCastUrl,
      createHandover: () => this.tv.session.packHandover(),
      write: (key, text) =>
        this.tv.runWithErrorNotice(() =>
          key.startsWith(OUTBOX_KEY_PREFIX) ? this.store.merge(parseOutboxValue(text)) : storage.write(key, text),
        ),
      onEnd: () => this.tv.session.isOpen || this.reopenRoom(this.findOwnedRoom(), false),
    });
    this.casting = casting;
    const browserServices = { downloadFile, pickFiles, toggleFullScreen, captureBinding, fetchPairingStatus };
    this.platform = { ...browserServices, reloadPage: () => location.reload(), directLink: this.directLink, casting };

    const { savedRoom, polite } =
      handover === undefined
        ? (preloadedRoom ?? findTabRoom(storage))
        : { savedRoom: unpackHandover(handover, this.store), polite: false };
    this.tv = this.createTv(savedRoom, polite, dependencies.earlyLink);
    if (handover !== undefined) this.tv.session.showNotice(ROOM_MOVED_NOTICE);
    if (this.directLink.didFreeze) this.tv.session.showNotice(FREEZE_NOTICE);
    window.addEventListener('storage', ({ key, newValue }) => {
      if (key?.startsWith(OUTBOX_KEY_PREFIX) && this.store.merge(parseOutboxValue(newValue)).length > 0)
        this.tv.notifyChange();
    });
  }

  get isCastPage(): boolean {
    return this.dependencies.handover !== undefined;
  }

  /** True if the room is hosted by the cast receiver that this page started. */
  get isCastingGame(): boolean {
    const { status } = this.tv.session.link.state;
    return this.casting.isActive && (status === 'replaced' || status === 'room-open');
  }

  /** Records the hosted room in tab storage, so that a reload reclaims it without a prompt, or clears a lost one. */
  persistTabRoom(): void {
    const { state, claim } = this.tv.session.link;
    const isLost = state.status === 'replaced' && !this.platform.casting.isActive;
    if (state.status === 'hosting') setTabRoomSecret(claim.secret);
    else if (isLost) setTabRoomSecret(null);
  }

  async requestRoomMove(roomId: string): Promise<void> {
    this.moveStatus = 'pending';
    this.tv.notifyChange();
    const moveResult = await requestMove(this.tv.session.link.socket, roomId);
    this.moveStatus = moveResult.type === 'declined' ? 'declined' : 'idle';
    if (moveResult.type === 'unavailable') this.retryClaim();
    if (moveResult.type !== 'moved') return;
    this.reopenRoom(this.attachOwnerKey(unpackHandover(moveResult.handover, this.store)), false);
    this.tv.session.showNotice(ROOM_MOVED_NOTICE);
  }

  openSeparateRoom(): void {
    this.reopenRoom(undefined, false);
  }

  /** Whether this page has the owner key of the room that another screen now hosts. */
  get canReclaim(): boolean {
    const { ownerKey, secret } = this.tv.session.link.claim;
    return ownerKey !== undefined && secret !== '';
  }

  /** Claims the room exclusively, so that the screen now hosting it cannot claim it again. */
  reclaimRoom(): void {
    const room = this.findOwnedRoom();
    this.reopenRoom(room?.owner ? { ...room, owner: { ...room.owner, exclusive: true } } : room, false);
  }

  /** Hosts the room if no other screen does; otherwise the move prompt is shown. */
  retryClaim(): void {
    this.reopenRoom(this.findOwnedRoom(), true);
  }

  private findOwnedRoom(): SavedRoom | undefined {
    const room = findSavedRoom(this.dependencies.storage, this.tv.session.link.claim.secret, Date.now());
    return room && this.attachOwnerKey(room);
  }

  /** Restores the owner key, which is never included in a handover. */
  private attachOwnerKey(room: SavedRoom): SavedRoom {
    const { secret, ownerKey: key, exclusive } = this.tv.session.link.claim;
    return key && secret === room.secret ? { ...room, owner: { key, exclusive } } : room;
  }

  private reopenRoom(savedRoom: SavedRoom | undefined, polite: boolean): void {
    this.tv.session.close();
    this.tv.navigateHome();
    this.moveStatus = 'idle';
    this.tv = this.createTv(savedRoom, polite);
    this.tv.notifyChange();
  }

  private createTv(savedRoom: SavedRoom | undefined, polite: boolean, earlyLink?: EarlyLink): Tv {
    const { outputs, directLink: peers } = this;
    const services = { relay: { url: location.origin }, peers, outputs, now: () => performance.now() };
    return new Tv({ ...this.dependencies, ...services, earlyLink, savedRoom, polite }, this.platform);
  }
}
