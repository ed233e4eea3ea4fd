import { bindSeats } from '@swingcast/shared/character';
import { Container, type Renderer } from 'pixi.js';
import type { Setup } from '../engine/index.ts';
import type { Frame, Scene, View, ViewFactory } from '../engine/view.ts';
import { AdaptiveQuality } from './adaptive-quality.ts';
import { StageEffects } from './effects.ts';
import { installFontMetricsFallback, installJapaneseLineBreakRules, pruneTextCache } from './pixi-workarounds.ts';
import { createRenderer, getScreenScale } from './renderer.ts';
import { TextureCache } from './texture-cache.ts';
import { FONT, STAGE_HEIGHT, STAGE_WIDTH } from './theme.ts';

/** How long to wait for the browser to restore a lost WebGL context. Some browsers never do. */
const CONTEXT_RESTORE_TIMEOUT_MS = 2000;

/** The single Pixi canvas, which shows one view at a time. It renders only on `draw`, and has no match clock. */
export class Stage {
  private readonly textures = new TextureCache();
  private readonly quality = new AdaptiveQuality();
  private activeScene: { world: Container; effects: StageEffects; view: View; setup: Setup; rebuild(): void } | null =
    null;
  private isContextLost = false;
  private renderer: Renderer;
  private readonly onContextLost: () => void;

  private constructor(renderer: Renderer, onContextLost: () => void) {
    this.renderer = renderer;
    this.onContextLost = onContextLost;
    this.watchContextLoss();
  }

  static async create(onContextLost = (): void => {}): Promise<Stage> {
    installFontMetricsFallback();
    installJapaneseLineBreakRules();
    const [renderer] = await Promise.all([
      createRenderer(),
      // Canvas text does not wait for fonts, so the Latin and Latin Extended subsets are loaded first.
      document.fonts.load(`600 24px ${FONT}`, 'Ał').catch(() => []),
    ]);
    return new Stage(renderer, onContextLost);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  show(createView: ViewFactory, setup: Setup): View {
    this.clear();
    this.textures.evictIfCharactersChanged(setup);
    const { quality } = this;
    const { paint } = this.textures;
    const renderSettings = {
      calm: matchMedia('(prefers-reduced-motion: reduce)').matches,
      get detail(): number {
        return quality.level.detail;
      },
    };
    const world = new Container();
    const root = world.addChild(new Container());
    const effects = new StageEffects(paint, root, renderSettings);
    world.addChild(effects.layer);
    const scene: Scene = Object.assign(renderSettings, { root, paint, effects });
    bindSeats(setup.players);
    const view = createView(scene, setup);
    this.activeScene = { world, effects, view, setup, rebuild: () => this.show(createView, setup) };
    return view;
  }

  handleEvent(event: unknown): void {
    this.bindScene()?.view.react?.(event);
  }

  draw(snapshot: unknown, frame: Frame): void {
    if (!this.activeScene || this.isContextLost) return;
    this.quality.recordFrame(frame.deltaMs);
    const resolution = getScreenScale() * this.quality.level.sharpness;
    if (resolution !== this.renderer.resolution) this.renderer.resize(STAGE_WIDTH, STAGE_HEIGHT, resolution);
    this.update(snapshot, frame);
    this.renderer.render(this.activeScene.world);
  }

  /** Updates the view and the effects without rendering. */
  update(snapshot: unknown, frame: Frame): void {
    this.bindScene()?.view.draw(snapshot, frame);
    this.activeScene?.effects.update(frame.deltaMs);
  }

  clear(): void {
    if (!this.activeScene) return;
    this.activeScene.world.destroy({ children: true, context: true, style: true });
    this.textures.evictUnused();
    pruneTextCache(this.renderer);
    this.activeScene = null;
  }

  /** Another match may have been created since the scene was, which would rebind `seatLook`. */
  private bindScene(): Stage['activeScene'] {
    if (this.activeScene) bindSeats(this.activeScene.setup.players);
    return this.activeScene;
  }

  private watchContextLoss(): void {
    const { canvas } = this;
    const recoverContext = async (): Promise<void> => {
      this.isContextLost = true;
      this.onContextLost();
      await new Promise((resolve) => {
        canvas.addEventListener('webglcontextrestored', resolve);
        setTimeout(resolve, CONTEXT_RESTORE_TIMEOUT_MS);
      });
      await this.replaceRenderer();
      this.isContextLost = false;
    };
    canvas.addEventListener('webglcontextlost', () => void recoverContext(), { once: true });
  }

  /** Even a restored context is empty, so the scene is always rebuilt. A view can draw from a snapshot alone. */
  private async replaceRenderer(): Promise<void> {
    const previousRenderer = this.renderer;
    this.renderer = await createRenderer();
    previousRenderer.canvas.replaceWith(this.canvas);
    this.watchContextLoss();
    this.activeScene?.rebuild();
    previousRenderer.destroy();
  }
}
