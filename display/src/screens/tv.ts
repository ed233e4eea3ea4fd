import { english, TextError, textOf } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Platform } from '../platform/platform.ts';
import type { Member } from '../room/members.ts';
import type { Chime } from '../session/outputs.ts';
import { type SessionDependencies, TvSession } from '../session/tv-session.ts';
import type { RoomState } from '../store/room-state.ts';
import { getActivities } from './activities.ts';
import { createLobbyScreen } from './lobby.ts';
import { MenuPointer } from './menu-pointer.ts';
import { PhoneMenus } from './phone-menus.ts';
import { restoreScreens, toScreenSource } from './restore-screens.ts';
import type { PhoneMenu, Route, Screen, Ui } from './screen.ts';
import { ScreenStack } from './screen-stack.ts';

type Routes = typeof import('./routes.ts');

const FETCH_RETRY_DELAY_MS = 5000;
const LIVE_RENDER_INTERVAL_MS = 1000;

/** The TV without its DOM: a session, the screen stack and the phones' pads. */
export class Tv implements Ui {
  readonly session: TvSession;
  readonly pointer: MenuPointer;
  isSoundBlocked = false;
  private readonly stack: ScreenStack;
  private readonly phoneMenus: PhoneMenus;
  private routes: Routes | null = null;
  private lastFetchMs = -Infinity;
  private isUpdateScheduled = false;
  private lastRenderMs = -Infinity;
  /** False if the last `syncScreens` threw or had to wait, so that the next frame retries it. */
  private isSynced = false;
  private memberCount = 0;
  private lastActivityMs: number;
  private readonly dependencies: SessionDependencies;
  readonly platform: Platform;

  constructor(dependencies: SessionDependencies, platform: Platform) {
    this.dependencies = dependencies;
    this.platform = platform;
    this.pointer = new MenuPointer(this);
    this.lastActivityMs = dependencies.now();
    this.session = new TvSession(dependencies, {
      onChange: () => this.notifyChange(),
      restoreScreens: (openScreens) => this.restoreScreens(openScreens),
      onFileReceived: (file, sender) =>
        this.getPhoneMenu(sender).runAction(async () => (await this.fetchRoutes()).addPhoneFile(this, file)),
      onGesture: (member, scene, gesture, atMs) =>
        this.runGuarded(() => this.phoneMenus.handleGesture(member, scene, gesture, atMs)),
    });
    const loadProfileScreen = async (): Promise<Screen> => (await this.fetchRoutes()).createProfileScreen(this);
    this.phoneMenus = new PhoneMenus(this, this.pointer, loadProfileScreen);
    this.stack = new ScreenStack(createLobbyScreen(this), (screens) => {
      this.session.setOpenScreens({ screens });
      this.notifyChange();
    });
  }

  get screens(): Screen[] {
    return this.stack.all;
  }

  get top(): Screen {
    return this.stack.top;
  }

  get isAtHome(): boolean {
    return this.stack.isAtHome;
  }

  /** Time since the last menu activity. */
  get idleMs(): number {
    return this.session.now() - this.lastActivityMs;
  }

  /** Advances the session's timers. Call every frame, and on a timer for when frames stop. */
  updateScreen(): void {
    const { session } = this;
    this.runGuarded(() => session.advance());
    // A match's pads follow its snapshots. All other screens are updated only by `notifyChange`.
    if (session.match || !this.isSynced) this.runGuarded(() => this.syncScreens());
    if (!this.isAtHome) this.resetIdleTimer();
    if (this.top.isLive && session.now() - this.lastRenderMs >= LIVE_RENDER_INTERVAL_MS) this.notifyChange();
  }

  /** Schedules one update of the TV and phones in a microtask. */
  notifyChange(): void {
    if (this.isUpdateScheduled) return;
    this.isUpdateScheduled = true;
    queueMicrotask(() => {
      this.runGuarded(() => this.session.advance());
      this.runGuarded(() => this.syncScreens());
      this.isUpdateScheduled = false;
      this.lastRenderMs = this.session.now();
      if (!this.session.match) this.session.save();
      this.dependencies.outputs.render();
    });
  }

  runWithErrorNotice(callback: () => unknown): void {
    this.resetIdleTimer();
    this.session.runWithErrorNotice(callback);
  }

