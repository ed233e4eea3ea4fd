// Simulates shots and full games for statistics. Tests use small samples and the benchmark uses large ones.
import { createBotPlayer, createRandom, Match, NO_LAGS, resolveOptions, runToCompletion } from '@swingcast/sdk/engine';
import { computeDeliveryToTarget, CONTACT_DISTANCE, simulateArrival } from './bots/plan.ts';
import { game } from './game.ts';
import { FULL_RACK, getPinSpot, isSplit } from './rack.ts';
import { placePins, Shot } from './rules/shot.ts';
import { AIM, LANE } from './tuning.ts';

const BOARD_WIDTH = (2 * LANE.halfWidth) / LANE.boards;
const CONTACT_Y = LANE.headPinY - CONTACT_DISTANCE;

/** Returns the x coordinate of the centre of `board`, numbered from the right. */
const getBoardX = (board) => LANE.halfWidth - (board - 0.5) * BOARD_WIDTH;
export const computeMean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;

export function createMatch(players, options = {}, seed = 1) {
  const setup = { players, options: resolveOptions(game.options, options), lags: NO_LAGS, content: null };
  return new Match(game, setup, seed).startBots();
}

export const createBotMatch = (skills, options, seed) =>
  createMatch(
    skills.map((skill, seat) => createBotPlayer(seat, skill)),
    options,
    seed,
  );

export const createHumanPlayer = (seat, overrides = {}) => ({
  ...createBotPlayer(seat, 0),
  name: ['Ada', 'Ben', 'Cleo', 'Dev'][seat],
  control: 'touch',
  ...overrides,
});

export function simulateShot(delivery, standing, random, hasBumpers = false) {
  const shot = new Shot(delivery, placePins(standing, random), hasBumpers);
  while (!shot.isOver) shot.advance(8);
  return shot;
}

/**
 * Simulates `count` balls at 8.9 to 9.4 m/s that hit the head pin. `boardRange` and `hookRange` are [min, max] pairs.
 */
export function sampleHeadPinHits(count, boardRange, hookRange) {
  const random = createRandom(`hits ${boardRange} ${hookRange}`);
  const hits = Array.from({ length: count }, () => {
    const target = { x: getBoardX(random.between(...boardRange)), y: CONTACT_Y };
    const hook = random.between(...hookRange);
    const delivery = computeDeliveryToTarget(target, {
      x: hook ? 0.18 : target.x,
      speedMps: random.between(8.9, 9.4),
      hook,
    });
    const { slope, speedMps } = simulateArrival(delivery, CONTACT_Y);
    return {
      pinsLeft: simulateShot(delivery, FULL_RACK, random).standing,
      angleDeg: (Math.atan(-slope) * 180) / Math.PI,
      speedMps,
    };
  });
  return {
    strikes: computeMean(hits.map(({ pinsLeft }) => Number(pinsLeft.length === 0))),
    splits: computeMean(hits.map(({ pinsLeft }) => Number(isSplit(pinsLeft)))),
    anglesDeg: hits.map(({ angleDeg }) => angleDeg),
    speedsMps: hits.map(({ speedMps }) => speedMps),
  };
}

export const POCKET_BOARDS = [17, 18];
export const HEAD_ON_BOARDS = [19.5, 20.5];
export const STRONG_HOOK_RANGE = [-1, -0.78];
export const NO_HOOK_RANGE = [0, 0];

/** Returns the total width in metres of the targets at which a straight ball from the lane centre clears `standing`. */
export function measureSpareWindow(standing, sampleSpacing = 0.01) {
  const random = createRandom(`leave ${standing}`);
  const keyPinSpot = getPinSpot(standing[0]);
  let width = 0;
  for (let x = keyPinSpot.x - 0.2; x <= keyPinSpot.x + 0.2; x += sampleSpacing) {
    const delivery = computeDeliveryToTarget({ x, y: keyPinSpot.y }, { x: 0, speedMps: 8.8, hook: 0 });
    if (simulateShot(delivery, standing, random).standing.length === 0) width += sampleSpacing;
  }
  return width;
}

export function simulateBotScores(skill, gameCount, options = {}) {
  return Array.from(
    { length: gameCount },
    (_, seed) => runToCompletion(createBotMatch([skill], options, seed)).outcome.results[0].score,
  );
}

export const createThrowGesture = (overrides = {}) => ({
  type: 'throw',
  widget: 'throw',
  speed: 4,
  directionDeg: 0,
  elevationDeg: 0,
  twistDeg: 0,
  ...overrides,
});

/**
 * Plays `match` to its end. On each aiming lane, sends `getGestures(lane)` after `getAimMs()`. Replays are not skipped.
 */
export function simulateHumanPlayers(match, getAimMs, getGestures) {
  const aimMsBySeat = new Map();
  while (!match.outcome) {
    match.tick();
    for (const lane of match.snapshot.lanes.filter(({ phase }) => phase === 'aiming')) {
      if (!aimMsBySeat.has(lane.seat)) aimMsBySeat.set(lane.seat, getAimMs());
      if (lane.phaseMs < aimMsBySeat.get(lane.seat)) continue;
      aimMsBySeat.delete(lane.seat);
      for (const gesture of getGestures(lane)) match.input(lane.seat, gesture, match.nowMs);
    }
  }
  return match;
}

/** Returns the scores of `gameCount` games played with random stance, aim and throw. */
export function simulateRandomScores(gameCount) {
  const random = createRandom('flailing');
  const createRandomGestures = ({ stance }) => {
    const steps = random.int(2 * AIM.maxSteps + 1) - AIM.maxSteps - stance.steps;
    return [
      ...Array.from({ length: Math.abs(steps) }, () => ({ type: 'value', widget: 'step', value: Math.sign(steps) })),
      createThrowGesture({
        speed: random.between(1, 8),
        directionDeg: random.between(-20, 20),
        twistDeg: random.between(-90, 90),
        aim: { x: random.between(-1, 1), y: 0 },
      }),
    ];
  };
  const playGame = (seed) =>
    simulateHumanPlayers(createMatch([createHumanPlayer(0)], {}, seed), () => 0, createRandomGestures);
  return Array.from({ length: gameCount }, (_, seed) => playGame(seed).outcome.results[0].score);
}

/**
 * Simulates four casual players who take 4 to 12 s per ball and never aim. The standard deviation is 7° for direction
 * and 20° for twist.
 */
export function simulateCasualMatch(seed, options = {}) {
  const random = createRandom(`guests ${seed}`);
  const createSwingGestures = () => [
    createThrowGesture({
      speed: random.between(2, 6),
      directionDeg: 7 * random.normal(),
      twistDeg: 20 * random.normal(),
    }),
  ];
  const players = [0, 1, 2, 3].map((seat) => createHumanPlayer(seat));
  return simulateHumanPlayers(
    createMatch(players, options, seed),
    () => random.between(4000, 12_000),
    createSwingGestures,
  );
}
