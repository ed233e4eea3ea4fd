import { findVoice } from './voices.ts';

/** Chrome may drop an utterance that follows `cancel` at once. The delay also skips screens that only flash by. */
const START_DELAY_MS = 250;
/** Some engines never fire `end`, so an utterance times out after an estimate of its length. */
const BASE_TIMEOUT_MS = 3000;
const TIMEOUT_MS_PER_CHARACTER = 200;

export interface AnnouncerState {
  /** A change of this value, such as a new screen, allows the same lines to be spoken again. */
  scope: unknown;
  /** Translated into `language`. */
  lines: string[];
  language: string;
  /** From 0 to 1. */
  volume: number;
}

/** Lowers the music for at most `maxDurationMs`, and returns a function that restores it. */
type DuckMusic = (maxDurationMs: number) => () => void;

/** Speaks each current line once. It has no queue: a line that is no longer current is cut off or never starts. */
export class Announcer {
  private state: AnnouncerState = { scope: null, lines: [], language: '', volume: 0 };
  private spokenLines: string[] = [];
  private activeSpeech: { line: string; stop(): void } | null = null;
  private readonly duckMusic: DuckMusic;

  constructor(duckMusic: DuckMusic) {
    this.duckMusic = duckMusic;
  }

  update(state: AnnouncerState): void {
    const isCurrent = (line: string): boolean => state.scope === this.state.scope && state.lines.includes(line);
    this.spokenLines = this.spokenLines.filter(isCurrent);
    if (this.activeSpeech && !isCurrent(this.activeSpeech.line)) this.stopSpeech();
    this.state = state;
    this.speakNextLine();
  }

  private stopSpeech(): void {
    const { activeSpeech } = this;
    this.activeSpeech = null;
    activeSpeech?.stop();
  }

  private speakNextLine(): void {
    const { lines, language, volume } = this.state;
    const line = lines.find((candidate) => candidate !== '' && !this.spokenLines.includes(candidate));
    const voice = line !== undefined && !this.activeSpeech && findVoice(language);
    if (!voice) return;
    this.spokenLines.push(line);
    const utterance = Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, volume });
    const timeoutMs = BASE_TIMEOUT_MS + TIMEOUT_MS_PER_CHARACTER * line.length;
    const restoreMusic = this.duckMusic(timeoutMs);
    const handleEnd = (): void => {
      this.stopSpeech();
      this.speakNextLine();
    };
    utterance.onend = utterance.onerror = handleEnd;
    const timers = [
      setTimeout(() => speechSynthesis.speak(utterance), START_DELAY_MS),
      setTimeout(handleEnd, timeoutMs),
    ];
    this.activeSpeech = {
      line,
      stop() {
        utterance.onend = utterance.onerror = null;
        timers.forEach(clearTimeout);
        speechSynthesis.cancel();
        restoreMusic();
      },
    };
  }
}
