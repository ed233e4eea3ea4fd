import { Container, Sprite } from 'pixi.js';
import { approach, COLOURS, type IconName, joined, type Player, seatLook, type Text } from 'swingcast/sdk';
import {
  avatarTexture,
  centred,
  type Frame,
  iconTexture,
  Label,
  panelTexture,
  type Scene,
  t,
} from 'swingcast/sdk/view';
import { getBucketValue } from '../board.ts';
import { msg } from '../messages.ts';
import type { DropperSnapshot, Snapshot } from '../rules/snapshot.ts';
import { formatGain, formatMultiplier } from '../text-format.ts';
import { getBucketColour, NEON_COLOURS, RIGHT_SIDE_X, SIDE_WIDTH } from './layout.ts';

const TOP_Y = 148;
const ROW_LAYOUT = { height: 106, gap: 16 };
const WARNING_SECONDS = 3;

interface Status {
  text: Text;
  colour: string;
  icon?: IconName;
}

function getHeading({ phase, secondsLeft, droppers }: Snapshot): Status {
  if (phase === 'tie-break') return { text: msg('All square!'), colour: COLOURS.text };
  if (phase === 'finale' || phase === 'over') return { text: msg('Game over'), colour: COLOURS.text };
  if (phase === 'aiming') {
    const colour = secondsLeft <= WARNING_SECONDS ? COLOURS.accent : COLOURS.text;
    return { text: msg('Drops in {seconds}', { seconds: secondsLeft }), colour };
  }
  const isOpen = phase === 'falling' && droppers.some(({ fall }) => fall?.isZoneOpen);
  return isOpen ? { text: msg('Shove!'), colour: NEON_COLOURS.cyan } : { text: msg('Rush!'), colour: COLOURS.text };
}

function getStatus({ isReady, fall, landing, shovesLeft }: DropperSnapshot): Status {
  if (!fall && isReady) return { text: msg('Ready'), colour: COLOURS.good, icon: 'check' };
  if (!fall) return { text: msg('Aiming'), colour: COLOURS.muted };
  const { puck, isZoneOpen } = fall;
  if (landing && puck.bucket === null) return { text: msg('OUT!'), colour: COLOURS.bad };
  if (puck.bucket !== null)
    return { text: formatGain(fall.points), colour: getBucketColour(getBucketValue(puck.bucket)) };
  const icon = !isZoneOpen ? 'lock' : shovesLeft === 0 ? undefined : 'swing';
  return { text: joined(['×', formatMultiplier(puck.multiplier)], ''), colour: COLOURS.text, icon };
}

/** Shows one player's puck in this round: its readiness, then its multiplier and shoves, then its score. */
class PuckRow extends Container {
  private readonly statusLabel = new Label('', { size: 52, anchorX: 0 });
  private readonly shovesLabel = new Label('', { size: 36, colour: NEON_COLOURS.cyan });
  private readonly icon: Sprite;
  private readonly scene: Scene;
  private readonly player: Player;

  constructor(scene: Scene, player: Player) {
    super();
    this.scene = scene;
    this.player = player;
    const { paint } = scene;
    const centreY = ROW_LAYOUT.height / 2;
    this.addChild(new Sprite(panelTexture(paint, SIDE_WIDTH, ROW_LAYOUT.height, seatLook(player.seat).shade)));
    this.addChild(centred(avatarTexture(paint, player.seat, player.avatar, 68), 56, centreY));
    this.icon = this.addChild(centred(iconTexture(paint, 'check', 44), SIDE_WIDTH - 42, centreY));
    this.addChild(this.statusLabel.at(106, centreY), this.shovesLabel.at(SIDE_WIDTH - 84, centreY));
  }

  draw({ droppers }: Snapshot, deltaMs: number): void {
    const dropper = droppers.find(({ seat }) => seat === this.player.seat);
    this.visible = dropper !== undefined;
    if (!dropper) return;
    const { text, colour, icon } = getStatus(dropper);
    if (t(text) !== this.statusLabel.text && !this.scene.calm) this.statusLabel.scale.set(1.15);
    this.statusLabel.scale.set(approach(this.statusLabel.scale.x, 1, deltaMs, 60));
    this.statusLabel.show(text, colour);
    this.icon.visible = icon !== undefined;
    const iconColour = icon === 'swing' ? NEON_COLOURS.cyan : icon === 'check' ? COLOURS.good : COLOURS.muted;
    if (icon) this.icon.texture = iconTexture(this.scene.paint, icon, 44, iconColour);
    this.shovesLabel.show(icon === 'swing' ? String(dropper.shovesLeft ?? '') : '');
  }
}

/** Replaces `TurnPanel` in Rush mode. It shows the countdown to the drop, and a row for each player's puck. */
export class RushPanel extends Container {
  private readonly heading = new Label('', { size: 52, maxWidth: SIDE_WIDTH - 40 }).at(SIDE_WIDTH / 2, 92);
  private readonly rows: PuckRow[];

  constructor(scene: Scene, players: Player[]) {
    super({ x: RIGHT_SIDE_X });
    this.addChild(this.heading);
    this.rows = players.map((player, rowIndex) => {
      const row = this.addChild(new PuckRow(scene, player));
      row.y = TOP_Y + rowIndex * (ROW_LAYOUT.height + ROW_LAYOUT.gap);
      return row;
    });
  }

  draw(snapshot: Snapshot, { deltaMs }: Frame): void {
    const { text, colour } = getHeading(snapshot);
    this.heading.show(text, colour);
    for (const row of this.rows) row.draw(snapshot, deltaMs);
  }
}
