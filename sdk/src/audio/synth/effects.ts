import { SAMPLE_RATE, type StereoBuffer, toFrameCount } from './patch.ts';

/** The block size for effects. It must be less than every value in `REVERB_LINE_FRAMES`. */
export const BLOCK_FRAMES = 1024;

/** Processes one block of the mono `send` bus, and adds the result to `mix`. */
export type Effect = (send: Float32Array, mix: StereoBuffer) => void;

/** Prime lengths, so that no two echoes coincide. */
const REVERB_LINE_FRAMES = [1301, 1627, 1951, 2333, 2741, 3163, 3607, 4099];
const DIFFUSER_FRAMES = [211, 157, 563, 409];
const DIFFUSION = 0.65;
const REVERB_DAMPING_HZ = 6000;
const REVERB_LEVEL = 0.35;
const LOW_CUT_HZ = 250;
const ECHO_DAMPING_HZ = 3500;
const ECHO_FEEDBACK = 0.45;
/** Keeps decaying tails out of the denormal range, where arithmetic is very slow. */
const DENORMAL_OFFSET = 1e-15;

const computeSmoothingFactor = (hz: number): number => 1 - Math.exp((-2 * Math.PI * hz) / SAMPLE_RATE);

interface DelayLine {
  buffer: Float32Array;
  position: number;
  smoothed: number;
}

function createDelayLine(frameCount: number): DelayLine {
  return { buffer: new Float32Array(frameCount), position: 0, smoothed: 0 };
}

/** Removes low frequencies, which would muddy the mix in an effect's tail. */
function createLowCutFilter(): (block: Float32Array) => void {
  const rate = computeSmoothingFactor(LOW_CUT_HZ);
  const state = { low: 0 };
  return (block) => {
    let { low } = state;
    for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
      const dry = block[frame] ?? 0;
      low += rate * (dry - low) + DENORMAL_OFFSET;
      block[frame] = dry - low;
    }
    state.low = low;
  };
}

function applyDiffuser(line: DelayLine, block: Float32Array): void {
  const { buffer } = line;
  let { position } = line;
  for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
    const delayed = buffer[position] ?? 0;
    const input = (block[frame] ?? 0) + DIFFUSION * delayed;
    buffer[position] = input;
    block[frame] = delayed - DIFFUSION * input;
    if ((position += 1) === buffer.length) position = 0;
  }
  line.position = position;
}

/** Damps the next block of `line` in place, and adds it to `output` and `sum`. */
function readDelayLine(line: DelayLine, decay: number, output: Float32Array, level: number, sum: Float32Array): void {
  const { buffer } = line;
  const rate = computeSmoothingFactor(REVERB_DAMPING_HZ);
  let { position, smoothed } = line;
  for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
    smoothed += rate * (decay * (buffer[position] ?? 0) - smoothed);
    buffer[position] = smoothed;
    output[frame] = (output[frame] ?? 0) + level * smoothed;
    sum[frame] = (sum[frame] ?? 0) + smoothed;
    if ((position += 1) === buffer.length) position = 0;
  }
  line.smoothed = smoothed;
}

function writeDelayLine(line: DelayLine, send: Float32Array, sum: Float32Array): void {
  const { buffer } = line;
  const reflection = 2 / REVERB_LINE_FRAMES.length;
  let { position } = line;
  for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
    buffer[position] = (buffer[position] ?? 0) + (send[frame] ?? 0) - reflection * (sum[frame] ?? 0);
    if ((position += 1) === buffer.length) position = 0;
  }
  line.position = position;
}

/** Creates a feedback delay network with a Householder matrix, which decays by 60 dB in `decayMs`. */
export function createReverb(decayMs: number): Effect {
  const applyLowCut = createLowCutFilter();
  const diffusers = DIFFUSER_FRAMES.map(createDelayLine);
  const lines = REVERB_LINE_FRAMES.map(createDelayLine);
  const sum = new Float32Array(BLOCK_FRAMES);
  return (send, mix) => {
    applyLowCut(send);
    for (const diffuser of diffusers) applyDiffuser(diffuser, send);
    sum.fill(0);
    lines.forEach((line, index) => {
      const decay = 0.001 ** (line.buffer.length / toFrameCount(decayMs));
      readDelayLine(line, decay, index % 2 ? mix.right : mix.left, index % 4 < 2 ? REVERB_LEVEL : -REVERB_LEVEL, sum);
    });
    for (const line of lines) writeDelayLine(line, send, sum);
  };
}

/** Creates a ping-pong delay whose repeats alternate between channels and are progressively low-pass filtered. */
export function createEcho(delayMs: number): Effect {
  const applyLowCut = createLowCutFilter();
  const line = createDelayLine(toFrameCount(delayMs));
  const [leftBuffer, rightBuffer] = [line.buffer, new Float32Array(line.buffer.length)];
  const rate = computeSmoothingFactor(ECHO_DAMPING_HZ);
  return (send, { left, right }) => {
    applyLowCut(send);
    let { position, smoothed } = line;
    for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
      const leftSample = leftBuffer[position] ?? 0;
      const rightSample = rightBuffer[position] ?? 0;
      smoothed += rate * ((send[frame] ?? 0) + ECHO_FEEDBACK * rightSample - smoothed);
      leftBuffer[position] = smoothed;
      rightBuffer[position] = leftSample * Math.SQRT1_2;
      left[frame] = (left[frame] ?? 0) + leftSample;
      right[frame] = (right[frame] ?? 0) + rightSample;
      if ((position += 1) === leftBuffer.length) position = 0;
    }
    Object.assign(line, { position, smoothed });
  };
}
