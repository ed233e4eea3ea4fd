import type { Widget } from '@swingcast/shared/pad';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import './pad-button.ts';
import './pad-grid.ts';
import './pad-pointer.ts';
import './pad-slider.ts';
import './pad-stepper.ts';
import './pad-surface.ts';
import './pad-text.ts';
import './pad-throw.ts';
import type { PadPort } from './pad-widget.ts';
import './widgets.css';

export type { PadPort };

/** Keyed by id, so that a widget's element and any active touch on it persist across pads. */
export function renderWidgets(widgets: Widget[], port: PadPort): unknown {
  const getKey = ({ id }: Widget): string => id;
  return repeat(widgets, getKey, (widget) => renderWidget(widget, port));
}

/** Whether `widget` expands into the free height. */
export function isFlexible(widget: Widget, port: PadPort): boolean {
  if (widget.type === 'row') return widget.widgets.some((child) => isFlexible(child, port));
  if (widget.type === 'pointer') return !port.isMotionMode();
  return widget.type === 'text' ? widget.size === 'hero' : ['grid', 'surface', 'slider', 'throw'].includes(widget.type);
}

function renderWidget(widget: Widget, port: PadPort): TemplateResult {
  const className = isFlexible(widget, port) ? 'widget fills' : 'widget';
  const byMotion = port.isMotionMode();
  switch (widget.type) {
    case 'text':
      return html`<pad-text class=${className} .widget=${widget}></pad-text>`;
    case 'button':
      return html`<pad-button class="${className} ${widget.tone ?? ''}" .widget=${widget} .port=${port}></pad-button>`;
    case 'stepper':
      return html`<pad-stepper class=${className} .widget=${widget} .port=${port}></pad-stepper>`;
    case 'grid':
      return html`<pad-grid class=${className} .widget=${widget} .port=${port}></pad-grid>`;
    case 'slider':
      return html`<pad-slider class=${className} .widget=${widget} .port=${port}></pad-slider>`;
    case 'surface':
      return html`<pad-surface class=${className} .widget=${widget} .port=${port}></pad-surface>`;
    case 'pointer':
      return html`<pad-pointer class=${className} .widget=${widget} .port=${port} .byMotion=${byMotion}></pad-pointer>`;
    case 'throw':
      return html`<pad-throw class=${className} .widget=${widget} .port=${port} .byMotion=${byMotion}></pad-throw>`;
    case 'card':
      import('../cards/pad-card.ts').catch(() => {});
      return html`<pad-card class=${className} .widget=${widget}></pad-card>`;
    case 'picture':
      import('../cards/pad-picture.ts').catch(() => {});
      return html`<pad-picture class=${className} .widget=${widget}></pad-picture>`;
    case 'row':
      return html`<div class="${className} row">${renderWidgets(widget.widgets, port)}</div>`;
    default:
      // A newer TV may send an unknown widget type.
      return html``;
  }
}
