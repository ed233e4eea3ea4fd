import type { ArtShape, WidgetArt } from '@swingcast/shared/pad';
import { html, nothing, type PropertyDeclarations, svg, type TemplateResult } from 'lit';
import type { ThumbMove } from './art.ts';
import { LightElement } from './light-element.ts';
import './pad-art.css';

/** Drawn around the thumb's tip, which is at the origin. */
const GUIDE_PATHS: Record<ThumbMove, string> = {
  tap: 'M0-26v-8M-18-18l-6-6M18-18l6-6M-26 0h-8M26 0h8',
  hold: 'M-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0',
  drag: 'M-24 0h-20l8-8M-44 0l8 8M24 0h20l-8-8M44 0l-8 8',
  swipe: 'M-30-9l-9 9 9 9M-41-9l-9 9 9 9M30-9l9 9-9 9M41-9l9 9-9 9',
  'swipe-up': 'M-11-27l11-10 11 10M-11-39l11-10 11 10',
};

const THUMB = svg`<g class="art-thumb"><g transform="rotate(-24)">
  <path d="M-10 6a10 10 0 0 1 20 0l2 28q-12 8-24 0z" fill="#fff" />
  <path d="M-5 7a5 5 0 0 1 10 0v7q-5 3-10 0zM-4 24q4 2 8 0" fill="#ffd9d0" stroke-width="1.5" />
</g></g>`;

/** Art comes from a game, and any other SVG paint could be a URL that the phone would request. */
const toPaint = (colour: unknown): string => (/^#[\da-f]{3,8}$/i.test(String(colour)) ? String(colour) : 'none');

function renderShapes(shapes: ArtShape[] | undefined): unknown {
  return (Array.isArray(shapes) ? shapes.filter(Boolean) : []).map(
    ({ path, fill, stroke, width = 0 }) =>
      svg`<path d=${path} fill=${toPaint(fill)} stroke=${toPaint(stroke)} stroke-width=${width} />`,
  );
}

/** Fills a widget with its game's art, and shows a looping picture of the thumb's move. */
export class PadArt extends LightElement {
  static override properties: PropertyDeclarations = { art: { attribute: false }, move: { reflect: true } };

  declare art: WidgetArt | undefined;
  declare move: ThumbMove | undefined;

  override render(): TemplateResult {
    const { art, move } = this;
    const backdropStyle = `background:${toPaint(art?.colour)}`;
    return html`<svg class="art-backdrop" viewBox="0 0 100 100" aria-hidden="true" .style=${backdropStyle}>
        ${renderShapes(art?.backdrop)}
      </svg>
      <svg class="art-move" viewBox="-54 -54 108 108" aria-hidden="true">
        ${move ? svg`<path class="art-outline" d=${GUIDE_PATHS[move]} /><path class="art-guide" d=${GUIDE_PATHS[move]} />` : nothing}
        <g class="art-hand">
          <g class="art-token">${renderShapes(art?.token)}</g>
          ${move ? THUMB : nothing}
        </g>
      </svg>`;
  }
}

customElements.define('pad-art', PadArt);
