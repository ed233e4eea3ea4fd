import { Container, Sprite } from 'pixi.js';
import { COLOURS } from 'swingcast/sdk';
import { centred, iconTexture, Label, type Paint } from 'swingcast/sdk/view';
import { PINS } from '../board.ts';
import { msg } from '../messages.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { BOARD } from '../tuning.ts';
import { createCirclePath, strokeNeon } from './canvas-helpers.ts';
import { CENTRE_X, NEON_COLOURS, PLAYFIELD, SCALE, toStageX, toStageY } from './layout.ts';

const HEIGHT = 40;
const LABEL_X = 5.45;
const LABEL_WIDTH = 170;

/** The line is dashed while the shove zone is open, and solid with a lock icon once it is closed. */
function createLine(paint: Paint, isOpen: boolean): Container {
  const colour = isOpen ? NEON_COLOURS.cyan : COLOURS.bad;
  const texture = paint(`plinko shove line ${isOpen}`, PLAYFIELD.width, HEIGHT, (context) => {
    context.lineCap = 'round';
    context.setLineDash(isOpen ? [14, 14] : []);
    strokeNeon(context, new Path2D(`M0 ${HEIGHT / 2}H${PLAYFIELD.width}`), colour, 4);
    context.globalCompositeOperation = 'destination-out';
    for (const { x } of PINS.filter((pin) => pin.y === BOARD.shoveLineY)) {
      context.fill(createCirclePath(toStageX(x) - PLAYFIELD.x, HEIGHT / 2, BOARD.pinRadius * SCALE + 2));
    }
  });
  const line = new Container({ y: toStageY(BOARD.shoveLineY) });
  line.addChild(new Sprite({ texture, x: PLAYFIELD.x, y: -HEIGHT / 2 }));
  const text = isOpen ? msg('Shove line') : msg('Zone shut');
  for (const side of [-1, 1]) {
    line.addChild(new Label(text, { size: 24, colour, maxWidth: LABEL_WIDTH }).at(toStageX(side * LABEL_X), -22));
  }
  if (!isOpen) line.addChild(centred(iconTexture(paint, 'lock', 32, colour), CENTRE_X, -24));
  return line;
}

export class ShoveLine extends Container {
  private readonly openLine: Container;
  private readonly closedLine: Container;

  constructor(paint: Paint) {
    super();
    this.openLine = this.addChild(createLine(paint, true));
    this.closedLine = this.addChild(createLine(paint, false));
  }

  draw({ droppers, phase }: Snapshot): void {
    this.closedLine.visible = phase === 'falling' && droppers.every(({ fall }) => fall?.isZoneOpen === false);
    this.openLine.visible = !this.closedLine.visible;
  }
}
