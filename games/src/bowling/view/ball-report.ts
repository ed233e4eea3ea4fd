import { Container, Graphics } from 'pixi.js';
import { clamp, COLOURS, seatLook } from 'swingcast/sdk';
import { type Box, centred, Label, type Paint, panelTexture } from 'swingcast/sdk/view';
import { describeHook, describeSpeed } from '../format.ts';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { LANE } from '../tuning.ts';
import { ALLEY, ALLEY_COLOURS } from './alley.ts';
import { getCentreX } from './layout.ts';

const CARD_SIZE = { width: 310, height: 116 };
const MINIMAP = { x: -108, halfWidth: 30, halfHeight: 46 };

/** Card shown after a throw, with the ball's speed, hook and top-down path. */
export class BallReport extends Container {
  private readonly speedLabel = new Label('', { size: 44, anchorX: 0, maxWidth: 200 });
  private readonly hookLabel = new Label('', { size: 28, anchorX: 0, colour: COLOURS.muted, maxWidth: 200 });
  private readonly minimap = new Graphics();
  private renderedBallNumber = -1;

  constructor(paint: Paint, pane: Box) {
    const isWide = pane.width > 1000;
    super({ x: isWide ? 300 : getCentreX(pane), y: pane.y + (isWide ? 0.72 : 0.775) * pane.height });
    this.scale.set(isWide ? 1.3 : 0.95);
    const panel = centred(panelTexture(paint, CARD_SIZE.width, CARD_SIZE.height));
    this.addChild(panel, this.minimap, this.speedLabel.at(-60, -20), this.hookLabel.at(-60, 26));
  }

  draw(lane: LaneSnapshot): void {
    this.visible = lane.phase === 'called';
    if (!this.visible || !lane.shot) return;
    this.alpha = clamp(lane.phaseMs / 150);
    if (this.renderedBallNumber === lane.ballsThrown) return;
    this.renderedBallNumber = lane.ballsThrown;
    this.speedLabel.show(describeSpeed(lane.shot.delivery.speedMps));
    this.hookLabel.show(describeHook(lane.shot.delivery.hook));
    this.drawMinimap(lane);
  }

  private drawMinimap({ trail, seat }: LaneSnapshot): void {
    const { x: centreX, halfWidth, halfHeight } = MINIMAP;
    const scaleX = halfWidth / ALLEY.wallX;
    const points = trail.map(({ x, y }) => ({ x: centreX + x * scaleX, y: halfHeight * (1 - (2 * y) / LANE.pitY) }));
    this.minimap
      .clear()
      .rect(centreX - halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight)
      .fill(ALLEY_COLOURS.cap)
      .rect(centreX - LANE.halfWidth * scaleX, -halfHeight, 2 * LANE.halfWidth * scaleX, 2 * halfHeight)
      .fill(ALLEY_COLOURS.maple)
      .poly(points, false)
      .stroke({ color: seatLook(seat).shade, width: 6, cap: 'round', join: 'round' });
  }
}
