import { afterAll, beforeAll, expect, test } from 'vitest';
import { openHarness } from '../view-harness/open-harness.ts';
import { capturePixels, getChangedPixelRatio, getRendererType } from './stage.fixture.ts';

let harness;
beforeAll(async () => (harness = await openHarness({ reducedMotion: true })));
afterAll(() => harness.close());

async function captureWithRenderer(renderer) {
  const { page } = harness;
  await page.goto(new URL(`?renderer=${renderer}`, page.url()).href);
  await harness.start({ game: 'rhythm', players: 4, skill: 1, options: { difficulty: 'expert' } });
  await harness.play({ until: 'snapshot.riders[0].tier === "trance"', afterMs: 1000 });
  expect(await getRendererType(harness)).toBe(renderer);
  return capturePixels(page);
}

test('four panes render the same with WebGL and Canvas 2D', async () => {
  expect(getChangedPixelRatio(await captureWithRenderer('webgl'), await captureWithRenderer('canvas'))).toBeLessThan(
    0.005,
  );
  expect(harness.errors).toEqual([]);
});
