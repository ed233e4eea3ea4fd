import { createBotPlayer, Match, resolveOptions, runToCompletion } from '@swingcast/sdk/engine';
import { game } from './game.ts';
import { createSwingGesture } from './rules/shots.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

export const NEW_PROFILE = { played: 0, rating: 1000, earned: [] };
export const ALL_BONUS_OPTIONS = { spin: true, copyCat: true, specialSquares: true, powerOutage: true };

function createMatch(players, { options = {}, level = 'easy', screenLagMs = 0, seed = 1 }) {
  const setup = {
    options: resolveOptions(game.options, options),
    players: players.map((player) => ({ ...player, options: { level, ...player.options } })),
    lags: { screenLagMs, audioLagMs: 0 },
    content: null,
  };
  const match = new Match(game, setup, seed);
  const events = [];
  match.onEvent = (event) => events.push(event);
  return Object.assign(match, {
    events,
    getEvents: (type) => events.filter((event) => event.type === type),
    getLogLines: () => match.log.map(({ line }) => line),
  });
}

export function createBotMatch({ players = 1, skill = 0.6, ...matchOptions }) {
  const bots = Array.from({ length: players }, (_, seat) => createBotPlayer(seat, skill));
  return createMatch(bots, matchOptions).startBots();
}

export const simulateMatch = (request) => runToCompletion(createBotMatch(request), request.limitMs);

/**
 * Creates a match of phone players. Each seat's input watermark advances on every tick unless the seat is in
 * `silentSeats`.
 */
export function createPhoneMatch({ seats = [0], control = 'touch', history, ...matchOptions } = {}) {
  const players = seats.map((seat) => ({ seat, name: NAMES[seat], avatar: 0, control, inputOffsetMs: 0, history }));
  const match = createMatch(players, matchOptions);
  const lagMs = match.setup.lags.screenLagMs;
  const silentSeats = new Set();

  function runWhile(predicate) {
    while (!match.outcome && predicate()) {
      for (const seat of seats) if (!silentSeats.has(seat)) match.advanceWatermark(seat, match.nowMs);
      match.tick();
    }
  }
  const runUntilMs = (ms) => runWhile(() => match.nowMs + 17 <= ms);
  const toShot = (shot) => (typeof shot === 'number' ? { cell: shot, spin: null } : shot);
  function swingAt(seat, shot, atMs, delayMs = 0) {
    runUntilMs(atMs + delayMs);
    match.input(seat, createSwingGesture(toShot(shot)), atMs, atMs + delayMs);
  }

  return Object.assign(match, {
    silentSeats,
    runUntilMs,
    swingAt,
    serve(shot = 4, delayMs = 0) {
      runWhile(() => match.snapshot.phase !== 'serve');
      swingAt(match.snapshot.turn, shot, match.nowMs + 100, delayMs);
    },
    /** Swings `offsetMs` after the hit window opens on screen. */
    returnBall(shot = 4, offsetMs = 100, delayMs = 0) {
      const { to, opensAtMs } = match.snapshot.ball;
      swingAt(to, shot, opensAtMs + lagMs + offsetMs, delayMs);
    },
    /** Swings at `windowFraction` of the hit window, from 0 to 1. */
    returnAtFraction(windowFraction, shot = 3) {
      match.returnBall(shot, windowFraction * match.getWindowMs());
    },
    waitForMiss: () => runWhile(() => match.snapshot.phase === 'rally'),
    getWindowMs: () => Math.round(match.snapshot.ball.closesAtMs - match.snapshot.ball.opensAtMs),
  });
}
