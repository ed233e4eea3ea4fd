import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PRESS_MS, simulateThrow } from '@swingcast/controller/motion/aiming.fixture';
import { simulateForehands, simulateStationary } from '@swingcast/controller/motion/arm.fixture';
import { toCsv } from '@swingcast/controller/motion/sample';
import { ZERO } from '@swingcast/controller/motion/vector';
import { scaleVector } from '@swingcast/shared/math';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { runCommandLine } from '../main.ts';
import { readRecording } from '../recording/read-recording.ts';

const SAMPLES = simulateForehands([{ atMs: 1500, strength: 30 }]);
const CSV = toCsv(SAMPLES);
const parseCsv = (text: string | Buffer) => readRecording(Buffer.from(text));
const mapRows = (transform: (cells: string[], rowIndex: number) => string[], delimiter = ',') =>
  CSV.trim()
    .split('\n')
    .map((line, rowIndex) => transform(line.split(','), rowIndex).join(delimiter))
    .join('\n');
const createLocaleFormatter = (locale: string) => (cells: string[], rowIndex: number) =>
  cells.map((cell) => `"${rowIndex === 0 ? cell : Number(cell).toLocaleString(locale, { minimumFractionDigits: 3 })}"`);

describe('readRecording', () => {
  it('round-trips the output of toCsv', () => {
    const samples = parseCsv(CSV);
    expect(samples).toHaveLength(SAMPLES.length);
    expect(samples[90].atMs).toBe(1500);
    expect(samples[90].linear!.y).toBeCloseTo(SAMPLES[90].linear!.y, 1);
    expect(parseCsv(toCsv(SAMPLES.map((sample) => ({ ...sample, linear: null }))))[90]).toEqual({
      ...samples[90],
      linear: null,
    });
  });

  it.each(
    Object.entries({
      'a byte-order mark and CRLF': `\ufeff${CSV.replaceAll('\n', '\r\n')}`,
      'semicolons and decimal commas': CSV.replaceAll(',', ';').replaceAll('.', ','),
      'UTF-16 and tabs': Buffer.from(`\ufeff${CSV.replaceAll(',', '\t')}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
      'a title, a sep line and empty rows': `sep=,\n"Ada's swing, t_ms in ms",,\n\n${CSV},,,\n\n`,
      'moved, added and capitalised columns': mapRows((cells, rowIndex) => [
        rowIndex ? 'a note' : 'Notes',
        ...cells.reverse().map((cell) => cell.toUpperCase()),
        '',
      ]),
      'a row of units': CSV.replace('t_ms', 'T ms').replace('\n', '\nms,m/s2,m/s2,m/s2\n'),
      'English thousands': mapRows(createLocaleFormatter('en')),
      'German thousands': mapRows(createLocaleFormatter('de')),
      'French thousands': mapRows(createLocaleFormatter('fr'), ';'),
      'Swedish minus signs': mapRows(createLocaleFormatter('sv'), ';'),
      exponents: mapRows((cells, rowIndex) =>
        cells.map((cell) => (rowIndex ? Number(cell).toExponential().toUpperCase() : cell)),
      ),
    }),
  )('parses the same samples with %s', (_, text) => {
    expect(JSON.stringify(parseCsv(text))).toBe(JSON.stringify(parseCsv(CSV)));
  });

  const CSV_PREFIX = 'My swing\n\nt_ms,ax,ay,az,gx,gy,gz\n0,0,0,9.8,0,0,0\n';
  it.each([
    ['', 'it is empty'],
    ['PK\x03\x04', 'it is a workbook; save it as CSV'],
    ['0,0,0,9.8,0,0,0', 'no header row'],
    ['t_ms,ax,ay,az,gx\n0,0,0,0,0', 'row 1: the header lacks gy, gz'],
    ['t_ms,ax,ax,ay,az,gx,gy,gz', 'row 1: the header names ax twice'],
    ['t_ms,ax,ay,az,gx,gy,gz\n', 'no samples'],
    [`${CSV_PREFIX}20,0,01.Mai,9.8,0,0,0`, 'row 5: ay is "01.Mai", which is not a number'],
    [`${CSV_PREFIX}#REF!,0,0,9.8,0,0,0`, 'row 5: t_ms is "#REF!"'],
    [`${CSV_PREFIX}20,0,0,9.8,0`, 'row 5: gy is empty'],
    [`${CSV_PREFIX}20,0,0,9,8,0,0,0`, 'row 5: it has 8 values, but the header has 7'],
    [`${CSV_PREFIX}20,0,45413,9.8,0,0,0`, 'row 5: ay is 45413, outside the sensor range'],
    [`${CSV_PREFIX}-20,0,0,9.8,0,0,0`, 'row 5: t_ms decreases from 0 to -20'],
    [`${CSV_PREFIX}20,"0,0,9.8,0,0,0\n40,0,0,9.8,0,0,0`, 'row 5: a quotation mark'],
    [`${CSV_PREFIX}0.02,0,0,9.8,0,0,0\n0.04,0,0,9.8,0,0,0`, 'must be in milliseconds'],
  ])('rejects %j with the error "%s"', (text, expectedMessage) => {
    expect(() => parseCsv(text)).toThrow(expectedMessage);
  });
});

describe('swingcast detect', () => {
  const directory = mkdtempSync(join(tmpdir(), 'swingcast-detect-'));
  const file = join(directory, 'swing.csv');
  writeFileSync(file, CSV);
  afterAll(() => rmSync(directory, { recursive: true }));

  const runDetect = (args) => runCommandLine(['detect', ...args]);

  async function captureOutput(args: string[]) {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    await runDetect(args);
    const text = log.mock.calls.join('\n');
    log.mockRestore();
    return text;
  }

  it('prints each swing as JSON or as a table', async () => {
    expect(JSON.parse(await captureOutput([file, '--json'])).swings).toMatchObject([
      { atMs: expect.closeTo(1500, -2), reportedMs: expect.closeTo(1580, -2), peak: expect.closeTo(30, 0) },
    ]);
    expect(await captureOutput([file])).toMatch(/1\.\d{3} .*\n1 swing in 180 samples$/);
  });

  function writeRecording(samples) {
    writeFileSync(join(directory, 'other.csv'), toCsv(samples));
    return join(directory, 'other.csv');
  }

  it('reports the result of each thumb press', async () => {
    const { samples } = simulateThrow({ style: 'overarm', speed: 3 });
    const isThumbDown = (atMs: number) => atMs > PRESS_MS || (atMs > 500 && atMs < 900);
    const recordingPath = writeRecording(
      samples.map((sample) => ({ ...sample, thumb: isThumbDown(sample.atMs) ? 'overarm' : undefined })),
    );
    expect(JSON.parse(await captureOutput([recordingPath, '--json'])).presses).toMatchObject([
      { style: 'overarm', throw: null },
      { pressedMs: expect.closeTo(PRESS_MS, -2), throw: { speed: expect.closeTo(3, 0) } },
    ]);
    expect(await captureOutput([recordingPath])).toMatch(/overarm +called off\n.*overarm +3\.\d{3} +[23]\.\d/);
  });

  it.each([
    ['in radians', 1, Math.PI / 180],
    ['gyroscope seems to be inactive', 1, 0],
    ['in g', 1 / 9.81, 1],
    ['in a smaller unit', 100, 1],
  ])('throws "%s" instead of reporting zero swings', async (cause, accelerationScale, rotationScale) => {
    const scaledSamples = SAMPLES.map((sample) => ({
      atMs: sample.atMs,
      acceleration: scaleVector(sample.acceleration, accelerationScale),
      rotation: scaleVector(sample.rotation, rotationScale),
    }));
    await expect(runDetect([writeRecording(scaledSamples)])).rejects.toThrow(cause);
  });

  it('reports no swing and no error for a single impact on a stationary phone', async () => {
    const stationarySamples = simulateStationary(() => ZERO, { noise: 0 });
    stationarySamples[60].acceleration.z = 50;
    expect(await captureOutput([writeRecording(stationarySamples)])).toBe('0 swings in 180 samples');
  });

  it.each([
    [[], "missing required argument 'file'"],
    [[file, '--csv'], "unknown option '--csv'"],
    [[join(directory, 'none.csv')], 'none.csv: no such file'],
    [[directory], 'it is a directory'],
  ])('rejects the arguments %j', async (args, expectedMessage) => {
    await expect(runDetect(args)).rejects.toThrow(expectedMessage);
  });
});
