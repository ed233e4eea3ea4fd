import { type Game, type Listing, type Meta, rankOf } from 'swingcast/sdk';

/** `reactionMs` is indexed by seat and measured from `signalMs`. */
type State = { signalMs: number; lagMs: number; nowMs: number; seats: number[]; reactionMs: number[]; isOver: boolean };
type TapEvent = { seat: number; reactionMs: number };

const TIMEOUT_MS = 2000;
const getScore = (reactionMs = TIMEOUT_MS): number =>
  reactionMs < 0 ? 0 : Math.max(0, Math.round(TIMEOUT_MS - reactionMs));

const meta: Meta = {
  id: 'quick-draw',
  title: 'Quick Draw',
  version: 1,
  tagline: 'Wait for it',
  icon: 'clock',
  colour: '#5be39a',
  menuOrder: 4,
  seats: [1, 4],
  controls: [{ icon: 'touch', text: 'Tap when the TV says NOW' }],
};

const game: Game<null, State, State, TapEvent> = {
  meta,
  options: [],
  start: ({ players, lags }, random) => ({
    signalMs: random.between(2000, 5000),
    lagMs: lags.screenLagMs,
    nowMs: 0,
    seats: players.map(({ seat }) => seat),
    reactionMs: [TIMEOUT_MS, TIMEOUT_MS, TIMEOUT_MS, TIMEOUT_MS],
    isOver: false,
  }),
  input(state, { seat, gesture, atMs }, step) {
    if (gesture.type !== 'press' || state.reactionMs[seat] !== TIMEOUT_MS) return;
    // Uses the gesture's timestamp minus the display lag, not its arrival time.
    const reactionMs = atMs - state.lagMs - state.signalMs;
    state.reactionMs[seat] = reactionMs;
    step.emit({ seat, reactionMs });
  },
  notice(state, notice) {
    state.isOver ||= notice.type === 'ended';
  },
  tick(state, step) {
    state.nowMs = step.nowMs;
    state.isOver = state.seats.every((seat) => step.settled(seat, state.signalMs + state.lagMs + TIMEOUT_MS));
  },
  snapshot: (state) => ({ ...state, reactionMs: [...state.reactionMs] }),
  outcome({ isOver, seats, reactionMs }) {
    if (!isOver) return null;
    const scores = seats.map((seat) => getScore(reactionMs[seat]));
    const results = seats.map((seat) => {
      const score = getScore(reactionMs[seat]);
      return { seat, score, rank: rankOf(score, scores), stats: [], awards: [] };
    });
    return { headline: 'Fastest finger', category: 'Quick Draw', versus: seats.length > 1, results };
  },
  needs: ({ reactionMs }, seat) => reactionMs[seat] === TIMEOUT_MS,
  pad: () => ({ widgets: [{ type: 'button', id: 'draw', label: 'Draw', tone: 'primary' }] }),
  bot(seat, skill, random, { lags }) {
    const delayMs = lags.screenLagMs + 150 + (1 - skill) * random.between(0, 600);
    return {
      act: ({ signalMs, reactionMs }, nowMs) =>
        reactionMs[seat] === TIMEOUT_MS && nowMs >= signalMs + delayMs
          ? [{ gesture: { type: 'press', widget: 'draw' } }]
          : [],
    };
  },
  cues: ({ seat, reactionMs }, { players }) => [
    { type: 'sound', name: 'bang' },
    { type: 'buzz', seat, feel: reactionMs < 0 ? 'miss' : 'hit' },
    {
      type: 'log',
      seat,
      line: `${players.find((player) => player.seat === seat)?.name}: ${Math.round(reactionMs)} ms`,
    },
  ],
  sounds: { bang: [{ wave: 'noise', hz: 900, toHz: 200, ms: 200 }] },
  async loadView() {
    const { backdrop, Label } = await import('swingcast/sdk/view');
    return ({ root, paint }) => {
      const label = new Label('', { size: 240 }).at(960, 480);
      root.addChild(backdrop(paint), label);
      return {
        draw: ({ nowMs, signalMs }) => void label.show(nowMs < signalMs ? 'Wait…' : 'NOW'),
        logBox: { x: 760, y: 760, width: 400, height: 128 },
      };
    };
  },
};

export const quickDraw: Listing = { meta, load: async () => game };
