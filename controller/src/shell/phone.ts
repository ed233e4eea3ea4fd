import { hasWidget } from '@swingcast/shared/pad';
import type { PlayMode } from '@swingcast/shared/protocol';
import { ScreenWakeLock } from '@swingcast/shared/utilities/wake-lock';
import { type LinkOptions, PhoneLink, type Ticket } from '../link/index.ts';
import { Aim, REPORT_DELAY_MS } from '../motion/index.ts';
import type { PadPort } from '../widgets/index.ts';
import { cancelFingers } from '../widgets/finger.ts';
import { bindPageLifecycle, dropDeadConnections, getPeerFactory } from './browser-link.ts';
import { playFeedback, unlockSound } from './feedback.ts';
import { MenuGuard } from './menu-guard.ts';
import { MotionInput } from './motion-input.ts';
import { buildNamePageUrl, buildPageUrl, findSecureSite } from './site.ts';
import { storeTicket } from './ticket-store.ts';

const RELOCK_TIMEOUT_MS = 5000;

/** Opens the file picker, which requires user activation. The input element is removed once a file is picked. */
function pickFile(accept: string, onPick: (file: File) => void): void {
  document.querySelector('input[type=file]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.remove();
    if (file) onPick(file);
  });
  input.addEventListener('cancel', () => input.remove());
  // Safari fires no `change` event on a detached input.
  document.body.append(input);
  input.click();
}

/** The play page's model: the link, the sensors and the grip lock. */
export class Phone {
  readonly link: PhoneLink;
  readonly motion: MotionInput;
  readonly menuGuard = new MenuGuard(() => this.onChange());
  isLocked = false;
  onChange = (): void => {};
  /** The mode that the player selected. A reload retries it even if motion failed this time. */
  private requestedMode: PlayMode;
  private hasTapped = false;
  /** The scene in which this phone was last seated, or null while it is not seated. */
  private seatedScene: number | null = null;
  private relockTimer: ReturnType<typeof setTimeout> | null = null;

  readonly port: PadPort = {
    beginGesture: () => {
      const { scene } = this.link;
      return (gesture, atMs) => this.link.sendGesture(gesture, atMs, scene);
    },
    playClick: () => playFeedback('tick'),
    getLean: () => this.motion.getLean(),
    isMotionMode: () => this.link.ticket.mode === 'motion',
    pickFile: (accept) => pickFile(accept, (file) => this.link.offerFile(file)),
    askName: (purpose) => {
      const { ticket, identity } = this.link;
      location.assign(buildNamePageUrl(purpose, { ...ticket, name: identity?.name ?? '' }));
    },
    aim: new Aim(),
  };

  constructor(ticket: Ticket, transport: Pick<LinkOptions, 'openPeer' | 'socket'> = { openPeer: getPeerFactory() }) {
    this.requestedMode = ticket.mode;
    this.link = new PhoneLink({
      url: location.origin,
      ticket,
      swingDelayMs: REPORT_DELAY_MS,
      ...transport,
      saveTicket: () => this.persistTicket(),
      onChange: () => this.handleChange(),
      onHaptic: playFeedback,
      onStall: dropDeadConnections,
    });
    this.motion = new MotionInput(this.link, this.port.aim, {
      onChange: () => this.handleChange(),
      onSwing: () => this.lock(),
    });
  }

  /** True until the first tap in motion mode. Without a tap, browsers block audio and Safari blocks the wake lock. */
  get needsTap(): boolean {
    return !this.hasTapped && this.link.ticket.mode === 'motion';
  }

  start(): void {
    bindPageLifecycle(this.link, cancelFingers);
    this.menuGuard.installClickFilter();
    new ScreenWakeLock();
    // For touch input, user activation occurs on `touchend`, not `touchstart`.
    for (const type of ['touchend', 'click']) document.addEventListener(type, () => this.handleUserActivation());
    this.link.join();
    if (this.requestedMode === 'motion') void this.motion.start();
  }

  switchMode(mode: PlayMode): void {
    if (mode === 'motion' && !window.isSecureContext) return void this.navigateToSecureSite();
    this.requestedMode = mode;
    this.persistTicket();
    if (mode === 'motion') void this.motion.start();
    else this.motion.stop();
  }

  unlock(): void {
    this.relockTimer ??= setTimeout(() => this.lock(), RELOCK_TIMEOUT_MS);
    this.handleChange();
  }

  private handleUserActivation(): void {
    unlockSound();
    this.hasTapped = true;
    this.onChange();
  }

  private lock(): void {
    if (this.relockTimer === null) return;
    clearTimeout(this.relockTimer);
    this.relockTimer = null;
    this.handleChange();
  }

  private async navigateToSecureSite(): Promise<void> {
    const secureSite = await findSecureSite();
    if (!secureSite) return this.motion.start();
    if (secureSite.showsCertificateWarning) await this.link.announceWarning();
    location.assign(buildPageUrl('play', { ...this.link.ticket, mode: 'motion' }, secureSite));
  }

  private persistTicket(): void {
    storeTicket({ ...this.link.ticket, mode: this.requestedMode });
  }

  private handleChange(): void {
    const isGripped = this.motion.isArmed && !this.link.pad?.motion?.touchable;
    const shouldLock = isGripped && this.relockTimer === null;
    if (shouldLock && !this.isLocked) cancelFingers();
    this.isLocked = shouldLock;
    const { scene, pad } = this.link;
    // An approval prompt appears above a menu, and moves its buttons, without a new scene.
    this.menuGuard.setScene(`${scene} ${pad?.widgets[0]?.id}`, pad?.scrolls === true);
    this.motion.applyPadThreshold();
    this.resendAimIfNeeded();
    this.onChange();
  }

  /** A stationary pointer sends nothing, so its position is resent for each new scene or connection. */
  private resendAimIfNeeded(): void {
    const seatedScene = this.link.status === 'seated' ? this.link.scene : null;
    if (seatedScene !== this.seatedScene && hasWidget(this.link.pad, 'pointer'))
      this.port.aim.emitPosition(performance.now());
    this.seatedScene = seatedScene;
  }
}
