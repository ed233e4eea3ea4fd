import { PNG } from 'pngjs';

/** Taps until the match records a gesture. A gesture queued behind a slow first frame is dropped as stale. */
export async function tapUntilAccepted(tv, phone, name) {
  do {
    await phone.tap(name);
    await tv.page.waitForTimeout(300);
  } while (
    !(await tv.evaluateMatch((match) => match.entries.some(({ input }) => input && input.gesture.type !== 'release')))
  );
}

export async function capturePixels(page) {
  const { data } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }));
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Returns the stage's pixels with the DOM overlay hidden. */
export async function captureStagePixels({ page }) {
  const setOverlayOpacity = (opacity) =>
    page.evaluate((value) => (document.querySelector('tv-page').style.opacity = value), opacity);
  await page.evaluate(() => (document.querySelector('tv-page').style.display = 'block'));
  await setOverlayOpacity('0');
  const pixels = await capturePixels(page);
  await setOverlayOpacity('');
  await page.evaluate(() => (document.querySelector('tv-page').style.display = ''));
  return pixels;
}

/** A blank stage has one or two colours. */
export const countColours = (pixels) => new Set(pixels).size;

export const getChangedPixelRatio = (before, after) =>
  before.filter((pixel, index) => Math.abs(((pixel >> 8) & 255) - ((after[index] >> 8) & 255)) > 48).length /
  before.length;

export function getRendererType({ page }) {
  return page.evaluate(() => (document.querySelector('canvas').getContext('2d') ? 'canvas' : 'webgl'));
}

/** Ends the match on the TV, because a motion phone's buttons are locked, and returns to the lobby. */
export async function leaveMatch(tv) {
  await tv.page.evaluate(async () => {
    const { tv } = document.querySelector('tv-page');
    tv.session.match?.end();
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (tv.session.match);
    tv.navigateHome();
  });
}
