import { setTimeout as sleep } from 'node:timers/promises';
import { detectSwings } from '@swingcast/controller/motion/detect-swings';
import { formatShot } from '@swingcast/games/rally/names';
import { readSwing } from '@swingcast/games/rally/rules/shots';
import { feedSensorSamples } from '@swingcast/tests/browser/motion.fixture';
import { startBrowserFixture } from '@swingcast/tests/browser/support/browser-fixture';
import type { Recording } from './recordings.ts';

/**
 * Feeds the second stroke of each kind to a phone page in Chromium, and reads the resulting serve from the TV's log.
 */
export async function measureServes(recordings: Recording[]): Promise<void> {
  const recordingByKind = new Map(
    recordings.filter(({ group }) => group.startsWith('tt')).map((recording) => [recording.group, recording]),
  );
  const fixture = await startBrowserFixture();
  const rows: Record<string, object> = {};
  try {
    const phone = await fixture.join('Ada', 'motion');
    await phone.tap('Rally');
    for (const [kind, { samples, strokesMs }] of recordingByKind) {
      await phone.tap(Object.keys(rows).length === 0 ? 'Start' : 'Rematch');
      await phone.page.getByText('Swing to serve').waitFor();
      const stroke = samples.filter(({ atMs }) => atMs > strokesMs[1] - 650 && atMs < strokesMs[1] + 450);
      await feedSensorSamples(phone, stroke);
      await phone.setSensorReadings({ gravity: [9.8, 0, 0] });
      await sleep(300);
      const offlineShotNames = detectSwings(stroke).map(({ swing }) => String(formatShot(readSwing(swing))));
      rows[kind] = {
        'the TV logged': (await fixture.tv.getLog())[0] ?? 'nothing',
        'read from the file': offlineShotNames.join(', '),
      };
      await fixture.tv.page.keyboard.press('Escape');
      await fixture.tv.click('End the match');
      await fixture.tv.click('Yes, end it');
    }
  } finally {
    await fixture.close();
  }
  console.log('A recorded stroke, through Chromium’s sensors, a phone page and the relay to a TV:');
  console.table(rows);
}
