import { Container, type Sprite } from 'pixi.js';
import { clamp, COLOURS, lerp, seatLook, type Setup, spring, STAGE_WIDTH } from 'swingcast/sdk';
import { centred, type Frame, Label, panelTexture, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Ball, Snapshot } from '../rules/snapshot.ts';
import { KNOCK_UP } from '../tuning.ts';
import { getBallPosition } from './ball-path.ts';
import { type Court, findEntrant } from './court.ts';
import { getDiscTexture, getRingTexture } from './textures.ts';

/** The prompt follows the ball but stays below the scoreboard. */
const MIN_PROMPT_Y = 236;
const NOTICE_SIZE = { width: 560, height: 84 };

/** Knock-up aids: a ring that shrinks onto the ball until the bounce, a swing prompt, and the count of returns. */
export class KnockUpGuide extends Container {
  /** Hidden while anything else is displayed above the cards. */
  readonly notice = new Container();
  private readonly ring: Sprite;
  private readonly promptLabel = new Label('', { size: 60, outline: true });
  private readonly progressDots: Sprite[];
  private readonly scene: Scene;
  private readonly court: Court;
  private readonly setup: Setup;

  constructor(scene: Scene, court: Court, setup: Setup) {
    super();
    this.scene = scene;
    this.court = court;
    this.setup = setup;
    const { paint } = scene;
    this.ring = centred(getRingTexture(paint, '#ffffff'));
    this.progressDots = Array.from({ length: KNOCK_UP.returns }, (_, index) =>
      centred(getDiscTexture(paint, COLOURS.edge), 118 + 52 * index),
    );
    this.notice.position.set(STAGE_WIDTH / 2, court.hasGrids ? 636 : 826);
    this.notice.addChild(
      centred(panelTexture(paint, NOTICE_SIZE.width, NOTICE_SIZE.height, COLOURS.good)),
      new Label(msg('Misses are free'), { size: 40, anchorX: 0, maxWidth: 320 }).at(-250, 0),
      ...this.progressDots,
    );
    this.addChild(this.notice, this.ring, this.promptLabel);
  }

  draw(snapshot: Snapshot, { matchMs }: Frame): void {
    const { ball, previousBall, phase, turn } = snapshot;
    const seat = ball?.to ?? turn;
    const returnsLeft = findEntrant(snapshot, seat)?.knockUpReturnsLeft ?? 0;
    this.visible = returnsLeft > 0 && phase !== 'over';
    if (!this.visible) return;
    this.progressDots.forEach((dot, index) => {
      const colour = index < KNOCK_UP.returns - returnsLeft ? seatLook(seat).colour : COLOURS.edge;
      dot.texture = getDiscTexture(this.scene.paint, colour);
    });
    const isInPlay = ball !== null && phase === 'rally' && !ball.fault && matchMs <= ball.closesAtMs;
    this.ring.visible = isInPlay;
    this.promptLabel.visible = isInPlay;
    if (isInPlay) this.drawCue(ball, previousBall, matchMs);
  }

  isPromptOverlapping(container: Container): boolean {
    const areBothVisible = this.visible && this.promptLabel.visible && container.visible;
    return areBothVisible && this.promptLabel.getBounds().rectangle.intersects(container.getBounds().rectangle);
  }

  private drawCue(ball: Ball, previousBall: Ball | null, matchMs: number): void {
    const { ring, promptLabel, court, scene } = this;
    const { x, y } = court.project(getBallPosition(court, ball, previousBall, matchMs));
    const isOpen = matchMs >= ball.opensAtMs;
    const flightProgress = clamp((matchMs - ball.launchedAtMs) / (ball.opensAtMs - ball.launchedAtMs));
    const isTouchPlayer = this.setup.players.some(({ seat, control }) => seat === ball.to && control === 'touch');
    const colour = isOpen ? COLOURS.good : '#ffffff';
    ring.texture = getRingTexture(scene.paint, colour);
    ring.position.set(x, y - 17);
    ring.scale.set(lerp(2.4, 0.62, flightProgress));
    ring.alpha = clamp(2 * flightProgress);
    promptLabel.show(isOpen ? (isTouchPlayer ? msg('Tap!') : msg('Swing!')) : msg('Wait…'), colour);
    promptLabel.at(x, Math.max(MIN_PROMPT_Y, y - 60 - 54 * ring.scale.y));
    promptLabel.scale.set(isOpen ? (scene.calm ? 1 : 0.6 + 0.4 * spring((matchMs - ball.opensAtMs) / 300)) : 0.65);
    promptLabel.alpha = ring.alpha;
  }
}
