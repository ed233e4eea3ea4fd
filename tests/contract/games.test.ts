// Runs the contract suite of `swingcast check` on every playable.
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { getContractRules } from '@swingcast/cli/contract';
import { describe, expect, test } from 'vitest';
import { quickDraw } from './quick-draw.fixture.ts';

test('playable ids are unique', () => {
  const ids = BUILT_IN_REGISTRY.allListings.map(({ meta }) => meta.id);
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each([...BUILT_IN_REGISTRY.allListings, quickDraw].map((listing) => [listing.meta.id, listing]))(
  '%s',
  (_, listing) => {
    const kind = [...BUILT_IN_REGISTRY.games, quickDraw].includes(listing) ? 'party game' : 'lesson';
    test.each(getContractRules(kind).map((rule) => [rule.title, rule]))('%s', async (_title, { check }) => {
      await expect(check(listing)).resolves.toBeUndefined();
    });
  },
);
