import { Sprite } from 'pixi.js';
import { SAFE } from 'swingcast/sdk';
import { backdrop, panelTexture, type Prompt, type ViewFactory } from 'swingcast/sdk/view';
import { isRushMode } from '../options.ts';
import type { PlinkoEvent } from '../rules/events.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { AimPreviewLayer } from './aim-preview.ts';
import { Banner } from './banner.ts';
import { createCabinetSprite } from './cabinet-art.ts';
import { showEventEffects } from './event-effects.ts';
import { LOG_PANEL } from './layout.ts';
import { Lights } from './lights.ts';
import { PuckLayer } from './puck-layer.ts';
import { RushPanel } from './rush-panel.ts';
import { Scoreboard } from './scoreboard.ts';
import { ShoveLine } from './shove-line.ts';
import { TurnPanel } from './turn-panel.ts';

/** During a player's first puck, prompts how to drop it and then how to shove it. */
function getPrompt(snapshot: Snapshot, seat: number): Prompt | null {
  const dropper = snapshot.droppers.find((candidate) => candidate.seat === seat);
  if (snapshot.round > 1 || !dropper || dropper.landing) return null;
  const isAiming = snapshot.phase === 'aiming' && !dropper.isReady;
  return { box: LOG_PANEL, moves: isAiming ? ['tilt', 'tap', 'drag'] : ['flick', 'swipe-across'] };
}

export const createView: ViewFactory<null, Snapshot, PlinkoEvent> = (scene, setup) => {
  const { root, paint } = scene;
  const { x, y, width, height } = LOG_PANEL;
  const isRush = isRushMode(setup.options);
  const scoreboard = new Scoreboard(scene, setup);
  const components = [
    new ShoveLine(paint),
    new Lights(scene),
    new AimPreviewLayer(scene, setup.players),
    new PuckLayer(scene, setup.players),
    scoreboard,
    isRush ? new RushPanel(scene, setup.players) : new TurnPanel(scene),
    new Banner(scene),
  ];
  root.addChild(backdrop(paint, '#35196e'), createCabinetSprite(paint));
  root.addChild(new Sprite({ texture: panelTexture(paint, width, height), x, y }), ...components);
  return {
    prompt: getPrompt,
    draw(snapshot, frame) {
      for (const component of components) component.draw(snapshot, frame);
    },
    react: (event) => showEventEffects(scene, scoreboard, event, isRush),
    logBox: { x: x + 16, y: y + 18, width: SAFE.right - x - 16, height: height - 36 },
  };
};
