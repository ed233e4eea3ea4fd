import { readSwing } from '@swingcast/games/rally/rules/shots';
import { SWING } from '@swingcast/games/rally/tuning';
import { createRandom } from '@swingcast/sdk/engine';
import { STANDARD_LIMITS } from '@swingcast/sdk/swing-style/limits';
import {
  adaptSwingStyle,
  applyMeasuredLimits,
  getMinSwingStrength,
  normalizeSwing,
  STANDARD_STYLE,
  type SwingStyle,
  swingStyleSchema,
} from '@swingcast/sdk/swing-style/swing-style';
import type { Swing } from '@swingcast/shared/pad';
import { gestureSchema } from '@swingcast/shared/protocol';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';

const createSwing = (strength: number, z = 0, roll = 0, twist = 0): Swing => ({
  type: 'swing',
  strength,
  tilt: { x: 3, y: 0, z },
  rotation: { x: 200, y: roll, z: twist },
  direction: { x: 0, y: 1 },
});
const classifyShot = (rawSwing: Swing, style: SwingStyle) => readSwing(normalizeSwing(rawSwing, style));

const PLAYER_MODELS = {
  standard: { strengths: [18, 32, 58], tilt: 8, spinRates: [250, 800] },
  child: { strengths: [11, 15, 20], tilt: 4.5, spinRates: [110, 380] },
  athlete: { strengths: [50, 90, 160], tilt: 8, spinRates: [750, 1500] },
};

/** Simulates swings at `cells` in turn, with random noise. Swings below the minimum strength are not reported. */
function simulateSwings(
  model: (typeof PLAYER_MODELS)['child'],
  cells: number[],
  swingCount: number,
  seed: number,
  initialStyle = STANDARD_STYLE,
) {
  const random = createRandom(seed);
  let style = initialStyle;
  const results = Array.from({ length: swingCount }, (_, index) => {
    const cell = cells[index % cells.length];
    const hasSpin = index % 4 === 0;
    const strength = model.strengths[cell % 3] * (1 + 0.06 * random.normal());
    const z = model.tilt * (1 - Math.floor(cell / 3)) + 0.6 * random.normal();
    const rawSwing = createSwing(strength, z, -model.spinRates[Number(hasSpin)] * (1 + 0.08 * random.normal()));
    if (strength < getMinSwingStrength(style)) return { cell: false, spin: false };
    const shot = classifyShot(rawSwing, style);
    style = adaptSwingStyle(style, rawSwing);
    return { cell: shot.cell === cell, spin: shot.spin === (hasSpin ? 'top' : null) };
  });
  return { style, results };
}

const ALL_CELLS = [0, 4, 8, 3, 7, 2, 6, 1, 5];
const SEEDS = [1, 2, 3, 4, 5];

it("STANDARD_LIMITS match the thresholds in Rally's tuning", () => {
  const { medium, hard, lob, smash, roll, twist } = STANDARD_LIMITS;
  expect([medium, hard, lob, -smash, roll, twist]).toEqual([
    SWING.mediumThreshold,
    SWING.hardThreshold,
    SWING.tiltThreshold,
    SWING.tiltThreshold,
    SWING.rollThreshold,
    SWING.twistThreshold,
  ]);
});

describe('normalizeSwing', () => {
  it('leaves a swing unchanged for the standard style, and mirrors roll for a left hand', () => {
    const rawSwing = createSwing(23.01, 5.3, -600, 470);
    expect(normalizeSwing(rawSwing, STANDARD_STYLE)).toEqual(rawSwing);
    expect(normalizeSwing(rawSwing, { ...STANDARD_STYLE, hand: 'left' })).toEqual(createSwing(23.01, 5.3, 600, 470));
  });

  it("maps a player's limits to the standard limits", () => {
    const style = applyMeasuredLimits(STANDARD_STYLE, 'right', {
      softest: 9,
      medium: 13,
      hard: 18,
      lob: 6,
      smash: 0,
      roll: 300,
      twist: 250,
    });
    expect(normalizeSwing(createSwing(9), style).strength).toBe(14);
    expect(classifyShot(createSwing(12.9, 6.1, -290, 240), style)).toEqual({ cell: 0, spin: null });
    expect(classifyShot(createSwing(13.1, 5.9, -310), style)).toEqual({ cell: 4, spin: 'top' });
    expect(classifyShot(createSwing(18.1, -0.1, 0, 260), style)).toEqual({ cell: 8, spin: 'right' });
  });
});

