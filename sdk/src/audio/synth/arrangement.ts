import type { Channel } from '../../engine/instrument.ts';
import type { Voice } from './voice.ts';

export interface PlayedNote extends Voice {
  atMs: number;
  velocity: number;
}

/** The synthesiser's complete input, as plain data that can be posted to a worker. */
export interface Arrangement {
  durationMs: number;
  /** If true, audio that extends past `durationMs` wraps around to the start. */
  loops: boolean;
  lufs: number;
  reverbMs: number;
  echoMs: number;
  /** The side-chain trigger times, in ascending order. */
  kicksMs: number[];
  /** Each channel's notes are sorted by `atMs`. */
  channels: (Channel & { notes: PlayedNote[] })[];
}
