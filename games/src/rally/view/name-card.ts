import { COLOURS, type Player, seatLook, type Setup, type Text } from 'swingcast/sdk';
import { avatarTexture, centred, Label, type Paint } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { LEVEL_NAMES } from '../names.ts';
import { getLevelName } from '../options.ts';
import { findMatchRival, formatRivalTitle } from '../rivals.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { LEVELS } from '../tuning.ts';
import { Card, computeCardBox } from './card.ts';
import { type Court, findEntrant } from './court.ts';
import { LivesIndicator } from './lives-indicator.ts';

const [WIDTH, HEIGHT] = [430, 112];
const TEXT_X = 122;
const HEARTS_WIDTH = 140;
const STATUS_Y = 78;

function formatPlayerSubtitle(player: Player, setup: Setup, snapshot: Snapshot): Text {
  const rival = findMatchRival(setup);
  if (rival?.seat === player.seat) return formatRivalTitle(rival);
  if (player.control === 'bot') return msg('Bot');
  const { name } = LEVELS[Math.round(findEntrant(snapshot, player.seat)?.levelStep ?? 0)] ?? LEVELS[0];
  const level = LEVEL_NAMES[name];
  return getLevelName(player.options) === 'auto' ? msg('Auto: {level}', { level }) : msg('Level: {level}', { level });
}

/** Shows a player's name with lives, level or turn status when no grid is displayed. */
export class NameCard extends Card {
  private readonly livesIndicator: LivesIndicator;
  private readonly statusLabel: Label;
  private readonly player: Player;
  private readonly setup: Setup;

  constructor(paint: Paint, court: Court, player: Player, setup: Setup) {
    const { seat, name, avatar } = player;
    super(paint, seat, computeCardBox(court, seat, WIDTH, HEIGHT));
    this.player = player;
    this.setup = setup;
    const style = { size: 38, anchorX: 0, colour: seatLook(seat).colour, maxWidth: this.box.width - TEXT_X - 20 };
    const statusX = court.mode === 'knockout' ? TEXT_X + HEARTS_WIDTH : TEXT_X;
    const maxWidth = this.box.width - statusX - 14;
    this.statusLabel = new Label('', { size: 28, anchorX: 0, colour: COLOURS.muted, maxWidth }).at(statusX, STATUS_Y);
    this.livesIndicator = new LivesIndicator(paint, TEXT_X - 2, STATUS_Y);
    const avatarSprite = centred(avatarTexture(paint, seat, avatar, 80), 64, HEIGHT / 2);
    this.addChild(avatarSprite, new Label(name, style).at(TEXT_X, 34), this.livesIndicator, this.statusLabel);
  }

  protected update(snapshot: Snapshot): void {
    const { knockout, phase, turn } = snapshot;
    const contender = knockout?.players.find(({ seat }) => seat === this.seat);
    this.livesIndicator.visible = contender !== undefined;
    if (contender) {
      this.livesIndicator.update(contender.lives);
      const returnsText = msg('{returns, plural, one {# return} other {# returns}}', { returns: contender.returns });
      this.statusLabel.show(contender.lives > 0 ? returnsText : msg('Out // of the match'));
      return;
    }
    const subtitle = formatPlayerSubtitle(this.player, this.setup, snapshot);
    const statusByPhase = { serve: msg('Your serve'), rally: subtitle, break: msg('Serves next'), over: subtitle };
    this.statusLabel.show(turn === this.seat ? statusByPhase[phase] : subtitle);
  }
}
