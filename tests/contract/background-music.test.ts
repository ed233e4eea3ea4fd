import { score as podiumScore } from '@swingcast/display/audio/podium-score';
import { game as bowling } from '@swingcast/games/bowling/game';
import { game as plinko } from '@swingcast/games/plinko/game';
import { game as rally } from '@swingcast/games/rally/game';
import { measureTrack } from '@swingcast/games/rhythm/music/originals/originals.fixture';
import { arrange, arrangeBackgroundLayers, AS_MENU_LOOP } from '@swingcast/sdk/audio/notation/arrange';
import { parseScore } from '@swingcast/sdk/audio/notation/score-schema';
import { renderBackgroundLayers } from '@swingcast/sdk/audio/synth';
import { handleRenderRequest } from '@swingcast/sdk/audio/synth/render-request';
import { createBotPlayer, Match, prepareSetup } from '@swingcast/sdk/engine';
import { describe, expect, test } from 'vitest';
import darts from '../../examples/darts/index.ts';
import { findOutOfKeySounds, mixLayers } from './music.fixture.ts';

function expectSeamlessLoop({ channels }) {
  for (const samples of channels) {
    const seam = [...samples.subarray(-200), ...samples.subarray(0, 200)];
    const deltas = seam.slice(1).map((sample, index) => Math.abs(sample - seam[index]));
    const [seamDelta] = deltas.splice(199, 1);
    expect(seamDelta).toBeLessThanOrEqual(Math.max(...deltas));
  }
}

describe.each([
  ['Rally', rally, { mode: 'knockout' }],
  ['Plinko', plinko, { mode: 'rush', rounds: 3 }],
  ['Bowling', bowling, { frames: 3, lanes: 'together' }],
  ['Darts', darts, darts.partyOptions],
])('%s', (_title, game, options) => {
  const score = game.backgroundScore;

  test('has a score that stays in key, and that validation does not change', () => {
    expect(findOutOfKeySounds(score)).toEqual([]);
    expect(parseScore(score)).toEqual(score);
  });

  test('gets louder with each layer, up to -19 LUFS, with no clipping, gap or click at the seam', async () => {
    const layers = await renderBackgroundLayers(score);
    const [calm, medium, high] = [1, 2, 3].map((count) => measureTrack(mixLayers(layers.slice(0, count)), score));
    expect(high.lufs).toBeCloseTo(-19, 0);
    expect(high.lufs - medium.lufs).toBeGreaterThan(0.8);
    expect(medium.lufs - calm.lufs).toBeGreaterThan(0.8);
    expect(Math.max(calm.peakDb, medium.peakDb, high.peakDb)).toBeLessThan(-1.9);
    expect(calm.minSecondLufs).toBeGreaterThan(-32);
    expect(Math.abs(high.offset)).toBeLessThan(0.003);
    layers.forEach(expectSeamlessLoop);
  });

  test('starts calm and reaches high tension in a match', async () => {
    const players = [0, 1].map((seat) => createBotPlayer(seat, 0.7));
    const match = new Match(game, await prepareSetup(game, { players, options }), 1).startBots();
    const tensions = [];
    for (; !match.outcome; match.advanceTo(match.nowMs + 500)) tensions.push(game.getTension(match.snapshot));
    expect(tensions.filter((tension) => !(tension >= 0 && tension <= 1))).toEqual([]);
    expect(tensions[0]).toBeLessThan(0.3);
    expect(Math.max(...tensions)).toBeGreaterThan(0.7);
  });
});

test('the podium’s march stays in key, and loops at -20 LUFS with no clipping or click', () => {
  const [track] = handleRenderRequest({ arrangement: arrange(podiumScore, AS_MENU_LOOP) });
  const { lufs, peakDb } = measureTrack(track, podiumScore);
  expect(findOutOfKeySounds(podiumScore)).toEqual([]);
  expect(lufs).toBeCloseTo(-20, 0);
  expect(peakDb).toBeLessThan(-1.9);
  expectSeamlessLoop(track);
});

const withBassLine = (bass) => ({ sections: [{ name: 'loop', chords: 'C', energy: 1, lines: { bass } }] });

test.each([
  [{ bpm: 0 }, /backgroundScore\.bpm is invalid/],
  [{ bpm: 40 }, /from 1 to 64000 ms; got 144000/],
  [withBassLine('1:4'), /loop, bass: the bar "1:4" has 4 steps/],
  [withBassLine('1:16 *1e9'), /repeat count must be an integer from 1 to 64; got "1e9"/],
  [withBassLine('1:9016 .:-9000'), /length must be a positive number of steps/],
])('an invalid score is rejected with its cause: %#', (changes, expectedError) => {
  expect(() => arrangeBackgroundLayers(parseScore({ ...darts.backgroundScore, ...changes }))).toThrow(expectedError);
});

test('a silent score is rejected instead of amplified', async () => {
  const silentScore = { ...darts.backgroundScore, ...withBassLine('-') };
  await expect(renderBackgroundLayers(silentScore)).rejects.toThrow('backgroundScore must be audible');
});
