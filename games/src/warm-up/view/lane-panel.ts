import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { clamp, COLOURS, type Player, type Pose, seatLook, spring, type Text } from 'swingcast/sdk';
import {
  centred,
  CharacterSprite,
  type Frame,
  glowTexture,
  heldPose,
  iconTexture,
  Label,
  Racket,
  type Scene,
} from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { HAND_LABELS } from '../pad.ts';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { REST_MS, type Target, TARGET_MESSAGES, TARGET_TIMEOUT_MS, TARGETS } from '../tuning.ts';
import { getTargetTexture, TARGET_COLOURS } from './target-art.ts';

const STRENGTH_LABELS = [msg('Soft'), msg('Medium'), msg('Hard')];
const BAR_LAYOUT = { spacing: 116, width: 76, baselineY: 470, maxHeight: 240 };

/** Creates a bar chart of a player's three swing strengths. */
function createFindingsCard({ seat, strengths }: LaneSnapshot): Container {
  const card = new Container();
  const bars = card.addChild(new Graphics());
  const maxStrength = Math.max(1, ...strengths.map((strength) => strength ?? 0));
  strengths.forEach((strength, index) => {
    const x = (index - 1) * BAR_LAYOUT.spacing;
    const height = Math.max(12, (BAR_LAYOUT.maxHeight * (strength ?? 0)) / maxStrength);
    bars.roundRect(x - BAR_LAYOUT.width / 2, BAR_LAYOUT.baselineY - height, BAR_LAYOUT.width, height, 12);
    bars.fill(strength === null ? COLOURS.edge : seatLook(seat).colour);
    card.addChild(new Label(String(strength ?? '–'), { size: 40 }).at(x, BAR_LAYOUT.baselineY - height - 30));
    const labelStyle = { size: 28, colour: COLOURS.muted, maxWidth: BAR_LAYOUT.spacing - 8 };
    card.addChild(new Label(STRENGTH_LABELS[index] ?? '', labelStyle).at(x, BAR_LAYOUT.baselineY + 28));
  });
  return card;
}

const SCREEN_UP_POSE: Pose = [0.17, 0, 0, 0.98];
const SCREEN_DOWN_POSE: Pose = [0, 0.98, 0.17, 0];
const SWING_AMPLITUDES: Partial<Record<Target, number>> = { soft: 0.25, medium: 0.55, hard: 0.95 };

/** Returns the example racket's pose at `pageMs`, in a loop of the move that `target` requires. */
function getDemonstrationPose(target: Target, pageMs: number): Pose {
  const oscillation = Math.sin(pageMs / 220);
  if (target === 'lob') return SCREEN_UP_POSE;
  if (target === 'smash') return SCREEN_DOWN_POSE;
  if (target === 'roll') return heldPose(0.2, Math.PI + 1.4 * oscillation);
  if (target === 'twist') return heldPose(0.9 * oscillation, Math.PI);
  const amplitude = SWING_AMPLITUDES[target] ?? 0;
  return heldPose(0.3 + 0.4 * amplitude * oscillation, Math.PI + amplitude * oscillation);
}

const RACKET_LAYOUT = { y: 485, offsetX: 95 };
const TIMER_WIDTH = 330;
/** The lob target is drawn higher than the others, and the smash target lower. */
const getTargetY = (target: Target): number => (target === 'lob' ? 205 : target === 'smash' ? 265 : 230);

/** One player's panel: the current target, their racket and the instruction. */
export class LanePanel extends Container {
  private readonly playLayer = new Container();
  private readonly targetSprite: Sprite;
  private readonly exampleRacket: Racket;
  /** Shown beside the example racket once the phone sends its pose. */
  private readonly playerRacketLayer = new Container({ x: RACKET_LAYOUT.offsetX });
  private readonly racket: Racket;
  private readonly timer = new Sprite({ texture: Texture.WHITE, anchor: 0.5, y: 735, tint: COLOURS.muted });
  private readonly title = new Label('', { size: 58, maxWidth: 380 }).at(0, 584);
  private readonly hint = new Label('', { size: 32, colour: COLOURS.muted, wrapWidth: 380 }).at(0, 672);
  private readonly pips: Sprite[];
  private readonly card = new Container();
  private wobbleAngle = 0;
  private readonly scene: Scene;
  private readonly player: Player;

