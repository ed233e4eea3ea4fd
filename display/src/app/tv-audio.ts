import type { Mixer } from '@swingcast/sdk/audio/mixer';
import { pageLanguage, t } from '@swingcast/shared/language';
import { Announcer } from '../audio/announcer.ts';
import { BackgroundMusic, type BackgroundState } from '../audio/background-music.ts';
import type { Tv } from '../screens/tv.ts';
import type { MatchView } from '../session/match/match-session.ts';
import type { TvSession } from '../session/tv-session.ts';

/** A match changes its tension and its turn without a render, so they are read at this interval. */
const MATCH_POLL_INTERVAL_MS = 100;

function readBackgroundState({ game, snapshot }: MatchView, isPaused: boolean): BackgroundState | null {
  if (!game.backgroundScore) return null;
  return { score: game.backgroundScore, tension: game.getTension?.(snapshot) ?? 1, isPaused };
}

/** The music stops for the game's own closing sounds. A highlight is too short to start it again. */
function getBackgroundState({ match, matches: { replay } }: TvSession): BackgroundState | null {
  if (match) {
    const isPaused = match.isInterrupted || match.countInSeconds > 0;
    if (match.isOver || match.isDecided) return null;
    return match.runGuarded(() => readBackgroundState(match.match, isPaused)) ?? null;
  }
  return replay?.startMs === 0 && !replay.isFinished ? readBackgroundState(replay.match, replay.isPaused) : null;
}

/** Keeps the background music and the announcer in step with the TV's state. */
export class TvAudio {
  private lastSyncMs = -Infinity;
  private readonly mixer: Mixer;
  private readonly backgroundMusic: BackgroundMusic;
  private readonly announcer: Announcer;

  /** `onChange` is called when the browser's voices have loaded. */
  constructor(mixer: Mixer, onChange: () => void) {
    this.mixer = mixer;
    this.backgroundMusic = new BackgroundMusic(mixer);
    this.announcer = new Announcer((maxDurationMs) => mixer.duckForSpeech(maxDurationMs));
    if (typeof speechSynthesis === 'undefined') return;
    // Safari 15 has no `addEventListener` here. The first `getVoices` call starts loading the list.
    speechSynthesis.onvoiceschanged = onChange;
    speechSynthesis.getVoices();
  }

  sync(tv: Tv, isRoomAvailable: boolean): void {
    const { session, top } = tv;
    const { musicVolume, effectsVolume, announcer } = session.data.settings;
    const isAudible = isRoomAvailable && !this.mixer.isLocked;
    tv.setSoundBlocked(this.mixer.isLocked && musicVolume + effectsVolume > 0);
    this.backgroundMusic.update(isAudible && musicVolume > 0 ? getBackgroundState(session) : null);
    const texts = isAudible && announcer && effectsVolume > 0 ? (top.getAnnouncements?.() ?? []) : [];
    this.announcer.update({
      scope: top,
      lines: texts.map((text) => t(text)),
      language: pageLanguage.activeLanguage,
      volume: effectsVolume,
    });
    this.lastSyncMs = performance.now();
  }

  /** True if a match is running and `sync` has not been called within `MATCH_POLL_INTERVAL_MS`. */
  isSyncDue({ session }: Tv): boolean {
    const isRunning = Boolean(session.match ?? session.matches.replay);
    return isRunning && performance.now() - this.lastSyncMs >= MATCH_POLL_INTERVAL_MS;
  }
}
