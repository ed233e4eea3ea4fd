import { createBotPlayer, Match, NO_LAGS, resolveOptions } from '@swingcast/sdk/engine';
import { getBucketIndex } from './board.ts';
import { game } from './game.ts';
import { Drop } from './rules/drop.ts';
import { createPuck } from './rules/puck.ts';
import { BOARD } from './tuning.ts';

const PLAYER_NAMES = ['Ada', 'Ben', 'Cleo', 'Dev'];

export const filterByType = (events, type) => events.filter((event) => event.type === type);
export const createSwipe = (x, y, speed = 1800) => ({ type: 'swipe', widget: 'shove', direction: { x, y }, speed });

/** Creates a puck that has already scored at its position, by default on the floor. */
export function createRestingPuck(seat, x, overrides = {}) {
  const y = overrides.y ?? (overrides.radius ?? 0.5) + 0.008;
  return { ...createPuck(0, seat, { x, y }), bucket: getBucketIndex(x), ...overrides };
}

/** Sets up one drop from any position onto a board that contains `pucks`. */
export function setUpDrop(pucks, { seat = 0, x, y = BOARD.dropY, touching = [], ...overrides }) {
  const layout = { pucks: pucks.map((puck, id) => Object.assign(puck, { id })), touching };
  const puck = { ...createPuck(pucks.length, seat, { x, y }), ...overrides };
  const drop = new Drop(layout, [puck]);
  const [fall] = drop.falls;
  const events = [];
  const step = () => drop.step((event) => events.push({ ...event, step: drop.steps }));
  const waitUntil = (predicate = () => false) => {
    while (!drop.isOver && !predicate()) step();
  };
  const getEvents = (type) => filterByType(events, type);
  return {
    drop,
    fall,
    puck,
    layout,
    events,
    getEvents,
    step,
    waitUntil,
    waitForEvent: (type) => waitUntil(() => getEvents(type).length > 0),
  };
}

/**
 * Creates a match between human players, whose watermarks advance on every tick unless `withholdsWatermarks` is set.
 */
export function createMatchHarness({ seats = [0, 1], options = {}, screenLagMs = 0, seed = 1 } = {}) {
  const players = seats.map((seat) => ({ ...createBotPlayer(seat, 0), name: PLAYER_NAMES[seat], control: 'motion' }));
  const lags = { ...NO_LAGS, screenLagMs };
  const match = new Match(game, { players, options: resolveOptions(game.options, options), lags, content: null }, seed);
  const harness = {
    match,
    events: [],
    cues: [],
    withholdsWatermarks: false,
    /** The snapshot, merged with the fields of its first dropper. */
    get snapshot() {
      return { ...match.snapshot, ...match.snapshot.droppers[0] };
    },
    getEvents: (type) => filterByType(harness.events, type),
    getPad: (seat) => game.pad(match.snapshot, players[seats.indexOf(seat)]),
    send: (gesture, { seat = harness.snapshot.seat, atMs = match.nowMs } = {}) => match.input(seat, gesture, atMs),
    tick(count = 1) {
      for (let remainingTicks = count; remainingTicks > 0; remainingTicks -= 1) {
        if (!harness.withholdsWatermarks) for (const seat of seats) match.advanceWatermark(seat, match.nowMs);
        match.tick();
      }
    },
    waitUntil(predicate) {
      while (!predicate(harness.snapshot)) {
        if (match.outcome) throw new Error('the match ended before the waitUntil predicate held');
        harness.tick();
      }
    },
    drop(aim) {
      harness.waitUntil(({ phase }) => phase === 'aiming');
      harness.tick();
      harness.send({ type: 'value', widget: 'aim', value: aim });
      harness.send({ type: 'release', widget: 'aim' });
    },
    playTurn(aim) {
      harness.drop(aim);
      harness.waitUntil(({ phase }) => phase !== 'falling' && phase !== 'summary');
    },
  };
  match.onEvent = (event, cues) => {
    harness.events.push(event);
    harness.cues.push(...cues);
  };
  return harness;
}
