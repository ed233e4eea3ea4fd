import { Container, Sprite } from 'pixi.js';
import { COLOURS, type IconName, seatLook, type Text } from 'swingcast/sdk';
import { centred, type Frame, iconTexture, Label, panelTexture, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { DropperSnapshot, Snapshot } from '../rules/snapshot.ts';
import { describeShoves, describeTurn } from '../text-format.ts';
import { NEON_COLOURS, RIGHT_SIDE_X, SIDE_WIDTH } from './layout.ts';
import { MultiplierGauge } from './multiplier-gauge.ts';

const PANEL_CENTRE_X = SIDE_WIDTH / 2;
const WARNING_SECONDS = 5;

interface Status {
  icon: IconName;
  text: Text;
  colour: string;
}

function getStatus({ phase, secondsLeft, pace }: Snapshot, { fall, shovesLeft, landing }: DropperSnapshot): Status {
  if (phase === 'aiming') {
    const colour = secondsLeft <= WARNING_SECONDS ? COLOURS.accent : COLOURS.text;
    return { icon: 'clock', text: msg('Aim and drop: {seconds}', { seconds: secondsLeft }), colour };
  }
  if (phase === 'tie-break') return { icon: 'again', text: msg('One puck each'), colour: NEON_COLOURS.cyan };
  if (phase === 'finale' || phase === 'over') return { icon: 'trophy', text: msg('Well played'), colour: COLOURS.gold };
  if (pace > 1) return { icon: 'next', text: msg('Fast-forward'), colour: COLOURS.muted };
  if (landing) return { icon: 'check', text: msg('Landed'), colour: COLOURS.good };
  if (pace < 1) return { icon: 'clock', text: msg('Slow motion'), colour: NEON_COLOURS.pink };
  if (!fall?.isZoneOpen) return { icon: 'lock', text: msg('Zone shut'), colour: COLOURS.muted };
  const colour = shovesLeft === 0 ? COLOURS.muted : NEON_COLOURS.cyan;
  return { icon: 'swing', text: describeShoves(shovesLeft), colour };
}

/** Shows the active player, their multiplier and their available action. */
export class TurnPanel extends Container {
  private readonly heading = new Label('', { size: 52, maxWidth: SIDE_WIDTH - 40 }).at(PANEL_CENTRE_X, 92);
  private readonly gauge: MultiplierGauge;
  private readonly icon: Sprite;
  private readonly status = new Label('', { size: 36, anchorX: 0, maxWidth: SIDE_WIDTH - 116 }).at(92, 565);
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super({ x: RIGHT_SIDE_X });
    this.scene = scene;
    this.addChild(new Sprite({ texture: panelTexture(scene.paint, SIDE_WIDTH, 340), y: 148 }));
    this.addChild(new Sprite({ texture: panelTexture(scene.paint, SIDE_WIDTH, 110), y: 510 }));
    this.gauge = this.addChild(new MultiplierGauge(scene));
    this.gauge.position.set(PANEL_CENTRE_X, 340);
    this.icon = this.addChild(centred(iconTexture(scene.paint, 'clock', 48), 52, 565));
    this.addChild(this.heading, this.status);
  }

  draw(snapshot: Snapshot, { deltaMs }: Frame): void {
    const [dropper] = snapshot.droppers;
    if (!dropper) return;
    if (snapshot.phase === 'tie-break') this.heading.show(msg('All square!'), COLOURS.text);
    else if (snapshot.phase === 'finale' || snapshot.phase === 'over')
      this.heading.show(msg('Game over'), COLOURS.text);
    else this.heading.show(describeTurn(snapshot), seatLook(dropper.seat).colour);
    this.gauge.draw(dropper.fall?.puck.multiplier ?? 1, dropper.fall?.scoredObstacles.length ?? 0, deltaMs);
    const { icon, text, colour } = getStatus(snapshot, dropper);
    this.icon.texture = iconTexture(this.scene.paint, icon, 48, colour);
    this.status.show(text, colour);
  }
}