  constructor(scene: Scene, player: Player) {
    super();
    this.scene = scene;
    this.player = player;
    const { paint } = scene;
    const { colour } = seatLook(player.seat);
    this.targetSprite = centred(getTargetTexture(paint, 'soft'));
    this.racket = new Racket(paint, player.seat);
    this.exampleRacket = new Racket(paint, player.seat);
    for (const racket of [this.racket, this.exampleRacket]) {
      racket.y = RACKET_LAYOUT.y;
      racket.scale.set(0.8);
    }
    const createCaption = (text: Text, x: number): Label =>
      new Label(text, { size: 24, colour: COLOURS.muted, maxWidth: 180 }).at(x, 534);
    const captions = [createCaption(msg('You'), 0), createCaption(msg('Like this'), -2 * RACKET_LAYOUT.offsetX)];
    this.playerRacketLayer.addChild(this.racket, ...captions);
    const glow = centred(glowTexture(paint, colour), 0, 450);
    glow.scale.set(2.8, 2);
    glow.alpha = 0.4;
    this.playLayer.addChild(glow, this.targetSprite, this.exampleRacket, this.playerRacketLayer, this.timer);
    this.pips = TARGETS.map((target, index) => centred(getTargetTexture(paint, target), (index - 3) * 52, 782));
    this.addChild(this.playLayer, this.card, ...this.pips, this.title, this.hint);
  }

  draw(lane: LaneSnapshot, isSummaryPhase: boolean, frame: Frame): void {
    const target = isSummaryPhase ? null : lane.target;
    this.playLayer.visible = target !== null;
    this.drawPips(lane);
    if (target) this.drawTarget(target, lane, frame);
    else this.drawFindings(lane);
  }

  showHit(target: Target): void {
    const { effects } = this.scene;
    const position = { x: this.x, y: this.y + getTargetY(target) };
    effects.burst(position, TARGET_COLOURS[target], target === 'soft' ? 12 : 26, 190);
    effects.ring(position, TARGET_COLOURS[target], 150);
    effects.say(TARGET_MESSAGES[target].success, position, { colour: TARGET_COLOURS[target], size: 64, lifeMs: 700 });
    if (target === 'hard' || target === 'smash') effects.shake(7);
  }

  showRejection(): void {
    this.scene.effects.animate(500, (progress) => (this.wobbleAngle = Math.sin(progress * 16) * (1 - progress) * 0.4));
  }

  private drawTarget(target: Target, lane: LaneSnapshot, frame: Frame): void {
    const { calm, paint } = this.scene;
    const elapsedMs = frame.matchMs - lane.opensAtMs;
    const oscillation = calm ? 0 : Math.sin(frame.pageMs / 420 + lane.seat);
    this.targetSprite.texture = getTargetTexture(paint, target);
    this.targetSprite.y = getTargetY(target) + 8 * oscillation;
    const entryProgress = (elapsedMs + REST_MS / 4) / 600;
    this.targetSprite.scale.set(calm ? Number(entryProgress > 0) : spring(entryProgress));
    const idleAngle = target === 'roll' ? frame.pageMs / 900 : 0.05 * oscillation;
    this.targetSprite.rotation = calm ? 0 : this.wobbleAngle + idleAngle;
    this.timer.setSize(TIMER_WIDTH * clamp(1 - elapsedMs / TARGET_TIMEOUT_MS), 6);
    this.drawRackets(target, frame);

    const { title, hint, retry } = TARGET_MESSAGES[target];
    this.title.show(lane.isRetrying ? retry : title, lane.isRetrying ? COLOURS.accent : COLOURS.text);
    this.hint.show(this.player.control === 'touch' ? msg('Tap your phone') : hint);
  }

  private drawRackets(target: Target, frame: Frame): void {
    const pose = frame.pose(this.player.seat);
    this.playerRacketLayer.visible = pose !== null;
    if (pose) this.racket.follow(pose, frame.deltaMs);
    this.exampleRacket.x = pose ? -RACKET_LAYOUT.offsetX : 0;
    this.exampleRacket.follow(getDemonstrationPose(target, this.scene.calm ? 0 : frame.pageMs), frame.deltaMs);
  }

  private drawFindings(lane: LaneSnapshot): void {
    const { hand, results } = lane;
    if (this.card.children.length === 0) this.card.addChild(hand ? createFindingsCard(lane) : this.createFigure());
    if (hand) this.title.show(HAND_LABELS[hand], COLOURS.good);
    else this.title.show(msg('All done'), COLOURS.muted);
    const unmeasuredHint =
      this.player.control === 'touch' ? msg('Touch needs no warm-up') : msg('No swings seen, so nothing has changed');
    const hasHitAll = results.every(Boolean);
    const measuredHint = hasHitAll ? msg('Shots now fit your arm') : msg('What you passed stays as it was');
    this.hint.show(hand ? measuredHint : unmeasuredHint);
  }

  private createFigure(): CharacterSprite {
    return new CharacterSprite(this.scene, this.player, { y: 500, height: 270 });
  }

  private drawPips({ results }: LaneSnapshot): void {
    this.pips.forEach((pip, index) => {
      const wasHit = results[index];
      const colour = wasHit ? COLOURS.good : COLOURS.muted;
      if (wasHit !== undefined) pip.texture = iconTexture(this.scene.paint, wasHit ? 'check' : 'close', 40, colour);
      pip.setSize(index === results.length ? 50 : 38);
      pip.alpha = index > results.length ? 0.45 : 1;
    });
  }
}
