// npm run clip: regenerates the README's animated GIF from bot matches. Requires ffmpeg.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { openHarness } from './open-harness.ts';

const OUTPUT_PATH = join(import.meta.dirname, '../../docs/pictures/play.gif');
const FRAMES_PER_SECOND = 12;
const names = ['Ada', 'Bo', 'Cy', 'Di'];
const SCENES = [
  { game: 'rally', players: 4, options: { mode: 'knockout' }, until: 'nowMs > 4800', seconds: 3.5 },
  { game: 'bowling', players: 1, options: {}, until: "event.type === 'ball-thrown'", seconds: 3.5 },
  { game: 'rhythm', players: 2, options: {}, until: 'nowMs > 22000', seconds: 2 },
];
const FFMPEG_FILTER = 'scale=640:-1:flags=area,split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none';

const harness = await openHarness();
const frames = [];
try {
  for (const { until, seconds, ...matchOptions } of SCENES) {
    await harness.start({ ...matchOptions, names, skill: 0.9 });
    await harness.play({ until });
    for (let frameIndex = 0; frameIndex < seconds * FRAMES_PER_SECOND; frameIndex += 1) {
      await harness.play({ afterMs: 1000 / FRAMES_PER_SECOND - 20 });
      frames.push(await harness.page.screenshot({ type: 'jpeg', quality: 98 }));
    }
  }
} finally {
  await harness.close();
}
const inputArgs = ['-f', 'image2pipe', '-c:v', 'mjpeg', '-framerate', String(FRAMES_PER_SECOND), '-i', '-'];
execFileSync('ffmpeg', ['-y', '-v', 'error', ...inputArgs, '-vf', FFMPEG_FILTER, OUTPUT_PATH], {
  input: Buffer.concat(frames),
});
