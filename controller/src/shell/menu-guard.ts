import { getEventTimeMs, isKeyboardClick } from '../widgets/finger.ts';

/** Long enough to cover a tap already in progress, and shorter than the time needed to read a menu. */
const IGNORE_TAPS_MS = 400;

/** Blocks a tap intended for one pad from reaching the menu that replaces it. In-game pads accept taps immediately. */
export class MenuGuard {
  private scene: string | null = null;
  private timer: ReturnType<typeof setTimeout> | null = null;
  private unblockAtMs = -Infinity;
  private lastPointerDownMs = Infinity;
  private readonly onUnblock: () => void;

  constructor(onUnblock: () => void) {
    this.onUnblock = onUnblock;
  }

  /** While true, the page blocks touches on widgets. */
  get isBlocking(): boolean {
    return this.timer !== null;
  }

  /** A browser dispatches the click to the element under the finger at lift, even if it was absent at `pointerdown`. */
  installClickFilter(): void {
    window.addEventListener('pointerdown', (event) => (this.lastPointerDownMs = getEventTimeMs(event)), true);
    window.addEventListener('click', (event) => this.suppressStaleClick(event), true);
  }

  setScene(scene: string, isMenu: boolean): void {
    if (scene === this.scene && isMenu) return;
    this.scene = scene;
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = isMenu ? setTimeout(() => this.unblock(), IGNORE_TAPS_MS) : null;
    this.unblockAtMs = isMenu ? performance.now() + IGNORE_TAPS_MS : -Infinity;
  }

  private unblock(): void {
    this.timer = null;
    this.onUnblock();
  }

  private suppressStaleClick(event: MouseEvent): void {
    if (isKeyboardClick(event) || this.lastPointerDownMs >= this.unblockAtMs) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
