import { Container, Sprite } from 'pixi.js';
import { approach, COLOURS, type Player, seatLook, spring } from 'swingcast/sdk';
import { centred, type Frame, iconTexture, type Scene } from 'swingcast/sdk/view';
import { PINS } from '../board.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { BOARD, PUCK } from '../tuning.ts';
import { createCirclePath, fillPath } from './canvas-helpers.ts';
import { PLAYFIELD, toStageX, toStageY } from './layout.ts';
import { PuckSprite } from './puck-sprite.ts';

const DOT_COUNT = 16;
const DOT_SPACING = 0.32;

/** Returns the y coordinate of the top of the first pin that a puck dropped at `x` would hit, or 0. */
function getFirstPinY(x: number): number {
  const pinsInPath = PINS.filter((pin) => Math.abs(pin.x - x) < BOARD.pinRadius + PUCK.radius);
  return Math.max(0, ...pinsInPath.map((pin) => pin.y + BOARD.pinRadius));
}

/** One player's puck while aiming, with a dotted line to the first pin below it. */
class AimPreview extends Container {
  private readonly puck: PuckSprite;
  private readonly arrows = new Container();
  private readonly checkMark: Sprite;
  private readonly dots: Sprite[];
  private turnIndex = -1;
  private ageMs = 0;
  private boardX = 0;
  private readonly scene: Scene;
  private readonly player: Player;

  constructor(scene: Scene, player: Player) {
    super({ y: toStageY(BOARD.dropY) });
    this.scene = scene;
    this.player = player;
    const { paint } = scene;
    const { colour } = seatLook(player.seat);
    const dotTexture = paint(`plinko dot ${colour}`, 12, 12, (context) =>
      fillPath(context, createCirclePath(6, 6, 4.5), colour),
    );
    this.dots = Array.from({ length: DOT_COUNT }, () => this.addChild(centred(dotTexture)));
    this.puck = this.addChild(new PuckSprite(paint, player));
    this.puck.glow.visible = true;
    this.puck.glow.alpha = 0.7;
    this.arrows.addChild(centred(iconTexture(paint, 'back', 48, colour), -74));
    this.arrows.addChild(centred(iconTexture(paint, 'next', 48, colour), 74));
    this.puck.addChild(this.arrows);
    this.checkMark = this.addChild(centred(iconTexture(paint, 'check', 44, COLOURS.good), 0, -60));
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    const dropper = snapshot.droppers.find(({ seat }) => seat === this.player.seat);
    this.visible = dropper !== undefined;
    if (!dropper) return;
    const { railX, isReady } = dropper;
    if (snapshot.turnIndex !== this.turnIndex) {
      this.turnIndex = snapshot.turnIndex;
      this.ageMs = 0;
      this.boardX = railX;
    }
    this.ageMs += frame.deltaMs;
    this.boardX = approach(this.boardX, railX, frame.deltaMs, 40);
    this.x = toStageX(this.boardX);
    this.checkMark.visible = isReady;
    // The arrows are hidden when they would overlap a neighbour.
    const hasClearance = snapshot.droppers.every((other) => other === dropper || Math.abs(other.railX - railX) > 2);
    this.arrows.visible = !isReady && hasClearance;
    const { calm } = this.scene;
    this.puck.alpha = isReady ? 1 : calm ? 0.8 : 0.8 + 0.12 * Math.sin(frame.pageMs / 260);
    this.puck.rim.rotation = this.boardX / PUCK.radius;
    this.puck.resize(PUCK.radius * (calm ? 1 : spring(this.ageMs / 600)));
    this.drawDots(calm ? 0 : (frame.pageMs / 500) % 1);
  }

  private drawDots(phase: number): void {
    const endY = getFirstPinY(this.boardX);
    this.dots.forEach((dot, index) => {
      const y = BOARD.dropY - PUCK.radius - (index + phase) * DOT_SPACING;
      dot.y = toStageY(y) - this.y;
      dot.alpha = 0.9 * (1 - index / DOT_COUNT);
      dot.visible = y > endY;
    });
  }
}

/** The rail and the pucks that are being aimed on it. */
export class AimPreviewLayer extends Container {
  private readonly previews: AimPreview[];

  constructor(scene: Scene, players: Player[]) {
    super();
    const railTexture = scene.paint('plinko rail', PLAYFIELD.width, 8, (context) => {
      for (let x = 32; x <= PLAYFIELD.width - 32; x += 16)
        fillPath(context, createCirclePath(x, 4, 2.5), `${COLOURS.muted}66`);
    });
    this.addChild(new Sprite({ texture: railTexture, x: PLAYFIELD.x, y: toStageY(BOARD.dropY) - 4 }));
    this.previews = players.map((player) => this.addChild(new AimPreview(scene, player)));
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    this.visible = snapshot.phase === 'aiming';
    if (this.visible) for (const preview of this.previews) preview.draw(snapshot, frame);
  }
}
