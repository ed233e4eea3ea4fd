import { SAMPLE_RATE } from './mono.ts';

const PHASE_COUNT = 64;
/** A short filter is enough, because the output is only analysed, never played. */
const ZERO_CROSSINGS = 1;

/** Creates one windowed-sinc low-pass filter for each fractional sample phase. */
function createFilters(step: number, radius: number): Float32Array[] {
  const width = Math.max(1, step);
  return Array.from({ length: PHASE_COUNT }, (_, phase) => {
    const taps = Float32Array.from({ length: 2 * radius }, (_tap, tap) => {
      const distance = tap + 1 - radius - phase / PHASE_COUNT;
      const angle = (Math.PI * distance) / width;
      return (angle === 0 ? 1 : Math.sin(angle) / angle) * (1 + Math.cos((Math.PI * distance) / radius));
    });
    const sum = taps.reduce((total, tap) => total + tap, 0);
    return taps.map((tap) => tap / sum);
  });
}

function applyFilters(
  output: Float32Array,
  input: Float32Array,
  filters: Float32Array[],
  from: number,
  step: number,
): void {
  for (let index = 0; index < output.length; index += 1) {
    const position = from + index * step;
    const start = position | 0;
    const taps = filters[((position - start) * PHASE_COUNT) | 0] ?? input;
    let sum = 0;
    for (let tap = 0; tap < taps.length; tap += 1) sum += (taps[tap] ?? 0) * (input[start + tap] ?? 0);
    output[index] = sum;
  }
}

/** Fast path for 44.1 kHz input, which needs only the first filter and takes a third of the time. */
function decimateByTwo(output: Float32Array, input: Float32Array, filters: Float32Array[], from: number): void {
  const [tap0 = 0, tap1 = 0, tap2 = 0, tap3 = 0] = filters[0] ?? [];
  let sample0 = input[from] ?? 0;
  let sample1 = input[from + 1] ?? 0;
  for (let index = 0, inputIndex = (from | 0) + 2; index < output.length; index += 1, inputIndex += 2) {
    const sample2 = input[inputIndex] ?? 0;
    const sample3 = input[inputIndex + 1] ?? 0;
    output[index] = tap0 * sample0 + tap1 * sample1 + tap2 * sample2 + tap3 * sample3;
    sample0 = sample2;
    sample1 = sample3;
  }
}

function concatChunks(chunks: Float32Array[]): Float32Array<ArrayBuffer> {
  const result = new Float32Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    result.set(chunk, offset);
    offset += chunk.length;
  }
  return result;
}

/** Resamples to `SAMPLE_RATE` chunk by chunk, so that a whole song is never in memory at its source rate. */
export class Resampler {
  private readonly step: number;
  private readonly radius: number;
  private readonly filters: Float32Array[];
  private readonly chunks: Float32Array[] = [];
  private pendingSamples: Float32Array;
  private consumedCount = 0;
  private outputCount = 0;

  constructor(sourceRate: number) {
    this.step = sourceRate / SAMPLE_RATE;
    this.radius = Math.ceil(ZERO_CROSSINGS * Math.max(1, this.step));
    this.filters = createFilters(this.step, this.radius);
    this.pendingSamples = new Float32Array(this.radius - 1);
  }

  push(samples: Float32Array): void {
    const input = concatChunks([this.pendingSamples, samples]);
    const usableCount = this.consumedCount + input.length - 2 * this.radius + 1;
    const output = new Float32Array(Math.max(0, Math.ceil(usableCount / this.step) - this.outputCount));
    const from = this.outputCount * this.step - this.consumedCount;
    if (this.step === 2) decimateByTwo(output, input, this.filters, from);
    else applyFilters(output, input, this.filters, from, this.step);
    this.chunks.push(output);
    this.outputCount += output.length;
    const discardCount = Math.min(input.length, Math.floor(this.outputCount * this.step) - this.consumedCount);
    this.pendingSamples = input.slice(discardCount);
    this.consumedCount += discardCount;
  }

  finish(): Float32Array<ArrayBuffer> {
    this.push(new Float32Array(this.radius));
    return concatChunks(this.chunks.splice(0));
  }
}
