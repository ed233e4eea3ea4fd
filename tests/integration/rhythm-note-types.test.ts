// Tests each note type at its window boundaries, with phone, keyboard and gamepad input.
import { setupDevices, teardownDevices } from '@swingcast/display/platform/keys/devices.fixture';
import {
  createChart,
  createMatch,
  getBeatMs,
  getHitEvents,
  getScore,
  getStats,
  playMoves,
} from '@swingcast/games/rhythm/match.fixture';
import { DIRECTIONS } from '@swingcast/games/rhythm/music/chart';
import { afterEach, describe, expect, it } from 'vitest';

afterEach(teardownDevices);

// A script is a list of [offset from the note in ms, hand, action]. An action is 'down', 'up', a direction or 'centre'.
const toStickVector = (action) => {
  const angle = (DIRECTIONS.indexOf(action) * Math.PI) / 4;
  return action === 'centre' ? { x: 0, y: 0 } : { x: 0.9 * Math.cos(angle), y: 0.9 * Math.sin(angle) };
};

function toPhoneMoves(script) {
  const pressedWidgets = new Set();
  return script.flatMap(([atMs, widget, action]) => {
    if (action === 'up' || action === 'centre')
      return pressedWidgets.delete(widget) ? { atMs, gesture: { type: 'release', widget } } : [];
    const pressMoves = pressedWidgets.has(widget)
      ? []
      : [{ atMs: action === 'down' ? atMs : atMs - 25, gesture: { type: 'press', widget } }];
    pressedWidgets.add(widget);
    return action === 'down'
      ? pressMoves
      : [...pressMoves, { atMs, gesture: { type: 'vector', widget, ...toStickVector(action) } }];
  });
}

const KEYS = {
  left: { down: 'Space', N: 'KeyW', S: 'KeyS', W: 'KeyA', E: 'KeyD' },
  right: { down: 'ControlRight', N: 'ArrowUp', S: 'ArrowDown', W: 'ArrowLeft', E: 'ArrowRight' },
};

function toKeyboardMoves(script) {
  const devices = setupDevices();
  const heldKeys = { left: [], right: [] };
  for (const [atMs, hand, action] of script) {
    const requiredKeys = (DIRECTIONS.includes(action) ? action.split('') : [action]).flatMap(
      (keyName) => KEYS[hand][keyName] ?? [],
    );
    for (const code of requiredKeys) devices.dispatchKey('keydown', code, atMs);
    for (const code of heldKeys[hand]) if (!requiredKeys.includes(code)) devices.dispatchKey('keyup', code, atMs);
    heldKeys[hand] = requiredKeys;
  }
  return devices.gestureEvents;
}

function toGamepadMoves(script) {
  const devices = setupDevices();
  for (const [atMs, hand, action] of script) {
    const handIndex = hand === 'left' ? 0 : 1;
    if (action === 'down' || action === 'up') devices.gamepad.buttons[4 + handIndex].pressed = action === 'down';
    else devices.gamepad.axes.splice(2 * handIndex, 2, toStickVector(action).x, -toStickVector(action).y);
    devices.pollGamepad(atMs);
  }
  return devices.gestureEvents;
}

const createTapScript = (ms, hand = 'left') => [
  [ms, hand, 'down'],
  [ms + 40, hand, 'up'],
];
const createHoldScript = (fromMs, toMs, hand = 'left') => [
  [fromMs, hand, 'down'],
  [toMs, hand, 'up'],
];
const createSlideScript = (fromMs, toMs, direction, hand = 'left') => [
  [fromMs, hand, direction],
  [toMs, hand, 'centre'],
];
const createBeatScript = (times) => times.flatMap((ms, index) => createTapScript(ms, index % 2 ? 'right' : 'left'));
const createScratchScript = (times, directions = ['E', 'W']) =>
  times.map((ms, index) => [ms, 'right', directions[index % 2]]);
const listTimes = (stepMs, fromMs, toMs) =>
  Array.from({ length: Math.floor((toMs - fromMs) / stepMs) + 1 }, (_, step) => fromMs + step * stepMs);

