import { pageLanguage, t } from '@swingcast/shared/language';
import { getCharacterLook, type Pad } from '@swingcast/shared/pad';
import type { Identity, PlayMode } from '@swingcast/shared/protocol';
import { mapMessages, restoreMessages, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { renderCharacterEditor } from '../character/load-editor.ts';
import { getSignature, renderPortrait } from '../character/portrait.ts';
import type { PhoneLink } from '../link/index.ts';
import { msg } from '../messages.ts';
import { isFlexible, type PadPort, renderWidgets } from '../widgets/index.ts';
import { renderIcon, renderShape } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import { ACCESSIBILITY_SETTINGS, isSettingEnabled, toggleAccessibilitySetting } from './accessibility-settings.ts';
import {
  renderApprovalCard,
  renderLinkEndCard,
  renderMotionNotice,
  renderTunnelLostCard,
  renderWaitingCard,
} from './cards.ts';
import './grip-lock.ts';
import { renderLanguagePicker } from './language-picker.ts';
import type { Phone } from './phone.ts';
import { buildPageUrl } from './site.ts';

const translationCache = new WeakMap<Pad, { revision: number; pad: Pad }>();

/** Returns the pad in this phone's language, memoized by pad and language so that widgets do not re-render. */
function getTranslatedPad({ pad, padMessages }: PhoneLink): Pad | null {
  if (!pad) return null;
  const { revision } = pageLanguage;
  const cacheEntry = translationCache.get(pad);
  if (cacheEntry?.revision === revision) return cacheEntry.pad;
  const translatedPad = mapMessages(restoreMessages(pad, padMessages), t);
  translationCache.set(pad, { revision, pad: translatedPad });
  return translatedPad;
}

/** True for menus, and for pads with only short text and no controls. */
function hasSpaceForMascot({ widgets, scrolls }: Pad, port: PadPort): boolean {
  return widgets.every((widget) =>
    widget.type === 'text' ? scrolls || !isFlexible(widget, port) : scrolls && !isFlexible(widget, port),
  );
}

/** A longer name uses a smaller font and may wrap to two lines. */
const MAX_SHORT_NAME_LENGTH = 8;

const SHAPE_NAMES: Record<string, Text | undefined> = {
  circle: msg('circle'),
  square: msg('square'),
  triangle: msg('triangle'),
  diamond: msg('diamond'),
  hexagon: msg('hexagon'),
  heart: msg('heart'),
  cross: msg('cross'),
  star: msg('star'),
  ghost: msg('ghost'),
  flower: msg('flower'),
  drop: msg('raindrop'),
  shield: msg('crest'),
};

function describeSeat(identity: Identity): Text {
  const { shapeName } = getCharacterLook(getSignature(identity));
  return msg('Player {number}, {shape}', { number: identity.seat + 1, shape: SHAPE_NAMES[shapeName] ?? shapeName });
}

export class PlayPage extends LightElement {
  private widgetIds: string | undefined;
  private readonly phone: Phone;

  constructor(phone: Phone) {
    super();
    this.phone = phone;
  }

  override render(): TemplateResult {
    const { identity, status } = this.phone.link;
    const pad = getTranslatedPad(this.phone.link);
    const seatStyle = identity && getCharacterLook(getSignature(identity));
    const isSeated = identity && pad;
    return html`<main
      class="phone ${isSeated ? 'seated' : ''} ${this.phone.isLocked ? 'locked' : ''} ${this.phone.menuGuard.isBlocking ? 'new-menu' : ''}"
      data-status=${status}
      .style=${seatStyle ? `--seat:${seatStyle.colour}` : ''}
    >
      ${isSeated ? this.renderSeat(identity, pad) : html`<h1 class="unseen">Swingcast</h1>`} ${this.renderOverlay()}
      <div class="flash"></div>
    </main>`;
  }

  override updated(): void {
    // Scrolls to the top for a new menu, but not when only a value changed.
    const widgetIds = this.phone.link.pad?.widgets.map(({ id }) => id).join();
    if (widgetIds !== this.widgetIds) this.querySelector('.pad')?.scrollTo(0, 0);
    this.widgetIds = widgetIds;
  }

  private renderSeat(identity: Identity, pad: Pad): TemplateResult {
    const { port, isLocked } = this.phone;
    const fixedLayout = pad.widgets.some((widget) => isFlexible(widget, port)) ? 'fixed' : 'fixed roomy';
    const layout = pad.scrolls ? 'scrolls' : fixedLayout;
    const shape = renderShape(getCharacterLook(getSignature(identity)).shape);
    return html`<div class="backdrop">${shape}${shape}</div>
      ${this.renderHeader(identity, pad)}
      <div class="pad ${layout} ${pad.widgets.some(({ type }) => type === 'throw') ? 'throws' : ''}">
        ${pad.scrolls ? this.renderNotice() : nothing} ${renderWidgets(pad.widgets, port)}
        ${pad.characterEditor && identity.character && renderCharacterEditor(pad.characterEditor, identity.character, port)}
        ${!pad.characterEditor && hasSpaceForMascot(pad, port) ? html`<div class="mascot">${renderPortrait(getSignature(identity), identity.portrait)}</div>` : nothing}
        ${pad.scrolls ? this.renderFooter() : nothing}
      </div>
      ${isLocked ? html`<grip-lock @unlock=${() => this.phone.unlock()}></grip-lock>` : nothing}`;
  }

  private renderHeader(identity: Identity, { corner }: Pad): TemplateResult {
    const { name, captain, portrait } = identity;
    return html`<header>
      <span class="portrait" role="img" aria-label=${t(describeSeat(identity))}>
        ${renderPortrait(getSignature(identity), portrait)}
      </span>
      <div class="who">
        <h1 class=${name.length > MAX_SHORT_NAME_LENGTH ? 'long' : ''}>${name}</h1>
        ${this.renderHeaderNote()}
      </div>
      ${captain ? html`<span class="crown" role="img" aria-label=${t(msg('Captain'))}>${renderIcon('crown')}</span>` : nothing}
      <span class="corner">${renderWidgets(corner ? [corner] : [], this.phone.port)}</span>
    </header>`;
  }

  private renderHeaderNote(): TemplateResult | typeof nothing {
    if (this.phone.link.isWeak)
      return html`<p class="weak" role="status">${renderIcon('wifi')}${t(msg('Weak signal'))}</p>`;
    return this.phone.needsTap ? html`<p>${t(msg('Tap anywhere for sound'))}</p>` : nothing;
  }

  /** During play the touch pad needs the space, so the notice is deferred to the next menu. */
  private renderNotice(): TemplateResult | null {
    const { problem } = this.phone.motion;
    return problem && renderMotionNotice(problem, (mode) => this.phone.switchMode(mode));
  }

  private renderFooter(): TemplateResult {
    const { ticket } = this.phone.link;
    const otherMode: PlayMode = ticket.mode === 'motion' ? 'touch' : 'motion';
    return html`<footer>
      <button class="link" @click=${() => this.phone.switchMode(otherMode)}>
        ${renderIcon(otherMode === 'motion' ? 'swing' : 'touch')}${t(otherMode === 'motion' ? msg('Switch to motion') : msg('Switch to touch'))}
      </button>
      <a class="link" href=${buildPageUrl('diagnostics', null)}>${renderIcon('wifi')}${t(msg('Diagnostics'))}</a>
      ${renderLanguagePicker()} ${ACCESSIBILITY_SETTINGS.map((setting) => this.renderSettingSwitch(setting))}
    </footer>`;
  }

  private renderSettingSwitch({ name, label }: (typeof ACCESSIBILITY_SETTINGS)[number]): TemplateResult {
    const handleClick = (): void => {
      toggleAccessibilitySetting(name);
      this.requestUpdate();
    };
    return html`<button class="link" role="switch" aria-checked=${isSettingEnabled(name)} @click=${handleClick}>
      <span class="box">${renderIcon(isSettingEnabled(name) ? 'check' : undefined)}</span>${t(label)}
    </button>`;
  }

  private renderOverlay(): TemplateResult | typeof nothing {
    const card = this.renderCard();
    return card ? html`<div class="cover scrolls">${card}</div>` : nothing;
  }

  private renderCard(): TemplateResult | null {
    const { status, pad, ticket, localOrigin } = this.phone.link;
    if (localOrigin && (status === 'connecting' || status === 'unreachable')) {
      // The local address is plain HTTP. "Switch to motion" there leads to the certificate warning.
      return renderTunnelLostCard(localOrigin + buildPageUrl('play', { ...ticket, mode: 'touch' }));
    }
    switch (status) {
      case 'seated':
      case 'open':
      case 'connecting':
        if (!pad) return renderWaitingCard(msg('Joining'), msg('Finding you a seat.'));
        if (status !== 'seated')
          return renderWaitingCard(msg('Reconnecting'), msg('Your seat is kept. Stay on the same Wi-Fi.'));
        // One tap resolves this, so it is shown immediately: as an overlay, or it would leave the widgets no height.
        return this.phone.motion.problem === 'needs-tap' && !pad.scrolls ? this.renderNotice() : null;
      case 'waiting':
        return renderApprovalCard(ticket);
      case 'tv-away':
        return renderWaitingCard(msg('Waiting for the TV'), msg('Play goes on as soon as its page is open again.'));
      default:
        return renderLinkEndCard(this.phone.link, status, () =>
          status === 'protocol' ? location.reload() : this.phone.link.join(),
        );
    }
  }
}

customElements.define('play-page', PlayPage);
