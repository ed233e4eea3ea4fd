// Checks that all text on Bowling's screens is translatable and fits in the pseudo-language.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GameScreens, NAMES } from './support/game-screens.ts';
import { toPseudo } from './support/languages.ts';
import { copyWith } from './support/stubs.ts';

let screens;
beforeAll(async () => (screens = await GameScreens.open('bowling')));
afterAll(() => screens.close());

const HOOKS = [0, -0.3, 0.3, -1, 1];
const CALLS = [
  [toPseudo('Strike!'), { kind: 'strike', streak: 1 }],
  [toPseudo('Double!'), { kind: 'strike', streak: 2 }],
  [toPseudo('Turkey!'), { kind: 'strike', streak: 3 }],
  [toPseudo('{run} in a row!', { run: 11 }), { kind: 'strike', streak: 11 }],
  [toPseudo('Perfect game!'), { kind: 'strike', streak: 12 }],
  [toPseudo('Spare!'), { kind: 'spare' }],
  [toPseudo('What a spare!'), { kind: 'split-spare' }],
  [toPseudo('Split!'), { kind: 'split', pins: 8, pinsLeft: [7, 10] }],
  [toPseudo('{n, plural, one {# pin} other {# pins}}', { n: 9 }), { kind: 'pins', pins: 9, pinsLeft: [7] }],
  [toPseudo('Missed'), { kind: 'miss', pins: 0, pinsLeft: [7] }],
  [toPseudo('Gutter'), { kind: 'gutter', pins: 0, pinsLeft: [7] }],
];

const isAiming = ({ lanes }) => lanes.some(({ phase }) => phase === 'aiming');
const isCalled = ({ lanes }) => lanes.some(({ phase, phaseMs }) => phase === 'called' && phaseMs > 200);

/** Applies `changes` to every active lane. */
function overrideLanes(snapshot, changes) {
  const isInUse = ({ seat }) => snapshot.turnSeat === null || snapshot.turnSeat === seat;
  return { ...snapshot, lanes: snapshot.lanes.map((lane) => (isInUse(lane) ? copyWith(lane, changes) : lane)) };
}

async function checkHints(aimingSnapshot) {
  const isMotion = aimingSnapshot.turnSeat === 1;
  const checkLanes = (expectedText, changes) =>
    screens.checkSnapshot(expectedText, overrideLanes(aimingSnapshot, { canToggleBumpers: true, ...changes }));
  const hookHint = isMotion ? 'Turn your wrist to curve it' : 'Bend your swipe to curve it';
  const retryHint = isMotion ? 'Keep your thumb down until the ball has gone' : 'Swipe further, and faster';
  await checkLanes(toPseudo(hookHint), { lesson: 'hook', stance: { steps: -5, turn: 0 } });
  await checkLanes(toPseudo(retryHint), { lesson: 'throw', wasThrowCancelled: true, stance: { steps: 0, turn: 0 } });
  await checkLanes(toPseudo('It rolls in {seconds} s', { seconds: 10 }), { lesson: null, secondsLeft: 10 });
}

/** `calledSnapshot` must have a lane in the 'called' phase. */
async function checkCalls(calledSnapshot, calls) {
  const { shot, trail, phaseMs } = calledSnapshot.lanes.find(({ phase }) => phase === 'called');
  const seat = calledSnapshot.turnSeat ?? 0;
  for (const [index, [expectedText, callFields]] of calls.entries()) {
    const call = { streak: 0, pins: 10, pinsLeft: [], ...callFields };
    const delivery = { ...shot.delivery, hook: HOOKS[index % HOOKS.length] };
    const lane = {
      phase: 'called',
      lesson: null,
      phaseMs,
      call,
      trail,
      shot: { ...shot, delivery },
      ballsThrown: 30 + index,
    };
    const thrownEvent = { type: 'ball-thrown', seat, delivery, timedOut: call.kind === 'gutter' };
    await screens.checkSnapshot(expectedText, overrideLanes(calledSnapshot, lane), thrownEvent, {
      type: 'ball-called',
      seat,
      call,
    });
  }
  await screens.checkSnapshot(
    toPseudo('Skip replay'),
    overrideLanes(calledSnapshot, { phase: 'replay', lesson: null, shot }),
  );
}

function checkFinale(expectedText, finaleSnapshot, leaders) {
  return screens.checkSnapshot(expectedText, { ...finaleSnapshot, leaders }, { type: 'game-won', seats: leaders });
}

