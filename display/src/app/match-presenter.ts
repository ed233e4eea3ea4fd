import { loadAudio } from '@swingcast/sdk/audio/load-audio';
import { Mixer } from '@swingcast/sdk/audio/mixer';
import type { Soundtrack } from '@swingcast/sdk/audio/soundtrack';
import type { Game, Setup, Sound, Track } from '@swingcast/sdk/engine';
import type { Box } from '@swingcast/sdk/engine/view';
import type { MenuMusic } from '@swingcast/sdk/menus';
import { loadGlyphs } from '@swingcast/sdk/stage/japanese-font';
import { Stage } from '@swingcast/sdk/stage/stage';
import { pageLanguage } from '@swingcast/shared/language';
import type { Pose } from '@swingcast/shared/pad';
import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { type DisplayListener, isSandboxed, type MatchDisplay } from '../external/sandboxed-game.ts';
import type { Chime, Presentation } from '../session/outputs.ts';

/** A longer frame gap is a stall; `deltaMs` is clamped so that effects do not jump. */
const MAX_FRAME_DELTA_MS = 100;
/** Debounce delay, so that stepping through a list does not load every song. */
const MUSIC_DEBOUNCE_MS = 350;

type Sounds = Record<string, Sound | Track>;

async function loadRecordings(files: Game['soundFiles'] = {}): Promise<Sounds> {
  const pendingEntries = Object.entries(files).map(async ([name, url]) => [name, await loadAudio(url)] as const);
  return Object.fromEntries(await Promise.all(pendingEntries));
}

/** Owns the stage and the mixer, which one match uses at a time. */
export class MatchPresenter {
  readonly mixer: Mixer;
  /** The built-in games' stage, once one of them has loaded. */
  stage: Stage | null = null;
  private stagePromise: Promise<Stage> | null = null;
  /** The display that owns the stage. Creating another replaces it. */
  private activeDisplay: MatchDisplay | null = null;
  private musicKey: string | null = null;
  private lastDrawMs = 0;
  private readonly container: Element;
  private readonly listener: DisplayListener;

  constructor(container: Element, listener: DisplayListener) {
    this.container = container;
    this.listener = listener;
    this.mixer = new Mixer(() => listener.onChange());
  }

  get logBox(): Box | undefined {
    return this.activeDisplay?.logBox;
  }

  playChime(name: Chime): void {
    this.mixer.play(MENU_SOUNDS[name]);
  }

  playMenuMusic(music: MenuMusic | null): void {
    const key = this.mixer.isLocked ? null : (music?.key ?? null);
    if (key === this.musicKey) return;
    this.musicKey = key;
    this.mixer.playLoop(null);
    const startMusic = async (): Promise<void> => {
      const track = this.musicKey === key ? await music?.load() : null;
      if (track && this.musicKey === key) this.mixer.playLoop(track);
    };
    // Ignore load errors: the preview stays silent, and the error is shown when the song is started.
    if (key !== null) setTimeout(() => void startMusic().catch(() => {}), MUSIC_DEBOUNCE_MS);
  }

  /** Loads a match's assets and returns a function that shows the match on the stage. */
  async load(game: Game, setup: Setup, isSilent = false): Promise<() => Presentation> {
    const [createDisplay, music, recordings] = await Promise.all([
      isSandboxed(game) ? game.sandbox.loadDisplay(setup, this.listener) : this.loadDisplay(game, setup),
      isSilent ? null : game.loadMusic?.(setup),
      loadRecordings(isSilent ? undefined : game.soundFiles),
    ]);
    const sounds: Sounds = isSilent ? {} : { ...game.sounds, ...recordings };
    for (const sound of Object.values(sounds)) this.mixer.prepareSample(sound);
    const createSoundtrack = (): Soundtrack | null => (music ? this.mixer.createSoundtrack(music) : null);
    return () => this.createPresentation(createDisplay, sounds, createSoundtrack());
  }

  private createPresentation(
    createDisplay: () => MatchDisplay,
    sounds: Sounds,
    soundtrack: Soundtrack | null,
  ): Presentation {
    this.activeDisplay?.close();
    const display = createDisplay();
    this.activeDisplay = display;
    return {
      handleEvent: (event, cues) => {
        if (this.activeDisplay !== display) return;
        for (const cue of cues) {
          const sound = cue.type === 'sound' && sounds[cue.name];
          if (sound) this.mixer.play(sound, cue);
        }
        display.handleEvent(event);
      },
      getPrompt: (snapshot, seat) => display.getPrompt(snapshot, seat),
      syncToMusic: (pageMs, matchMs) => soundtrack?.syncMatchTime(pageMs, matchMs) ?? matchMs,
      stopMusic: () => soundtrack?.stop(),
      close: () => {
        soundtrack?.stop();
        if (this.activeDisplay !== display) return;
        this.activeDisplay = null;
        display.close();
      },
    };
  }

  draw(snapshot: unknown, matchMs: number, getPose: (seat: number) => Pose | null): void {
    const pageMs = performance.now();
    const deltaMs = Math.min(MAX_FRAME_DELTA_MS, pageMs - this.lastDrawMs);
    this.lastDrawMs = pageMs;
    this.activeDisplay?.draw(snapshot, { matchMs, pageMs, deltaMs, pose: getPose });
  }

  private async loadDisplay(game: Game, setup: Setup): Promise<() => MatchDisplay> {
    const [stage, createView] = await Promise.all([
      this.ensureStage(),
      game.loadView(),
      // A view rasterises some text only once, so load glyphs first. `setup` contains the player names and song title.
      loadGlyphs(pageLanguage.allTranslatedText + JSON.stringify(setup)),
    ]);
    return () => {
      const view = stage.show(createView, setup);
      return {
        logBox: view.logBox,
        handleEvent: (event) => stage.handleEvent(event),
        getPrompt: (snapshot, seat) => view.prompt?.(snapshot, seat) ?? null,
        draw: (snapshot, frame) => stage.draw(snapshot, frame),
        close: () => stage.clear(),
      };
    };
  }

  private ensureStage(): Promise<Stage> {
    return (this.stagePromise ??= Stage.create(() => this.listener.onContextLost()).then((stage) => {
      this.container.append(stage.canvas);
      return (this.stage = stage);
    }));
  }
}
