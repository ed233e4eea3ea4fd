import { expect, test } from 'vitest';
import { toWav } from '../analysis/recording.fixture.ts';
import { createBeatmap } from './charts.fixture.ts';
import { collectSources } from './collect-sources.ts';

const SHORT_WAV = toWav([new Float32Array(22_050)]);
const AUDIO_FILES = { 'empty.mp3': '', 'notes.ogg': 'Buy milk.', 'short.wav': SHORT_WAV, 'soft-hitclap.wav': '' };
const CHARTS = { invalid: 'Not a beatmap.', valid: createBeatmap({ audio: 'audio.wav' }) };

test.each([
  ['invalid', '', ['empty.mp3', 'notes.ogg', 'short.wav', 'audio.wav']],
  ['invalid', 'pack/', ['empty.mp3', 'notes.ogg']],
  ['valid', '', ['empty.mp3', 'notes.ogg']],
  ['valid', 'pack/', []],
])(
  'with one %s chart in "%s", collectSources treats %j as songs and the other audio as part of the chart',
  async (chart, directory, expectedSongs) => {
    const contents = { 'a.osu': CHARTS[chart], ...AUDIO_FILES, 'audio.wav': SHORT_WAV };
    const files = Object.entries(contents).map(([name, content]) => ({
      path: directory + name,
      blob: new Blob([content]),
    }));
    const { sources, failures } = await collectSources(files);
    expect(failures.map(({ name }) => name)).toEqual(chart === 'invalid' ? ['a.osu'] : []);
    expect(sources.filter(({ score }) => !score).map(({ path }) => path)).toEqual(
      expectedSongs.map((name) => directory + name),
    );
  },
);
