// The rules. The same seed and inputs must produce the same match, so the only clock is `step.nowMs`.
import { type Game, rankOf } from 'swingcast/sdk';

/** The maximum difference between a hit's time and a ring's closing time. */
const WINDOW_MS = 600;
const BEST_POINTS = 100;

/** One player's state. `points` has an entry for each ring, null until it is decided. */
export type Lane = { seat: number; lagMs: number; score: number; points: (number | null)[] };
/** `ringsMs` is when each ring closes. */
export type State = { ringsMs: number[]; lanes: Lane[]; over: boolean };
export type Hit = { seat: number; points: number };

type Rules = Pick<
  Game<null, State, State, Hit>,
  'start' | 'input' | 'tick' | 'notice' | 'snapshot' | 'needs' | 'outcome'
>;

export const rules: Rules = {
  start({ options, players, lags }, random) {
    const ringsMs = Array.from({ length: Number(options.rings) }, (_, ring) => 3000 + ring * 2200 + random.int(600));
    const lanes = players.map(({ seat, inputOffsetMs }) => ({
      seat,
      lagMs: lags.screenLagMs + inputOffsetMs,
      score: 0,
      points: ringsMs.map(() => null),
    }));
    return { ringsMs, lanes, over: false };
  },

  input({ ringsMs, lanes }, { seat, gesture, atMs }, step) {
    const lane = lanes.find((each) => each.seat === seat);
    if (!lane || (gesture.type !== 'press' && gesture.type !== 'swing')) return;
    ringsMs.forEach((ringMs, ring) => {
      // Judged by the gesture's timestamp, not by the message's arrival time.
      const offMs = Math.abs(atMs - lane.lagMs - ringMs);
      if (offMs > WINDOW_MS || lane.points[ring] !== null) return;
      const points = Math.max(0, BEST_POINTS - Math.round(offMs / 4));
      lane.points[ring] = points;
      lane.score += points;
      step.emit({ seat, points });
    });
  },

  tick(state, step) {
    for (const { seat, lagMs, points } of state.lanes) {
      const ring = points.indexOf(null);
      const ringMs = state.ringsMs[ring];
      // A miss counts only once no hit can still be in transit.
      if (ringMs === undefined || !step.settled(seat, ringMs + lagMs + WINDOW_MS)) continue;
      points[ring] = 0;
      step.emit({ seat, points: 0 });
    }
    const allDecided = state.lanes.every(({ points }) => !points.includes(null));
    if (allDecided && step.nowMs > Math.max(...state.ringsMs) + 1500) state.over = true;
  },

  notice(state, notice) {
    if (notice.type === 'ended') state.over = true;
  },

  snapshot: (state) => ({ ...state, lanes: state.lanes.map((lane) => ({ ...lane, points: [...lane.points] })) }),

  needs: ({ lanes }, seat) => lanes.some((lane) => lane.seat === seat && lane.points.includes(null)),

  outcome({ ringsMs, lanes, over }) {
    if (!over) return null;
    const scores = lanes.map(({ score }) => score);
    return {
      headline: 'Sharpest timing',
      category: `${ringsMs.length} rings`,
      categoryId: `rings-${ringsMs.length}`,
      versus: lanes.length > 1,
      results: lanes.map(({ seat, score }) => ({ seat, score, rank: rankOf(score, scores), stats: [], awards: [] })),
    };
  },
};