// Long notes last two beats, so they have ticks at 500 and 1,000 ms.
const NOTES = {
  tap: [{}, createTapScript],
  'ad-lib': [{}, createTapScript],
  hold: [{ length: 2 }, (ms) => createHoldScript(ms, 1000)],
  slide: [{ direction: 'NW' }, (ms) => createSlideScript(ms, ms + 60, 'NW', 'right')],
  'slide-hold': [{ direction: 'S', length: 2 }, (ms) => createSlideScript(ms, 1000, 'S')],
  scratch: [{ length: 2 }, (ms) => createScratchScript(listTimes(110, ms, 1000))],
  beat: [{ length: 2 }, (ms) => createBeatScript([ms, 250, 500, 750, 1000])],
  critical: [{}, (ms) => [...createTapScript(ms - 10), ...createTapScript(ms + 10, 'right')]],
  'critical-hold': [
    { length: 2 },
    (ms) => [...createHoldScript(ms + 10, 1000), ...createHoldScript(ms - 10, 1000, 'right')],
  ],
  'dual-slide': [
    { directions: ['W', 'SE'] },
    (ms) => [...createSlideScript(ms, ms + 60, 'W'), ...createSlideScript(ms, ms + 60, 'SE', 'right')],
  ],
};

/** Returns the score of a one-note song whose note earned `units`. */
const computeExpectedScore = (units) => 850 * units + 150_000;
const SCORES_BY_TICKS_HIT = [computeExpectedScore(333), computeExpectedScore(666), computeExpectedScore(1000)];

