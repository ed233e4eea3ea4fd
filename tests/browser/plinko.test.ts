import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { GRAVITY_BY_SHOT } from './support/phone.ts';
import { expectReplayReproduces } from './support/replay.ts';

let room;
beforeAll(async () => (room = await startBrowserFixture()));
afterAll(() => room.close());

/** Drags a touch across `widget` from `startRatio` to `endRatio` of its width. */
async function dragAcross({ cdp }, widget, startRatio, endRatio) {
  await widget.waitFor();
  const { x, y, width, height } = await widget.boundingBox();
  const dispatchTouch = (type, ...ratios) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: ratios.map((ratio) => ({ x: x + ratio * width, y: y + height / 2 })),
    });
  await dispatchTouch('touchStart', startRatio);
  for (const ratio of [(startRatio + endRatio) / 2, endRatio]) await dispatchTouch('touchMove', ratio);
  await dispatchTouch('touchEnd');
}

const waitForText = (phone, text) => phone.page.getByText(text, { exact: true }).waitFor();

async function resolveTieBreaks(tv, phones) {
  for (let turnIndex = 4; ; turnIndex += 1) {
    await tv.waitUntil(`({ snapshot }) => snapshot.turnIndex === ${turnIndex} || snapshot.phase === 'finale'`);
    const {
      phase,
      droppers: [{ seat }],
    } = await tv.evaluateMatch((match) => match.snapshot);
    if (phase === 'finale') return;
    await dragAcross(phones[seat], phones[seat].page.getByRole('slider'), 0.5, 0.15 + ((turnIndex * 0.27) % 0.7));
  }
}

test('four phones play a round, one shoving by a flick, and the saved replay reproduces it', async () => {
  const { tv } = room;
  const ada = await room.join('Ada');
  const ben = await room.join('Ben', 'motion');
  const [cleo, dev] = [await room.join('Cleo'), await room.join('Dev')];
  await ben.setSensorReadings({ gravity: GRAVITY_BY_SHOT.lob });
  await saveScreenshot(tv, 'plinko-lobby');
  await ada.tap('Plinko');
  await ada.setStepper('Rounds', /\b1$/, 'Previous');
  await saveScreenshot(tv, 'plinko-setup');
  await ada.tap('Start');
  await tv.waitForFirstFrames();
  await tv.throttleMatchWhile(({ phase, turnIndex, droppers: [{ fall, shovesLeft }] }) =>
    phase === 'aiming' ? true : turnIndex < 2 && fall?.isZoneOpen && shovesLeft === 2,
  );

  await waitForText(ben, "You're next");
  await waitForText(dev, "Ada's turn");
  await saveScreenshot(ada, 'plinko-phone-aiming');
  await saveScreenshot(dev, 'plinko-phone-waiting');
  await dragAcross(ada, ada.page.getByRole('slider'), 0.5, 0.3);
  await dragAcross(ada, ada.getButton('Shove'), 0.2, 0.8);
  await expect.poll(() => tv.getLog()).toContain('Ada shoved right');
  await saveScreenshot(ada, 'plinko-phone-shoving');
  await waitForText(ada, 'Too low to shove');

  await ben.getButton('Drop').waitFor();
  await ben.setSensorReadings({ gravity: [-4, 0, 8.9] });
  await tv.waitUntil((match) => match.snapshot.droppers[0].aim > 0.6);
  await ben.tap('Drop');
  await ben.getButton('Shove').waitFor();
  await ben.swingUntilLogged(
    { gravity: [-4, 0, 8.9], direction: [-1, 0, 0], rotation: [0, 0, 320] },
    tv,
    'Ben shoved left',
  );
  await saveScreenshot(tv, 'plinko-playing');

  await dragAcross(cleo, cleo.page.getByRole('slider'), 0.5, 0.98);
  await dev.tap('Drop');
  await resolveTieBreaks(tv, [ada, ben, cleo, dev]);
  await ada.getButton('Rematch').waitFor();
  await saveScreenshot(tv, 'plinko-results');

  const replayFile = await tv.downloadFile('Save replay');
  const { entries, outcome, log } = JSON.parse(replayFile.text);
  for (const name of ['Ada', 'Ben', 'Cleo', 'Dev']) expect(log).toContain(`${name} dropped a puck`);
  const flicks = entries.filter(({ input }) => input?.gesture.type === 'swing');
  expect(new Set(flicks.map(({ input }) => input.seat))).toEqual(new Set([1]));
  await expectReplayReproduces(replayFile.path, { log, outcome });
  expect(room.errors).toEqual([]);
});
