import type { Vec2 } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { Container, type Sprite, type Texture } from 'pixi.js';
import { easeInOut, easeOut, lerp, spring } from '../engine/easing.ts';
import type { Effects, Paint } from '../engine/view.ts';
import { centred } from './art.ts';
import { Label } from './label.ts';
import { COLOURS, STAGE_WIDTH } from './theme.ts';

const MAX_ACTIVE_EFFECTS = 400;
const CONFETTI_COLOURS = [COLOURS.gold, COLOURS.good, COLOURS.bad, COLOURS.violet, '#45c4ff'];

interface ActiveEffect {
  ageMs: number;
  durationMs: number;
  onUpdate(progress: number): void;
  onFinish?(): void;
}

interface RenderSettings {
  readonly calm: boolean;
  readonly detail: number;
}

export class StageEffects implements Effects {
  readonly layer = new Container();
  private activeEffects: ActiveEffect[] = [];
  private readonly frameListeners = new Set<(deltaMs: number) => void>();
  private readonly spritePool: Sprite[] = [];
  private readonly paint: Paint;
  private readonly shakeTarget: Container;
  private readonly settings: RenderSettings;

  constructor(paint: Paint, shakeTarget: Container, settings: RenderSettings) {
    this.paint = paint;
    this.shakeTarget = shakeTarget;
    this.settings = settings;
  }

  animate(durationMs: number, onUpdate: (progress: number) => void, onFinish?: () => void): void {
    onUpdate(0);
    this.activeEffects.push({ ageMs: 0, durationMs, onUpdate, onFinish });
  }

  addFrameListener(listener: (deltaMs: number) => void): () => void {
    this.frameListeners.add(listener);
    return () => void this.frameListeners.delete(listener);
  }

  burst({ x, y }: Vec2, colour: string, count = 14, radius = 140): void {
    const texture = this.paint(`spark ${colour}`, 20, 20, (context) => {
      context.fillStyle = colour;
      context.fill(new Path2D('M10 0Q12 8 20 10Q12 12 10 20Q8 12 0 10Q8 8 10 0z'));
    });
    for (let remainingCount = this.limitParticleCount(count); remainingCount > 0; remainingCount -= 1) {
      const [angle, distance] = [Math.random() * 2 * Math.PI, radius * (0.4 + Math.random() * 0.6)];
      const size = 0.9 + Math.random();
      this.spawnParticle(texture, 420 + Math.random() * 300, (sprite, progress) => {
        const offset = distance * easeOut(progress);
        sprite.position.set(x + Math.cos(angle) * offset, y + Math.sin(angle) * offset + 40 * progress ** 2);
        sprite.scale.set(size * (1 - progress ** 2));
      });
    }
  }

  ring({ x, y }: Vec2, colour: string, radius = 90): void {
    const texture = this.paint(`ring ${colour}`, 200, 200, (context) => {
      context.strokeStyle = colour;
      context.lineWidth = 9;
      context.arc(100, 100, 94, 0, 2 * Math.PI);
      context.stroke();
    });
    this.spawnParticle(texture, 420, (sprite, progress) => {
      sprite.position.set(x, y);
      sprite.scale.set((radius / 100) * (this.settings.calm ? 0.8 : lerp(0.25, 1, easeOut(progress))));
      sprite.alpha = 1 - progress;
    });
  }

  confetti(count = 110): void {
    for (let remainingCount = this.limitParticleCount(count); remainingCount > 0; remainingCount -= 1) {
      const colour = CONFETTI_COLOURS[remainingCount % CONFETTI_COLOURS.length] ?? COLOURS.gold;
      const texture = this.paint(`confetti ${colour}`, 14, 24, (context) => {
        context.fillStyle = colour;
        context.fillRect(1, 1, 12, 22);
      });
      const [x, top, spinRate] = [Math.random() * STAGE_WIDTH, -30 - Math.random() * 500, 6 + Math.random() * 12];
      this.spawnParticle(texture, 2200 + Math.random() * 1200, (sprite, progress) => {
        sprite.position.set(x + Math.sin(progress * spinRate) * 50, top + progress * 1650);
        sprite.rotation = progress * spinRate;
        sprite.scale.set(Math.cos(progress * spinRate * 2), 1);
      });
    }
  }

  say(text: Text, from: Vec2, style: { colour?: string; size?: number; lifeMs?: number; to?: Vec2 } = {}): void {
    const { colour, size = 48, lifeMs = 1000, to } = style;
    const label = this.layer.addChild(new Label(text, { size, colour, outline: true }));
    const target = this.settings.calm ? from : (to ?? { x: from.x, y: from.y - 70 });
    const updateLabel = (progress: number): void => {
      const travelProgress = to ? easeInOut((progress - 0.35) / 0.65) : easeOut(progress);
      label.position.set(lerp(from.x, target.x, travelProgress), lerp(from.y, target.y, travelProgress));
      label.scale.set(this.settings.calm ? 1 : spring((progress * lifeMs) / 450));
      label.alpha = Math.min(1, (1 - progress) * 6);
    };
    this.animate(lifeMs, updateLabel, () => label.destroy({ style: true }));
  }

  shake(amplitude = 12): void {
    if (this.settings.calm) return;
    this.animate(320, (progress) => {
      const offset = amplitude * (1 - progress);
      this.shakeTarget.position.set(Math.sin(progress * 41) * offset, Math.sin(progress * 29) * offset);
    });
  }

  update(deltaMs: number): void {
    for (const listener of this.frameListeners) listener(deltaMs);
    const effects = this.activeEffects;
    this.activeEffects = [];
    for (const effect of effects) {
      effect.ageMs += deltaMs;
      effect.onUpdate(Math.min(1, effect.ageMs / effect.durationMs));
      if (effect.ageMs < effect.durationMs) this.activeEffects.push(effect);
      else effect.onFinish?.();
    }
  }

  private limitParticleCount(count: number): number {
    if (this.settings.calm) return 0;
    return Math.min(Math.ceil(count * this.settings.detail), MAX_ACTIVE_EFFECTS - this.activeEffects.length);
  }

  private spawnParticle(texture: Texture, lifeMs: number, onUpdate: (sprite: Sprite, progress: number) => void): void {
    const sprite = this.spritePool.pop() ?? this.layer.addChild(centred(texture));
    Object.assign(sprite, { texture, visible: true, alpha: 1, rotation: 0 });
    const releaseSprite = (): void => {
      sprite.visible = false;
      this.spritePool.push(sprite);
    };
    this.animate(lifeMs, (progress) => onUpdate(sprite, progress), releaseSprite);
  }
}
