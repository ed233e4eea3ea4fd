import { join } from 'node:path';

/**
 * One recording of a click at 500 ms, encoded as MP3s with each header type. `stepManiaMs` is the click's time in
 * StepMania: libmad's output, plus one frame if StepMania plays the header as silence. `trimmedMs` is its time in a
 * decoder that honours the header, as osu!'s and Chromium's do.
 */
export const CLICK_SAMPLES = [
  { header: 'none', stepManiaMs: 525.1, trimmedMs: 525.1 },
  { header: 'xing', stepManiaMs: 525.1, trimmedMs: 500 },
  { header: 'info', stepManiaMs: 551.2, trimmedMs: 500 },
  { header: 'lavf', stepManiaMs: 551.2, trimmedMs: 500 },
  { header: 'info22', stepManiaMs: 576.2, trimmedMs: 500 },
  { header: 'info-bare', stepManiaMs: 551.2, trimmedMs: 525.1 },
  { header: 'vbri', stepManiaMs: 551.2, trimmedMs: 525.1 },
].map((sample) => ({ ...sample, path: join(import.meta.dirname, `samples/click-${sample.header}.mp3`) }));
