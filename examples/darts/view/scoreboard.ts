// Left panel: the round number and a card for each player.
import { Container, type Sprite } from 'pixi.js';
import { approach, COLOURS, type Player, SAFE, seatLook, type Vec2 } from 'swingcast/sdk';
import { avatarTexture, centred, type Frame, Label, type Paint, panelTexture } from 'swingcast/sdk/view';
import { formatProgress } from '../labels.ts';
import { msg } from '../messages.ts';
import { getCurrentThrower, type Snapshot } from '../rules/state.ts';

const CARD = { width: 340, height: 176, pitch: 200, top: 300 };
const CENTRE_X = SAFE.left + CARD.width / 2;
const ACTIVE_CARD_OFFSET = 18;

class PlayerCard extends Container {
  readonly progress: Label;
  readonly outline: Sprite;

  constructor(paint: Paint, { seat, avatar, name }: Player, y: number) {
    super({ x: CENTRE_X, y });
    const { colour } = seatLook(seat);
    this.outline = centred(panelTexture(paint, CARD.width, CARD.height, colour));
    this.progress = new Label('', { size: 92, colour, maxWidth: 210 }).at(44, 26);
    this.addChild(
      centred(panelTexture(paint, CARD.width, CARD.height)),
      this.outline,
      centred(avatarTexture(paint, seat, avatar, 80), -112, 26),
      new Label(name, { size: 36, anchorX: 0, maxWidth: 300 }).at(-150, -52),
      this.progress,
    );
  }
}

export class Scoreboard extends Container {
  private readonly title = new Label('', { size: 60, anchorX: 0, maxWidth: 480 }).at(SAFE.left, 96);
  private readonly round = new Label('', { size: 34, anchorX: 0, colour: COLOURS.muted }).at(SAFE.left, 158);
  private readonly cards: Map<number, PlayerCard>;

  constructor(paint: Paint, players: Player[]) {
    super();
    const getCardY = (index: number): number => CARD.top + index * CARD.pitch;
    this.cards = new Map(players.map((player, index) => [player.seat, new PlayerCard(paint, player, getCardY(index))]));
    this.addChild(this.title, this.round, ...this.cards.values());
  }

  /** Returns the stage position of a seat's score, the destination of the points animation. */
  getScorePosition(seat: number): Vec2 {
    return { x: CENTRE_X + 60, y: (this.cards.get(seat)?.y ?? CARD.top) + 26 };
  }

  draw(snapshot: Snapshot, { deltaMs }: Frame): void {
    const { mode, round, maxRounds: rounds } = snapshot;
    this.title.show(mode.kind === 'clock' ? msg('Around the Clock') : String(mode.startScore));
    this.round.show(round === rounds ? msg('Last round') : msg('Round {round} of {rounds}', { round, rounds }));
    for (const { seat, remaining } of snapshot.throwers) {
      const card = this.cards.get(seat);
      if (!card) continue;
      const isCurrentThrower = seat === getCurrentThrower(snapshot).seat;
      card.progress.show(formatProgress(mode, remaining));
      card.outline.visible = isCurrentThrower;
      card.alpha = isCurrentThrower ? 1 : 0.75;
      card.x = approach(card.x, CENTRE_X + (isCurrentThrower ? ACTIVE_CARD_OFFSET : 0), deltaMs, 50);
    }
  }
}
