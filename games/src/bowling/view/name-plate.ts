import { Container, type Sprite } from 'pixi.js';
import { COLOURS, type Player, SAFE, seatLook } from 'swingcast/sdk';
import { avatarTexture, type Box, centred, Label, type Paint, panelTexture } from 'swingcast/sdk/view';
import { FULL_RACK } from '../rack.ts';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { getDiagramPosition, paintRackDiagram } from './pin-art.ts';

const PLATE_SIZE = { width: 270, height: 64 };
const DIAGRAM_WIDTH = 72;

/** Lane header with the player's name and a diagram of the standing pins. */
export class NamePlate extends Container {
  private readonly pins: Sprite[];

  constructor(paint: Paint, pane: Box, { seat, avatar, name }: Player) {
    super();
    const scale = pane.width > 1000 ? 1.35 : 1;
    const left = Math.max(SAFE.left, pane.x + 24);
    const right = Math.min(SAFE.right, pane.x + pane.width - 24);
    const plate = this.addChild(new Container({ x: left, y: SAFE.top + (scale * PLATE_SIZE.height) / 2, scale }));
    plate.addChild(
      centred(panelTexture(paint, PLATE_SIZE.width, PLATE_SIZE.height, seatLook(seat).colour), PLATE_SIZE.width / 2),
      centred(avatarTexture(paint, seat, avatar, 48), 38),
      new Label(name, { size: 36, anchorX: 0, maxWidth: PLATE_SIZE.width - 88 }).at(72, 0),
    );

    const spotsTexture = paint('bowling spots', 80, 80, (context) => {
      context.translate(40, 40);
      paintRackDiagram(context, [], DIAGRAM_WIDTH);
    });
    const standingPinTexture = paint('bowling standing', 18, 18, (context) => {
      context.fillStyle = COLOURS.text;
      context.arc(9, 9, 8, 0, 2 * Math.PI);
      context.fill();
    });
    const diagram = this.addChild(new Container({ x: right - 50 * scale, y: SAFE.top + 36 * scale, scale }));
    diagram.addChild(centred(panelTexture(paint, 100, 90)), centred(spotsTexture));
    this.pins = FULL_RACK.map((pin) => {
      const { x, y } = getDiagramPosition(pin, DIAGRAM_WIDTH);
      return diagram.addChild(centred(standingPinTexture, x, y));
    });
  }

  draw({ phase, call, standing }: LaneSnapshot): void {
    const visiblePins = call && (phase === 'called' || phase === 'replay') ? call.pinsLeft : standing;
    this.pins.forEach((sprite, index) => (sprite.visible = visiblePins.includes(index + 1)));
  }
}
