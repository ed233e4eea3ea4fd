import { Container, Sprite, type Texture } from 'pixi.js';
import { approach, COLOURS, type Player, seatLook } from 'swingcast/sdk';
import { avatarTexture, centred, glowTexture, type Paint } from 'swingcast/sdk/view';
import type { TimedNote } from '../course.ts';
import { DIRECTIONS } from '../music/chart/index.ts';
import { NOTE_COLOURS, TIER_COLOURS } from './palette.ts';
import type { FrameState, RenderContext } from './render-context.ts';

const HANDS = ['left', 'right'] as const;

/** One of the two brackets around the rider, lit while its hand is active. It opens to the left. */
function getBoosterTexture(paint: Paint, colour: string, width: number): Texture {
  return paint(`rhythm booster ${colour} ${width}`, 150, 150, (context) => {
    context.lineCap = 'round';
    context.arc(75, 75, 61, -0.85, 0.85);
    context.strokeStyle = COLOURS.night;
    context.lineWidth = width + 7;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  });
}

/** The ring that a note aligns with at its hit time. */
function getHitRingTexture(paint: Paint): Texture {
  return paint('rhythm hit ring', 104, 104, (context) => {
    context.arc(52, 52, 45, 0, 2 * Math.PI);
    context.fillStyle = COLOURS.night;
    context.fill();
    context.strokeStyle = COLOURS.text;
    context.lineWidth = 5;
    context.stroke();
  });
}

function getPointerTexture(paint: Paint): Texture {
  return paint('rhythm pointer', 216, 48, (context) => {
    const tipPath = new Path2D('M210 24l-24-17v34z');
    context.lineJoin = 'round';
    context.lineWidth = 7;
    context.strokeStyle = COLOURS.night;
    context.stroke(tipPath);
    context.fillStyle = COLOURS.text;
    context.fill(tipPath);
  });
}

/** The player's avatar on the rail, with the input state of each hand. */
export class RiderFigure {
  readonly layer = new Container();
  private readonly glow: Sprite;
  private readonly avatarSprite: Sprite;
  private readonly boosters: { bracket: Sprite; pointer: Sprite }[];
  private bounce = 0;
  private readonly context: RenderContext;
  private readonly player: Player;

  constructor(context: RenderContext, player: Player) {
    this.context = context;
    this.player = player;
    const { paint } = context.scene;
    this.glow = this.layer.addChild(centred(glowTexture(paint, COLOURS.text)));
    this.layer.addChild(centred(getHitRingTexture(paint)));
    this.avatarSprite = this.layer.addChild(centred(avatarTexture(paint, player.seat, player.avatar, 68)));
    this.boosters = HANDS.map((hand) => {
      const bracket = this.layer.addChild(new Sprite({ anchor: 0.5 }));
      bracket.rotation = hand === 'left' ? Math.PI : 0;
      return { bracket, pointer: this.layer.addChild(centred(getPointerTexture(paint))) };
    });
    this.layer.scale.set(context.pane.size);
  }

  startBounce(): void {
    this.bounce = 1;
  }

  draw(frameState: FrameState, heldNote: TimedNote | null): void {
    const { scene, camera } = this.context;
    const { riderPosition, rider, pulse, fever, trance, deltaMs } = frameState;
    const seatColour = seatLook(this.player.seat).colour;
    this.bounce = scene.calm ? 0 : approach(this.bounce, 0, deltaMs, 55);
    this.layer.position.copyFrom(riderPosition);
    this.layer.alpha = rider.presence === 'away' ? 0.4 : 1;
    this.avatarSprite.scale.set(1 + 0.3 * this.bounce + 0.05 * pulse, 1 + 0.12 * this.bounce - 0.05 * pulse);
    this.avatarSprite.rotation = 0.3 * Math.sin(camera.getHeading(frameState.beat));
    const tierColour = rider.tier === 'normal' ? seatColour : TIER_COLOURS[rider.tier];
    this.glow.texture = glowTexture(scene.paint, heldNote ? NOTE_COLOURS[heldNote.type] : tierColour);
    this.glow.scale.set(1.9 + 0.5 * fever + 0.6 * trance + 0.3 * pulse + (heldNote ? 0.6 : 0));

    this.boosters.forEach(({ bracket, pointer }, handIndex) => {
      const { isDown, direction } = rider.boosters[HANDS[handIndex] ?? 'left'];
      const isLit = isDown || direction !== null;
      bracket.texture = getBoosterTexture(scene.paint, isLit ? COLOURS.text : seatColour, isLit ? 14 : 8);
      pointer.visible = direction !== null;
      if (direction) pointer.rotation = (-DIRECTIONS.indexOf(direction) * Math.PI) / 4;
    });
  }
}
