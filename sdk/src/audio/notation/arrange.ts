import type { Arrangement } from '../synth/arrangement.ts';
import { durationMsOf, perform } from './perform.ts';
import type { Part, Score } from './score.ts';

const DEFAULT_GATE = 0.92;
const ECHO_BEATS = 0.75;
/** Used for drums, whose layers have fixed pitches. */
const PLACEHOLDER_PITCHES = [60];

/** Mastering options for `arrange`: no looping, at -14 LUFS. */
export const AS_SONG = { loops: false, lufs: -14 };
export const AS_MENU_LOOP = { loops: true, lufs: -20 };
const AS_BACKGROUND = { loops: true, lufs: -19 };
/** The rendered layers of a loop this long take 45 MB. */
const MAX_BACKGROUND_MS = 64_000;

/** Converts `score` to the arrangement that `loadTrack` synthesises. */
export function arrange(score: Score, mastering: Pick<Arrangement, 'loops' | 'lufs'>): Arrangement {
  const performance = perform(score);
  const { sounds, msPerBeat } = performance;
  const channels = Object.entries(score.parts).map(([name, part]) => ({
    ...part,
    notes: sounds
      .filter((sound) => sound.part === name)
      .flatMap(({ beat, length, pitches, velocity, brightness }) =>
        (pitches.length > 0 ? pitches : PLACEHOLDER_PITCHES).map((pitch) => ({
          atMs: beat * msPerBeat,
          heldMs: length * msPerBeat * (part.gate ?? DEFAULT_GATE),
          pitch,
          velocity,
          brightness,
        })),
      ),
  }));
  return {
    ...mastering,
    durationMs: durationMsOf(performance),
    reverbMs: score.reverbMs,
    echoMs: ECHO_BEATS * msPerBeat,
    kicksMs: sounds.filter(({ role }) => role === 'kick').map(({ beat }) => beat * msPerBeat),
    channels,
  };
}

/** Splits a game's `backgroundScore` into the parts that always play, those of medium tension, and those of high. */
export function arrangeBackgroundLayers(score: Score): [Arrangement, Arrangement, Arrangement] {
  const arrangement = arrange(score, AS_BACKGROUND);
  const { durationMs, channels } = arrangement;
  if (!(durationMs > 0 && durationMs <= MAX_BACKGROUND_MS))
    throw new Error(`backgroundScore must last from 1 to ${MAX_BACKGROUND_MS} ms; got ${Math.round(durationMs)}`);
  const parts = Object.values(score.parts);
  const selectLayer = (tension: Part['tension']): Arrangement => ({
    ...arrangement,
    channels: channels.filter((_, index) => parts[index]?.tension === tension),
  });
  return [selectLayer(undefined), selectLayer('medium'), selectLayer('high')];
}
