// Plays full Bowling games with simulated swipes, interpreted by `SwipeThrowReader`. The noise values are estimates, not
// measurements.
import { SwipeThrowReader } from '@swingcast/controller/widgets/swipe-throw-reader';
import { planBall } from '@swingcast/games/bowling/bots/plan';
import {
  computeMean,
  createHumanPlayer,
  createMatch,
  createThrowGesture,
  simulateHumanPlayers,
} from '@swingcast/games/bowling/simulation.fixture';
import { createRandom } from '@swingcast/sdk/engine';

/** Standard deviation of a swipe's lean between swipes. Also used for its bend and for each player's bias. */
export const SWIPE_DEVIATIONS_DEG = { steady: 2, usual: 4, loose: 8 };
export const RANDOM_SWIPE_DEVIATION_DEG = 20;

const FRAME_MS = 16;
const FULL_HOOK_BEND_DEG = -40;
/** Standard deviation of manual aiming, as a fraction of the pointer's range. */
const AIMING_ERROR = 0.04;

/** Simulates an upward arc. `bendDeg` is the lean of its second half minus that of its first. */
function simulateSwipe(leanDeg, bendDeg, random) {
  const frameCount = 8 + random.int(5);
  const stepPx = random.between(170, 250) / frameCount;
  let point = { x: 0, y: 0, atMs: 0 };
  const reader = new SwipeThrowReader(point);
  for (let frame = 0.5; frame < frameCount; frame += 1) {
    const heading = ((leanDeg + bendDeg * ((2 * frame) / frameCount - 0.5)) * Math.PI) / 180;
    point = {
      x: point.x + stepPx * Math.sin(heading),
      y: point.y - stepPx * Math.cos(heading),
      atMs: point.atMs + FRAME_MS,
    };
    reader.addPoint(point);
  }
  return reader.getThrow(point);
}

function playGame(playStyle, deviationDeg, seed) {
  const random = createRandom(`thumb ${seed}`);
  const sampleNoiseDeg = () => deviationDeg * random.normal();
  // Players who aim are assumed to compensate for their bias.
  const bias =
    playStyle === 'plain' ? { leanDeg: sampleNoiseDeg(), bendDeg: sampleNoiseDeg() } : { leanDeg: 0, bendDeg: 0 };

  function createBowlGestures(lane) {
    const plan =
      playStyle === 'plain' ? null : planBall(lane.standing, 'right', playStyle === 'hooked' ? 0.75 : 0.45, random);
    const bendDeg = plan?.release.twistDeg ? FULL_HOOK_BEND_DEG : 0;
    const swipeMetrics = simulateSwipe(
      bias.leanDeg + sampleNoiseDeg(),
      bendDeg + bias.bendDeg + sampleNoiseDeg(),
      random,
    );
    if (!swipeMetrics) return [];
    if (!plan) return [createThrowGesture(swipeMetrics)];
    const steps = plan.stance.steps - lane.stance.steps;
    return [
      ...Array.from({ length: Math.abs(steps) }, () => ({ type: 'value', widget: 'step', value: Math.sign(steps) })),
      createThrowGesture({ ...swipeMetrics, aim: { x: plan.stance.turn + AIMING_ERROR * random.normal(), y: 0 } }),
    ];
  }

  const { outcome, snapshot } = simulateHumanPlayers(
    createMatch([createHumanPlayer(0)], {}, seed),
    () => 0,
    createBowlGestures,
  );
  const [{ score, earned }] = outcome.results;
  const strikes = computeMean(snapshot.lanes[0].sheet.frames.map(({ marks }) => Number(marks[0].kind === 'strike')));
  return { score, strikes, turkeys: Number(earned.includes('turkey')) };
}

/** `playStyle` is `plain` (swipe only), `aimed` (aims each ball) or `hooked` (also hooks the first ball). */
export function measureTouchPlay(playStyle, deviationDeg, gameCount) {
  const results = Array.from({ length: gameCount }, (_, seed) => playGame(playStyle, deviationDeg, seed));
  const computeMeanResult = (key) => computeMean(results.map((game) => game[key]));
  return {
    score: computeMeanResult('score'),
    strikes: computeMeanResult('strikes'),
    turkeys: computeMeanResult('turkeys'),
  };
}
