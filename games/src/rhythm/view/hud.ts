import { Container, type Sprite } from 'pixi.js';
import { approach, COLOURS, joined, type Player, seatLook } from 'swingcast/sdk';
import { avatarTexture, centred, iconTexture, Label } from 'swingcast/sdk/view';
import { DIFFICULTY_NAMES, TIER_NAMES } from '../labels.ts';
import { msg } from '../messages.ts';
import type { RiderSnapshot } from '../rules/snapshot.ts';
import { TIERS } from '../tuning.ts';
import { TIER_COLOURS } from './palette.ts';
import type { FrameState, RenderContext } from './render-context.ts';
import { getTextTexture, NumberDisplay } from './text-textures.ts';

const PRESENCE_LABELS = { present: [], away: [msg('away')], bot: [msg('bot')] };
const GAUGE_SIZE = { width: 250, height: 12 };
/** The width of a four-digit chain, at full-screen scale. */
export const CHAIN_CORNER_WIDTH = 320;
const SCORE_WIDTH = 386;
const CROWN_WIDTH = 60;

/** Returns the chain's progress towards the next tier, from 0 to 1. */
function getTierProgress({ chain, tier }: RiderSnapshot): number {
  if (tier === 'trance') return 1;
  const nextTier = TIERS[tier === 'normal' ? 'fever' : 'trance'];
  return (chain - TIERS[tier].fromChain) / (nextTier.fromChain - TIERS[tier].fromChain);
}

/** A pane's HUD: the player, the score and the chain. */
export class Hud {
  readonly layer = new Container();
  private readonly difficultyLabel: Label;
  private readonly crown: Sprite;
  private readonly score: NumberDisplay;
  private readonly chain: NumberDisplay;
  private readonly chainCorner = new Container();
  private readonly tierLabel: Sprite;
  private displayState = { score: NaN, chain: 0, gauge: 0, bounce: 0 };
  private readonly context: RenderContext;

  constructor(context: RenderContext, { seat, avatar, name }: Player) {
    this.context = context;
    const { paint } = context.scene;
    const { safe, size } = context.pane;
    const [avatarSize, textX] = [Math.round(92 * size), safe.left + 108 * size];
    const crownLeft = safe.right - SCORE_WIDTH * size - CROWN_WIDTH;
    const style = { anchorX: 0, outline: true, maxWidth: crownLeft - textX };
    const nameStyle = { ...style, size: 46 * size, colour: seatLook(seat).colour };
    this.difficultyLabel = new Label('', { ...style, size: 28 * size, colour: COLOURS.muted });
    this.score = new NumberDisplay(paint, 84 * size, 7);
    this.score.layer.position.set(safe.right, safe.top + 40 * size);
    const crownTexture = iconTexture(paint, 'crown', 40, COLOURS.gold);
    this.crown = centred(crownTexture, crownLeft + CROWN_WIDTH / 2, safe.top + 40 * size);

    this.chain = new NumberDisplay(paint, 120);
    this.chain.layer.y = -118;
    this.tierLabel = centred(getTextTexture(paint, TIER_NAMES.normal, 40, COLOURS.muted), -70, -42);
    this.chainCorner.addChild(this.chain.layer, this.tierLabel);
    this.chainCorner.position.set(safe.right, safe.bottom);
    this.chainCorner.scale.set(size);

    this.layer.addChild(
      centred(avatarTexture(paint, seat, avatar, avatarSize), safe.left + avatarSize / 2, safe.top + avatarSize / 2),
      new Label(name, nameStyle).at(textX, safe.top + 24 * size),
      this.difficultyLabel.at(textX, safe.top + 72 * size),
      this.score.layer,
      this.crown,
      this.chainCorner,
    );
  }

  draw({ rider, deltaMs }: FrameState, isLeader: boolean): void {
    const { paint, calm } = this.context.scene;
    const { displayState } = this;
    const { tier } = rider;
    const shouldSnapScore = Number.isNaN(displayState.score) || calm;
    this.displayState = {
      score: shouldSnapScore ? rider.score : approach(displayState.score, rider.score, deltaMs, 45),
      chain: rider.chain,
      gauge: approach(displayState.gauge, getTierProgress(rider), deltaMs, 60),
      bounce: rider.chain > displayState.chain && !calm ? 1 : approach(displayState.bounce, 0, deltaMs, 55),
    };
    this.difficultyLabel.show(joined([DIFFICULTY_NAMES[rider.difficulty], ...PRESENCE_LABELS[rider.presence]], ' · '));
    this.crown.visible = isLeader;
    this.score.show(Math.round(this.displayState.score), COLOURS.muted);
    this.chain.show(rider.chain, TIER_COLOURS[tier]);
    this.chain.layer.scale.set(1 + 0.16 * this.displayState.bounce);
    this.chain.layer.alpha = rider.chain > 0 ? 1 : 0.3;
    const tierText = tier === 'normal' ? TIER_NAMES.normal : joined([TIER_NAMES[tier], `×${TIERS[tier].step}`]);
    this.tierLabel.texture = getTextTexture(paint, tierText, 40, tier === 'trance' ? 'rainbow' : TIER_COLOURS[tier]);
    this.tierLabel.x = 4 - 0.4 * this.tierLabel.texture.width;
    this.drawGauge(TIER_COLOURS[tier]);
  }

  private drawGauge(colour: string): void {
    const { pen, pane } = this.context;
    const [width, height, borderWidth] = [GAUGE_SIZE.width * pane.size, GAUGE_SIZE.height * pane.size, 2 * pane.size];
    const [x, y] = [pane.safe.right - width, pane.safe.bottom - height];
    pen.rectangle({ x, y, width, height }, COLOURS.night, 0.8);
    const fillWidth = (width - 2 * borderWidth) * this.displayState.gauge + 1;
    const fillHeight = height - 2 * borderWidth;
    pen.rectangle({ x: x + borderWidth, y: y + borderWidth, width: fillWidth, height: fillHeight }, colour);
  }
}
