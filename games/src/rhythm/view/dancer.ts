import type { Player } from 'swingcast/sdk';
import { CharacterSprite } from 'swingcast/sdk/view';
import type { RhythmEvent } from '../rules/state.ts';
import type { FrameState, RenderContext } from './render-context.ts';

const HEIGHT = 220;
/** The tempo at which the dance animation has one step per beat. */
const DANCE_BEAT_MS = 350;

/** The player's character in the corner of their pane. It dances at the song's tempo while they have a chain. */
export class Dancer {
  readonly sprite: CharacterSprite;

  constructor({ scene, pane: { safe, size } }: RenderContext, player: Player) {
    const height = Math.round(HEIGHT * size);
    this.sprite = new CharacterSprite(scene, player, { x: safe.left + 0.45 * height, y: safe.bottom, height });
  }

  handleEvent(event: RhythmEvent): void {
    if (event.type === 'chain-broke') this.sprite.play('sulk', 0.4);
    if (event.type === 'tier-reached') this.sprite.play('cheer', 2);
    if (event.type === 'song-cleared') this.sprite.play('cheer', Infinity);
  }

  draw({ rider }: FrameState, beatMs: number): void {
    const { sprite } = this;
    sprite.loop(rider.chain > 0 ? 'dance' : 'idle');
    sprite.speed = sprite.animation === 'dance' ? DANCE_BEAT_MS / beatMs : 1;
    sprite.alpha = rider.presence === 'away' ? 0.4 : 1;
  }
}