describe('adaptSwingStyle', () => {
  it.each(['child', 'athlete'] as const)('lets a %s play all nine cells, with or without spin', (name) => {
    for (const seed of SEEDS) {
      const lastResults = simulateSwings(PLAYER_MODELS[name], ALL_CELLS, 108, seed).results.slice(-45);
      expect(lastResults.filter(({ cell }) => cell).length).toBeGreaterThanOrEqual(41);
      expect(lastResults.filter(({ spin }) => spin).length).toBeGreaterThanOrEqual(41);
    }
  });

  it('leaves the limits unchanged for the first 12 swings', () => {
    expect(simulateSwings(PLAYER_MODELS.athlete, ALL_CELLS, 12, 1).style.limits).toEqual(STANDARD_LIMITS);
  });

  it.each<[string, number[]]>([
    ['spans the standard limits', ALL_CELLS],
    ['plays only soft and medium shots', [0, 4, 6, 1, 3, 7]],
    ...ALL_CELLS.map((cell): [string, number[]] => [`repeats cell ${cell}`, [cell]]),
  ])('retains the standard limits for a player who %s', (_, cells) => {
    for (const seed of SEEDS) {
      const { limits } = simulateSwings(PLAYER_MODELS.standard, cells, 100, seed).style;
      expect({ ...limits, softest: 14 }).toEqual(STANDARD_LIMITS);
    }
  });

  it('returns to the standard limits when a standard player takes over', () => {
    const { style } = simulateSwings(PLAYER_MODELS.athlete, ALL_CELLS, 60, 1);
    expect(simulateSwings(PLAYER_MODELS.standard, ALL_CELLS, 90, 2, style).style.limits).toMatchObject({
      medium: 23,
      hard: 44,
      roll: 573,
    });
  });

  it('retains the limits that a warm-up measured, and adapts the others', () => {
    const measuredStyle = applyMeasuredLimits(STANDARD_STYLE, 'right', { softest: 14, medium: 30, hard: 50 });
    const { limits } = simulateSwings(PLAYER_MODELS.athlete, ALL_CELLS, 60, 1, measuredStyle).style;
    expect(limits).toMatchObject({ medium: 30, hard: 50 });
    expect(limits.roll).toBeGreaterThan(800);
  });

  it('keeps the style small and serializable, and swings valid in the protocol, for any input', async () => {
    const arbitraryNumber = fc.oneof(
      fc.double({ min: -1e4, max: 1e4, noNaN: true }),
      fc.integer({ min: -60, max: 60 }),
    );
    const swings = fc.array(fc.tuple(arbitraryNumber, arbitraryNumber, arbitraryNumber, arbitraryNumber), {
      maxLength: 80,
      size: 'max',
    });
    const property = fc.property(swings, (swingValues) => {
      let style = STANDARD_STYLE;
      for (const [strength, ...otherValues] of swingValues) {
        style = adaptSwingStyle(style, createSwing(Math.abs(strength), ...otherValues));
        expect(v.is(gestureSchema, normalizeSwing(createSwing(Math.abs(strength), ...otherValues), style))).toBe(true);
      }
      expect(v.parse(swingStyleSchema, JSON.parse(JSON.stringify(style)))).toEqual(style);
      expect(JSON.stringify(style).length).toBeLessThan(1600);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

it('swingStyleSchema rejects limits that are out of order', () => {
  expect(v.is(swingStyleSchema, { ...STANDARD_STYLE, limits: { ...STANDARD_LIMITS, hard: 20 } })).toBe(false);
});
