import { Container, Sprite, type Texture } from 'pixi.js';
import { approach, type Character, type Player, type Setup } from 'swingcast/sdk';
import {
  type AnimationName,
  type Box,
  type Frame,
  getCharacter,
  listSpectators,
  paintCharacter,
  type Scene,
} from 'swingcast/sdk/view';
import type { Call } from '../rules/progress.ts';
import type { LaneSnapshot, Snapshot } from '../rules/snapshot.ts';

/** The reaction of a lane's crowd and lights to the latest result. */
export interface Reaction {
  /** From -1 (worst result) to 1 (best result). */
  valence: number;
  ageMs: number;
}

const VALENCE_BY_CALL: Record<Call['kind'], number> = {
  strike: 1,
  'split-spare': 1,
  spare: 0.6,
  pins: 0,
  miss: -0.6,
  split: -1,
  gutter: -1,
};

export function getReaction(snapshot: Snapshot, { phase, phaseMs, call, seat }: LaneSnapshot): Reaction {
  if (snapshot.phase !== 'playing') return { valence: snapshot.leaders.includes(seat) ? 1 : 0, ageMs: phaseMs };
  return { valence: phase === 'called' && call ? VALENCE_BY_CALL[call.kind] : 0, ageMs: phaseMs };
}

/** `floorY` is the position of the feet, which are below the texture. */
const SPECTATOR_SIZE = { width: 170, height: 230, pitch: 112, characterHeight: 170, floorY: 236 };
/** The height of the part of the texture that only hats use. */
const HAT_MARGIN = 56;

/** A spectator watches the lane, and turns round to react. */
function getSpectatorTexture(scene: Scene, character: Character, animation: AnimationName): Texture {
  const { width, height, characterHeight, floorY } = SPECTATOR_SIZE;
  return scene.paint(`bowling fan ${JSON.stringify(character)} ${animation}`, width, height, (context) => {
    const facing = animation === 'idle' ? 'back' : 'front';
    paintCharacter(context, character, { x: width / 2, y: floorY, height: characterHeight, animation, facing });
  });
}

/** Front row of spectators. They rise as the ball nears the pins, jump on a strike and sulk on a split. */
export class Crowd extends Container {
  private readonly spectators: { sprite: Sprite; poses: Record<'idle' | 'cheer' | 'sulk', Texture> }[];
  private readonly spriteScale: number;
  private riseHeight = 0;
  private readonly scene: Scene;

  constructor(scene: Scene, pane: Box, player: Player, setup: Setup) {
    super({ x: pane.x + pane.width / 2, y: pane.y + pane.height });
    this.scene = scene;
    this.spriteScale = pane.width > 1000 ? 1.15 : 0.8;
    const spectatorCount = Math.floor(pane.width / (SPECTATOR_SIZE.pitch * this.spriteScale) - 0.3);
    const characters = listSpectators(setup, spectatorCount - 1);
    this.spectators = [getCharacter(player), ...characters].map((character, index) => {
      // The player is in the middle, and the others alternate to the left and right.
      const slot = Math.ceil(index / 2) * (index % 2 === 0 ? 1 : -1) + (spectatorCount % 2 === 0 ? 0.5 : 0);
      const x = slot * SPECTATOR_SIZE.pitch * this.spriteScale;
      const getTexture = (animation: AnimationName): Texture => getSpectatorTexture(scene, character, animation);
      const poses = { idle: getTexture('idle'), cheer: getTexture('cheer'), sulk: getTexture('sulk') };
      return {
        sprite: this.addChildAt(new Sprite({ anchor: { x: 0.5, y: 0 }, x, scale: this.spriteScale }), 0),
        poses,
      };
    });
  }

  draw(isWatching: boolean, { valence }: Reaction, { pageMs, deltaMs }: Frame): void {
    const targetHeight = isWatching ? 80 + 50 * Math.abs(valence) : 0;
    this.riseHeight = this.scene.calm ? targetHeight : approach(this.riseHeight, targetHeight, deltaMs, 70);
    this.visible = this.riseHeight > 1;
    if (!this.visible) return;
    this.spectators.forEach(({ sprite, poses }, index) => {
      const isReacting = Math.abs(valence) === 1 || index % 2 === 0;
      sprite.texture = poses[valence === 0 || !isReacting ? 'idle' : valence > 0 ? 'cheer' : 'sulk'];
      const bounce = this.scene.calm ? 0 : Math.abs(Math.sin(pageMs / (valence > 0 ? 150 : 800) + 2.1 * index));
      sprite.y =
        -this.spriteScale *
        (HAT_MARGIN * Math.min(1, this.riseHeight / 80) +
          this.riseHeight +
          (index === 0 && valence !== 0 ? 14 : 0) +
          bounce * (4 + 24 * Math.max(0, valence)));
    });
  }
}
