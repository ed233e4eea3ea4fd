import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { GRAVITY_BY_SHOT } from './support/phone.ts';

let room;
let ada;
beforeAll(async () => {
  room = await startBrowserFixture();
  ada = await room.join('Ada', 'motion');
});
afterAll(() => room.close());

/** A left-handed forehand: the phone's left edge is up and it rotates clockwise. */
const FLAT_SWING = { gravity: [-9.8, 0, 0], rotation: [260, 0, 0] };

const swingUntilLogged = (swingOptions, expectedLine) => ada.swingUntilLogged(swingOptions, room.tv, expectedLine);

test('the warm-up calibrates to a gentle left-hander, and practice classifies swings with that calibration', async () => {
  const { tv } = room;
  await ada.tap('Rally');
  await ada.tap('Warm-up');
  for (const [title, swingOptions] of Object.entries({
    Softly: { ...FLAT_SWING, strength: 12 },
    Firmly: { ...FLAT_SWING, strength: 18 },
    'Hard!': { ...FLAT_SWING, strength: 27 },
    Lob: { ...FLAT_SWING, strength: 18, gravity: [-8.9, 0, 4] },
    Smash: { ...FLAT_SWING, strength: 18, gravity: GRAVITY_BY_SHOT.smash },
    'Top spin': { ...FLAT_SWING, strength: 18, rotation: [100, 500, 0] },
    'Side spin': { ...FLAT_SWING, strength: 18, rotation: [100, 0, 500] },
  })) {
    await tv.waitUntil((match) => match.snapshot.lanes && match.nowMs > match.snapshot.lanes[0].opensAtMs);
    if (title === 'Lob') await Promise.all([saveScreenshot(tv, 'warm-up'), saveScreenshot(ada, 'phone-warm-up')]);
    await swingUntilLogged(swingOptions, `Ada hit: ${title}`);
  }
  await ada.getButton('No, I am right-handed').waitFor();
  await saveScreenshot(ada, 'phone-warm-up-hand');
  await saveScreenshot(tv, 'warm-up-summary');

  await ada.tap('Done');
  await ada.tap('Practice');
  await ada.page.getByText('Try: Soft flat').waitFor();
  await swingUntilLogged(
    { strength: 29, gravity: [-8.9, 0, 4], rotation: [100, 450, 0] },
    'Ada hit: HARD LOB (top spin)',
  );
  await saveScreenshot(tv, 'practice');
  await saveScreenshot(ada, 'phone-practice');
  expect(room.errors).toEqual([]);
});
