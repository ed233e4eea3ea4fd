// The game's definition: its metadata, options, phone pad, bot and sounds.
import { type Game, nameOf } from 'swingcast/sdk';
import { type Hit, rules, type State } from './rules';

const game: Game<null, State, State, Hit> = {
  meta: {
    id: 'my-game',
    title: 'My Game',
    version: 1,
    tagline: 'Hit as the ring closes',
    icon: 'star',
    colour: '#a98bff',
    menuOrder: 100,
    seats: [1, 4],
    eightSeats: true,
    controls: [{ icon: 'swing', text: 'Swing or tap as the ring closes' }],
  },
  options: [{ key: 'rings', label: 'Rings', menu: 'setup', kind: 'number', default: 8, min: 3, max: 20, step: 1 }],
  // Defining partyOptions makes the game eligible as a party round.
  partyOptions: { rings: 6 },
  ...rules,

  pad: () => ({
    widgets: [{ type: 'button', id: 'hit', label: 'Hit', tone: 'primary' }],
    motion: { swings: true, touchable: true },
  }),

  bot(seat, skill, random) {
    let offMs = 0;
    return {
      act({ ringsMs, lanes }, nowMs) {
        const lane = lanes.find((each) => each.seat === seat);
        const ringMs = ringsMs[lane?.points.indexOf(null) ?? -1];
        if (!lane || ringMs === undefined || nowMs < ringMs + lane.lagMs + offMs) return [];
        offMs = random.normal() * 200 * (1 - skill);
        return [{ gesture: { type: 'press', widget: 'hit' } }];
      },
    };
  },

  cues: ({ seat, points }, { players }) => [
    { type: 'sound', name: points > 0 ? 'hit' : 'miss', pitch: 1 + points / 200 },
    { type: 'buzz', seat, feel: points > 0 ? 'hit' : 'miss' },
    { type: 'log', seat, line: `${nameOf(players, seat)} scored ${points}` },
  ],
  sounds: {
    hit: [{ wave: 'triangle', hz: 520, toHz: 780, ms: 180 }],
    miss: [{ wave: 'saw', hz: 160, toHz: 90, ms: 220, gain: 0.3 }],
  },

  // The view is imported dynamically, so that the rules also run without a DOM.
  loadView: async () => (await import('./view')).loadView(),
};

export default game;
