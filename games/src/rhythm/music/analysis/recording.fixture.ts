import { createRandom } from '@swingcast/sdk/engine';

const ROOTS_HZ = [110, 87.31, 130.81, 98];

/** The positions in a bar at which each instrument plays, in beats. */
export const GROOVES = {
  rock: { beats: 4, kick: [0, 2, 2.5], snare: [1, 3], hat: [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5], bass: [0, 1.5, 2] },
  house: { beats: 4, kick: [0, 1, 2, 3], snare: [1, 3], hat: [0.5, 1.5, 2.5, 3.5], bass: [0.5, 1.5, 2.5, 3.5] },
  funk: {
    beats: 4,
    kick: [0, 0.75, 2.5],
    snare: [1, 1.75, 3],
    hat: Array.from({ length: 16 }, (_, step) => step / 4),
    bass: [0, 0.75, 1.5, 2.5, 3.25],
  },
  waltz: { beats: 3, kick: [0], snare: [], hat: [1, 2], bass: [0] },
  chords: { beats: 4, kick: [], snare: [], hat: [], bass: [0, 1, 2, 3] },
};

/**
 * Synthesises `seconds` of drums, bass and chords. `bpm` may be a function of the time in seconds, `swing` is the
 * position of the off-beat as a fraction of a beat, and `jitterMs` is the maximum random timing error of each sound.
 */
export function synthesiseRecording({
  seconds = 20,
  bpm = 120,
  groove = 'rock',
  swing = 0.5,
  jitterMs = 0,
  leadInMs = 250,
  sampleRate = 22_050,
  getGain = (_seconds) => 1,
  seed = 1,
} = {}) {
  const random = createRandom(seed);
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  const getBpm = typeof bpm === 'function' ? bpm : () => bpm;
  const beatsMs = [];
  for (let atMs = leadInMs; atMs < seconds * 1000 - 50; atMs += 60_000 / getBpm(atMs / 1000)) beatsMs.push(atMs);
  const sampleNoise = () => 2 * random.next() - 1;
  const sampleSine = (hz, t) => Math.sin(2 * Math.PI * hz * t);
  const addSound = (beat, lengthSeconds, wave) => {
    const [beatIndex, beatFraction] = [Math.floor(beat), beat % 1];
    if (beatIndex >= beatsMs.length) return;
    const swungFraction =
      beatFraction < 0.5 ? beatFraction * 2 * swing : swing + (beatFraction - 0.5) * 2 * (1 - swing);
    const atMs =
      beatsMs[beatIndex] + (swungFraction * 60_000) / getBpm(beatsMs[beatIndex] / 1000) + jitterMs * sampleNoise();
    const [start, length] = [Math.max(0, Math.round((atMs * sampleRate) / 1000)), lengthSeconds * sampleRate];
    const gain = getGain(atMs / 1000);
    for (let n = 0; n < length && start + n < samples.length; n += 1) {
      samples[start + n] += gain * wave(n / sampleRate) * Math.min(1, (length - n) / 200);
    }
  };
  const { beats, kick, snare, hat, bass } = GROOVES[groove];
  for (let bar = 0; bar * beats < beatsMs.length; bar += 1) {
    const [firstBeat, hz] = [bar * beats, ROOTS_HZ[bar % ROOTS_HZ.length]];
    const barSeconds = (beats * 60) / getBpm(beatsMs[firstBeat] / 1000);
    for (const beatOffset of kick)
      addSound(
        firstBeat + beatOffset,
        0.15,
        (t) => 0.4 * Math.exp(-25 * t) * sampleSine(55, t + 0.03 * (1 - Math.exp(-60 * t))),
      );
    for (const beatOffset of snare)
      addSound(firstBeat + beatOffset, 0.12, (t) => 0.15 * Math.exp(-30 * t) * (sampleNoise() + sampleSine(190, t)));
    for (const beatOffset of hat)
      addSound(firstBeat + beatOffset, 0.04, (t) => 0.05 * Math.exp(-80 * t) * sampleNoise());
    for (const beatOffset of bass)
      addSound(
        firstBeat + beatOffset,
        0.2,
        (t) => 0.1 * Math.exp(-6 * t) * (sampleSine(hz, t) + sampleSine(2 * hz, t) / 2),
      );
    addSound(
      firstBeat,
      0.9 * barSeconds,
      (t) => 0.04 * (sampleSine(4 * hz, t) + sampleSine(5 * hz, t) + sampleSine(6 * hz, t)),
    );
  }
  return { samples, beatsMs, downbeatsMs: beatsMs.filter((_, beat) => beat % beats === 0) };
}

/** Both lists must be in time order. Each beat is matched at most once. */
export function computeFMeasure(expectedMs, detectedMs, windowMs) {
  const unmatched = [...detectedMs];
  const matched = expectedMs.filter((atMs) => {
    const index = unmatched.findIndex((candidateMs) => Math.abs(candidateMs - atMs) <= windowMs);
    return index >= 0 && unmatched.splice(index, 1);
  });
  return (2 * matched.length) / (expectedMs.length + detectedMs.length);
}

/** Cases that fail with a tracker that assumes a constant tempo or follows the loudest onset. */
export const DIFFICULT_RECORDINGS = {
  'tempo ramp from 110 to 130 BPM': { seconds: 40, bpm: (s) => 110 + s / 2 },
  'tempo drift of 3%': { seconds: 40, bpm: (s) => 124 + 4 * Math.sin(s / 4), jitterMs: 8 },
  'tempo change from 104 to 146 BPM': { seconds: 40, bpm: (s) => (s < 20 ? 104 : 146) },
  'tempo change from 100 to 150 BPM': { seconds: 60, bpm: (s) => (s < 30 ? 100 : 150) },
  'swing at 132 BPM': { bpm: 132, swing: 0.66 },
  'syncopated funk at 104 BPM': { bpm: 104, groove: 'funk' },
  'off-beat bass at 126 BPM': { bpm: 126, groove: 'house' },
  'triple metre at 150 BPM': { bpm: 150, groove: 'waltz' },
  'no drums at 112 BPM': { bpm: 112, groove: 'chords' },
  '6 s of leading silence': { bpm: 121.37, leadInMs: 6000 },
  'gain of 0.01': { bpm: 140, getGain: () => 0.01 },
};

export function toWav(channels, sampleRate = 22_050) {
  const bytes = Buffer.alloc(44 + 2 * channels.length * channels[0].length);
  bytes.write('RIFF....WAVEfmt ');
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(16, 16);
  bytes.writeUInt16LE(1, 20);
  bytes.writeUInt16LE(channels.length, 22);
  bytes.writeUInt32LE(sampleRate, 24);
  bytes.writeUInt32LE(2 * channels.length * sampleRate, 28);
  bytes.writeUInt16LE(2 * channels.length, 32);
  bytes.writeUInt16LE(16, 34);
  bytes.write('data', 36);
  bytes.writeUInt32LE(bytes.length - 44, 40);
  channels.forEach((channel, channelIndex) =>
    channel.forEach((sample, n) => {
      bytes.writeInt16LE(
        Math.round(32_767 * Math.max(-1, Math.min(1, sample))),
        44 + 2 * (n * channels.length + channelIndex),
      );
    }),
  );
  return bytes;
}
