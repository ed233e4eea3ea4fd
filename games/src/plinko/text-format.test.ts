import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { expect, it } from 'vitest';
import { createRestingPuck } from './plinko.fixture.ts';
import { getPuckScore } from './rules/puck.ts';
import { formatMultiplier, formatScoreEquation } from './text-format.ts';

it('formatScoreEquation formats equations that are exact as displayed', () => {
  const pucks = [-5, -2, 0].map((x) => createRestingPuck(0, x, { multiplier: 1.15 ** 10 }));
  expect(pucks.map((puck) => formatScoreEquation({ ...puck, points: getPuckScore(puck) }))).toEqual(
    ['100 × 4.04 = 404', '1,000 × 4.045 = 4,045', '10,000 × 4.0455 = 40,455'].map(matchMessage),
  );
  expect([1, 1.15, 1.15 ** 10].map(formatMultiplier)).toEqual(['1.00', '1.15', '4.04'].map(matchMessage));
});
