import { join } from 'node:path';
import { openHarness } from '@swingcast/tests/view-harness/open-harness';
import { computeMean, formatVerdict, getQuantile, printHeader, printRow } from '../report.ts';

const MAX_DRAW_CALLS = 30;
const CPU_THROTTLE_RATE = 4;
const MAX_FRAME_MS = 16;
const BONUSES = { spin: true, copyCat: true, specialSquares: true, powerOutage: true };
const SCENES = [
  ['Rally, doubles', 'rally', { mode: 'classic', format: 'doubles', ...BONUSES }],
  ['Rally, knockout', 'rally', { mode: 'knockout', ...BONUSES }],
  ['Rally, co-op', 'rally', { mode: 'coop', ...BONUSES }],
  ['Plinko', 'plinko', { shoves: 'unlimited' }],
  ['Rhythm Rail', 'rhythm', { song: 'pixel-comet', difficulty: 'expert', cameraRotation: true }],
  ['Bowling', 'bowling', { bumpers: true }],
];

/**
 * Runs in the page and times every twelfth frame. The preceding frame is also rendered, so that the timed frame has no
 * accumulated work.
 */
async function measureMatchFrames() {
  const frames = [];
  while (!window.harness.match.outcome && window.harness.match.nowMs < 300_000) {
    for (let skippedCount = 0; skippedCount < 11; skippedCount += 1) window.harness.step();
    window.harness.stage.renderer.render(window.harness.stage.activeScene.world);
    glCounts.draws = 0;
    console.timeStamp('frame begins');
    const startMs = performance.now();
    window.harness.step();
    window.harness.stage.renderer.render(window.harness.stage.activeScene.world);
    frames.push({ scriptMs: performance.now() - startMs, draws: glCounts.draws });
    console.timeStamp('frame ends');
    if (frames.length % 100 === 0) await new Promise(requestAnimationFrame);
  }
  return frames;
}

/** Returns each frame's CPU time from a trace. Unlike wall-clock time, it excludes scheduling delays. */
function getCpuTimesMs(trace) {
  const { traceEvents } = JSON.parse(trace.toString());
  const getTimestampsUs = (message) =>
    traceEvents.filter(({ args }) => args?.data?.message === message).map(({ tts }) => tts);
  const startTimesUs = getTimestampsUs('frame begins');
  return getTimestampsUs('frame ends').map((endUs, index) => (endUs - startTimesUs[index]) / 1000);
}

/** Calls `measure` with the page once each scene's match has started, and prints the cells that it returns. */
async function printScenes(measure) {
  const harness = await openHarness({ renderer: 'webgl' });
  try {
    await harness.page.addInitScript({ path: join(import.meta.dirname, 'count-gl.js') });
    await harness.page.reload();
    for (const [title, game, options] of SCENES) {
      await harness.start({ game, players: 4, skill: 0.9, options });
      printRow(title, ...(await measure(harness.page)));
    }
    if (harness.errors.length > 0) throw harness.errors[0];
  } finally {
    await harness.close();
  }
}

export function measureScenes() {
  printHeader('Four bots, everything on', 'Processor time a frame, mean ms', 'p99', 'Most draw calls', 'At most');
  return printScenes(async (page) => {
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ['-*', 'devtools.timeline'] });
    const frames = await page.evaluate(measureMatchFrames);
    const timesMs = getCpuTimesMs(await browser.stopTracing());
    const maxDrawCount = Math.max(...frames.map((frame) => frame.draws));
    return [
      computeMean(timesMs),
      getQuantile(timesMs, 0.99),
      maxDrawCount,
      formatVerdict(MAX_DRAW_CALLS, maxDrawCount <= MAX_DRAW_CALLS),
    ];
  });
}

/** Measures wall-clock time, so it requires an idle machine. */
export function measureFrames() {
  printHeader(`With the CPU slowed ${CPU_THROTTLE_RATE} times`, 'Script a frame, mean ms', 'p99', 'At most');
  return printScenes(async (page) => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_THROTTLE_RATE });
    const timesMs = (await page.evaluate(measureMatchFrames)).map(({ scriptMs }) => scriptMs);
    await cdp.detach();
    const p99 = getQuantile(timesMs, 0.99);
    return [computeMean(timesMs), p99, formatVerdict(MAX_FRAME_MS, p99 <= MAX_FRAME_MS)];
  });
}
