import { t } from '@swingcast/shared/language';
import { joined, numberText, type Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';

export const UNKNOWN_VALUE = '–';

export type DescriptionRow = [name: Text, value: Text];

export function renderDescriptionList(rows: DescriptionRow[]): TemplateResult {
  return html`<dl>
    ${rows.map(
      ([name, value]) =>
        html`<dt>${t(name)}</dt>
          <dd>${t(value)}</dd>`,
    )}
  </dl>`;
}

type NumberStyle = 'integer' | 'tenths';

export function formatQuantity(value: number | null | undefined, unit: string, style: NumberStyle = 'tenths'): Text {
  return typeof value === 'number' ? joined([numberText(value, style), unit]) : UNKNOWN_VALUE;
}
