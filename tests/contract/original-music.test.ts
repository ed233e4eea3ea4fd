import { loadMenuMusic } from '@swingcast/display/audio/menu-music';
import { score as menuScore } from '@swingcast/display/audio/menu-score';
import { measureAttackDb, measureTrack, SONGS } from '@swingcast/games/rhythm/music/originals/originals.fixture';
import { beforeAll, describe, expect, it } from 'vitest';
import { findOutOfKeySounds } from './music.fixture.ts';

describe.each(SONGS)('$title', (song) => {
  let track, levels;
  beforeAll(async () => {
    track = await song.loadTrack();
    levels = measureTrack(track, song.score);
  });

  it('is stereo and matches the listed durationMs and bpm', () => {
    expect(song.durationMs).toBeGreaterThanOrEqual(90_000);
    expect(song.durationMs).toBeLessThanOrEqual(120_000);
    expect(song.bpm).toBe(song.score.bpm);
    const frameCount = (song.durationMs * track.sampleRate) / 1000;
    expect(track.channels.map(({ length }) => length)).toEqual([frameCount, frameCount]);
    expect(levels.sideDb).toBeGreaterThan(-18);
    expect(levels.sideDb).toBeLessThan(-6);
  });

  it('measures -14 LUFS with no clipping, DC offset or silent second', () => {
    expect(levels.lufs).toBeCloseTo(-14, 0);
    expect(levels.peakDb).toBeLessThan(-1.9);
    expect(Math.abs(levels.offset)).toBeLessThan(0.003);
    expect(levels.minSecondLufs).toBeGreaterThan(-26);
    expect(Math.abs(track.channels[0].at(-1))).toBeLessThan(1e-4);
  });

  it('has a chorus louder than the verse, and every section within 2.5 dB of the overall loudness', () => {
    const getSectionLufs = (name) => levels.sections.find((section) => section.name === name).lufs;
    expect(getSectionLufs('chorus')).toBeGreaterThan(getSectionLufs('verse') + 1);
    for (const { name, lufs } of levels.sections) expect(Math.abs(lufs - levels.lufs), name).toBeLessThan(2.5);
  });

  it('has an audio attack at each chart note, and none 30 ms away', async () => {
    for (const [difficulty, { notes }] of Object.entries((await song.loadChart()).levels)) {
      const getAttackRatio = (offsetMs) =>
        notes.filter(({ beat }) => measureAttackDb(track, (beat * 60_000) / song.bpm + offsetMs) > 1).length /
        notes.length;
      expect(getAttackRatio(0), difficulty).toBeGreaterThan(0.9);
      expect(Math.max(getAttackRatio(-30), getAttackRatio(30)), difficulty).toBeLessThan(0.25);
    }
  });
});

describe('loadMenuMusic', () => {
  it('measures -20 LUFS and lasts 40 seconds', async () => {
    const track = await loadMenuMusic();
    const levels = measureTrack(track, menuScore);
    expect(track.channels[0].length / track.sampleRate).toBe(40);
    expect(levels.lufs).toBeCloseTo(-20, 0);
    expect(levels.minSecondLufs).toBeGreaterThan(-27);
    expect(Math.abs(levels.offset)).toBeLessThan(0.003);
  });

  it('loops with no discontinuity or silence', async () => {
    for (const samples of (await loadMenuMusic()).channels) {
      const tailSamples = Array.from(samples.subarray(-1000));
      const sampleDeltas = tailSamples.slice(1).map((sample, index) => Math.abs(sample - tailSamples[index]));
      expect(Math.abs(samples[0] - tailSamples.at(-1))).toBeLessThanOrEqual(Math.max(...sampleDeltas));
      expect(Math.max(...tailSamples)).toBeGreaterThan(0.01);
    }
  });
});

it.each([...SONGS, { title: 'the menu music', score: menuScore }])(
  '$title uses only pitches from its scale or the current chord',
  ({ score }) => {
    expect(findOutOfKeySounds(score)).toEqual([]);
  },
);
