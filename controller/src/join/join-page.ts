import { t } from '@swingcast/shared/language';
import type { IconName } from '@swingcast/shared/pad';
import { getDefaultSignature } from '@swingcast/shared/pad';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  generateSecret,
  MAX_ID_LENGTH,
  normalizeRoomCode,
  type PlayMode,
  type TvMessage,
} from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { renderPortrait } from '../character/portrait.ts';
import { type LinkEndReason, PhoneLink, readTicket, type Ticket } from '../link/index.ts';
import { msg } from '../messages.ts';
import { renderProblemText } from '../shell/cards.ts';
import { LINK_END_EXPLANATIONS } from '../shell/explanations.ts';
import { renderLanguagePicker } from '../shell/language-picker.ts';
import { buildPageUrl, findSecureSite, type SecureSite } from '../shell/site.ts';
import { readStoredTicket, storeTicket } from '../shell/ticket-store.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import { EMPTY_PLAYER_LIST, PlayerChooser } from './player-chooser.ts';

const ROOM_CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const HEADER_SIGNATURES = [0, 1, 2, 3].map(getDefaultSignature);

export class JoinPage extends LightElement {
  static override properties: PropertyDeclarations = {
    code: { state: true },
    isCodeFieldVisible: { state: true },
    problem: { state: true },
    secureSite: { state: true },
    pendingMode: { state: true },
  };

  /** The ticket with which this history entry was left. It is null unless the player came back with Back. */
  private readonly previousTicket = readTicket(history.state);
  private readonly storedTicket = this.previousTicket ?? readStoredTicket();
  private readonly secret = this.storedTicket?.secret ?? generateSecret(crypto);
  private readonly newProfileId = generateSecret(crypto);
  private readonly visit = generateSecret(crypto);
  private readonly token: string | undefined;
  private readonly chooser = new PlayerChooser();
  declare private code: string;
  declare private isCodeFieldVisible: boolean;
  declare private problem: { title: Text; text: Text } | null;
  declare private secureSite: SecureSite | null;
  /** The mode that the player tapped before the TV listed this phone's players. */
  declare private pendingMode: PlayMode | null;
  private link: PhoneLink | null = null;
  private hasPlayerList = false;

  constructor() {
    super();
    const query = new URLSearchParams(location.search);
    this.token = query.get('t')?.slice(0, MAX_ID_LENGTH);
    this.code = normalizeRoomCode(query.get('room') ?? '');
    this.isCodeFieldVisible = this.code === '';
    this.problem = null;
    this.secureSite = null;
    this.resetPlayerList();
  }

