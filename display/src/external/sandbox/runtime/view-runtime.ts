// Entry point of the sandbox's document, which runs an external game's view and loads its music.
import * as sdk from '@swingcast/sdk';
import type { Options, Setup } from '@swingcast/sdk/engine';
import type { Scene, View, ViewFactory } from '@swingcast/sdk/engine/view';
import * as pixi from '@swingcast/sdk/pixi';
import { type AccessibilitySettings, applyAccessibilitySettings } from '@swingcast/sdk/stage/accessibility';
import { loadGlyphs, setFontFaceLoader } from '@swingcast/sdk/stage/japanese-font';
import { Stage } from '@swingcast/sdk/stage/stage';
import * as viewSdk from '@swingcast/sdk/view';
import { type Language, pageLanguage } from '@swingcast/shared/language';
import type { Pose } from '@swingcast/shared/pad';
import type { FontFile } from '../font-files.ts';
import { watchForLeaks } from './leak-detector.ts';
import { addLocalFiles, type LocalFile, redirectToLocalFiles } from './local-files.ts';
import { createGameLoader, type GameReference, startRuntime } from './start-runtime.ts';

/** A longer frame gap is a stall; `deltaMs` is clamped so that effects do not jump. */
const MAX_FRAME_DELTA_MS = 100;

export interface DrawRequest {
  snapshot: unknown;
  matchMs: number;
  posesBySeat: Record<number, Pose | null>;
  accessibility: AccessibilitySettings;
}

const loadGame = createGameLoader({ 'swingcast/sdk': sdk, 'swingcast/sdk/view': viewSdk, 'pixi.js': pixi });
const viewFactories = new Map<string | undefined, ViewFactory>();
let fontPort: MessagePort | undefined;
let stagePromise: Promise<Stage> | undefined;
let stage: Stage | undefined;
let activeScene: Scene | undefined;
let activeView: { view: View; setup: Setup } | undefined;
let wasContextLost = false;
let lastDrawMs = 0;
let latestDrawRequest: DrawRequest | undefined;

const { port1: yieldSender, port2: yieldReceiver } = new MessageChannel();
const yieldCallbacks: (() => void)[] = [];
yieldReceiver.onmessage = () => yieldCallbacks.shift()?.();

/** Uses a message, because browsers throttle the timers of a cross-origin frame. */
function waitForQueuedMessages(): Promise<void> {
  yieldSender.postMessage(null);
  return new Promise((resolve) => yieldCallbacks.push(resolve));
}

/** Adds the page's font faces that have a glyph for any of `characters`. */
async function loadFontFaces(characters: string): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  fontPort?.postMessage(characters, [port2]);
  const { data } = await new Promise<MessageEvent<FontFile[]>>((resolve) => (port1.onmessage = resolve));
  port1.close();
  for (const { family, bytes, descriptors } of data) document.fonts.add(new FontFace(family, bytes, descriptors));
}

async function createStage(): Promise<Stage> {
  await loadFontFaces('Ał');
  stage = await Stage.create(() => (wasContextLost = true));
  document.body.append(stage.canvas);
  return stage;
}

const handlers = {
  async addFiles({ files, language, gameId }: { files: LocalFile[]; language: Language; gameId: string }) {
    await addLocalFiles(files);
    await pageLanguage.selectLanguage(language);
    await pageLanguage.loadGameTranslations(gameId);
  },

  /** `text` is what the view may rasterise only once, so its glyphs are loaded first. */
  async loadView(request: GameReference & { text: string }): Promise<void> {
    const game = await loadGame(request);
    const glyphsPromise = loadGlyphs(pageLanguage.allTranslatedText + request.text);
    await Promise.all([(stagePromise ??= createStage()), glyphsPromise]);
    viewFactories.set(request.lessonId, await game.loadView());
  },

  /** Returns the view's `logBox`. */
  showView(request: GameReference & { setup: Setup; accessibility: AccessibilitySettings }): unknown {
    const { lessonId, setup, accessibility } = request;
    const createView = viewFactories.get(lessonId);
    if (!createView || !stage) throw new Error('showView was requested before loadView');
    applyAccessibilitySettings(accessibility);
    activeView = { view: stage.show((scene) => createView((activeScene = scene), setup), setup), setup };
    return activeView.view.logBox;
  },

  clearView(): void {
    activeView = activeScene = latestDrawRequest = undefined;
    stage?.clear();
  },

  handleEvent({ event }: { event: unknown }): void {
    stage?.handleEvent(event);
  },

  /** Of the requests that arrive while this thread is busy, only the last is drawn. The others return null. */
  async draw(request: DrawRequest): Promise<object | null> {
    latestDrawRequest = request;
    await waitForQueuedMessages();
    if (request !== latestDrawRequest) return null;
    const { snapshot, matchMs, posesBySeat, accessibility } = request;
    const pageMs = performance.now();
    const deltaMs = Math.min(MAX_FRAME_DELTA_MS, pageMs - lastDrawMs);
    lastDrawMs = pageMs;
    applyAccessibilitySettings(accessibility);
    stage?.draw(snapshot, { matchMs, pageMs, deltaMs, pose: (seat) => posesBySeat[seat] ?? null });
    const prompts = (activeView?.setup.players ?? []).flatMap(({ seat, control }) => {
      const prompt = control !== 'bot' && activeView?.view.prompt?.(snapshot, seat);
      return prompt ? { seat, prompt } : [];
    });
    const result = { prompts, wasContextLost };
    wasContextLost = false;
    return result;
  },

  async loadMusic(request: GameReference & { setup: Setup }): Promise<unknown> {
    return (await loadGame(request)).loadMusic?.(request.setup);
  },

  async loadPreview(request: GameReference & { options: Options }): Promise<unknown> {
    return (await loadGame(request)).loadPreview?.(request.options);
  },
};

export type ViewHandlers = typeof handlers;

redirectToLocalFiles();
setFontFaceLoader(loadFontFaces);
watchForLeaks(() => activeScene?.root);
startRuntime(handlers, ([port]) => (fontPort = port));
