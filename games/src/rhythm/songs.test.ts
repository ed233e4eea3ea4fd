import { createBotPlayer, Match, prepareSetup, runToCompletion } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { buildCourse, buildSeatCourse } from './course.ts';
import { game } from './game.ts';
import { createChart, createTapNotes, getScore } from './match.fixture.ts';
import { DIFFICULTIES } from './music/chart/index.ts';
import { BUILT_IN_SONGS } from './music/originals/index.ts';
import { createContent, toSongChoice } from './songs.ts';

afterEach(() => vi.restoreAllMocks());

const botPerDifficulty = DIFFICULTIES.map((difficulty, seat) => createBotPlayer(seat, 1, { difficulty }));

describe.each(BUILT_IN_SONGS)('$title', ({ id, durationMs }) => {
  async function playMatch(options) {
    const match = runToCompletion(
      new Match(game, await prepareSetup(game, { players: botPerDifficulty, options }), 1).startBots(),
    );
    expect(botPerDifficulty.map(({ seat }) => getScore(match, seat))).toEqual(Array(4).fill(1_000_000));
    return match.nowMs;
  }

  it('a skill-1 bot scores 1,000,000 on every difficulty, and the match runs past durationMs', async () => {
    expect(await playMatch({ song: id })).toBeGreaterThan(durationMs);
  });

  it('a skill-1 bot scores 1,000,000 with partyOptions, in under 66 seconds', async () => {
    expect(await playMatch({ song: id, ...game.partyOptions })).toBeLessThan(66_000);
  });
});

describe('loadMusic and loadPreview', () => {
  const [song] = BUILT_IN_SONGS;
  const lags = { screenLagMs: 200, audioLagMs: 650 };
  /** Creates a 1 kHz track in which each sample's value is its time in ms. */
  const createRampTrack = () => ({
    sampleRate: 1000,
    channels: [Float32Array.from({ length: song.durationMs }, (_, ms) => ms)],
  });

  it.each([false, true])(
    'loadMusic aligns the audio with each note and starts early by audioLagMs (excerpt: %s)',
    async (excerpt) => {
      vi.spyOn(song, 'loadTrack').mockResolvedValue(createRampTrack());
      const setup = await prepareSetup(game, { players: [botPerDifficulty[0]], options: { excerpt }, lags });
      const { track, startsAtMs } = await game.loadMusic(setup);
      for (const { atMs, beat } of buildSeatCourse(setup, 0).notes) {
        const trackTimeMs = track.channels[0][Math.round(atMs - lags.audioLagMs - startsAtMs)];
        expect(trackTimeMs).toBeCloseTo(setup.content.chart.timing.beatZeroMs + (beat * 60_000) / song.bpm, -0.5);
      }
      expect(track.channels[0]).toHaveLength(excerpt ? 60_000 : song.durationMs);
    },
  );

  it('loadPreview starts at previewMs and fades at both ends', async () => {
    vi.spyOn(song, 'loadTrack').mockResolvedValue(createRampTrack());
    const [samples] = (await game.loadPreview({ song: song.id })).channels;
    expect([samples[0], samples[1000], samples.at(-1)]).toEqual([0, (await song.loadChart()).previewMs + 1000, 0]);
  });
});

it('createContent moves an excerpt without notes to the first note', () => {
  const content = createContent(
    createChart(createTapNotes(20), { durationMs: 200_000, previewMs: 100_000 }),
    [{}],
    true,
  );
  expect(buildCourse(content, 'easy').notes).toHaveLength(20);
});

it('game.load rejects an unknown song id and lists the valid ids', async () => {
  await expect(game.load({ song: 'nope' }, [{}])).rejects.toThrow(
    `there is no song "nope"; the songs are ${BUILT_IN_SONGS[0].id}`,
  );
});

it('toSongChoice omits an unknown tempo and duration from the note', () => {
  const song = { id: 'a', title: 'A', artist: 'Ada', bpm: 127.6, durationMs: 125_000 };
  expect([song, { ...song, bpm: 0, durationMs: 0 }].map((variant) => toSongChoice(variant).note)).toEqual([
    matchMessage('Ada · 128 BPM · 2:05'),
    matchMessage('Ada'),
  ]);
});

it("toSongChoice restricts difficulty to the song's levels", () => {
  const song = { id: 'a', title: 'A', artist: 'Ada', bpm: 120, durationMs: 125_000 };
  expect(toSongChoice({ ...song, levels: ['expert'] }).seatValues).toEqual({ difficulty: ['expert'] });
  expect(toSongChoice(song).seatValues).toBeUndefined();
});
