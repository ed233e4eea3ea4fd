import { DIRECTIONS } from '@swingcast/games/rhythm/music/chart';

// Each event is dispatched late but with an exact timestamp, as hardware does, so machine load does not reduce
// accuracy.
export async function createTouchPlayer(phone) {
  const [left, right] = await Promise.all(
    ['Left thumb', 'Right thumb'].map(async (name, id) => {
      const { x, y, width, height } = await phone.getButton(name).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const dispatchTouch = (type, touchPoints, epochMs) =>
    phone.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: epochMs / 1000 });
  return {
    async pressNote(note, epochMs) {
      if (note.type !== 'slide')
        return dispatchTouch('touchStart', note.type === 'critical' ? [left, right] : [left], epochMs);
      const angle = (DIRECTIONS.indexOf(note.direction) * Math.PI) / 4;
      await dispatchTouch('touchStart', [right], epochMs - 20);
      await dispatchTouch(
        'touchMove',
        [{ ...right, x: right.x + 45 * Math.cos(angle), y: right.y - 45 * Math.sin(angle) }],
        epochMs,
      );
    },
    releaseNote: (_note, epochMs) => dispatchTouch('touchEnd', [], epochMs),
  };
}

/** Waits until `matchMs` has passed, and returns the corresponding epoch time in ms. */
export async function waitForMatchTime(tv, matchMs) {
  await tv.waitUntil(`(match) => match.nowMs > ${matchMs}`);
  return tv.page.evaluate(`(() => {
    const { clock } = document.querySelector('tv-page').tv.session.match;
    return performance.timeOrigin + clock.lastSample.pageMs - (clock.nowMs - ${matchMs});
  })()`);
}
