import { renderJoinCard } from '@swingcast/display/screens/components/join-card';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { type NetworkConditions, OUTAGE_INTERVAL_MS } from '../phone/network.ts';
import type { DevHost } from '../tv/dev-host.ts';
import { BuildMonitor } from './build-monitor.ts';
import { PhonePanel } from './phone-panel.ts';
import { renderErrors, renderWarnings } from './problems.ts';
import { renderInspector, renderTimeline } from './timeline.ts';

const REFRESH_INTERVAL_MS = 100;

const OUTAGE_TOOLTIP = `Each phone, every ${OUTAGE_INTERVAL_MS / 1000} s`;
const NETWORK_SLIDERS: { key: keyof NetworkConditions; label: string; max: number; step: number; tooltip: string }[] = [
  { key: 'lagMs', label: 'Lag', max: 600, step: 10, tooltip: 'Each way, for the simulated phones' },
  { key: 'outageMs', label: 'Drop-outs', max: 5000, step: 100, tooltip: OUTAGE_TOOLTIP },
];

/** Available once the TV's iframe has loaded. */
interface DevPageContext {
  devHost: DevHost;
  buildMonitor: BuildMonitor;
  phones: PhonePanel;
}

function renderToolbar({ devHost, phones }: DevPageContext): TemplateResult {
  const { session } = devHost;
  const isFull = Math.max(phones.count, session.members.all.length) >= SEAT_COUNT;
  const sliders = NETWORK_SLIDERS.map(({ key, label, max, step, tooltip }) => {
    const handleInput = ({ target }: Event): void =>
      phones.setNetwork({ [key]: Number((target as HTMLInputElement).value) });
    return html`<label title=${tooltip}>
      ${label}
      <input type="range" aria-label=${label} value="0" max=${max} step=${step} @input=${handleInput} />
      <span class="amount">${phones.network[key]} ms</span>
    </label>`;
  });
  return html`<h1>${devHost.title ?? 'Swingcast dev'}</h1>
    <button @click=${() => devHost.restart()}>Restart</button>
    <button @click=${() => devHost.openSetup()}>Options</button>
    <button ?disabled=${isFull} @click=${() => phones.addPhone('touch')}>Add a phone</button>
    <details>
      <summary>Use a real phone</summary>
      ${renderJoinCard(session)}
    </details>
    <div class="network">${sliders}</div>`;
}

/** The `swingcast dev` page: the TV, the simulated phones, the timeline, and errors and warnings. */
export class DevPage extends LitElement {
  private context: DevPageContext | null = null;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const timelineState = context?.devHost.timelineState ?? null;
    const handleReady = (event: CustomEvent<DevHost>): void => this.handleTvReady(event);
    return html`<header class="toolbar">${context ? renderToolbar(context) : nothing}</header>
      <main>
        <div class="tv">
          <iframe title="TV" src="/tv.html" allow="autoplay" @ready=${handleReady}></iframe>
          ${renderErrors(context?.buildMonitor.errors ?? [])}
        </div>
        ${context ? [renderTimeline(context.devHost, timelineState), renderWarnings(context.buildMonitor.warnings), renderInspector(context.devHost, timelineState)] : nothing}
      </main>
      <aside>
        ${context?.phones.render()}
        <p class="hint">
          Click a pad to tap it. Over the TV, the mouse points, and a drag is a swing or, upwards, a throw. It controls
          the outlined phone.
        </p>
      </aside>`;
  }

  private handleTvReady({ detail: devHost, target }: CustomEvent<DevHost>): void {
    // A second `ready` event means that the TV's iframe reloaded and lost its room.
    if (this.context) return location.reload();
    const buildMonitor = new BuildMonitor(devHost);
    const phones = new PhonePanel(devHost);
    const { contentDocument } = target as HTMLIFrameElement;
    if (contentDocument) phones.captureMouse(contentDocument);
    this.context = { devHost, buildMonitor, phones };
    setInterval(() => {
      // Adds two phones if the game allows two players, so that the first match is competitive.
      if (phones.count === 0)
        for (const inputMode of (['motion', 'touch'] as const).slice(0, devHost.maxPlayers)) phones.addPhone(inputMode);
      const { code } = devHost.session.link.claim;
      if (code) phones.joinNextPhone(code);
      devHost.pollRoster(phones.count);
      buildMonitor.pollRuntimeError();
      document.title = `${devHost.title ?? 'Swingcast'} · dev`;
      this.requestUpdate();
    }, REFRESH_INTERVAL_MS);
  }
}

customElements.define('dev-page', DevPage);
