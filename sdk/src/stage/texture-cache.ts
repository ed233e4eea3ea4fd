import { TextError } from '@swingcast/shared/text';
import { CanvasSource, Texture } from 'pixi.js';
import type { Setup } from '../engine/player.ts';
import type { Paint } from '../engine/view.ts';
import { msg } from '../messages.ts';
import { getScreenScale } from './renderer.ts';

/** Caches painted textures. A rematch reuses them, and other games' textures are evicted to save the TV's memory. */
export class TextureCache {
  private readonly textures = new Map<string, Texture>();
  private readonly usedKeys = new Set<string>();
  private charactersKey = '';

  readonly paint: Paint = (key, width, height, draw) => {
    this.usedKeys.add(key);
    const cachedTexture = this.textures.get(key);
    if (cachedTexture) return cachedTexture;
    const resolution = getScreenScale() > 1.25 ? 2 : 1;
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width) * resolution;
    canvas.height = Math.ceil(height) * resolution;
    const context = canvas.getContext('2d');
    if (!context) throw new TextError(msg('this browser has run out of room for pictures'));
    context.scale(resolution, resolution);
    draw(context);
    const texture = new Texture({ source: new CanvasSource({ resource: canvas, resolution }) });
    this.textures.set(key, texture);
    return texture;
  };

  /** A key may name a seat, so no texture is reused for other characters. Call it between scenes. */
  evictIfCharactersChanged({ players, crowd }: Setup): void {
    const charactersKey = JSON.stringify([players.map(({ seat, character }) => [seat, character]), crowd]);
    if (charactersKey === this.charactersKey) return;
    this.charactersKey = charactersKey;
    this.usedKeys.clear();
    this.evictUnused();
  }

  /** Destroys every texture not requested since the last call. No sprite may still use them. */
  evictUnused(): void {
    for (const [key, texture] of this.textures) {
      if (this.usedKeys.has(key)) continue;
      texture.destroy(true);
      this.textures.delete(key);
    }
    this.usedKeys.clear();
  }
}