describe.each([
  ['phone', toPhoneMoves],
  ['keyboard', toKeyboardMoves],
  ['gamepad', toGamepadMoves],
])('on a %s', (_, toMoves) => {
  function playNote(type, script, { difficulty = 'normal', strict = false, note = NOTES[type][0] } = {}) {
    const timedScript = script
      .map(([ms, ...handAndAction]) => [getBeatMs(0) + ms, ...handAndAction])
      .sort((a, b) => a[0] - b[0]);
    const match = playMoves(
      createMatch(createChart([{ type, beat: 0, ...note }], { difficulty }), { options: { strict } }),
      toMoves(timedScript),
    );
    return { grade: getHitEvents(match)[0]?.grade ?? 'none', score: getScore(match), missCount: getStats(match).miss };
  }

  it.each(Object.keys(NOTES))('grades a %s at both boundaries of each window', (type) => {
    const getGrades = (errorsMs, settings) => errorsMs.map((ms) => playNote(type, NOTES[type][1](ms), settings).grade);
    const expectedGrades = ['great', 'cool', 'cool', 'good', 'good', 'none'];
    for (const sign of [1, -1]) {
      // A Scratch that starts too early is still in progress when its window opens.
      const caseCount = type === 'scratch' && sign < 0 ? 5 : 6;
      const listBoundaries = (great, cool, good) =>
        [great, great + 1, cool, cool + 1, good, good + 1].map((ms) => sign * ms).slice(0, caseCount);
      expect(getGrades(listBoundaries(20, 50, 100))).toEqual(expectedGrades.slice(0, caseCount));
      expect(getGrades(listBoundaries(33, 80, 150), { difficulty: 'easy' })).toEqual(
        expectedGrades.slice(0, caseCount),
      );
      expect(getGrades(listBoundaries(15, 50, 100), { strict: true })).toEqual(expectedGrades.slice(0, caseCount));
    }
    expect(playNote(type, NOTES[type][1](0)).score).toBe(1_000_000);
    expect(playNote(type, []).missCount).toBe(type === 'ad-lib' ? 0 : 1);
  });

  it('scores the ticks of each hold type up to its release, with the GOOD window as tolerance for the last', () => {
    const scriptsByType = {
      hold: (ms) => createHoldScript(0, ms),
      'slide-hold': (ms) => createSlideScript(0, ms, 'S'),
      'critical-hold': (ms) => [...createHoldScript(0, 1200), ...createHoldScript(0, ms, 'right')],
    };
    for (const [type, script] of Object.entries(scriptsByType)) {
      expect(
        [499, 500, 899, 900].map((ms) => playNote(type, script(ms)).score),
        type,
      ).toEqual([0, 1, 1, 2].map((hitTickCount) => SCORES_BY_TICKS_HIT[hitTickCount]));
    }
  });

  it('does not resume a released Hold, and ends a Slide Hold on a direction change', () => {
    expect(playNote('hold', [...createHoldScript(0, 200), ...createHoldScript(250, 1000)]).score).toBe(
      SCORES_BY_TICKS_HIT[0],
    );
    expect(
      playNote('slide-hold', [
        [0, 'left', 'S'],
        [600, 'left', 'E'],
        [700, 'left', 'S'],
      ]).score,
    ).toBe(SCORES_BY_TICKS_HIT[1]);
  });

  it('hits a Slide only in its direction', () => {
    for (const direction of DIRECTIONS) {
      const getFlickGrade = (flickDirection) =>
        playNote('slide', createSlideScript(0, 60, flickDirection), { note: { direction } }).grade;
      const perpendicular = DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 8];
      expect([getFlickGrade(direction), getFlickGrade(perpendicular)]).toEqual(['great', 'none']);
    }
    expect(playNote('slide', createTapScript(0)).grade).toBe('none');
  });

  it.each(['critical', 'critical-hold'])(
    'requires both hands of a %s within 30 ms, and grades their mean time',
    (type) => {
      const getPairGrade = (leftMs, rightMs) =>
        playNote(type, [...createHoldScript(leftMs, 1000), ...createHoldScript(rightMs, 1000, 'right')]).grade;
      expect([
        getPairGrade(5, 35),
        getPairGrade(6, 36),
        getPairGrade(-15, 16),
        getPairGrade(115, 85),
        getPairGrade(-115, -85),
      ]).toEqual(['great', 'cool', 'none', 'good', 'good']);
      expect(playNote(type, [...createHoldScript(0, 5), ...createHoldScript(10, 1000)]).grade).toBe('none');
    },
  );

  it('requires both directions of a Dual Slide within the GOOD window, each from its assigned hand', () => {
    const getPairGrade = (leftMs, rightMs, directions = ['W', 'SE']) =>
      playNote('dual-slide', [
        ...createSlideScript(leftMs, 300, directions[0]),
        ...createSlideScript(rightMs, 300, directions[1], 'right'),
      ]).grade;
    expect([
      getPairGrade(-100, 100),
      getPairGrade(-101, 100),
      getPairGrade(0, 101),
      getPairGrade(90, 101),
      getPairGrade(0, 100),
    ]).toEqual(['great', 'none', 'none', 'none', 'cool']);
    expect(getPairGrade(0, 0, ['E', 'N'])).toBe('none');
  });

  it('requires two hand changes for each tick of a Beat', () => {
    expect(playNote('beat', createBeatScript([0, 270, 530, 760, 1100])).score).toBe(SCORES_BY_TICKS_HIT[2]);
    expect(playNote('beat', createBeatScript([0, 270, 530, 760, 1101])).score).toBe(SCORES_BY_TICKS_HIT[1]);
    expect(playNote('beat', createBeatScript([0, 100, 200, 300, 399])).score).toBe(SCORES_BY_TICKS_HIT[1]);
    expect(
      playNote(
        'beat',
        listTimes(100, 0, 1000).flatMap((ms) => createTapScript(ms)),
      ).score,
    ).toBe(SCORES_BY_TICKS_HIT[0]);
  });

  it('requires three reversals in 500 ms for each tick of a Scratch, on either axis', () => {
    expect(playNote('scratch', createScratchScript([0, 100, 300, 500])).score).toBe(SCORES_BY_TICKS_HIT[1]);
    expect(playNote('scratch', createScratchScript([0, 100, 300, 501])).score).toBe(SCORES_BY_TICKS_HIT[0]);
    expect(playNote('scratch', createScratchScript([0, 500, 750, 1000], ['N', 'S'])).score).toBe(
      SCORES_BY_TICKS_HIT[1],
    );
    expect(playNote('scratch', createScratchScript([0, 499, 750, 1000], ['N', 'S'])).score).toBe(
      SCORES_BY_TICKS_HIT[0],
    );
  });
});
