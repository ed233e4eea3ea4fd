import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createChart, createNotesOfAllTypes } from '../../match.fixture.ts';
import { CLICK_SAMPLES } from '../decode/click-samples.fixture.ts';
import { stripOpusTags } from '../decode/decode-in-node.ts';
import { getDurationsByRateMs, getStepManiaLeadMs } from '../decode/mp3-frames.ts';
import { unpackArchive } from './archive.ts';
import { generateChartsFromSource } from './chart-source.ts';
import { createBeatmap, createSimfile, createSmChart } from './charts.fixture.ts';
import { parseOsu } from './osu.ts';
import { readChartFile } from './read-chart-file.ts';
import { parseSm } from './sm.ts';

const FUZZ_PARAMETERS = { seed: 19, numRuns: Number(process.env.SWINGCAST_FUZZ_RUNS ?? 150) };
const EDGE_CASE_NUMBERS = ['0', '-1', '1e-9', '1e9', '-1e9', '1e308', 'NaN', '', '0.001', '99999', '-0.5', '7'];
const SYNTAX_TOKENS = ['', ';', ':', ',', '=', '\n', '#', '[', '{', '&', '|', '//', '\\', '#NOTEDATA:;', '2', '4', '3'];

const SM_TEXT = createSimfile(
  { OFFSET: '0.1', BPMS: '0=120,4=90', STOPS: '1=1', DELAYS: '2=1', WARPS: '5=1', FAKES: '7=1' },
  [
    createSmChart(['1000 2002 0000 3003', '4000 0L00 3000 1111']),
    '#NOTEDATA:;#BPMS:0=100,2=200;#STOPS:3=0.5;#NOTES:\n2000\n0100\n3000\n0010\n;',
  ],
);
const OSU_TEXT = createBeatmap({
  points: ['1000,500', '2000,-50', '3000,250'],
  objects: ['0,0,1000,2,0,B|9:9|50:0,2,0', '0,0,2000,2,0,P|9:9|50:0,1', '0,0,3000,8,0,4000', '0,0,5000,128,0,6000:0'],
});

/** Generates `text` with some numbers replaced by edge cases and some characters replaced by syntax tokens. */
const createCorruptTextArbitrary = (text) =>
  fc
    .array(fc.tuple(fc.nat(), fc.boolean(), fc.constantFrom(...EDGE_CASE_NUMBERS), fc.constantFrom(...SYNTAX_TOKENS)), {
      maxLength: 4,
    })
    .map((edits) =>
      edits.reduce((corruptText, [position, isNumber, number, token]) => {
        const matches = [...corruptText.matchAll(isNumber ? /[\d.]+/g : /[^]/g)];
        const match = matches[position % matches.length];
        return (
          corruptText.slice(0, match.index) +
          (isNumber ? number : token) +
          corruptText.slice(match.index + match[0].length)
        );
      }, text),
    );

const createCorruptBytesArbitrary = (bytes, maxOffset = bytes.length) =>
  fc
    .tuple(fc.array(fc.tuple(fc.nat(maxOffset), fc.nat(255))), fc.nat(2 * bytes.length))
    .map(([edits, truncationLength]) => {
      const corruptBytes = Uint8Array.from(bytes.subarray(0, 2 * bytes.length - truncationLength));
      for (const [position, byte] of edits) corruptBytes[position] = byte;
      return corruptBytes;
    });

/** Rejected input must throw a plain Error. A TypeError or RangeError counts as a crash. */
async function expectNoCrash(operation) {
  const errorName = await (async () => operation())().then(
    () => 'Error',
    ({ name }) => name,
  );
  expect(errorName).toBe('Error');
}

test.each([
  ['simfile', SM_TEXT, parseSm],
  ['beatmap', OSU_TEXT, parseOsu],
])('a corrupt %s is converted or rejected without a crash', (_, text, parseText) =>
  fc.assert(
    fc.asyncProperty(createCorruptTextArbitrary(text), (corruptText) =>
      expectNoCrash(() =>
        generateChartsFromSource({ path: 'a', ...parseText(corruptText), warnings: [] }, undefined, {}),
      ),
    ),
    FUZZ_PARAMETERS,
  ),
);

test('a corrupt Swingcast chart is converted or rejected without a crash', () => {
  const timing = { beatZeroMs: 9, tempos: [{ beat: 0, bpm: 120 }], stops: [{ beat: 4, ms: 100 }] };
  const convertText = async (text) =>
    generateChartsFromSource(await readChartFile({ path: 'a.json', blob: new Blob([text]) }, text), undefined, {});
  const corruptTextArbitrary = createCorruptTextArbitrary(
    JSON.stringify(createChart(createNotesOfAllTypes(1), { timing })),
  );
  return fc.assert(
    fc.asyncProperty(corruptTextArbitrary, (text) => expectNoCrash(() => convertText(text))),
    FUZZ_PARAMETERS,
  );
});

test('a corrupt zip is unpacked or rejected without a crash', () => {
  const archive = zipSync(
    { 'é/a.sm': Buffer.from(SM_TEXT), 'b.osz': zipSync({ 'b.osu': Buffer.from(OSU_TEXT) }) },
    { mtime: '2020' },
  );
  const checkArchive = (bytes) => expectNoCrash(() => unpackArchive({ path: 'a.zip', blob: new Blob([bytes]) }, false));
  return fc.assert(fc.asyncProperty(createCorruptBytesArbitrary(archive), checkArchive), FUZZ_PARAMETERS);
});

test('corrupt MP3 frames and Opus pages are parsed without an error', async () => {
  const mp3 = createCorruptBytesArbitrary(readFileSync(CLICK_SAMPLES[1].path), 900);
  const opus = createCorruptBytesArbitrary(readFileSync(new URL('../decode/samples/band.opus', import.meta.url)), 300);
  const checkParsers = (frames, pages) => {
    expect([getStepManiaLeadMs(frames), ...getDurationsByRateMs(frames)].every(Number.isFinite)).toBe(true);
    expect(stripOpusTags(pages).length).toBeLessThanOrEqual(pages.length);
  };
  await fc.assert(fc.property(mp3, opus, checkParsers), FUZZ_PARAMETERS);
});
