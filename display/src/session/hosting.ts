import type { SavedRoom } from '../store/room-format.ts';
import type { RoomState } from '../store/room-state.ts';
import type { SessionContext } from './context.ts';
import { packHandover } from './handover.ts';
import type { RoomSaver } from './room-saver.ts';

const SAVE_INTERVAL_MS = 1000;

export type OpenScreens = Pick<RoomState, 'screens' | 'phoneScreens'>;

export const NO_SCREENS: OpenScreens = { screens: [], phoneScreens: {} };

export interface HostingDependencies {
  savedRoom: SavedRoom | undefined;
  saver: RoomSaver;
  /** `full` embeds the match's whole journal, for a page that cannot access this page's storage. */
  toSavedRoom(journalMode: 'tail' | 'full'): SavedRoom;
  /** Restores the party and the match of `savedRoom`. */
  restorePlay(savedRoom: SavedRoom): Promise<void>;
  restoreScreens(openScreens: OpenScreens): Promise<void>;
  isLoadingMatch(): boolean;
}

/** The life cycle of a room on this page: it is restored once the relay grants it, then saved until it is closed. */
export class Hosting {
  private currentPhase: 'new' | 'resuming' | 'open' | 'closed' = 'new';
  private pendingStaleRoom: SavedRoom | null = null;
  private lastSaveMs = -Infinity;
  private readonly context: SessionContext;
  private readonly dependencies: HostingDependencies;

  constructor(context: SessionContext, dependencies: HostingDependencies) {
    this.context = context;
    this.dependencies = dependencies;
  }

  get phase(): Hosting['currentPhase'] {
    return this.currentPhase;
  }

  get staleRoom(): Readonly<SavedRoom> | null {
    return this.pendingStaleRoom;
  }

  advance(): void {
    const { context } = this;
    const isGranted = context.room.link.state.status === 'hosting';
    if (isGranted && this.currentPhase === 'new') context.runWithErrorNotice(() => this.open());
    if (context.now() - this.lastSaveMs >= SAVE_INTERVAL_MS) this.save();
  }

  async resolveStaleRoom(choice: 'resume' | 'discard'): Promise<void> {
    const savedRoom = this.pendingStaleRoom;
    if (savedRoom && choice === 'resume') await this.dependencies.restorePlay(savedRoom);
    this.pendingStaleRoom = null;
  }

  /** The other screen does not open the menus that led to the move. */
  packHandover(): string {
    this.context.room.link.allowHandover();
    const savedRoom = this.dependencies.toSavedRoom('full');
    return packHandover({ ...savedRoom, ...NO_SCREENS, owner: undefined }, this.context.store);
  }

  /** Does nothing before this page hosts the room or after the room has moved to another page. */
  save(movedAway = false): void {
    if (this.currentPhase !== 'open' || this.pendingStaleRoom) return;
    const { dependencies } = this;
    this.lastSaveMs = this.context.now();
    const savedRoom = { ...dependencies.toSavedRoom('tail'), ...(movedAway && NO_SCREENS), movedAway };
    dependencies.saver.save(savedRoom, dependencies.isLoadingMatch());
  }

  close(): void {
    this.currentPhase = 'closed';
  }

  private async open(): Promise<void> {
    const { dependencies } = this;
    const { savedRoom } = dependencies;
    this.currentPhase = 'resuming';
    try {
      if (!savedRoom) return;
      if (savedRoom.movedAway && (savedRoom.match || savedRoom.party)) this.pendingStaleRoom = savedRoom;
      else await dependencies.restorePlay(savedRoom);
      await dependencies.restoreScreens(savedRoom);
    } finally {
      if (this.currentPhase === 'resuming') this.currentPhase = 'open';
    }
  }
}
