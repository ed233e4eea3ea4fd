// The layout of a lesson: a heading above one tall panel per player.
import { seatLook } from '@swingcast/shared/character';
import type { Text } from '@swingcast/shared/text';
import type { Container } from 'pixi.js';
import type { Player } from '../engine/index.ts';
import type { Scene } from '../engine/view.ts';
import { backdrop, centred, panelTexture } from './art.ts';
import { avatarTexture } from './character/textures.ts';
import { Label } from './label.ts';
import { COLOURS, STAGE_WIDTH } from './theme.ts';

const PANEL_LAYOUT = { width: 414, height: 830, top: 196 };

export interface PlayerPanels<Panel> {
  subtitle: Label;
  panelsBySeat: Map<number, Panel>;
}

/** Each panel's origin is the centre of its top edge. The player's name occupies the first 90 units below it. */
export function layPlayerPanels<Panel extends Container>(
  { root, paint }: Scene,
  heading: Text,
  players: Player[],
  createPanel: (player: Player) => Panel,
): PlayerPanels<Panel> {
  const subtitle = new Label('', { size: 34, colour: COLOURS.muted }).at(STAGE_WIDTH / 2, 154);
  root.addChild(backdrop(paint), new Label(heading, { size: 64 }).at(STAGE_WIDTH / 2, 92), subtitle);
  const { width, height, top } = PANEL_LAYOUT;
  const spacing = width + (players.length < 4 ? 90 : 24);
  const panelsBySeat = new Map<number, Panel>();
  players.forEach((player, index) => {
    const { seat, avatar, name } = player;
    const x = STAGE_WIDTH / 2 + (index - (players.length - 1) / 2) * spacing;
    const panel = createPanel(player);
    panel.position.set(x, top);
    panelsBySeat.set(seat, panel);
    root.addChild(
      centred(panelTexture(paint, width, height, seatLook(seat).colour), x, top + height / 2),
      centred(avatarTexture(paint, seat, avatar, 64), x - 152, top + 54),
      new Label(name, { size: 38, anchorX: 0, maxWidth: 290 }).at(x - 106, top + 54),
      panel,
    );
  });
  return { subtitle, panelsBySeat };
}