test('text fits on the setup screens', async () => {
  await screens.checkSetupScreens(
    'Bowling',
    { mode: 'frames', lanes: 'together' },
    { mode: 'trainer', lanes: 'turns' },
  );
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits on four lanes through all ten frames', async () => {
  await screens.startMatch({ mode: 'frames', frames: 10, lanes: 'together' }, 4);
  const aimingSnapshot = await screens.playUntil(isAiming);
  await screens.checkSnapshot(toPseudo('Aim, then swipe up'), aimingSnapshot);
  await checkHints(aimingSnapshot);
  const rollingSnapshot = await screens.playUntil(({ lanes }) => lanes[0].phase === 'rolling');
  await screens.checkSnapshot(toPseudo('Watch the TV'), rollingSnapshot);
  await screens.playUntil(({ round }) => round === 10);
  await checkCalls(await screens.playUntil(isCalled), CALLS);
  await screens.checkSnapshot(toPseudo('Get ready'), overrideLanes(aimingSnapshot, { phase: 'waiting', lesson: null }));
  const finaleSnapshot = await screens.playUntil(({ phase }) => phase === 'finale');
  await screens.checkSnapshot(toPseudo('All done'), { ...finaleSnapshot, phase: 'playing' });
  await checkFinale(toPseudo('{name} wins!', { name: NAMES[2] }), finaleSnapshot, [2]);
  await checkFinale(toPseudo("It's a tie!"), finaleSnapshot, [0, 1, 2, 3]);
  await screens.checkResults(toPseudo('{name} wins!', { name: NAMES[0] }), ({ bowlers }) => {
    const kinds = ['split-spare', 'split-spare', 'gutter', 'gutter', 'gutter', 'strike'];
    for (const { seat, throwHistory, progress } of bowlers) {
      kinds.forEach((kind, ball) => (throwHistory[ball].call = { ...throwHistory[ball].call, kind, streak: ball }));
      progress.score = 290 - seat;
    }
    window.assignExisting(bowlers[3], { usedBumpers: true });
  });
  await screens.checkAwards('On a roll', 'Split picker', 'Clean sweep', 'Gutter explorer');
  expect(screens.drainErrors()).toEqual([]);
});

test('text fits with two players on one lane', async () => {
  await screens.startMatch({ mode: 'frames', frames: 1, lanes: 'turns' }, 2);
  for (const seat of [0, 1]) {
    const aimingSnapshot = await screens.playUntil(`({ turnSeat }) => turnSeat === ${seat}`);
    await screens.checkSnapshot(toPseudo('{name}, your turn!', { name: NAMES[seat] }), aimingSnapshot);
    await screens.checkSnapshot(
      toPseudo("{name}'s turn", { name: NAMES[seat] }),
      overrideLanes(aimingSnapshot, { lesson: null }),
    );
    await checkHints(aimingSnapshot);
  }
  await checkCalls(await screens.playUntil(isCalled), CALLS.slice(3, 7));
  const finaleSnapshot = await screens.playUntil(({ phase }) => phase === 'finale');
  await checkFinale(toPseudo('{name} wins!', { name: NAMES[1] }), finaleSnapshot, [1]);
  await screens.checkResults(toPseudo("It's a tie!"), ({ bowlers }) => (bowlers[0].progress = bowlers[1].progress));
  expect(screens.drainErrors()).toEqual([]);
});

test.each([2, 3])('text fits in trainer mode on %i lanes', async (playerCount) => {
  await screens.startMatch({ mode: 'trainer', lanes: 'together' }, playerCount);
  await checkHints(await screens.playUntil(isAiming));
  await checkCalls(await screens.playUntil(isCalled), CALLS.slice(6, 7));
  const finaleSnapshot = await screens.playUntil(({ phase }) => phase === 'finale');
  await checkFinale(toPseudo('{name} wins!', { name: NAMES[1] }), finaleSnapshot, [1]);
  await screens.checkResults(toPseudo('{name} wins!', { name: NAMES[0] }), ({ bowlers: [firstBowler] }) => {
    firstBowler.progress.score = 15;
    window.assignExisting(firstBowler, { usedBumpers: true });
  });
  expect(screens.drainErrors()).toEqual([]);
});

test.each([
  ['trainer', '{n, plural, one {# spare} other {# spares}}'],
  ['frames', '{n, plural, one {# pin} other {# pins}}'],
])('text fits with one player in %s mode', async (mode, totalMessage) => {
  await screens.startMatch({ mode, frames: 2 }, 1);
  await screens.checkSnapshot(toPseudo('Swipe up'), await screens.playUntil(isAiming));
  const finaleSnapshot = await screens.playUntil(({ phase }) => phase === 'finale');
  const expectedText = toPseudo(totalMessage, { n: finaleSnapshot.lanes[0].score });
  await checkFinale(expectedText, finaleSnapshot, [0]);
  await screens.checkResults(expectedText);
  expect(screens.drainErrors()).toEqual([]);
});
