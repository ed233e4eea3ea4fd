// A test game in which players submit their names, so that each result identifies who actually played.
import { GameRegistry } from '@swingcast/display/registry/game-registry';
import { rankOf } from '@swingcast/sdk/engine';
import { test as base } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const meta = {
  id: 'signatures',
  title: 'Signatures',
  version: 1,
  tagline: '',
  icon: 'star',
  colour: '#fff',
  menuOrder: 1,
  seats: [1, 4],
  controls: [],
  medals: [{ id: 'signed', title: 'Signed', goal: 'Sign' }],
};

const throwIfFailing = ({ failingMember }, member) => {
  if (failingMember === member) throw new Error(`injected error in ${member}`);
};

/** Pressing `sign NAME` scores a point, `finish` ends the match and `fail MEMBER` makes that game member throw. */
const game = {
  meta,
  options: [],
  start: ({ players }) => ({
    names: Object.fromEntries(players.map(({ seat }) => [seat, []])),
    isOver: false,
    failingMember: '',
  }),
  input(state, { seat, gesture }, step) {
    const [command, argument] = (gesture.widget ?? '').split(' ');
    if (command === 'sign') state.names[seat].push(argument);
    if (command === 'fail') state.failingMember = argument;
    state.isOver ||= command === 'finish';
    step.emit(command);
    throwIfFailing(state, 'input');
  },
  notice(state, { type }) {
    throwIfFailing(state, 'notice');
    state.isOver ||= type === 'ended' && state.failingMember !== 'ended';
  },
  tick: (state) => throwIfFailing(state, 'tick'),
  snapshot: (state) => structuredClone(state),
  outcome({ isOver, names }) {
    if (!isOver) return null;
    const scores = Object.values(names).map(({ length }) => length);
    const results = Object.entries(names).map(([seat, signatureList]) => {
      const signers = [...new Set(signatureList)].join(' and ');
      const awards = signers ? [{ id: signers, title: signers, detail: '', merit: 1 }] : [];
      const rank = rankOf(signatureList.length, scores);
      return {
        seat: Number(seat),
        rank,
        score: signatureList.length,
        category: signers,
        earned: signers ? ['signed'] : [],
        stats: [],
        awards,
      };
    });
    return { headline: 'Somebody wins', category: 'All', versus: scores.length > 1, results };
  },
  needs: (snapshot) => !throwIfFailing(snapshot, 'needs'),
  pace: (snapshot) => throwIfFailing(snapshot, 'pace') ?? 1,
  pad: (snapshot) =>
    throwIfFailing(snapshot, 'pad') ?? { widgets: [{ type: 'button', id: 'finish', label: 'Finish' }] },
  bot: () => ({ act: (snapshot) => throwIfFailing(snapshot, 'bot') ?? [] }),
  cues: () => [],
  sounds: {},
};

export const signatureListing = { meta, load: async () => game };
export const SIGNATURE_GAME_REGISTRY = new GameRegistry([signatureListing], []);
export const test = base.extend({ registry: SIGNATURE_GAME_REGISTRY });

/**
 * Sends a press with a future timestamp, which the TV clamps to the arrival time, so machine load cannot make it stale.
 */
export const sendPress = (phone, widget) => phone.link.sendGesture({ type: 'press', widget }, phone.now() + 60_000);

/** Sends a `sign` press and waits until the match records it. */
export async function signName(harness, phone, name = phone.name) {
  await phone.waitUntilPlaying();
  const countSignatures = () => Object.values(harness.match.snapshot.names).flat().length;
  const initialCount = countSignatures();
  sendPress(phone, `sign ${name}`);
  await waitUntil(() => countSignatures() > initialCount, `${name} has signed`);
}

export async function finishMatch(harness, phone) {
  await phone.press('Finish');
  await waitUntil(() => !harness.match || harness.match.outcome);
  // Skip the end-of-match delay.
  if (harness.match) harness.session.match.state.endedAtMs = -Infinity;
  await waitUntil(() => !harness.match);
}

/** Maps each profile's name to the signatures in its records. */
export const getSignedRecords = (harness) =>
  Object.fromEntries(
    harness.store.data.profiles.map(({ name, records }) => [
      name,
      records.filter(({ game: id }) => id === meta.id).map(({ category }) => category),
    ]),
  );

/** Starts a party or its next round, and presses Ready on each of `phones`. */
export async function startPartyRound(harness, phones) {
  await phones[0].press(...(harness.party ? ['Next round'] : ['Party', 'Start']));
  for (const phone of phones) await phone.press('Signatures');
  for (const phone of phones) await phone.press('Ready');
  await waitUntil(() => harness.match);
}

export const getLastRoundResults = (harness) =>
  harness.party.rounds
    .at(-1)
    .places.map(({ guest, points, awards }) => [guest.name, points, ...awards.map(({ title }) => title)]);
