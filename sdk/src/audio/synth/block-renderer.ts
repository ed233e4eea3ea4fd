import type { PlayedNote } from './arrangement.ts';
import { BLOCK_FRAMES } from './effects.ts';
import { toFrameCount, type Patch, type StereoBuffer } from './patch.ts';
import { renderVoice } from './voice.ts';

interface ActiveNote {
  sound: StereoBuffer;
  startFrame: number;
  velocity: number;
}

/** Writes the block that starts at `fromFrame`, or returns false if it is silent. Blocks must be requested in order. */
export type BlockRenderer = (fromFrame: number, block: StereoBuffer) => boolean;

function addSound(block: StereoBuffer, fromFrame: number, { sound, startFrame, velocity }: ActiveNote): void {
  const offset = fromFrame - startFrame;
  const endFrame = Math.min(BLOCK_FRAMES, sound.left.length - offset);
  const { left, right } = sound;
  const { left: outputLeft, right: outputRight } = block;
  for (let frame = Math.max(0, -offset); frame < endFrame; frame += 1) {
    outputLeft[frame] = (outputLeft[frame] ?? 0) + velocity * (left[frame + offset] ?? 0);
    outputRight[frame] = (outputRight[frame] ?? 0) + velocity * (right[frame + offset] ?? 0);
  }
}

/** Renders one instrument. Each distinct note is synthesised once, and cached until its last use. */
export function createBlockRenderer(patch: Patch, notes: readonly PlayedNote[]): BlockRenderer {
  const isOneShot = patch.every(({ envelope }) => envelope.releaseMs === undefined);
  const getCacheKey = ({ pitch, heldMs, brightness }: PlayedNote): string =>
    `${pitch} ${brightness} ${isOneShot || heldMs}`;
  const lastNoteByKey = new Map(notes.map((note) => [getCacheKey(note), note]));
  const soundCache = new Map<string, StereoBuffer>();
  let activeNotes: ActiveNote[] = [];
  let nextNoteIndex = 0;

  function getNoteSound(note: PlayedNote): StereoBuffer {
    const key = getCacheKey(note);
    const sound = soundCache.get(key) ?? renderVoice(patch, note);
    if (lastNoteByKey.get(key) === note) soundCache.delete(key);
    else soundCache.set(key, sound);
    return sound;
  }

  return (fromFrame, block) => {
    let nextNote = notes[nextNoteIndex];
    while (nextNote && toFrameCount(nextNote.atMs) < fromFrame + BLOCK_FRAMES) {
      const { atMs, velocity } = nextNote;
      activeNotes.push({ sound: getNoteSound(nextNote), startFrame: toFrameCount(atMs), velocity });
      nextNote = notes[(nextNoteIndex += 1)];
    }
    activeNotes = activeNotes.filter(({ sound, startFrame }) => startFrame + sound.left.length > fromFrame);
    if (activeNotes.length === 0) return false;
    block.left.fill(0);
    block.right.fill(0);
    for (const note of activeNotes) addSound(block, fromFrame, note);
    return true;
  };
}
