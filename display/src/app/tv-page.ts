import { renderIcon, t } from '@swingcast/sdk/menus';
import { applyAccessibilitySettings } from '@swingcast/sdk/stage/accessibility';
import { pageLanguage } from '@swingcast/shared/language';
import { type Text, TextError } from '@swingcast/shared/text';
import { ScreenWakeLock } from '@swingcast/shared/utilities/wake-lock';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../messages.ts';
import { listenForDrops } from '../platform/dropped-files.ts';
import { LocalControls } from '../platform/keys/local-controls.ts';
import { ensureFocus, listenToRemote } from '../platform/remote.ts';
import { KEYBOARD_DEVICE } from '../room/members.ts';
import { renderApprovalBar } from '../screens/approval-prompt.ts';
import { updateMirroredCharacters } from '../screens/components/character-mirror.ts';
import { renderActionLog, renderNoticeBar, renderScreenFrame } from '../screens/components/frame.ts';
import type { Screen } from '../screens/screen.ts';
import type { Tv } from '../screens/tv.ts';
import { fitText } from './fit-text.ts';
import type { Media } from './media.ts';
import { MenuCursor } from './menu-cursor.ts';
import { renderNoRoomCard } from './no-room-cards.ts';
import { type PageDependencies, RoomOwnership } from './room-ownership.ts';
import { TvDevices } from './tv-devices.ts';
import { fitScreen } from './tv-screen.ts';

/** Timer interval that updates the TV when animation frames stop, as in a hidden tab. */
const UPDATE_INTERVAL_MS = 50;

/** Shown by CSS while files are dragged over the page. */
const DROP_HINT = msg('Drop to add to your music');

const LINK_WARNINGS: Record<string, Text | undefined> = {
  offline: msg('The connection to Swingcast is down. Is it still running? Reconnecting…'),
  refused: msg('This relay has no room to spare just now. Trying again…'),
};

const UNPAIRED_WARNING = msg('Pair this screen in Settings, to load your scores and songs and keep a copy of them.');

function getLobbyWarning({ session }: Tv): Text | null {
  const { site } = session.link;
  return session.data.storageError ?? (site?.home && site.isPaired === false ? UNPAIRED_WARNING : null);
}

interface PressContext {
  getScreen(): unknown;
  /** True if a keyboard player is seated, who may still be pressing Space when a menu opens. */
  isKeyboardSeated(): boolean;
  /** True if the next press will unlock audio. */
  isSoundLocked(): boolean;
}

/** Prevents key presses and clicks intended for something else from activating the focused or hovered element. */
function suppressUnintendedPresses(context: PressContext): void {
  const handleKey = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLInputElement) return;
    // Synthetic key events from a gamepad or cast sender cannot unlock audio, so they would be suppressed indefinitely.
    const isUnintendedEnter = event.key === 'Enter' && (event.repeat || (event.isTrusted && context.isSoundLocked()));
    if (isUnintendedEnter || (event.code === 'Space' && context.isKeyboardSeated())) event.preventDefault();
  };
  window.addEventListener('keydown', handleKey, true);
  window.addEventListener('keyup', handleKey, true);

  let clickedScreen: unknown;
  const handleClick = (event: MouseEvent): void => {
    // Suppress the second click of a double click if the screen changed after the first.
    if (event.detail > 1 && clickedScreen !== context.getScreen()) event.stopPropagation();
    else clickedScreen = context.getScreen();
  };
  window.addEventListener('click', handleClick, true);
}

/** Root element of the TV: renders the screens and connects them to animation frames, input and audio. */
export class TvPage extends LitElement {
  private readonly ownership: RoomOwnership;
  private readonly devices: TvDevices;
  private readonly wakeLock = new ScreenWakeLock(() => this.requestUpdate());
  private readonly cursor = new MenuCursor();
  private readonly localControls = new LocalControls({
    onGesture: (device, gesture, pageMs) => this.tv.session.handleLocalGesture(device, gesture, pageMs),
  });
  /** ID of the last focused item per screen, restored when that screen is shown again. */
  private readonly focusedItemIds = new WeakMap<Screen, string | undefined>();
  private renderedScreen: Screen | null = null;
  private media: Media | null = null;
  private mediaPromise: Promise<Media> | null = null;
  private helpText = '';
  private readonly stageContainer: HTMLElement;

  constructor(dependencies: PageDependencies, stageContainer: HTMLElement) {
    super();
    this.stageContainer = stageContainer;
    this.ownership = new RoomOwnership(dependencies, {
      render: () => this.requestUpdate(),
      playChime: (name) => this.media?.presenter.playChime(name),
      canAutoplay: () => !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches,
      loadPresentation: async (game, setup) => (await this.fetchMedia()).presenter.load(game, setup),
    });
    this.devices = new TvDevices(this.ownership, this.wakeLock);
    this.addEventListeners();
    pageLanguage.listeners.add(() => this.requestUpdate());
    document.fonts.addEventListener('loadingdone', () => this.requestUpdate());
    setInterval(() => this.tv.updateScreen(), UPDATE_INTERVAL_MS);
    requestAnimationFrame(this.drawFrame);
  }

