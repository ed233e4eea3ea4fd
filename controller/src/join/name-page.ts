import { t } from '@swingcast/shared/language';
import type { NamePurpose } from '@swingcast/shared/pad';
import { generateSecret, type TvMessage } from '@swingcast/shared/protocol';
import { restoreMessages, type Text } from '@swingcast/shared/text';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { PhoneLink, type Ticket } from '../link/index.ts';
import { msg } from '../messages.ts';
import { bindPageLifecycle } from '../shell/browser-link.ts';
import { renderProblemText } from '../shell/cards.ts';
import { LINK_END_EXPLANATIONS } from '../shell/explanations.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import { NameField } from './name-field.ts';

const NAME_PAGE_LABELS: Record<NamePurpose, { title: Text; field: Text; submit: Text }> = {
  rename: { title: msg('Change your name'), field: msg('Your name'), submit: msg('Save') },
  lend: { title: msg('Who has this phone?'), field: msg('Your name'), submit: msg('Play') },
  share: { title: msg('Who shares this phone?'), field: msg('Their name'), submit: msg('Add') },
};

/**
 * Sends a typed name for a seated phone, and then returns to the play page. It is a separate document because, after
 * any typing in a document, swinging an iPhone opens the shake-to-undo dialog.
 */
export class NamePage extends LightElement {
  static override properties: PropertyDeclarations = { error: { state: true }, isSending: { state: true } };

  declare private error: Text | undefined;
  declare private isSending: boolean;
  /** The ID of the profile to create, so that a repeated request creates only one. */
  private readonly profileId = generateSecret(crypto);
  private hasLeft = false;
  private readonly nameField: NameField;
  private readonly link: PhoneLink;
  private readonly purpose: NamePurpose;

  constructor(ticket: Ticket, purpose: NamePurpose) {
    super();
    this.purpose = purpose;
    this.nameField = new NameField(NAME_PAGE_LABELS[purpose].field);
    if (purpose === 'rename') this.nameField.typedName = ticket.name;
    this.link = new PhoneLink({
      url: location.origin,
      ticket,
      watchOnly: true,
      onOpen: () => this.isSending && this.sendName(),
      onMessage: (message) => this.handleMessage(message),
      onChange: () => this.requestUpdate(),
    });
    bindPageLifecycle(this.link);
    this.link.join();
  }

  override render(): TemplateResult {
    const { title, submit } = NAME_PAGE_LABELS[this.purpose];
    const { endReason, status } = this.link;
    const problem = endReason ? renderProblemText(LINK_END_EXPLANATIONS[endReason]) : this.error && t(this.error);
    return html`<main class="landing naming">
      <header><h1>${t(title)}</h1></header>
      <form class="form" @submit=${(event: Event) => this.handleSubmit(event)}>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing} ${this.nameField}
        <button class="button" data-tone="primary">
          ${renderIcon('check')}<span class="label">${t(submit)}</span>
        </button>
        ${this.isSending && status !== 'open' && !endReason ? html`<p class="hint" role="status">${renderIcon('tv')}${t(msg('Waiting for the TV'))}</p>` : nothing}
        <button type="button" class="link" @click=${() => this.navigateBack()}>${t(msg('Back'))}</button>
      </form>
    </main>`;
  }

  private handleSubmit(event: Event): void {
    event.preventDefault();
    if (this.link.endReason) this.link.join();
    if (this.isSending) return;
    this.isSending = true;
    this.error = undefined;
    this.sendName();
  }

  private sendName(): void {
    this.link.sendMessage({ type: 'name', purpose: this.purpose, name: this.nameField.name, profile: this.profileId });
  }

  private handleMessage(message: TvMessage): void {
    if (message.type !== 'name-result') return;
    this.error = restoreMessages({ error: message.error }, message.messages).error;
    if (this.error) this.isSending = false;
    else this.navigateBack();
  }

  private navigateBack(): void {
    if (!this.hasLeft) history.back();
    this.hasLeft = true;
  }
}

customElements.define('name-page', NamePage);
