import { t } from '@swingcast/shared/language';
import { html, svg, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import type { MotionSample } from '../motion/index.ts';

const TIME_WINDOW_MS = 5000;
const WIDTH = 300;
const HEIGHT = 80;
/** The acceleration at the top of the chart, in m/s². */
const MAX_ACCELERATION = 60;

/** Plots the last `TIME_WINDOW_MS` of acceleration, with a vertical line at each of `swingsAtMs`. */
export function renderAccelerationChart(samples: MotionSample[], swingsAtMs: number[]): TemplateResult {
  const endMs = samples[samples.length - 1]?.atMs ?? 0;
  const toChartX = (atMs: number): string => (WIDTH * (1 - (endMs - atMs) / TIME_WINDOW_MS)).toFixed(1);
  const points = samples
    .filter(({ atMs }) => endMs - atMs <= TIME_WINDOW_MS)
    .map(({ atMs, acceleration: { x, y, z } }) => {
      const height = Math.min(1, Math.hypot(x, y, z) / MAX_ACCELERATION) * HEIGHT;
      return `${toChartX(atMs)},${(HEIGHT - height).toFixed(1)}`;
    });
  const label = t(msg('Recent acceleration'));
  return html`<svg class="trace" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
    ${swingsAtMs.map((atMs) => svg`<path d="M${toChartX(atMs)} 0v${HEIGHT}" />`)}
    <polyline points=${points.join(' ')} />
  </svg>`;
}