  get tv(): Tv {
    return this.ownership.tv;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { tv, media } = this;
    const { session, top } = tv;
    const card = renderNoRoomCard(this.ownership, this.wakeLock.isHeld);
    this.renderedScreen = card ? null : top;
    if (card)
      return html`<main data-drop-hint=${t(DROP_HINT)}>${card}${renderNoticeBar(null, session.noticeText)}</main>`;
    const warning = LINK_WARNINGS[session.link.state.status] ?? (tv.isAtHome ? getLobbyWarning(tv) : null);
    const layout = `${top.layout ?? 'menu'}-layout`;
    return html`<main data-drop-hint=${t(DROP_HINT)} class=${warning || session.notice ? 'warned' : ''}>
      ${session.match ? renderActionLog(session.match.match, media?.presenter.logBox) : nothing}
      ${keyed(top, html`<div class="screen ${layout} ${tv.isAtHome ? 'at-home' : ''}">${tv.runGuarded(() => renderScreenFrame(tv, top, this.helpText))}</div>`)}
      ${renderApprovalBar(tv)} ${renderNoticeBar(warning, session.noticeText, tv.isAtHome ? 'lobby' : top.layout)}
      ${media?.presenter.mixer.isLocked ? html`<p class="sound-locked">${renderIcon('sound')}${t(msg('Press OK or click for sound'))}</p>` : nothing}
      ${this.cursor.element}
    </main>`;
  }

  protected override updated(): void {
    const { tv, media, renderedScreen } = this;
    const { session } = tv;
    this.ownership.persistTabRoom();
    applyAccessibilitySettings(session.data.settings);
    fitText(this);
    this.devices.update();
    this.pauseIfHidden();
    const getInitialFocus = (): string | undefined => tv.runGuarded(() => renderedScreen?.getInitialFocus?.());
    ensureFocus(renderedScreen ? (this.focusedItemIds.get(renderedScreen) ?? getInitialFocus()) : undefined);
    this.updateHelpText();
    const keys = tv.top.localPlay && session.gameRegistry.getKeyMap(tv.top.localPlay);
    if (keys) this.localControls.start(keys, session.data.settings.bindings);
    else this.localControls.stop();
    if (session.link.state.status === 'hosting' && !this.mediaPromise)
      requestAnimationFrame(() => this.prefetchModules());
    tv.runGuarded(() => media?.syncAudio(tv));
    const playingClass = session.match ? 'playing' : 'playing replaying';
    this.stageContainer.className =
      session.match || session.matches.replay ? playingClass : media?.demo.isVisible ? 'showing-demo' : '';
  }

  private addEventListeners(): void {
    listenToRemote({
      onFocusMove: () => this.tv.playChime('move'),
      onCharacter: (character) => {
        const { renderedScreen } = this;
        if (renderedScreen?.onCharacterTyped)
          this.tv.runWithErrorNotice(() => renderedScreen.onCharacterTyped?.(character));
        return renderedScreen?.onCharacterTyped !== undefined;
      },
      onBack: () => {
        this.tv.playChime('back');
        this.tv.handleBack();
      },
    });
    listenForDrops({
      canAcceptDrop: () => !this.tv.session.isPlaying,
      onDrop: (files) => this.tv.handleDroppedFiles(files),
    });
    suppressUnintendedPresses({
      getScreen: () => this.renderedScreen,
      isKeyboardSeated: () => this.tv.session.members.findByDevice(KEYBOARD_DEVICE) !== undefined,
      isSoundLocked: () => this.media?.presenter.mixer.isLocked ?? false,
    });
    window.addEventListener('keydown', () => this.tv.resetIdleTimer(), true);
    this.addEventListener('focusin', ({ target }) => {
      if (this.renderedScreen && target instanceof HTMLElement)
        this.focusedItemIds.set(this.renderedScreen, target.dataset.focus);
      this.updateHelpText();
    });
    document.addEventListener('visibilitychange', () => {
      this.pauseIfHidden();
      this.tv.session.save();
    });
    window.addEventListener('pagehide', () => this.tv.session.save());
  }

  /** Also called after every update, since a phone can start or resume a match while the page is hidden. */
  private pauseIfHidden(): void {
    const { match } = this.tv.session;
    if (document.hidden && match?.pauseReason === null) match.pause(msg('The TV’s page was hidden.'));
  }

  private updateHelpText(): void {
    const helpText = document.activeElement?.getAttribute('data-help') ?? '';
    if (helpText === this.helpText) return;
    this.helpText = helpText;
    this.requestUpdate();
  }

  /** Prefetches lazy modules so that the first screen opens immediately. A failure is reported on first use instead. */
  private prefetchModules(): void {
    Promise.all([this.fetchMedia(), this.tv.fetchRoutes()]).catch(() => {});
  }

  private fetchMedia(): Promise<Media> {
    this.mediaPromise ??= import('./media.ts').then(
      ({ Media }) => {
        this.media = new Media(this.stageContainer, this.tv.session.gameRegistry, {
          onChange: () => this.requestUpdate(),
          onContextLost: () => this.tv.session.match?.pause(msg('The picture was lost for a moment.')),
        });
        this.requestUpdate();
        return this.media;
      },
      () => {
        this.mediaPromise = null;
        throw new TextError(msg('the game could not be fetched; reload this page'));
      },
    );
    return this.mediaPromise;
  }

  private readonly drawFrame = (frameMs: number): void => {
    requestAnimationFrame(this.drawFrame);
    const { tv } = this;
    tv.updateScreen();
    updateMirroredCharacters(tv.session.members, this);
    tv.runGuarded(() => this.cursor.draw(tv, frameMs));
    this.media?.draw(tv);
  };
}

customElements.define('tv-page', TvPage);

/** Mounts a `TvPage` in this page's `#tv` and `#stage` elements. */
export function showTv(dependencies: PageDependencies, screen = fitScreen()): TvPage {
  const stageContainer = document.getElementById('stage');
  if (!stageContainer) throw new Error('element #stage not found in the document');
  return screen.appendChild(new TvPage(dependencies, stageContainer));
}
