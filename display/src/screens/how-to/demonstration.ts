import type { Demonstration, Drawing, MoveName } from '@swingcast/sdk/engine';
import { COLOURS } from '@swingcast/sdk/stage/theme';
import { type Character, getCharacterLook, type IconName, ICONS } from '@swingcast/shared/pad';
import { html } from 'lit';
import { prefersReducedMotion } from '../components/character.ts';
import * as closeUps from './close-ups.ts';
import { createStaticGroup, renderDrawing } from './drawing.ts';
import * as figures from './figure.ts';

type DrawingFactory = (character: Character) => Drawing;

const createFigureFactory =
  (createFigure: DrawingFactory): DrawingFactory =>
  (character) =>
    createStaticGroup({ x: 74, y: 80 }, createFigure(character));
const createCloseUpFactory =
  (createCloseUp: (colour: string) => Drawing): DrawingFactory =>
  (character) =>
    createStaticGroup({ x: 82, y: 102 }, createCloseUp(getCharacterLook(character).colour));

const DRAWING_FACTORIES: Record<MoveName, DrawingFactory> = {
  swing: createFigureFactory(figures.createSwingDrawing),
  point: createFigureFactory(figures.createPointDrawing),
  'throw-underarm': createFigureFactory(figures.createUnderarmThrowDrawing),
  'throw-overarm': createFigureFactory(figures.createOverarmThrowDrawing),
  tilt: createCloseUpFactory(closeUps.createTiltDrawing),
  flick: createCloseUpFactory(closeUps.createFlickDrawing),
  tap: createCloseUpFactory(closeUps.createTapDrawing),
  drag: createCloseUpFactory(closeUps.createDragDrawing),
  'swipe-up': createCloseUpFactory(closeUps.createSwipeUpDrawing),
  'swipe-across': createCloseUpFactory(closeUps.createSwipeAcrossDrawing),
};

const TV_DRAWING: Drawing[] = [
  { path: 'M256 104v10M234 114h44', stroke: COLOURS.muted, width: 5 },
  { path: 'M174 10h164v94H174z', fill: COLOURS.night, stroke: COLOURS.muted, width: 4 },
];

const createTvIcon = (name: IconName): Drawing[] => [
  createStaticGroup({ x: 50, y: 15, scale: 2.5 }, { path: ICONS[name], stroke: '#ffffff', width: 2 }),
];

/** Renders one looping animation. An unknown `move`, from a later version, renders only the TV. */
export function renderDemonstration({ move, onTv }: Demonstration, character: Character, icon: IconName): unknown {
  const isReducedMotion = prefersReducedMotion();
  const playerDrawing = move in DRAWING_FACTORIES ? DRAWING_FACTORIES[move](character) : {};
  return html`<svg class="demonstration" data-move=${move} viewBox="0 0 342 200" aria-hidden="true">
    ${renderDrawing({ parts: TV_DRAWING }, isReducedMotion)}
    <svg x="176" y="12" width="160" height="90">
      ${renderDrawing({ parts: onTv ?? createTvIcon(icon) }, isReducedMotion)}
    </svg>
    ${renderDrawing(playerDrawing, isReducedMotion)}
  </svg>`;
}
