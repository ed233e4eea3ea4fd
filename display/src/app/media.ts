// Graphics and audio. This module imports Pixi, so it is fetched only after the QR code is shown.
import type { MenuMusic } from '@swingcast/sdk/menus';
import type { Pose } from '@swingcast/shared/pad';
import type { DisplayListener } from '../external/sandboxed-game.ts';
import type { GameRegistry } from '../registry/game-registry.ts';
import type { Tv } from '../screens/tv.ts';
import { IdleDemo } from './idle-demo.ts';
import { MatchPresenter } from './match-presenter.ts';
import { TvAudio } from './tv-audio.ts';

const DEMO_IDLE_THRESHOLD_MS = 30_000;

const DEFAULT_MENU_MUSIC: MenuMusic = {
  key: 'menu',
  load: async () => (await import('../audio/menu-music.ts')).loadMenuMusic(),
};

export class Media {
  readonly presenter: MatchPresenter;
  readonly demo: IdleDemo;
  private readonly audio: TvAudio;

  constructor(container: Element, gameRegistry: GameRegistry, listener: DisplayListener) {
    this.presenter = new MatchPresenter(container, listener);
    this.demo = new IdleDemo(this.presenter, gameRegistry, () => listener.onChange());
    this.audio = new TvAudio(this.presenter.mixer, () => listener.onChange());
  }

  /** Applies the volume settings and selects the music for the top screen. */
  syncAudio(tv: Tv): void {
    const { session, top } = tv;
    const { musicVolume, effectsVolume } = session.data.settings;
    const isRoomUnavailable = ['replaced', 'room-open', 'outdated'].includes(session.link.state.status);
    this.presenter.mixer.setVolumes(musicVolume, effectsVolume);
    const getMusic = (): MenuMusic | null => (top.getMusic ? top.getMusic() : DEFAULT_MENU_MUSIC);
    this.presenter.playMenuMusic(isRoomUnavailable || session.match || session.matches.replay ? null : getMusic());
    this.audio.sync(tv, !isRoomUnavailable);
  }

  draw(tv: Tv): void {
    if (this.audio.isSyncDue(tv)) tv.runGuarded(() => this.syncAudio(tv));
    const { session, isAtHome, idleMs } = tv;
    const { match, matches, link } = session;
    const isInLobby = link.state.status === 'hosting' && isAtHome && !matches.replay;
    this.demo.update(isInLobby && idleMs > DEMO_IDLE_THRESHOLD_MS, performance.now());
    const getPose = (seat: number): Pose | null => match?.getMemberAtSeat(seat)?.pose ?? null;
    (match ?? matches.replay)?.drawFrame((snapshot, matchMs) => this.presenter.draw(snapshot, matchMs, getPose));
  }
}
