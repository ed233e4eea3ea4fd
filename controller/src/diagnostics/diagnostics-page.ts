import { t } from '@swingcast/shared/language';
import type { Vec3 } from '@swingcast/shared/pad';
import { joined, numberText, type Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import type { PhoneLink } from '../link/index.ts';
import { msg } from '../messages.ts';
import { type MotionFailure, type MotionSample, type MotionSensor, startMotion, toCsv } from '../motion/index.ts';
import { renderActionButton, renderProblemText } from '../shell/cards.ts';
import { LINK_END_EXPLANATIONS, MOTION_PROBLEM_EXPLANATIONS } from '../shell/explanations.ts';
import { buildPageUrl, findSecureSite, type SecureSite } from '../shell/site.ts';
import { renderIcon } from '../widgets/icons.ts';
import { LightElement } from '../widgets/light-element.ts';
import { renderAccelerationChart } from './acceleration-chart.ts';
import { AimingPanel } from './aiming-panel.ts';
import { formatQuantity, renderDescriptionList, UNKNOWN_VALUE } from './description-list.ts';

const REFRESH_INTERVAL_MS = 100;
const MAX_RECENT_SWINGS = 20;

const RECORDING_RETENTION_MS = 60_000;

/** Buffers the last minute of samples, so that an undetected swing can be saved afterwards. */
class Recording {
  readonly samples: MotionSample[] = [];

  get latestSample(): MotionSample | undefined {
    return this.samples[this.samples.length - 1];
  }

  get durationMs(): number {
    return (this.latestSample?.atMs ?? 0) - (this.samples[0]?.atMs ?? 0);
  }

  add(sample: MotionSample): void {
    this.samples.push(sample);
    while (this.durationMs > RECORDING_RETENTION_MS) this.samples.shift();
  }
}

export class DiagnosticsPage extends LightElement {
  private sensor: MotionSensor | null = null;
  private failure: MotionFailure | null = null;
  private secureSite: SecureSite | null = null;
  private readonly recording = new Recording();
  private readonly aimingPanel = new AimingPanel(() => this.requestUpdate());
  private recentSwings: { atMs: number; strength: number }[] = [];
  private swingCount = 0;
  private readonly link: PhoneLink | null;

  /** `link` is null if the phone has not joined a room. */
  constructor(link: PhoneLink | null) {
    super();
    this.link = link;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.startSensor();
    void findSecureSite().then((secureSite) => (this.secureSite = secureSite));
    setInterval(() => this.requestUpdate(), REFRESH_INTERVAL_MS);
  }

  override render(): TemplateResult {
    return html`<main class="diagnostics">
      <header>
        <h1>${t(msg('Diagnostics'))}</h1>
        <a class="link" href=${this.link ? '/play' : '/join'}
          >${renderIcon('back')}${t(this.link ? msg('Back to the game') : msg('Join a game'))}</a
        >
      </header>
      <section>
        <h2>${renderIcon('swing')}${t(msg('Sensors'))}</h2>
        ${this.failure ? this.renderFailure(this.failure) : this.renderReadings()}
      </section>
      ${this.sensor ? this.aimingPanel.render() : nothing}
      <section>
        <h2>${renderIcon('wifi')}${t(msg('Connection'))}</h2>
        ${this.link ? renderConnection(this.link) : html`<p>${t(msg('Join a game to measure the way to its TV.'))}</p>`}
      </section>
      ${this.sensor ? this.renderSaveSection() : nothing}
    </main>`;
  }

  override updated(): void {
    document.title = t(joined(['Swingcast', msg('Diagnostics')], ' · '));
  }

  private async startSensor(): Promise<void> {
    const result = await startMotion();
    this.failure = result.ok ? null : result.reason;
    if (!result.ok) return;
    this.sensor = result.sensor;
    this.sensor.onSample((sample) => this.recording.add({ ...sample, thumb: this.aimingPanel.heldThrowStyle }));
    this.sensor.onAttitude((attitude) => this.aimingPanel.aim.handleAttitude(attitude));
    this.sensor.onSwing(({ strength }, atMs) => {
      this.swingCount++;
      this.recentSwings = [{ atMs, strength }, ...this.recentSwings].slice(0, MAX_RECENT_SWINGS);
    });
  }

  private renderFailure(failure: MotionFailure): TemplateResult {
    const secureUrl = this.secureSite && buildPageUrl('diagnostics', this.link?.ticket ?? null, this.secureSite);
    return html`<p role="alert">${renderProblemText(MOTION_PROBLEM_EXPLANATIONS[failure])}</p>
      ${failure === 'needs-tap' ? renderActionButton(msg('Enable motion'), () => void this.startSensor(), 'primary') : nothing}
      ${secureUrl ? renderActionButton(msg('Open the secure page'), () => location.assign(secureUrl), 'primary') : nothing}`;
  }

  private renderReadings(): TemplateResult {
    const { latestSample, samples } = this.recording;
    const swingsAtMs = this.recentSwings.map(({ atMs }) => atMs);
    const isLinearEstimated = latestSample && !latestSample.linear;
    return html`${renderAccelerationChart(samples, swingsAtMs)}
    ${renderDescriptionList([
      [msg('Swings seen'), String(this.swingCount)],
      [msg('Last swing'), formatQuantity(this.recentSwings[0]?.strength, 'm/s²')],
      [msg('Rate'), formatQuantity(this.sensor?.rateHz, 'Hz', 'integer')],
      [msg('Acceleration, m/s²'), formatAxes(latestSample?.acceleration, 'tenths')],
      [msg('Without gravity'), isLinearEstimated ? msg('Estimated') : formatAxes(latestSample?.linear, 'tenths')],
      [msg('Rotation, °/s'), formatAxes(latestSample?.rotation, 'integer')],
    ])}`;
  }

  private renderSaveSection(): TemplateResult {
    const instructions = msg(
      'Make it again, then save. The file holds up to {seconds} seconds of sensor readings and thumb presses, and nothing else.',
      { seconds: RECORDING_RETENTION_MS / 1000 },
    );
    return html`<section>
      <h2>${renderIcon('save')}${t(msg('Report a bad swing or throw'))}</h2>
      <p>${t(instructions)}</p>
      ${renderActionButton(msg('Save recording'), () => this.saveRecording(), 'primary')}
    </section>`;
  }

  private saveRecording(): void {
    const anchor = document.createElement('a');
    anchor.href = URL.createObjectURL(new Blob([toCsv(this.recording.samples)], { type: 'text/csv' }));
    anchor.download = `swingcast-motion-${new Date().toISOString().slice(0, 19).replace(/\D/g, '')}.csv`;
    anchor.click();
  }
}

const TRANSPORT_NAMES = { direct: msg('Direct to the TV'), websocket: msg('WebSocket'), polling: msg('Long-polling') };

function renderConnection({ endReason, status, isWeak, transport, clock, roundTripMs }: PhoneLink): TemplateResult {
  const openLabel = isWeak ? msg('Not answering') : msg('Connected');
  const waitingLabel = status === 'tv-away' ? msg('Away') : msg('Connecting');
  const errorBound = clock.estimate && formatQuantity(Math.abs(clock.estimate.boundMs), 'ms');
  return renderDescriptionList([
    [msg('TV'), endReason ? LINK_END_EXPLANATIONS[endReason].title : status === 'open' ? openLabel : waitingLabel],
    [msg('Transport'), transport === null ? UNKNOWN_VALUE : TRANSPORT_NAMES[transport]],
    [msg('Round trip'), formatQuantity(roundTripMs, 'ms')],
    [msg('Clock error'), errorBound ? msg('at most {amount}', { amount: errorBound }) : UNKNOWN_VALUE],
    [msg('Page'), window.isSecureContext ? msg('Secure') : msg('Plain HTTP')],
    [msg('Keeps the screen on'), 'wakeLock' in navigator ? msg('Yes') : msg('No')],
  ]);
}

function formatAxes(vector: Vec3 | null | undefined, style: 'integer' | 'tenths'): Text {
  if (!vector) return UNKNOWN_VALUE;
  const components = [vector.x, vector.y, vector.z].map((component) => numberText(component, style));
  return joined(components, ' · ');
}

customElements.define('diagnostics-page', DiagnosticsPage);
