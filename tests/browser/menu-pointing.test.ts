import { expect, onTestFinished, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

const LEVEL_GRAVITY = [0, 0, 9.8];

test('the captain points the phone at a TV tile and releases to select it', async () => {
  const room = await startBrowserFixture();
  onTestFinished(() => room.close());
  const { tv } = room;
  const ada = await room.join('Ada', 'motion');
  await ada.setSensorReadings({ gravity: LEVEL_GRAVITY });
  await ada.page.reload();
  await ada.getButton('Hold to point').tap({ trial: true });
  const buttonBox = await ada.getButton('Hold to point').boundingBox();
  await ada.cdp.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: buttonBox.x + 30, y: buttonBox.y + 20 }],
  });
  const cursor = tv.page.locator('.menu-cursor');
  await expect.poll(() => cursor.getAttribute('hidden')).toBeNull();

  // Steer from the cursor's on-screen position, so that machine load only slows convergence.
  const tile = tv.page.getByRole('button', { name: 'Plinko', exact: true });
  const tileBox = await tile.boundingBox();
  let pitch = 0;
  const steerCursor = async () => {
    const cursorRect = await cursor.evaluate((element) => element.getBoundingClientRect().toJSON());
    const deltaX = tileBox.x + tileBox.width / 2 - cursorRect.x;
    const deltaY = cursorRect.y - tileBox.y - tileBox.height / 2;
    pitch += deltaY / 8000;
    const gravity = [0, 9.8 * Math.sin(pitch), 9.8 * Math.cos(pitch)];
    await ada.setSensorReadings({
      gravity,
      rotation: [0, 0, Math.abs(deltaX) < tileBox.width / 4 ? 0 : -12 * Math.sign(deltaX)],
    });
    // Covers about half the distance, at 12° per second and 30° across the screen.
    await ada.page.waitForTimeout(Math.abs(deltaX));
    await ada.setSensorReadings({ gravity });
    await ada.page.waitForTimeout(500);
    return Math.abs(deltaX) < tileBox.width / 4 && Math.abs(deltaY) < tileBox.height / 4;
  };
  await expect.poll(steerCursor, { timeout: 60_000 }).toBe(true);
  await expect.poll(() => tile.evaluate((element) => element === document.activeElement)).toBe(true);
  await saveScreenshot(tv, 'pointing-tv');
  await saveScreenshot(ada, 'pointing-phone');

  await ada.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await tv.getHeading('Plinko').waitFor();
  await expect.poll(() => cursor.getAttribute('hidden')).not.toBeNull();
  expect(room.errors).toEqual([]);
});
