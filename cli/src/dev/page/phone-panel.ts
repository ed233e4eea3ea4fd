import { SEAT_COUNT } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { trackDrags } from '../drags.ts';
import type { NetworkConditions } from '../phone/network.ts';
import type { SimulatedPhone } from '../phone/simulated-phone.ts';
import type { DevHost } from '../tv/dev-host.ts';

const PHONE_NAMES = ['Ada', 'Ben', 'Cleo', 'Dev'].slice(0, SEAT_COUNT);
const INPUT_MODE_LABELS = { motion: 'Motion', touch: 'Touch', bot: 'Bot' };
type InputMode = keyof typeof INPUT_MODE_LABELS;

interface PhoneSlot {
  name: string;
  inputMode: InputMode;
  /** Set once its iframe has loaded. */
  phone?: SimulatedPhone;
}

/** Manages the simulated phones and routes mouse input over the TV to one of them. */
export class PhonePanel {
  readonly network: NetworkConditions = { lagMs: 0, outageMs: 0 };
  private slots: PhoneSlot[] = [];
  private selectedSlot: PhoneSlot | undefined;
  private readonly devHost: DevHost;

  constructor(devHost: DevHost) {
    this.devHost = devHost;
  }

  get count(): number {
    return this.slots.length;
  }

  /** The last clicked phone if it accepts mouse input; otherwise the first that does, as on its player's turn. */
  private get activeSlot(): PhoneSlot | undefined {
    const candidates = [this.selectedSlot, ...this.slots];
    return candidates.find((slot) => slot?.inputMode !== 'bot' && slot?.phone?.acceptsMouseInput);
  }

  addPhone(inputMode: InputMode): void {
    const name = PHONE_NAMES.find((candidateName) => !this.slots.some((slot) => slot.name === candidateName));
    if (name) this.slots = [...this.slots, { name, inputMode }];
  }

  setNetwork(changes: Partial<NetworkConditions>): void {
    Object.assign(this.network, changes);
    for (const { phone } of this.slots) if (phone) Object.assign(phone.network, this.network);
  }

  captureMouse(tvDocument: Document): void {
    trackDrags(tvDocument, (downEvent) => this.activeSlot?.phone?.beginDrag(downEvent) ?? null);
    tvDocument.addEventListener('pointermove', ({ clientX, clientY }) => {
      const { clientWidth, clientHeight } = tvDocument.documentElement;
      this.activeSlot?.phone?.movePointer({ x: (2 * clientX) / clientWidth - 1, y: 1 - (2 * clientY) / clientHeight });
    });
  }

  /** Call periodically. Phones join sequentially, so that seat order matches display order. */
  joinNextPhone(code: string): void {
    const nextSlot = this.slots.find(({ phone }) => !phone?.hasJoinResponse);
    nextSlot?.phone?.join(code, nextSlot.name, nextSlot.inputMode === 'motion' ? 'motion' : 'touch');
  }

  render(): TemplateResult {
    const renderSlot = (slot: PhoneSlot): TemplateResult => this.renderSlot(slot);
    return html`<div class="phones">${repeat(this.slots, (slot) => slot, renderSlot)}</div>`;
  }

  private renderSlot(slot: PhoneSlot): TemplateResult {
    const { name } = slot;
    const handleReady = (event: CustomEvent<SimulatedPhone>): void => this.handlePhoneReady(slot, event);
    return html`<section class=${slot === this.activeSlot ? 'slot active' : 'slot'} aria-label=${name}>
      <header>
        <b>${name}</b>
        <select
          aria-label="Who plays for ${name}"
          @change=${({ target }: Event) => this.setInputMode(slot, (target as HTMLSelectElement).value as InputMode)}
        >
          ${Object.entries(INPUT_MODE_LABELS).map(
            ([value, label]) => html`<option value=${value} ?selected=${value === slot.inputMode}>${label}</option>`,
          )}
        </select>
        <button aria-label="Remove ${name}" ?disabled=${this.count === 1} @click=${() => this.removeSlot(slot)}>
          ×
        </button>
      </header>
      <div class="phone-screen">
        <iframe title="${name}’s phone" src="/simulated-phone.html" @ready=${handleReady}></iframe>
      </div>
    </section>`;
  }

  private handlePhoneReady(slot: PhoneSlot, { detail: phone, target }: CustomEvent<SimulatedPhone>): void {
    slot.phone = phone;
    this.setNetwork({});
    const { contentDocument } = target as HTMLIFrameElement;
    contentDocument?.addEventListener('pointerdown', () => (this.selectedSlot = slot), true);
  }

  private setInputMode(slot: PhoneSlot, inputMode: InputMode): void {
    slot.inputMode = inputMode;
    if (inputMode !== 'bot') slot.phone?.setMode(inputMode);
    this.syncBots();
  }

  private removeSlot(slot: PhoneSlot): void {
    this.slots = this.slots.filter((otherSlot) => otherSlot !== slot);
    if (this.selectedSlot === slot) this.selectedSlot = undefined;
    this.syncBots();
    this.devHost.removePhone(slot.name);
  }

  private syncBots(): void {
    this.devHost.setBots(this.slots.filter(({ inputMode }) => inputMode === 'bot').map(({ name }) => name));
  }
}