  private get storedOwnerName(): string | undefined {
    return this.storedTicket?.ownerName ?? this.storedTicket?.name;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.code) this.checkCode();
    void findSecureSite().then((secureSite) => (this.secureSite = secureSite));
  }

  override render(): TemplateResult {
    return html`<main class="landing">
      <header>
        <div class="cast">${HEADER_SIGNATURES.map((signature) => renderPortrait(signature))}</div>
        <h1>Swing<span>cast</span></h1>
        ${this.isCodeFieldVisible ? nothing : html`<p class="room">${t(msg('Room'))} <b>${this.code}</b></p>`}
      </header>
      <div class="form">
        ${this.problem ? html`<p class="problem" role="alert">${renderProblemText(this.problem)}</p>` : nothing}
        ${this.isCodeFieldVisible ? this.renderCodeField() : nothing} ${this.chooser}
        ${this.pendingMode ? html`<p class="hint" role="status">${renderIcon('tv')}${t(msg('Waiting for the TV'))}</p>` : nothing}
        ${this.renderModeButton('motion', 'swing', msg('Swing your phone like a racket'))}
        ${this.renderModeButton('touch', 'touch', msg('Tap and swipe the screen'))}
        ${this.secureSite?.showsCertificateWarning ? this.renderCertificateHint() : nothing} ${renderLanguagePicker()}
      </div>
    </main>`;
  }

  private renderCertificateHint(): TemplateResult {
    const warning = msg('Your browser will warn you once. The TV shows what to tap.');
    return html`<p class="hint">
      ${renderIcon('lock')}<span><b>${t(msg('For motion:'))}</b> ${t(warning)}</span>
    </p>`;
  }

  private renderCodeField(): TemplateResult {
    return html`<div class="field">
      <label for="code">${t(msg('Room code'))}</label>
      <input
        id="code"
        placeholder=${t(msg('On the TV'))}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
        .value=${this.code}
        @input=${(event: Event) => this.handleCodeInput((event.target as HTMLInputElement).value)}
      />
    </div>`;
  }

  private renderModeButton(mode: PlayMode, iconName: IconName, note: Text): TemplateResult {
    return html`<button
      class="button"
      data-tone=${mode === 'motion' ? 'primary' : nothing}
      aria-describedby="${mode}-note"
      @click=${() => void this.startPlaying(mode)}
    >
      ${renderIcon(iconName)}
      <span class="words"
        ><span class="label">${t(mode === 'motion' ? msg('Play with motion') : msg('Play with touch'))}</span
        ><span class="note" id="${mode}-note" aria-hidden="true">${t(note)}</span></span
      >
    </button>`;
  }

  private handleCodeInput(inputValue: string): void {
    const code = normalizeRoomCode(inputValue);
    if (code === this.code) return;
    this.code = code;
    this.problem = null;
    this.link?.close();
    this.link = null;
    this.resetPlayerList();
    if (code.length >= CODE_LENGTH) this.checkCode();
  }

  /** No TV knows a phone that has no stored ticket, so its name field is shown without waiting for the list. */
  private resetPlayerList(): void {
    this.hasPlayerList = false;
    this.pendingMode = null;
    this.chooser.selectedPlayer = undefined;
    this.chooser.players = this.storedTicket ? null : EMPTY_PLAYER_LIST;
  }

  /** Joins without requesting a seat, so that an invalid code is reported before the certificate warning. */
  private checkCode(): void {
    if (!ROOM_CODE_PATTERN.test(this.code)) return this.showLinkError('no-room');
    const link = new PhoneLink({
      url: location.origin,
      ticket: { secret: this.secret, name: '', mode: 'touch', code: this.code },
      watchOnly: true,
      onOpen: () => link.sendMessage({ type: 'list-players', token: this.token, visit: this.previousTicket?.visit }),
      onMessage: (message) => this.handleMessage(message),
      onChange: () => link.endReason && this.showLinkError(link.endReason),
    });
    this.link = link;
    link.join();
  }

  /** A pong that precedes any list means that the TV sends none to this phone. */
  private handleMessage(message: TvMessage): void {
    if (this.hasPlayerList || (message.type !== 'players' && message.type !== 'pong')) return;
    this.hasPlayerList = true;
    const players = message.type === 'players' ? message : EMPTY_PLAYER_LIST;
    this.chooser.setPlayers(players, this.storedOwnerName, this.previousTicket);
    if (this.pendingMode) void this.startPlaying(this.pendingMode);
  }

  private showLinkError(endReason: LinkEndReason): void {
    this.problem = LINK_END_EXPLANATIONS[endReason];
    this.isCodeFieldVisible = true;
    this.link = null;
    this.resetPlayerList();
  }

  private createTicket(mode: PlayMode, { ticket: { roomId } }: PhoneLink): Ticket {
    const { secret, code, token, visit } = this;
    const { name, selectedPlayer, players } = this.chooser;
    const profile = selectedPlayer?.id ?? this.newProfileId;
    const ownerName = players?.known[0]?.name ?? name;
    return { secret, name, mode, code, roomId, token, profile, ownerName, visit };
  }

  private async startPlaying(mode: PlayMode): Promise<void> {
    if (this.code === '')
      this.problem = { title: msg('Type the room code first'), text: msg('It is beside the QR code on the TV.') };
    else if (!this.link) this.checkCode();
    if (!this.link) return this.querySelector<HTMLElement>('#code')?.focus();
    this.pendingMode = this.chooser.players ? null : mode;
    if (this.pendingMode) return;
    const secureSite = mode === 'motion' ? await this.prepareMotion(this.link) : null;
    if (!this.link) return;
    const ticket = this.createTicket(mode, this.link);
    storeTicket(ticket);
    // Loading a new document also clears the iPhone's undo stack, so shaking does not open the undo dialog.
    location.assign(buildPageUrl('play', ticket, secureSite));
  }

  private async prepareMotion(link: PhoneLink): Promise<SecureSite | null> {
    if (window.isSecureContext) {
      // Permission is requested during this tap and persists for the origin, so the play page needs no further tap.
      const motionEventClass = window.DeviceMotionEvent as { requestPermission?(): Promise<string> } | undefined;
      await motionEventClass?.requestPermission?.().catch(() => {});
      return null;
    }
    const secureSite = this.secureSite ?? (await findSecureSite());
    if (secureSite?.showsCertificateWarning) await link.announceWarning(this.chooser.name);
    return secureSite;
  }
}

customElements.define('join-page', JoinPage);
