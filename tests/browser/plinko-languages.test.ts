// Checks that all text on Plinko's screens is translatable and fits in the pseudo-language.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GameScreens, NAMES } from './support/game-screens.ts';
import { toPseudo } from './support/languages.ts';
import { copyWith } from './support/stubs.ts';

let screens;
beforeAll(async () => (screens = await GameScreens.open('plinko')));
afterAll(() => screens.close());

const ALL_SEATS = [0, 1, 2, 3];
const JACKPOT = { bucket: 2, multiplier: 10, points: 100_000 };
const REFUSALS = {
  'zone-closed': 'Too late: below the line',
  'limit-reached': 'No shoves left',
  'too-soon': 'Too soon after the last',
  upward: 'No shoving upward',
};
const SHOVES = [
  { x: -3, y: 0 },
  { x: 3, y: 0 },
  { x: 0, y: -3 },
  { x: 0, y: 3 },
];

const isFalling = ({ droppers }) => droppers.every(({ fall }) => fall?.steps > 30);
const isSummary = ({ phase }) => phase === 'summary';
const isFinale = ({ phase }) => phase === 'finale';

/** Applies `changes` to every dropper, `fallChanges` to its fall and `puckChanges` to that fall's puck. */
function overrideDroppers(snapshot, { fall: fallChanges, puck: puckChanges = {}, ...changes }) {
  const overrideFall = (fall) => fall && copyWith(fall, { ...fallChanges, puck: copyWith(fall.puck, puckChanges) });
  const droppers = snapshot.droppers.map((dropper) =>
    copyWith(dropper, { ...changes, fall: overrideFall(dropper.fall) }),
  );
  return { ...snapshot, droppers };
}

function overrideLanding(summarySnapshot, { bucket, multiplier, points }) {
  const landing = { ...summarySnapshot.droppers[0].landing, bucket, multiplier, points };
  return overrideDroppers(summarySnapshot, { landing, fall: { points }, puck: { bucket, multiplier } });
}

function overrideTotals(snapshot, total) {
  return { ...snapshot, standings: snapshot.standings.map((standing) => copyWith(standing, { total })) };
}

async function checkEndings(finalSnapshot) {
  const tiedSnapshot = { ...overrideTotals(finalSnapshot, 1_234_567), leaders: ALL_SEATS };
  const tieBreakSnapshot = { ...tiedSnapshot, phase: 'tie-break', round: finalSnapshot.rounds + 10 };
  await screens.checkSnapshot(toPseudo('TIE-BREAK!'), tieBreakSnapshot, { type: 'tie-break-began', seats: ALL_SEATS });
  await screens.checkSnapshot(
    toPseudo('DEAD HEAT!'),
    { ...tiedSnapshot, phase: 'finale' },
    { type: 'game-won', seats: ALL_SEATS },
  );
  const wonSnapshot = { ...tiedSnapshot, phase: 'finale', leaders: [2] };
  await screens.checkSnapshot(toPseudo('You win!'), wonSnapshot, { type: 'game-won', seats: [2] });
}

