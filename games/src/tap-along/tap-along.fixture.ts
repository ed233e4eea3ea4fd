import { createRandom, Match, NO_LAGS } from '@swingcast/sdk/engine';
import { game } from './game.ts';
import { getCueTimes } from './metronome.ts';

export function createTapAlongMatch(playerSpecs, { short = false, lags = NO_LAGS } = {}) {
  const players = playerSpecs.map(({ inputOffsetMs = 0 }, seat) => {
    return { seat, name: `Player ${seat + 1}`, avatar: 0, control: 'touch', options: {}, inputOffsetMs };
  });
  return new Match(game, { options: { short }, players, lags, content: null }, 1);
}

/**
 * Runs a whole match. Each player taps `flashMs` after each flash and `clickMs` after each click, or skips that part if
 * the value is undefined.
 */
export function simulateTapAlong(playerSpecs, { seed = 1, ...settings } = {}) {
  const random = createRandom(seed);
  const match = createTapAlongMatch(playerSpecs, settings);
  const taps = playerSpecs.flatMap(({ flashMs, clickMs, spreadMs = 0, missRate = 0 }, seat) =>
    [...getCueTimes('flash').map((atMs) => atMs + flashMs), ...getCueTimes('click').map((atMs) => atMs + clickMs)]
      .filter((atMs) => !Number.isNaN(atMs) && !random.chance(missRate))
      .map((atMs) => ({ seat, atMs: atMs + random.normal() * spreadMs })),
  );
  for (const { seat, atMs } of taps.sort((a, b) => a.atMs - b.atMs)) {
    match.advanceTo(atMs + 40);
    match.input(seat, { type: 'press', widget: 'right' }, atMs, atMs + 40);
  }
  match.advanceTo(1e6);
  return match;
}
