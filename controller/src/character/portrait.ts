// The TV sends a player's portrait as layers, so that the phone needs no art until the editor opens.
import type { Layer } from '@swingcast/shared/character';
import { type CharacterSignature, getCharacterLook, getDefaultSignature, INK } from '@swingcast/shared/pad';
import type { Identity } from '@swingcast/shared/protocol';
import { html, svg, type TemplateResult } from 'lit';

const PLAIN_FACE: Layer[] = [
  { path: 'M37 47v3M63 47v3', stroke: '#fff', strokeWidth: 20 },
  { path: 'M38 49v1M62 49v1', stroke: INK, strokeWidth: 11 },
  { path: 'M39 66h22q-2 12-11 12t-11-12z', fill: INK },
];

export const getSignature = ({ character, seat }: Identity): CharacterSignature =>
  character ?? getDefaultSignature(seat);

function renderLayer({ path, fill = 'none', stroke = 'none', strokeWidth = 0, transform }: Layer): TemplateResult {
  const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = transform ?? {};
  return svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${strokeWidth} transform="matrix(${scaleX} 0 0 ${scaleY} ${x} ${y})" />`;
}

/** Without `layers`, renders a plain face on the shape of `signature`. */
export function renderPortrait(signature: CharacterSignature, layers?: Layer[]): TemplateResult {
  const { colour, shape } = getCharacterLook(signature);
  return html`<svg class="character" viewBox=${layers ? '0 0 106 106' : '-3 -3 106 106'} aria-hidden="true">
    ${(layers ?? [{ path: shape, fill: colour }, ...PLAIN_FACE]).map(renderLayer)}
  </svg>`;
}
