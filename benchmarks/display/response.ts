import { join } from 'node:path';
import { buildSeatCourse } from '@swingcast/games/rhythm/course';
import { leaveMatch } from '@swingcast/tests/browser/stage.fixture';
import { startBrowserFixture } from '@swingcast/tests/browser/support/browser-fixture';
import { createTouchPlayer, waitForMatchTime } from '@swingcast/tests/browser/support/rhythm-player';
import { formatVerdict, getQuantile, printHeader, printRow } from '../report.ts';

const SAMPLE_COUNT = 5;
/** `once`: the match accepts the gesture only at its start. `silent`: the feedback is haptic, with no sound. */
const GESTURES = [
  { title: 'Rally, a serve', game: 'Rally', button: 'Soft lob', events: ['ball-hit'], once: true },
  { title: 'Plinko, a drop', game: 'Plinko', button: 'Drop', events: ['puck-dropped'], once: true },
  { title: 'Rhythm Rail, a note', game: 'Rhythm Rail', button: 'Left thumb', events: ['note-hit'], silent: true },
];

/** Waits for the next tap note and hits it, because mistimed taps would invalidate notes. */
async function playNextTap(tv, phone) {
  const fingers = await createTouchPlayer(phone);
  const { setup, nowMs } = await tv.evaluateMatch((match) => ({ setup: match.setup, nowMs: match.nowMs }));
  const note = buildSeatCourse(setup, 0).notes.find(({ type, atMs }) => type === 'tap' && atMs > nowMs);
  const pressAt = await waitForMatchTime(tv, note.atMs);
  await fingers.pressNote(note, pressAt);
  await fingers.releaseNote(note, pressAt + 1);
}

async function collectSamples(tv, phone, { game, button, events, once }, count) {
  for (const name of [game, 'Start']) await phone.tap(name);
  await phone.getButton(button).waitFor();
  await tv.page.evaluate((types) => watchEvents(types), events);
  do {
    await (once ? phone.tap(button) : playNextTap(tv, phone));
    await tv.page.waitForTimeout(250);
  } while ((await tv.page.evaluate(() => responses.length)) < count);
  await leaveMatch(tv);
  return tv.page.evaluate(() => responses.splice(0));
}

export async function measureResponse() {
  const preparePage = (page) => page.addInitScript({ path: join(import.meta.dirname, 'watch-response.js') });
  const fixture = await startBrowserFixture({ tv: { prepare: preparePage, frameGapMs: 0 } });
  const { tv } = fixture;
  try {
    const phone = await fixture.join('Ada', 'touch');
    await tv.page.getByText('Ada, pick a game').click();
    await tv.page.evaluate(() =>
      document.querySelector('tv-page').tv.session.data.setLags({ screenLagMs: 0, audioLagMs: 0 }),
    );
    printHeader('From its arrival', 'Sound in that task', 'ms', 'Drawn in the next frame', 'ms', 'Target');
    for (const gesture of GESTURES) {
      const samples = [];
      while (samples.length < SAMPLE_COUNT)
        samples.push(...(await collectSamples(tv, phone, gesture, gesture.once ? 1 : SAMPLE_COUNT)));
      const samplesWithSound = samples.filter(({ soundMs }) => soundMs !== undefined);
      const samplesInNextFrame = samples.filter(({ frames }) => frames === 1);
      const formatCells = (passingSamples, key) => [
        `${passingSamples.length} of ${samples.length}`,
        getQuantile(
          passingSamples.map((sample) => sample[key]),
          0.5,
        ) ?? '',
      ];
      const isMet =
        (gesture.silent || samplesWithSound.length === samples.length) && samplesInNextFrame.length === samples.length;
      const soundCells = gesture.silent ? ['Has none', ''] : formatCells(samplesWithSound, 'soundMs');
      printRow(gesture.title, ...soundCells, ...formatCells(samplesInNextFrame, 'drawMs'), formatVerdict('all', isMet));
    }
    if (fixture.errors.length > 0) throw new Error(fixture.errors[0]);
  } finally {
    await fixture.close();
  }
}
