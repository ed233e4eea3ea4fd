// Connects the TV page to gamepads, browser history, cast input forwarding and the wake lock.
import type { ScreenWakeLock } from '@swingcast/shared/utilities/wake-lock';
import { msg } from '../messages.ts';
import { emulateFocus, forwardInput } from '../platform/casting/input-forwarding.ts';
import { HistoryBackInterceptor } from '../platform/history-back.ts';
import { isCapturingBinding } from '../platform/keys/capture-binding.ts';
import { GamepadMenus } from '../platform/keys/gamepad-menus.ts';
import { getConnectedGamepads, getDeviceId, watchGamepads } from '../platform/keys/gamepads.ts';
import { pressKey } from '../platform/keys/press-key.ts';
import type { RoomOwnership } from './room-ownership.ts';

const POLL_INTERVAL_MS = 16;
const SCREENSAVER_NOTICE = msg('This page cannot keep the screen on. Turn off the screensaver while you play.');

export class TvDevices {
  private readonly gamepadMenus = new GamepadMenus(pressKey);
  private readonly historyBack: HistoryBackInterceptor;
  private stopForwarding: (() => void) | null = null;
  private hasShownScreensaverNotice = false;
  private readonly ownership: RoomOwnership;
  private readonly wakeLock: ScreenWakeLock;

  constructor(ownership: RoomOwnership, wakeLock: ScreenWakeLock) {
    this.ownership = ownership;
    this.wakeLock = wakeLock;
    const onBack = (): void => ownership.tv.handleBack();
    this.historyBack = new HistoryBackInterceptor({ isInUse: () => this.isInUse, onBack });
    watchGamepads(() => this.pollGamepads(), POLL_INTERVAL_MS);
    if (ownership.isCastPage) setInterval(emulateFocus, POLL_INTERVAL_MS);
  }

  /** Call after each state change. */
  update(): void {
    this.syncInputForwarding();
    // A cast receiver has no Back button, and the sender page holds the wake lock.
    if (this.ownership.isCastPage) return;
    this.historyBack.ensureSentinelEntry();
    this.showScreensaverNotice();
  }

  private get isInUse(): boolean {
    const { isAtHome, session } = this.ownership.tv;
    return session.isOpen && (!isAtHome || session.members.all.length > 0);
  }

  private syncInputForwarding(): void {
    const { casting, isCastingGame } = this.ownership;
    if (isCastingGame) {
      this.stopForwarding ??= forwardInput((input) => casting.forwardInput(input));
    } else {
      this.stopForwarding?.();
      this.stopForwarding = null;
    }
  }

  private pollGamepads(): void {
    if (this.stopForwarding) return;
    const { top, session } = this.ownership.tv;
    session.membership.updateGamepadPresence(getConnectedGamepads().map(getDeviceId));
    this.gamepadMenus.poll(performance.now(), top.padHandler !== undefined || isCapturingBinding());
  }

  /** Shown once, after a player has joined, since the host is then looking at the TV. */
  private showScreensaverNotice(): void {
    const { isAtHome, session } = this.ownership.tv;
    const canShowNotice = this.isInUse && isAtHome && session.notice === undefined;
    if (this.hasShownScreensaverNotice || !this.wakeLock.isRefused || !canShowNotice) return;
    this.hasShownScreensaverNotice = true;
    session.showNotice(SCREENSAVER_NOTICE);
  }
}
