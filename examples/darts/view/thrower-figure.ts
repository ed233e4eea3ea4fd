// The current thrower's character: seen from behind while aiming, it turns round to react.
import { Container } from 'pixi.js';
import type { Player } from 'swingcast/sdk';
import { CharacterSprite, type Scene } from 'swingcast/sdk/view';
import { BULL } from '../rules/board.ts';
import { type DartsEvent, getCurrentThrower, type Snapshot } from '../rules/state.ts';

const PLACEMENT = { x: 1654, y: 1018, height: 156 };

export class ThrowerFigure extends Container {
  private readonly sprites: Map<number, CharacterSprite>;

  constructor(scene: Scene, players: Player[]) {
    super();
    this.sprites = new Map(
      players.map((player) => [player.seat, this.addChild(new CharacterSprite(scene, player, PLACEMENT))]),
    );
    // Mirrored, so that the throwing arm is on the side of the board.
    for (const sprite of this.sprites.values()) sprite.scale.x = -1;
  }

  draw(snapshot: Snapshot): void {
    for (const [seat, sprite] of this.sprites) {
      sprite.visible = seat === getCurrentThrower(snapshot).seat;
      const isThrowing = sprite.animation === 'throw' || (sprite.animation === 'idle' && snapshot.phase === 'aiming');
      sprite.facing = isThrowing ? 'back' : 'front';
    }
  }

  react(event: DartsEvent): void {
    const sprite = this.sprites.get(event.seat);
    if (event.type === 'thrown') sprite?.play('throw', 1, 0.25);
    if (event.type === 'landed' && event.counted && (event.bed.multiplier > 1 || event.bed.number === BULL))
      sprite?.play('cheer', 2);
    if (event.type === 'bust' || event.type === 'timed-out') sprite?.play('sulk');
    if (event.type === 'finished' || event.type === 'won') sprite?.loop('dance');
  }
}
