// Plays Rally one-handed on a large phone: a single touch at a time, all within the thumb's reach.
import { ALL_BONUS_OPTIONS } from '@swingcast/games/rally/match.fixture';
import { SPINS } from '@swingcast/games/rally/rules/shots';
import { CELLS } from '@swingcast/games/rally/tuning';
import { afterEach, describe, expect, test } from 'vitest';
import { waitUntil } from '../integration/wait.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { playUntil, startManualClockMatch } from './support/manual-clock-match.ts';

const viewport = { width: 412, height: 915 };
/** About 70 mm, measured from the base of the thumb at the phone's edge. */
const REACH_PX = 440;
const THUMB_BASE_Y = viewport.height - 110;
/** Minimum distance of a touch from a control's edge. */
const INSET_PX = 24;
const SWIPE_PX = 40;

let room;
afterEach(() => room.close());

describe.each([
  ['right', { x: viewport.width, y: THUMB_BASE_Y }],
  ['left', { x: 0, y: THUMB_BASE_Y }],
])('with the %s thumb', (hand, thumbBase) => {
  const clampToInset = (value, origin, length) =>
    Math.min(origin + length - INSET_PX, Math.max(origin + INSET_PX, value));

  async function getNearestPoint(control) {
    const { x, y, width, height } = await control.boundingBox();
    return { x: clampToInset(thumbBase.x, x, width), y: clampToInset(thumbBase.y, y, height) };
  }

  /** Touches down on the first of `points`, moves through the others, and releases. */
  async function dispatchTouchPath({ cdp }, points) {
    for (const [index, { x, y }] of points.entries()) {
      expect(Math.hypot(x - thumbBase.x, y - thumbBase.y)).toBeLessThanOrEqual(REACH_PX);
      expect(x >= 0 && x <= viewport.width, `x ${x} is inside the viewport`).toBe(true);
      await cdp.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  function getSwipePath(origin, spin) {
    const countDirection = (directionName) => Number(spin.includes(directionName));
    const direction = {
      x: countDirection('right') - countDirection('left'),
      y: countDirection('back') - countDirection('top'),
    };
    const scale = SWIPE_PX / Math.hypot(direction.x, direction.y);
    // A swipe towards the screen edge starts further from that edge.
    const x = Math.min(viewport.width - SWIPE_PX, Math.max(SWIPE_PX, origin.x));
    return [0, 0.5, 1].map((fraction) => ({
      x: x + direction.x * scale * fraction,
      y: origin.y + direction.y * scale * fraction,
    }));
  }

  test('plays every shot and spin in one rally, and unlocks the buttons of a motion pad', async () => {
    room = await startBrowserFixture();
    const { tv } = room;
    const ada = await room.join('Ada', 'motion', { viewport });
    await ada.tap('Switch to touch');
    await ada.getButton('Switch to motion').waitFor();
    await startManualClockMatch(tv, 'rally', { options: ALL_BONUS_OPTIONS });
    await ada.getButton('Soft lob').waitFor();
    await ada.page.locator('main:not(.new-menu)').waitFor();
    await saveScreenshot(ada, `one-hand-${hand}`);
    await tv.evaluateMatch((match) => {
      window.hits = [];
      match.onEvent = ({ type, shot }) => type === 'ball-hit' && window.hits.push(shot);
    });

    // Spins start from the two far corners, which are the hardest to reach.
    const shots = [
      ...SPINS.map((spin, index) => ({ cell: index % 2 ? 0 : 2, spin })),
      ...CELLS.map((cell) => ({ cell, spin: null })),
    ];
    const getHitCount = () => tv.page.evaluate(() => window.hits.length);
    for (const [index, { cell, spin }] of shots.entries()) {
      await playUntil(tv, ({ snapshot: { ball }, nowMs }) => nowMs > (ball?.opensAtMs ?? 0) + 100, 6);
      const point = await getNearestPoint(ada.page.locator('.cell').nth(cell));
      // Retried, because a loaded machine can make a touch stale.
      const swingAndCountHits = async () => {
        await dispatchTouchPath(ada, spin ? getSwipePath(point, spin) : [point]);
        await waitUntil(async () => (await getHitCount()) > index, 'a new hit', 3000).catch(() => {});
        return getHitCount();
      };
      await expect.poll(swingAndCountHits).toBe(index + 1);
    }
    expect(await tv.page.evaluate(() => window.hits)).toEqual(shots);

    await ada.page.evaluate(() => document.querySelector('play-page').phone.switchMode('motion'));
    const knobPoint = await getNearestPoint(ada.getButton('Unlock the buttons'));
    const trackBox = await ada.page.locator('.unlock-track').boundingBox();
    const endX = trackBox.x + trackBox.width - INSET_PX;
    // A thumb moves in an arc.
    await dispatchTouchPath(ada, [
      knobPoint,
      { x: (knobPoint.x + endX) / 2, y: knobPoint.y - 40 },
      { x: endX, y: knobPoint.y },
    ]);
    await ada.page.locator('grip-lock').waitFor({ state: 'detached' });
    expect(room.errors).toEqual([]);
  });
});
