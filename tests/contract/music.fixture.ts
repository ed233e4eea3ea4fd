import { perform } from '@swingcast/sdk/audio/notation/perform';
import { parseNoteName } from '@swingcast/sdk/audio/notation/pitches';

/** Returns the sounds of `score` with a pitch that is in neither its scale nor the current chord. */
export function findOutOfKeySounds(score) {
  const { bars, sounds } = perform(score);
  const scale = score.scale.split(' ').map((name) => parseNoteName(name).semitone);
  return sounds.filter(({ beat, pitches, part }) => {
    const { section, chords } = bars[Math.floor(beat / 4)];
    const { root, tones } = chords[Math.floor(((beat % 4) * chords.length) / 4)];
    const allowedPitchClasses = [...scale, ...tones.map((tone) => root + tone)].map(
      (tone) => (tone + (section.transpose ?? 0)) % 12,
    );
    return part !== 'riser' && pitches.some((pitch) => !allowedPitchClasses.includes(pitch % 12));
  });
}

/** Returns the stereo sum of `layers`. */
export function mixLayers([{ sampleRate, channels }, ...upperLayers]) {
  const mixedChannels = channels.map((samples) => samples.slice());
  for (const mix of mixedChannels)
    for (const [samples] of upperLayers.map((layer) => layer.channels))
      for (let frame = 0; frame < mix.length; frame += 1) mix[frame] += samples[frame];
  return { sampleRate, channels: mixedChannels };
}
