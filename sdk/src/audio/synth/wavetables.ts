import type { Wave } from './patch.ts';

export const TABLE_SIZE = 2048;
const MAX_HARMONIC_HZ = 18_000;
const MAX_HARMONICS = 256;
const DRAWBARS = [0.6, 0.45, 0.35, 0.2, 0, 0.12, 0, 0.1];

/** The amplitude of each harmonic, where 1 is the fundamental. */
const SPECTRA: Record<Wave, (harmonic: number) => number> = {
  sine: (harmonic) => (harmonic === 1 ? 1 : 0),
  triangle: (harmonic) => (0.81 * Math.sin((Math.PI * harmonic) / 2)) / (harmonic * harmonic),
  saw: (harmonic) => 0.64 / harmonic,
  square: (harmonic) => (0.8 * (harmonic % 2)) / harmonic,
  pulse: (harmonic) => (0.8 * Math.sin((Math.PI * harmonic) / 4)) / harmonic,
  organ: (harmonic) => DRAWBARS[harmonic - 1] ?? 0,
};

export const SINE_TABLE = Float32Array.from({ length: TABLE_SIZE }, (_, index) =>
  Math.sin((2 * Math.PI * index) / TABLE_SIZE),
);

const tableCache = new Map<string, Float32Array>();

function buildWavetable(wave: Wave, harmonicCount: number): Float32Array {
  const table = new Float32Array(TABLE_SIZE);
  for (let harmonic = 1; harmonic <= harmonicCount; harmonic += 1) {
    const amplitude = SPECTRA[wave](harmonic);
    if (Math.abs(amplitude) < 1e-5) continue;
    for (let index = 0; index < TABLE_SIZE; index += 1) {
      table[index] = (table[index] ?? 0) + amplitude * (SINE_TABLE[(index * harmonic) % TABLE_SIZE] ?? 0);
    }
  }
  return table;
}

/** Returns one cycle of `wave`, band-limited so that it does not alias at pitch `hz`. */
export function getWavetable(wave: Wave, hz: number): Float32Array {
  const harmonicLimit = Math.max(1, Math.min(MAX_HARMONICS, MAX_HARMONIC_HZ / hz));
  const harmonicCount = Math.floor(2 ** (Math.floor(3 * Math.log2(harmonicLimit)) / 3));
  const key = `${wave} ${harmonicCount}`;
  const table = tableCache.get(key) ?? buildWavetable(wave, harmonicCount);
  tableCache.set(key, table);
  return table;
}
