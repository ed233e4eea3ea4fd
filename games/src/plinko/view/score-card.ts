import { Container, Sprite } from 'pixi.js';
import { approach, COLOURS, joined, numberText, type Player, seatLook, spring, type Vec2 } from 'swingcast/sdk';
import {
  avatarTexture,
  centred,
  CharacterSprite,
  iconTexture,
  Label,
  type Paint,
  panelTexture,
  roundedRect,
  type Scene,
} from 'swingcast/sdk/view';
import type { Snapshot, Standing } from '../rules/snapshot.ts';
import { fillPath, strokeNeon } from './canvas-helpers.ts';
import { SIDE_WIDTH } from './layout.ts';

export const CARD_HEIGHT = 204;
/** The duration of the animation that moves a landing's points to the card. */
export const FLIGHT_MS = 800;
const GLOW_MARGIN = 24;
const LOSS_DISPLAY_MS = 2400;
/** Each new value is rasterised and uploaded, which is too slow to do on every frame. */
const COUNTER_INTERVAL_MS = 66;
const FOOTER_Y = 170;
const FIGURE = { x: SIDE_WIDTH - 62, y: CARD_HEIGHT - 10, height: 108 };

function createHighlight(paint: Paint, seat: number): Sprite {
  const width = SIDE_WIDTH + 2 * GLOW_MARGIN;
  const texture = paint(`plinko card ${seat}`, width, CARD_HEIGHT + 2 * GLOW_MARGIN, (context) => {
    const outline = roundedRect(GLOW_MARGIN + 2, GLOW_MARGIN + 2, SIDE_WIDTH - 4, CARD_HEIGHT - 4, 24);
    fillPath(context, outline, `${seatLook(seat).shade}aa`);
    strokeNeon(context, outline, seatLook(seat).colour, 5);
  });
  return new Sprite({ texture, x: -GLOW_MARGIN, y: -GLOW_MARGIN, alpha: 0 });
}

/** Shows one player's total, their remaining pucks, and the points lost when one of their pucks is knocked out. */
export class ScoreCard extends Container {
  private readonly highlight: Sprite;
  private readonly crown: Sprite;
  private readonly totalLabel: Label;
  private readonly pips: Sprite[];
  private readonly lossBadge = new Container({ x: 150, y: FOOTER_Y - 2, visible: false });
  private readonly lossLabel = new Label('', { size: 44, colour: COLOURS.bad, maxWidth: 180 });
  private lostPoints = 0;
  private lossAgeMs = LOSS_DISPLAY_MS;
  private gainAgeMs = 0;
  private displayedTotal: number | null = null;
  private readonly scene: Scene;
  readonly player: Player;
  readonly figure: CharacterSprite;

  constructor(scene: Scene, player: Player, roundCount: number) {
    super();
    this.scene = scene;
    this.player = player;
    const [{ paint }, { seat, avatar, name }] = [scene, player];
    this.addChild(new Sprite(panelTexture(paint, SIDE_WIDTH, CARD_HEIGHT)));
    this.highlight = this.addChild(createHighlight(paint, seat));
    this.addChild(centred(avatarTexture(paint, seat, avatar, 68), 56, 48));
    this.addChild(new Label(name, { size: 36, colour: seatLook(seat).colour, anchorX: 0, maxWidth: 210 }).at(102, 48));
    this.figure = this.addChild(new CharacterSprite(scene, player, FIGURE));
    this.crown = this.addChild(centred(iconTexture(paint, 'crown', 44, COLOURS.gold), SIDE_WIDTH - 42, 36));
    this.totalLabel = this.addChild(new Label('', { size: 68, anchorX: 0, maxWidth: FIGURE.x - 74 }).at(24, 115));
    const pipTexture = avatarTexture(paint, seat, null, 24);
    this.pips = Array.from({ length: roundCount }, (_, index) =>
      this.addChild(centred(pipTexture, 38 + index * Math.min(32, (FIGURE.x - 76) / roundCount), FOOTER_Y)),
    );
    this.addChild(this.lossBadge).addChild(centred(panelTexture(paint, 212, 58, COLOURS.bad)), this.lossLabel);
  }

  /** The destination of the points animation. */
  get totalPosition(): Vec2 {
    return { x: this.x + 150, y: this.y + this.totalLabel.y };
  }

  /** Losses in quick succession are summed. */
  showLoss(points: number): void {
    this.lostPoints = points + (this.lossAgeMs < LOSS_DISPLAY_MS / 2 ? this.lostPoints : 0);
    this.lossAgeMs = 0;
    this.figure.play('sulk', 0.7);
    this.lossLabel.show(joined(['-', numberText(this.lostPoints)], ''));
  }

  draw(snapshot: Snapshot, { seat, total, turnsAway, pucksLeft }: Standing, deltaMs: number): void {
    const isLeader = snapshot.leaders.includes(seat);
    const isOver = snapshot.phase === 'finale' || snapshot.phase === 'over';
    const isHighlighted = isOver ? isLeader : turnsAway === 0;
    this.figure.loop(isOver ? (isLeader ? 'dance' : 'sulk') : 'idle');
    this.figure.expression = isHighlighted ? 'focused' : null;
    this.highlight.alpha = approach(this.highlight.alpha, isHighlighted ? 1 : 0, deltaMs, 70);
    this.highlight.visible = this.highlight.alpha > 0.02;
    this.alpha = snapshot.round > snapshot.rounds && turnsAway === null && !isLeader ? 0.55 : 1;
    this.crown.visible = isLeader && total > 0 && snapshot.standings.length > 1;
    this.pips.forEach((pip, index) => (pip.alpha = index < pucksLeft ? 1 : 0.16));

    this.animateTotal(total, deltaMs);

    this.lossAgeMs += deltaMs;
    this.lossBadge.visible = this.lossAgeMs < LOSS_DISPLAY_MS;
    this.lossBadge.alpha = Math.min(1, (LOSS_DISPLAY_MS - this.lossAgeMs) / 300);
    this.lossBadge.scale.set(this.scene.calm ? 1 : spring(this.lossAgeMs / 500));
  }

  /** A gain is counted up after `FLIGHT_MS`. A loss is shown immediately. */
  private animateTotal(total: number, deltaMs: number): void {
    const previousTotal = Math.min(total, this.displayedTotal ?? total);
    this.gainAgeMs = previousTotal < total ? this.gainAgeMs + deltaMs : 0;
    const isCounting = this.gainAgeMs > FLIGHT_MS;
    const nextTotal = isCounting ? approach(previousTotal, total + 20, deltaMs, 55) : previousTotal;
    this.displayedTotal = Math.min(total, nextTotal);
    const isSameStep =
      Math.floor(this.gainAgeMs / COUNTER_INTERVAL_MS) === Math.floor((this.gainAgeMs - deltaMs) / COUNTER_INTERVAL_MS);
    if (isCounting && isSameStep && this.displayedTotal < total) return;
    this.totalLabel.show(numberText(Math.floor(this.displayedTotal)), isCounting ? COLOURS.gold : COLOURS.text);
  }
}
