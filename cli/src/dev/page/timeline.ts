import { TICK_MS } from '@swingcast/sdk/engine/game';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { DevHost, TimedEvent, TimelineState } from '../tv/dev-host.ts';

const MAX_PAST_EVENTS = 30;
const MAX_SNAPSHOT_CHARS = 20_000;
const MAX_LINE_LENGTH = 90;

const formatTickTime = (tick: number): string => `${((tick * TICK_MS) / 1000).toFixed(2)} s`;

/** Pretty-prints `value` as JSON. A value that fits in `MAX_LINE_LENGTH` stays on one line. */
function formatJson(value: unknown, indent = ''): string {
  const compactJson = JSON.stringify(value) ?? 'undefined';
  const fitsOnLine = compactJson.length + indent.length <= MAX_LINE_LENGTH;
  if (typeof value !== 'object' || value === null || fitsOnLine) return compactJson;
  const childIndent = `${indent}  `;
  const isArray = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, child]) => `${childIndent}${isArray ? '' : `${key}: `}${formatJson(child, childIndent)}`,
  );
  return `${isArray ? '[' : '{'}\n${lines.join('\n')}\n${indent}${isArray ? ']' : '}'}`;
}

function formatForInspector(value: unknown): string {
  try {
    return formatJson(value).slice(0, MAX_SNAPSHOT_CHARS);
  } catch (error) {
    return `This is not JSON: ${(error as Error).message}`;
  }
}

export function renderTimeline(devHost: DevHost, timelineState: TimelineState | null): TemplateResult {
  const { tick = 0, lastTick = 0, events = [] } = timelineState ?? {};
  const previousEventTick = events.findLast((event) => event.tick < tick)?.tick ?? 0;
  const nextEventTick = events.find((event) => event.tick > tick)?.tick ?? lastTick;
  const isDisabled = !timelineState;
  const toggleFreeze = (): void => (devHost.isFrozen ? devHost.resume() : devHost.seek(Infinity));
  const renderSeekButton = (label: string, symbol: string, targetTick: number): TemplateResult =>
    html`<button aria-label=${label} title=${label} ?disabled=${isDisabled} @click=${() => devHost.seek(targetTick)}>
      ${symbol}
    </button>`;
  return html`<div class="timeline" role="group" aria-label="Timeline">
    <button class="freeze" ?disabled=${isDisabled} @click=${toggleFreeze}>
      ${devHost.isFrozen ? 'Play on' : 'Hold'}
    </button>
    ${renderSeekButton('Previous event', '«', previousEventTick)}${renderSeekButton('Back one tick', '‹', tick - 1)}
    ${renderSeekButton('Forward one tick', '›', tick + 1)}${renderSeekButton('Next event', '»', nextEventTick)}
    <input
      type="range"
      aria-label="Moment"
      min="0"
      max=${lastTick}
      .value=${live(String(tick))}
      ?disabled=${isDisabled}
      @pointerdown=${() => devHost.isFrozen || devHost.seek(Infinity)}
      @input=${({ target }: Event) => devHost.seek(Number((target as HTMLInputElement).value))}
    />
    <span class="time">${formatTickTime(tick)} · tick ${tick}</span>
  </div>`;
}

/** Renders events newest first. While the match is frozen, events after `tick` are dimmed. */
function renderEventList(devHost: DevHost, { events, tick }: TimelineState): TemplateResult[] {
  const pastEventCount = events.filter((event) => event.tick <= tick).length;
  const renderEventRow = (event: TimedEvent): TemplateResult =>
    html`<li class=${event.tick > tick ? 'future' : ''}>
      <button @click=${() => devHost.seek(event.tick)}>
        <i>${formatTickTime(event.tick)}</i>${formatForInspector(event.event)}
      </button>
    </li>`;
  const visibleEvents = events.slice(Math.max(0, pastEventCount - MAX_PAST_EVENTS), pastEventCount + 2);
  return visibleEvents.reverse().map(renderEventRow);
}

export function renderInspector(devHost: DevHost, timelineState: TimelineState | null): TemplateResult {
  return html`<div class="inspector">
    <section aria-label="Snapshot">
      <h2>Snapshot</h2>
      <pre tabindex="0">${timelineState ? formatForInspector(timelineState.snapshot) : ''}</pre>
    </section>
    <section aria-label="Events">
      <h2>Events</h2>
      <ol>
        ${timelineState ? renderEventList(devHost, timelineState) : nothing}
      </ol>
    </section>
  </div>`;
}
