// Simulates complete games between bots and records invariant violations. The tests use a small sample, and the
// benchmark a large one.
import { createBotPlayer, Match, NO_LAGS, resolveOptions } from '@swingcast/sdk/engine';
import { getBucketIndex, getBucketValue, PINS } from './board.ts';
import { game } from './game.ts';
import { getGap } from './rules/puck.ts';
import { BOARD, REST, STEPS_PER_SECOND } from './tuning.ts';

/** A neighbour counts as moved if it travels this far within half a second of the pop. */
const MIN_DISPLACEMENT = 0.05;
/** A pop is resolved when each grown puck overlaps every other by less than this, or is at rest. */
const MAX_RESOLVED_OVERLAP = 0.03;

export function createBotMatch(skills, seed, options = {}) {
  const players = skills.map((skill, seat) => createBotPlayer(seat, skill));
  const setup = { players, options: resolveOptions(game.options, options), lags: NO_LAGS, content: null };
  return new Match(game, setup, seed).startBots();
}

const getDistance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const isStill = (puck) => getDistance(puck, puck.previous) < REST.speed / STEPS_PER_SECOND;
const getMaxOverlap = (puck, pucks) =>
  Math.max(0, ...pucks.map((otherPuck) => (otherPuck === puck ? 0 : -getGap(puck, otherPuck))));
const isInside = ({ x, y }) => Math.abs(x) < BOARD.halfWidth && y > 0 && y < BOARD.height;
const hasCrossedDivider = ({ x, y, previous }) =>
  Math.max(y, previous.y) < BOARD.dividerHeight && getBucketIndex(x) !== getBucketIndex(previous.x);
const isMisplaced = (puck) =>
  !isInside(puck) || hasCrossedDivider(puck) || PINS.some((pin) => getDistance(pin, puck) < BOARD.pinRadius);

function createPopTracker(event, { pucks }, metrics) {
  const pushedPucks = pucks.filter(({ id }) => event.pushed.includes(id));
  const movedIds = new Set();
  let [stepCount, isResolved] = [0, false];
  return (snapshot) => {
    stepCount += 1;
    for (const pushedPuck of stepCount <= 30 ? pushedPucks : []) {
      if (
        getDistance(
          snapshot.pucks.find(({ id }) => id === pushedPuck.id),
          pushedPuck,
        ) > MIN_DISPLACEMENT
      )
        movedIds.add(pushedPuck.id);
    }
    if (stepCount === 30 && pushedPucks.length > 0)
      metrics.pushes.push({ near: pushedPucks.length, moved: movedIds.size });
    const grownPucks = snapshot.pucks.filter(({ id }) => event.grown.includes(id));
    if (
      !isResolved &&
      grownPucks.every((puck) => getMaxOverlap(puck, snapshot.pucks) < MAX_RESOLVED_OVERLAP || isStill(puck))
    ) {
      isResolved = true;
      metrics.popSeconds.push(stepCount / STEPS_PER_SECOND);
    }
    return stepCount >= 30 && isResolved;
  };
}

function checkTurnEnd(snapshot, droppedCount, carriedTotals, metrics) {
  const { steps } = snapshot.droppers[0].fall;
  metrics.dropSeconds.push(steps / STEPS_PER_SECOND);
  if (steps >= REST.maxDropSteps) metrics.timedOut += 1;
  if (snapshot.pucks.some((puck) => puck.lodged)) metrics.stuck += 1;
  metrics.maxOverlap = Math.max(
    metrics.maxOverlap,
    ...snapshot.pucks.map((puck) => getMaxOverlap(puck, snapshot.pucks)),
  );
  if (snapshot.pucks.length !== droppedCount) metrics.lost += 1;
  for (const { seat, total } of snapshot.standings) {
    const seatPucks = snapshot.pucks.filter((puck) => puck.seat === seat);
    const sum = seatPucks.reduce(
      (subtotal, { x, multiplier }) => subtotal + Math.floor(getBucketValue(getBucketIndex(x)) * multiplier + 1e-6),
      0,
    );
    if (total !== (carriedTotals[seat] ?? 0) + sum) metrics.wrongTotals += 1;
  }
}

function simulateGame(match, metrics) {
  let [events, popTrackers, droppedCount, carriedTotals, phase] = [[], [], 0, [], 'aiming'];
  /** The real duration on a TV, including slow motion and fast-forward. */
  let seconds = 0;
  let aimSeconds = 0;
  match.onEvent = (event) => events.push(event);
  while (!match.outcome) {
    events = [];
    match.tick();
    const snapshot = match.snapshot;
    popTrackers = popTrackers.filter((isFinished) => !isFinished(snapshot));
    for (const event of events) {
      metrics.events.push({ ...event, nowMs: snapshot.nowMs });
      if (event.type === 'puck-dropped') droppedCount += 1;
      if (event.type === 'pucks-grew') popTrackers.push(createPopTracker(event, snapshot, metrics));
      if (event.type === 'tie-break-began')
        [droppedCount, carriedTotals] = [0, snapshot.standings.map(({ total }) => total)];
    }
    if (snapshot.phase === 'falling' && snapshot.pucks.some(isMisplaced)) metrics.throughWall += 1;
    if (snapshot.phase === 'summary' && phase === 'falling')
      checkTurnEnd(snapshot, droppedCount, carriedTotals, metrics);
    for (const { total } of snapshot.standings) metrics.minTotal = Math.min(metrics.minTotal, total);
    phase = snapshot.phase;
    seconds += 1 / (STEPS_PER_SECOND * snapshot.pace);
    if (phase === 'aiming') aimSeconds += 1 / STEPS_PER_SECOND;
  }
  metrics.lengths.push({ seconds, aimSeconds, turns: match.snapshot.turnIndex + 1 });
  metrics.outcomes.push(match.outcome);
}

export function simulateGames(gameCount, skills, options = {}) {
  const failureCounts = { stuck: 0, lost: 0, throughWall: 0, wrongTotals: 0, timedOut: 0 };
  const metrics = {
    ...failureCounts,
    minTotal: Infinity,
    maxOverlap: 0,
    events: [],
    outcomes: [],
    lengths: [],
    pushes: [],
    popSeconds: [],
    dropSeconds: [],
  };
  for (let seed = 1; seed <= gameCount; seed += 1) simulateGame(createBotMatch(skills, seed, options), metrics);
  return metrics;
}

/** Returns the fraction of games won by a bot of `skill` against three skill-0 bots. Its seat rotates between games. */
export function measureWinRate(gameCount, skill, options = {}) {
  let winCount = 0;
  for (let seed = 1; seed <= gameCount; seed += 1) {
    const match = createBotMatch(
      [0, 1, 2, 3].map((seat) => (seat === seed % 4 ? skill : 0)),
      seed,
      options,
    );
    while (!match.outcome) match.tick();
    if (match.outcome.results[seed % 4].rank === 1) winCount += 1;
  }
  return winCount / gameCount;
}
