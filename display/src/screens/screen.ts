import type { Listing, Meta } from '@swingcast/sdk/engine';
import type { MenuItem, MenuScreen } from '@swingcast/sdk/menus';
import type { Gesture, Pad, Widget } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import type { Platform } from '../platform/platform.ts';
import type { Member } from '../room/members.ts';
import type { Chime } from '../session/outputs.ts';
import type { TvSession } from '../session/tv-session.ts';

/** One UI state, which defines both the TV's view and each phone's pad. */
export interface Screen extends Omit<MenuScreen, 'getHeaderWidgets'> {
  /** `menu` (default) renders the body beside the items, under the title. Other bodies do their own layout. */
  layout?: 'menu' | 'full' | 'stage';
  /** Items for one member's phone, shown above the captain's non-primary items. */
  getMemberItems?(member: Member): MenuItem[];
  /** Widgets at the top of a phone, replacing the title. */
  getHeaderWidgets?(member: Member): Widget[];
  /** Widgets below a phone's items. */
  getFooterWidgets?(member: Member): Widget[];
  /** Short text under a member's name on the TV. */
  getMemberNote?(member: Member): Text | undefined;
  /** Whether the member has responded to this screen's prompt. If so, a check mark is shown. */
  hasResponded?(member: Member): boolean;
  /** Members who would play next. Defaults to the head of the bench queue. */
  getNextPlayers?(): Member[];
  /** Replaces the menu pad and gesture handling on all phones, as in a match. */
  padHandler?: { getPad(member: Member): Pad; handleGesture(member: Member, gesture: Gesture, atMs: number): void };
  /** The lines that the announcer speaks, in order. Each is spoken once, and only while it is still returned. */
  getAnnouncements?(): Text[];
  /** True if the body contains the QR code, so the header omits it. */
  hasQrCode?: boolean;
  /** The game or drill for which a keyboard or gamepad may take a seat on this screen. */
  localPlay?: Meta;
  /** True if the screen shows connection statistics, which are not state. It is rendered again every second. */
  isLive?: boolean;
}

/** Navigation targets reachable from any screen. A route is saved with the room, so it is plain data but for `listing`. */
export type Route =
  | { to: 'cast' | 'daily' | 'history' | 'leaderboards' | 'party-setup' | 'settings' }
  | { to: 'calibration' | 'pairing' | 'players' | 'profiles' | 'saved-data' | 'tunnel' }
  | { to: 'bindings'; listing?: Listing }
  | { to: 'game' | 'library' | 'pick' | 'rivals'; listing: Listing };

/** A stack of screens: the TV's, or one phone's. */
export interface ScreenHost {
  /** Prefer `createScreenItem`, which passes `itemId`. Without it, the screen does not survive a reload. */
  open(screen: Screen, itemId?: string): void;
  closeScreen(): void;
}

export interface PhoneMenu extends ScreenHost {
  /** Like `runWithErrorNotice`, but also shows the error on the phone. */
  runAction(action: () => unknown): void;
}

/** Interface passed to every screen: the session, the browser platform and navigation. */
export interface Ui extends ScreenHost {
  readonly session: TvSession;
  readonly platform: Platform;
  /** The open screens, from the lobby to the top. */
  readonly screens: readonly Screen[];
  readonly top: Screen;
  /** True while the browser blocks audio until a key press or click on the TV's page, and a volume is above 0. */
  readonly isSoundBlocked: boolean;
  /** Loads and opens the route's screen, unless the top screen has changed in the meantime. */
  navigate(route: Route): Promise<void>;
  /** Closes `screen` (default: the top one) and all screens above it. */
  closeScreen(screen?: Screen): void;
  navigateHome(): void;
  /** Returns the screen stack of the member's phone, which is not shown on the TV. */
  getPhoneMenu(member: Member): PhoneMenu;
  /** Runs a user action and shows any error as a notice. */
  runWithErrorNotice(callback: () => unknown): void;
  resetIdleTimer(): void;
  notifyChange(): void;
  playChime(name: Chime): void;
}
