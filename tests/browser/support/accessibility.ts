import axe from 'axe-core';
import { expect } from 'vitest';

export async function findAccessibilityViolations({ page }) {
  // Finish finite animations, or axe measures the contrast of text that is still fading in.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
  await page.evaluate(`globalThis.axe ?? (() => { ${axe.source} })(), null`);
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

export async function expectAccessible(device) {
  expect.soft(await findAccessibilityViolations(device)).toEqual([]);
}
