import { getCharacterLook, getDefaultSignature, INK, ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { expect, test } from 'vitest';

/** In CIEDE2000 units; about 2 is the just-noticeable difference. */
const MIN_COLOUR_DIFFERENCE = 12;
const SEAT_LOOKS = Array.from({ length: ROOM_SEAT_COUNT }, (_, seat) => getCharacterLook(getDefaultSignature(seat)));

function computeMinDifference(colours, applyVisionFilter) {
  const filteredColours = colours.map((colour) => clampRgb(applyVisionFilter(colour)));
  return Math.min(
    ...filteredColours.flatMap((firstColour, index) =>
      filteredColours.slice(0, index).map((secondColour) => differenceCiede2000()(firstColour, secondColour)),
    ),
  );
}

test.each([
  ['full colour vision', filterDeficiencyProt(0)],
  ['protanopia', filterDeficiencyProt(1)],
  ['protanomaly', filterDeficiencyProt(0.6)],
  ['deuteranopia', filterDeficiencyDeuter(1)],
  ['deuteranomaly', filterDeficiencyDeuter(0.6)],
  ['tritanopia', filterDeficiencyTrit(1)],
  ['tritanomaly', filterDeficiencyTrit(0.6)],
])('every pair of seat colours differs by at least MIN_COLOUR_DIFFERENCE with %s', (_, applyVisionFilter) => {
  expect(
    computeMinDifference(
      SEAT_LOOKS.map(({ colour }) => colour),
      applyVisionFilter,
    ),
  ).toBeGreaterThanOrEqual(MIN_COLOUR_DIFFERENCE);
});

test('computeMinDifference flags a blue and a violet that are too similar under deuteranopia', () => {
  const pair = ['#45c4ff', '#a98bff'];
  expect(computeMinDifference(pair, filterDeficiencyDeuter(0))).toBeGreaterThan(MIN_COLOUR_DIFFERENCE);
  expect(computeMinDifference(pair, filterDeficiencyDeuter(1))).toBeLessThan(MIN_COLOUR_DIFFERENCE);
});

test('each seat has a unique shape', () => {
  expect(new Set(SEAT_LOOKS.map(({ shape }) => shape)).size).toBe(ROOM_SEAT_COUNT);
});

test.each(SEAT_LOOKS)('INK has a contrast ratio of at least 4.5 on the $shapeName seat’s colour', ({ colour }) => {
  expect(wcagContrast(colour, INK)).toBeGreaterThanOrEqual(4.5);
});