  setSoundBlocked(isBlocked: boolean): void {
    if (isBlocked !== this.isSoundBlocked) this.notifyChange();
    this.isSoundBlocked = isBlocked;
  }

  resetIdleTimer(): void {
    this.lastActivityMs = this.session.now();
  }

  playChime(name: Chime): void {
    this.dependencies.outputs.playChime(name);
  }

  async navigate(route: Route): Promise<void> {
    const previousScreen = this.top;
    const screen = await (await this.fetchRoutes()).createRouteScreen(this, route);
    if (this.top !== previousScreen) return;
    // Back from a game's setup screen always returns to the lobby.
    if (route.to === 'game') this.navigateHome();
    this.stack.open({ screen, source: toScreenSource(route) });
  }

  open(screen: Screen, itemId?: string): void {
    this.stack.open({ screen, source: itemId === undefined ? {} : { itemId } });
  }

  closeScreen(screen = this.top): void {
    this.stack.close(screen);
    const { top } = this;
    if (top.onResume) this.runWithErrorNotice(() => top.onResume?.());
  }

  navigateHome(): void {
    this.session.matches.dismissReport();
    this.stack.setEntries([]);
  }

  /** Handles the remote's Back key. */
  handleBack(): void {
    const { top } = this;
    this.runWithErrorNotice(() => (top.onBack ? top.onBack() : this.closeScreen()));
  }

  getPhoneMenu(member: Member): PhoneMenu {
    return this.phoneMenus.getPhoneMenu(member);
  }

  handleDroppedFiles(droppedEntries: (File | FileSystemEntry)[]): void {
    this.runWithErrorNotice(async () => (await this.fetchRoutes()).receiveFiles(this, droppedEntries));
  }

  /** Screens other than the lobby are loaded lazily, so that they do not delay the QR code. */
  async fetchRoutes(): Promise<Routes> {
    this.routes ??= await import('./routes.ts').catch(() => {
      throw new TextError(msg('this screen could not be fetched; reload this page'));
    });
    return this.routes;
  }

  /** Runs screen code. If `callback` throws, shows a notice and closes that screen; the room keeps running. */
  runGuarded<T>(callback: () => T): T | undefined {
    try {
      return callback();
    } catch (error) {
      const notice = msg('Something went wrong: {cause}', { cause: textOf(error) });
      // Report an error that recurs on every update only once.
      if (this.session.notice === english(notice)) return undefined;
      console.error(error);
      this.session.showNotice(notice);
      this.phoneMenus.closeAll();
      if (this.session.matches.report) this.session.matches.dismissReport();
      else this.stack.close(this.top);
      return undefined;
    }
  }

  /** Brings the screen stack and the phones' pads up to date with the session. */
  private syncScreens(): void {
    const { session } = this;
    this.isSynced = false;
    if (!this.syncActivityScreens() || !session.isOpen) return;
    if (this.isAtHome) session.membership.removeLocalMembers();
    if (session.members.all.length > this.memberCount) this.resetIdleTimer();
    this.memberCount = session.members.all.length;
    this.phoneMenus.sendPads();
    this.isSynced = true;
  }

  private async restoreScreens({ screens, phoneScreens }: Pick<RoomState, 'screens' | 'phoneScreens'>): Promise<void> {
    if (screens.length > 0) this.stack.setEntries(await restoreScreens(this, await this.fetchRoutes(), screens));
    await this.phoneMenus.restoreScreens(phoneScreens);
  }

  /** Opens a screen for each session activity. Returns false if the routes module is needed but not yet loaded. */
  private syncActivityScreens(): boolean {
    const pendingActivities = this.stack.closeEndedActivities(getActivities(this.session));
    const { routes, session } = this;
    if (routes)
      for (const activity of pendingActivities) {
        const screen = routes.createActivityScreen(this, activity);
        this.stack.open({ screen, source: { activity: activity.kind }, activity });
      }
    else if (pendingActivities.length > 0 && session.now() - this.lastFetchMs > FETCH_RETRY_DELAY_MS) {
      this.lastFetchMs = session.now();
      session.runWithErrorNotice(() => this.fetchRoutes());
    }
    return routes !== null || pendingActivities.length === 0;
  }
}
