// Checks that all text on the screens of Darts is translatable and fits in the pseudo-language.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BULL, getBedCentre, MISS } from '../../examples/darts/rules/board.ts';
import { buildTvWithGame } from './support/game-in-page.ts';
import { GameScreens, NAMES } from './support/game-screens.ts';
import { toPseudo } from './support/languages.ts';
import { copyWith } from './support/stubs.ts';

let screens;
beforeAll(async () => {
  const { pages, remove } = await buildTvWithGame('examples/darts/index.ts');
  screens = await GameScreens.open('darts', { pages });
  return remove;
});
afterAll(() => screens.close());

const BULLSEYE = { number: BULL, multiplier: 2 };
const TREBLE = { number: 20, multiplier: 3 };
/** Rows of [hint, dart with a throw error, remaining score]. */
const THROW_ERRORS = [
  ['Throw a little harder', { throwError: 'soft', bed: MISS, counted: false }, 50],
  ['Throw more gently', { throwError: 'hard', bed: { number: 20, multiplier: 2 }, counted: true }, 40],
  ['That pulled left', { throwError: 'left', bed: { number: BULL, multiplier: 1 }, counted: true }, 100],
  ['That pulled right', { throwError: 'right', bed: BULLSEYE, counted: true }, 3],
];

const isAiming = ({ phase }) => phase === 'aiming';

/** Sets each seat's remaining score from `remainingScores` (default 101), and its dart count to 100. */
function overrideRemaining(snapshot, ...remainingScores) {
  const throwers = snapshot.throwers.map((thrower) =>
    copyWith(thrower, { remaining: remainingScores[thrower.seat] ?? 101, dartCount: 100 }),
  );
  return { ...snapshot, throwers };
}

const overrideTurn = (snapshot, changes) => ({ ...snapshot, turn: copyWith(snapshot.turn, changes) });
const overridePhase = (snapshot, phase) => copyWith(snapshot, { phase, phaseEndsAtMs: snapshot.nowMs });

function checkLanding(expectedText, snapshot, changes) {
  const at = changes.bed === MISS ? { x: 0, y: -1.25 } : getBedCentre(changes.bed);
  const dart = { at, throwError: null, landedAtMs: snapshot.nowMs - 500, ...changes };
  return screens.checkSnapshot(expectedText, overrideTurn(snapshot, { darts: [dart] }), {
    type: 'landed',
    seat: 0,
    ...dart,
  });
}

test('text fits on the setup screens', async () => {
  await screens.checkSetupScreens('Darts', ...['501', '301', '101', 'clock'].map((mode) => ({ mode })));
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with four players in 501 mode', async () => {
  await screens.checkSnapshot(
    toPseudo('Get ready'),
    await screens.startMatch({ mode: '501', doubleOut: true, rounds: 40 }, 4),
  );
  const aimingSnapshot = await screens.playUntil(isAiming);
  await screens.checkSnapshot(toPseudo('Swipe up to throw'), aimingSnapshot);
  await screens.checkSnapshot(
    toPseudo('Hold and flick'),
    overrideTurn({ ...aimingSnapshot, round: 39 }, { throwerIndex: 1 }),
  );
  for (const [expectedText, dart, remainingScore] of THROW_ERRORS)
    await checkLanding(toPseudo(expectedText), overrideRemaining(aimingSnapshot, remainingScore), dart);
  const expiringSnapshot = overrideTurn(overrideRemaining({ ...aimingSnapshot, round: 40 }), {
    closesAtMs: aimingSnapshot.nowMs + 9999,
  });
  await screens.checkSnapshot(toPseudo('Too slow'), expiringSnapshot, { type: 'timed-out', seat: 0 });

  const dart = { at: getBedCentre(TREBLE), bed: TREBLE, counted: true, throwError: null, landedAtMs: 0 };
  const turnEndSnapshot = overridePhase(overrideTurn(aimingSnapshot, { darts: [dart, dart, dart] }), 'turn-end');
  const pointsText = toPseudo('{n, plural, one {# point} other {# points}}', { n: 180 });
  await screens.checkSnapshot(pointsText, overrideRemaining(turnEndSnapshot, 321), {
    type: 'turn-ended',
    seat: 0,
    scored: 180,
  });
  const bust = overrideTurn(overrideRemaining(turnEndSnapshot, 179), { bust: true });
  await screens.checkSnapshot(toPseudo('Bust! Back to {left}', { left: 179 }), bust, { type: 'bust', seat: 0 });
  await screens.checkSnapshot(toPseudo('Finished!'), overrideRemaining(turnEndSnapshot, 0), {
    type: 'finished',
    seat: 0,
    dartCount: 100,
  });

  const finaleSnapshot = overridePhase(turnEndSnapshot, 'finale');
  const winText = toPseudo('{name} wins in {darts} darts', { name: NAMES[2], darts: 100 });
  await screens.checkSnapshot(winText, overrideRemaining(finaleSnapshot, 2, 2, 0));
  await screens.checkSnapshot(
    toPseudo('{name} came closest', { name: NAMES[2] }),
    overrideRemaining(finaleSnapshot, 4, 4, 2),
  );
  await screens.checkSnapshot(toPseudo('It is a tie'), overrideRemaining(finaleSnapshot, 0, 0));
  await screens.checkResults(winText, ({ throwers }) => {
    for (const thrower of throwers)
      window.assignExisting(thrower, { remaining: 100, dartCount: 100, bestTurnScore: 180, bullseyeCount: 12 });
    throwers[2].remaining = 0;
  });
  await screens.checkAwards('Big turn', 'Bullseye');
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with two players in clock mode', async () => {
  await screens.startMatch({ mode: 'clock', jumps: false }, 2);
  const aimingSnapshot = await screens.playUntil(isAiming);
  await checkLanding(toPseudo('Hit!'), overrideRemaining(aimingSnapshot, 1, 2), { bed: TREBLE, counted: true });
  await screens.checkResults(
    toPseudo('{name} came closest', { name: NAMES[0] }),
    ({ throwers }) => (throwers[0].remaining = 1),
  );
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with one player', async () => {
  await screens.startMatch({ mode: 'clock' }, 1);
  const finaleSnapshot = overridePhase(await screens.playUntil(isAiming), 'finale');
  const doneText = toPseudo('Done in {darts} darts', { darts: 100 });
  await screens.checkSnapshot(toPseudo('Out of darts'), overrideRemaining(finaleSnapshot, 1));
  await screens.checkSnapshot(doneText, overrideRemaining(finaleSnapshot, 0));
  await screens.checkResults(doneText, ({ throwers }) =>
    window.assignExisting(throwers[0], { remaining: 0, dartCount: 100, hitCount: 21 }),
  );
  expect(screens.drainErrors()).toEqual([]);
});
