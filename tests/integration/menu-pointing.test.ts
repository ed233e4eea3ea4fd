import { expect } from 'vitest';
import { test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const POINT_LABEL = 'Hold to point';

test('only a motion-controlled captain can point, and only a long hold ending in a press selects an item', async ({
  harness,
}) => {
  const ada = await harness.join('Ada', { mode: 'motion' });
  const ben = await harness.join('Ben', { mode: 'motion' });
  const { pointer } = harness.tv;
  const widgetId = ada.findWidget(POINT_LABEL).id;
  expect(ben.findWidget(POINT_LABEL)).toBeUndefined();

  async function holdPointer(id, heldMs, endGestureType) {
    ben.link.sendGesture({ type: 'point', widget: widgetId, x: -1, y: -1 });
    const atMs = ada.now();
    ada.link.sendGesture({ type: 'point', widget: widgetId, x: 0.5, y: 0 }, atMs - heldMs);
    await waitUntil(() => pointer.cursor);
    expect(pointer.cursor).toEqual({ seat: 0, position: { x: 0.5, y: 0 } });
    const canChoose = pointer.setHoverTarget({ id, step: 1 });
    ada.link.sendGesture({ type: endGestureType, widget: widgetId }, atMs);
    await waitUntil(() => !pointer.cursor);
    return canChoose;
  }

  await holdPointer('leaderboards', 50, 'press');
  await holdPointer('leaderboards', 900, 'release');
  expect(await holdPointer('cast', 900, 'press')).toBe(false);
  await holdPointer('settings', 900, 'press');
  await waitUntil(() => !harness.tv.isAtHome);
  expect(harness.title).toBe('Settings');

  ada.link.setMode('touch');
  await waitUntil(() => !ada.findWidget(POINT_LABEL));
});