test('text fits on the setup screens', async () => {
  await screens.checkSetupScreens(
    'Plinko',
    { mode: 'turns', shoves: 'unlimited', first: 'drawn' },
    { mode: 'turns', shoves: '2', first: 'lowest' },
    { mode: 'rush' },
  );
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with four players in turns mode', async () => {
  await screens.checkSnapshot(toPseudo('Your turn!'), await screens.startMatch({ mode: 'turns', rounds: 2 }, 4));
  await screens.checkSnapshot(toPseudo('Swipe the way it should go'), await screens.playUntil(isFalling));
  await screens.checkSnapshot(
    toPseudo('Tilt, drop, then flick'),
    await screens.playUntil(({ turnIndex }) => turnIndex === 1),
  );
  await screens.playUntil(({ turnIndex }) => turnIndex === 5);
  const fallingSnapshot = await screens.playUntil(isFalling);
  const puck = { seat: 1, puck: fallingSnapshot.droppers[0].fall.puck.id, at: { x: 6.5, y: 1 } };

  const shoveEvents = SHOVES.map((impulse) => ({ type: 'puck-shoved', ...puck, impulse }));
  await screens.checkSnapshot(
    toPseudo('Unlimited shoves'),
    overrideDroppers(fallingSnapshot, { shovesLeft: null }),
    ...shoveEvents,
  );
  for (const [reason, expectedText] of Object.entries(REFUSALS)) {
    const refusedSnapshot = overrideDroppers(fallingSnapshot, {
      refusal: reason,
      shovesLeft: reason === 'limit-reached' ? 0 : 1,
    });
    await screens.checkSnapshot(toPseudo(expectedText), refusedSnapshot, { type: 'shove-refused', seat: 1, reason });
  }

  const zoneClosedSnapshot = overrideDroppers(fallingSnapshot, { fall: { isZoneOpen: false } });
  const stallEvents = ['puck-stalled', 'puck-nudged'].map((type) => ({ type, ...puck }));
  await screens.checkSnapshot(
    toPseudo('Stuck! Nudging'),
    zoneClosedSnapshot,
    { type: 'puck-dropped', ...puck, timedOut: true },
    ...stallEvents,
  );
  const growEvent = { type: 'pucks-grew', ...puck, grown: [], pushed: [] };
  await screens.checkSnapshot(
    toPseudo('POP!'),
    { ...zoneClosedSnapshot, pace: 0.45 },
    { ...growEvent, chainLength: 1 },
  );
  await screens.checkSnapshot(
    toPseudo('CHAIN ×{link}', { link: 10 }),
    { ...zoneClosedSnapshot, pace: 2.5 },
    { ...growEvent, chainLength: 10 },
  );
  const maxMultiplierSnapshot = overrideDroppers(zoneClosedSnapshot, { puck: { multiplier: 10 } });
  await screens.checkSnapshot(toPseudo('OUT!'), maxMultiplierSnapshot, {
    type: 'puck-knocked-out',
    ...puck,
    points: 100_000,
  });
  const landedEvent = { type: 'puck-landed', ...puck, ...JACKPOT, at: { x: 0, y: 1 }, cause: 'moved' };
  await screens.checkSnapshot(toPseudo('JACKPOT!'), maxMultiplierSnapshot, landedEvent);

  const summarySnapshot = await screens.playUntil(isSummary);
  await screens.checkSnapshot(
    toPseudo('Landed'),
    overrideLanding(summarySnapshot, { bucket: 1, multiplier: 9.357, points: 9357 }),
  );
  await screens.checkSnapshot(toPseudo('JACKPOT!'), overrideLanding(summarySnapshot, JACKPOT));
  await checkEndings(await screens.playUntil(isFinale));
  await screens.checkResults(NAMES[3], (state) => {
    state.layout.pucks = [];
    for (const entrant of state.entrants) {
      const landings = [10, 10, 10, 10, 10];
      window.assignExisting(entrant, { carriedScore: 1_234_567 });
      window.assignExisting(entrant.stats, {
        bestDrop: 100_000,
        maxBounces: 30,
        landings,
        popCount: 40,
        maxChainLength: 10,
        knockOutCount: 12,
      });
    }
  });
  await screens.checkAwards('Chain reaction', 'Wrecking ball', 'Pinball wizard', 'Green fingers');
  await screens.checkAwards('Jackpot');
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with four players in Rush mode', async () => {
  const aimingSnapshot = await screens.startMatch({ mode: 'rush', rounds: 1, shoves: 'unlimited' }, 4);
  await screens.checkSnapshot(toPseudo('Everyone aim!'), aimingSnapshot);
  await screens.checkSnapshot(toPseudo('Get ready to shove!'), overrideDroppers(aimingSnapshot, { isReady: true }));
  const fallingSnapshot = await screens.playUntil(isFalling);
  await screens.checkSnapshot(
    toPseudo('Shove!'),
    overrideDroppers(fallingSnapshot, { shovesLeft: 5, puck: { multiplier: 10 } }),
  );
  await screens.checkSnapshot(
    toPseudo('Too low to shove'),
    overrideDroppers(fallingSnapshot, { fall: { isZoneOpen: false } }),
  );
  const summarySnapshot = await screens.playUntil(isSummary);
  await screens.checkSnapshot(toPseudo('Rush!'), summarySnapshot);
  await screens.checkSnapshot(
    toPseudo('Rush!'),
    overrideLanding(summarySnapshot, { bucket: 0, multiplier: 1, points: 100 }),
  );
  await screens.checkSnapshot(toPseudo('JACKPOT!'), overrideLanding(summarySnapshot, JACKPOT));
  await screens.checkSnapshot(toPseudo('OUT!'), overrideDroppers(summarySnapshot, { puck: { bucket: null } }));
  const finaleSnapshot = await screens.playUntil(isFinale);
  await checkEndings(finaleSnapshot);
  await screens.checkResults(toPseudo('{name} wins!', { name: NAMES[finaleSnapshot.leaders[0]] }));
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with two players, where the tips are visible', async () => {
  const aimingSnapshot = await screens.startMatch({ mode: 'rush', rounds: 10 }, 2);
  await screens.checkSnapshot(toPseudo('Round {round} of {rounds}', { round: 10, rounds: 10 }), {
    ...aimingSnapshot,
    round: 10,
  });
  await screens.checkResults(
    toPseudo('{name} wins!', { name: NAMES[1] }),
    ({ entrants }) => (entrants[1].carriedScore = 100),
  );
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with one player', async () => {
  await screens.startMatch({ mode: 'turns', rounds: 1, shoves: 'unlimited' }, 1);
  const finaleSnapshot = await screens.playUntil(isFinale);
  await screens.checkSnapshot(toPseudo('Game over'), finaleSnapshot, { type: 'game-won', seats: [0] });
  await screens.checkResults(toPseudo('{points, number} points', { points: finaleSnapshot.standings[0].total }));
  expect(screens.drainErrors()).toEqual([]);
});
