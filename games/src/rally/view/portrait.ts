import { Container, type Sprite, type Texture } from 'pixi.js';
import { approach, lerp, type Player } from 'swingcast/sdk';
import { avatarTexture, centred, type Frame, type Paint, type Scene } from 'swingcast/sdk/view';
import type { Board, Snapshot } from '../rules/snapshot.ts';
import { SPIN } from '../tuning.ts';
import { getPulseValue } from './textures.ts';

const SHIELD_PULSE_PERIOD_MS = 1500;

function getShieldTexture(paint: Paint, colour: string, size: number): Texture {
  return paint(`rally field ${colour} ${size}`, size, size, (context) => {
    context.scale(size / 100, size / 100);
    context.arc(50, 50, 48, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: colour, fillStyle: `${colour}30`, lineWidth: 3.5 });
    context.fill();
    context.stroke();
    context.clip();
    context.lineWidth = 1.2;
    for (let offset = -100; offset <= 100; offset += 25) {
      context.stroke(new Path2D(`M${offset} 0v100M0 ${offset}h100M${offset} 0l100 100M${offset} 100l100-100`));
    }
  });
}

export function findBoard({ team }: Snapshot, seat: number): Board | undefined {
  return team?.boards.find((board) => board.seat === seat);
}

/** An avatar that rotates while the Spin bonus is active, with an overlay while the player has a shield. */
export class Portrait extends Container {
  /** In radians. */
  spinRotation = 0;
  private readonly avatarSprite: Sprite | null;
  private readonly shieldOverlay = new Container({ alpha: 0 });
  private readonly shieldHighlight: Sprite;
  private readonly seat: number;
  private readonly scene: Scene;
  private readonly tableEnd: number;

  /** `tableEnd` sets the rotation direction, which is towards the centre. Without `hasAvatar` only the overlay is drawn. */
  constructor(scene: Scene, { seat, avatar }: Player, size: number, tableEnd: number, hasAvatar = true) {
    super();
    this.scene = scene;
    this.tableEnd = tableEnd;
    const shieldSize = Math.round(size * 1.28);
    this.seat = seat;
    this.avatarSprite = hasAvatar ? this.addChild(centred(avatarTexture(scene.paint, seat, avatar, size))) : null;
    this.shieldHighlight = centred(getShieldTexture(scene.paint, '#ffffff', shieldSize));
    this.shieldOverlay.addChild(centred(getShieldTexture(scene.paint, '#3fa9ff', shieldSize)), this.shieldHighlight);
    this.addChild(this.shieldOverlay);
  }

  draw(snapshot: Snapshot, { matchMs, pageMs, deltaMs }: Frame): void {
    const { avatarSprite, shieldOverlay, scene } = this;
    const board = findBoard(snapshot, this.seat);
    const spin = board?.spin;
    const flightElapsedMs = snapshot.phase === 'rally' ? matchMs - (snapshot.ball?.launchedAtMs ?? matchMs) : 0;
    if (spin && (spin.leftMs ?? Infinity) > flightElapsedMs && !scene.calm) {
      const speedFraction = (spin.types - 1) / (SPIN.endlessTypes - 1);
      const rotationPeriodMs = lerp(SPIN.maxRotationPeriodMs, SPIN.minRotationPeriodMs, speedFraction);
      this.spinRotation -= (this.tableEnd * 2 * Math.PI * deltaMs) / rotationPeriodMs;
    } else {
      const uprightRotation = 2 * Math.PI * Math.round(this.spinRotation / (2 * Math.PI));
      this.spinRotation = approach(this.spinRotation, uprightRotation, deltaMs, 70);
    }
    if (avatarSprite) avatarSprite.rotation = this.spinRotation;
    const pulseValue = getPulseValue(pageMs, SHIELD_PULSE_PERIOD_MS / 2, scene.calm);
    const targetAlpha = board?.shield ? lerp(0.5, 0.8, pulseValue) : 0;
    shieldOverlay.alpha = approach(shieldOverlay.alpha, targetAlpha, deltaMs, board?.shield ? 40 : 160);
    shieldOverlay.visible = shieldOverlay.alpha > 0.02;
    this.shieldHighlight.alpha = getPulseValue(pageMs, SHIELD_PULSE_PERIOD_MS, scene.calm);
  }
}
