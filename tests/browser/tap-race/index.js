// An external game with translations. It is independent of time, so the same taps always produce the same records.
import { listOf, messagesOf, nameOf, rankOf } from 'swingcast/sdk';

const msg = messagesOf('tap-race');
const TARGET_TAP_COUNT = 2;

export default {
  meta: {
    id: 'tap-race',
    title: msg('Tap Race'),
    version: 1,
    tagline: msg('First to {goal}', { goal: TARGET_TAP_COUNT }),
    icon: 'star',
    colour: '#a98bff',
    menuOrder: 0,
    seats: [1, 4],
    controls: [],
  },
  options: [],
  start: ({ players }) => ({ players, taps: players.map(() => 0), over: false }),
  input(state, { seat, gesture }, step) {
    if (gesture.type !== 'press') return;
    state.taps[seat] += 1;
    state.over = state.taps[seat] === TARGET_TAP_COUNT;
    step.emit({ seat, taps: state.taps[seat] });
  },
  notice(state, { type }) {
    state.over ||= type === 'ended';
  },
  tick() {},
  snapshot: ({ taps }) => ({ taps: [...taps] }),
  needs: () => true,
  outcome({ players, taps, over }) {
    if (!over) return null;
    const results = players.map(({ seat }) => ({
      seat,
      score: taps[seat],
      rank: rankOf(taps[seat], taps),
      stats: [{ key: 'taps', label: msg('Taps'), value: taps[seat], keep: 'total' }],
      awards: [],
    }));
    const headline = msg('Well played, {names}', { names: listOf(players.map(({ name }) => name)) });
    return { headline, category: msg('Sprint'), versus: true, results };
  },
  pad: ({ taps }, { seat, name }) => ({
    widgets: [
      { type: 'text', id: 'name', text: name },
      {
        type: 'button',
        id: 'tap',
        label: msg('{left, plural, one {# tap} other {# taps}} to go', { left: TARGET_TAP_COUNT - taps[seat] }),
      },
    ],
  }),
  bot: () => ({ act: () => [] }),
  cues: ({ seat, taps }, { players }) => [
    {
      type: 'log',
      seat,
      line: msg('{name} made a {taps, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} tap', {
        name: nameOf(players, seat),
        taps,
      }),
    },
  ],
  sounds: {},
  async loadView() {
    const { Label } = await import('swingcast/sdk/view');
    return ({ root }) => {
      root.addChild(new Label(msg('Tap Race'), { size: 90 }).at(960, 540));
      return { draw() {} };
    };
  },
};
