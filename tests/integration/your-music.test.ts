import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommandLine } from '@swingcast/cli/main';
import { computeFMeasure, synthesiseRecording, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { CLICK_SAMPLES } from '@swingcast/games/rhythm/music/decode/click-samples.fixture';
import { createBeatmap, createSimfile, createSmChart } from '@swingcast/games/rhythm/music/import/charts.fixture';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test, vi } from 'vitest';

const directory = mkdtempSync(join(tmpdir(), 'swingcast-chart-'));
afterAll(() => rmSync(directory, { recursive: true, force: true }));

const readSample = (name) =>
  readFileSync(join(import.meta.dirname, '../../games/src/rhythm/music/decode/samples', name));
const SAMPLE_CHART = JSON.parse(readFileSync(join(import.meta.dirname, '../contract/samples/chart-1.json'), 'utf8'));
const referenceAudio = synthesiseRecording({ seconds: 4 });
const wav = toWav([referenceAudio.samples]);
const createZip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])));

function writeTestFile(name, content) {
  mkdirSync(join(directory, name, '..'), { recursive: true });
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}

async function runChartCommand(...args) {
  const logSpy = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await runCommandLine(['chart', ...args]);
    return logSpy.mock.calls.join('\n');
  } finally {
    logSpy.mockRestore();
  }
}

const runChartJson = async (...args) => JSON.parse(await runChartCommand(...args, '--json'));

function expectReferenceReport(report) {
  expect(report.bpm).toBe(120);
  expect(Math.abs(report.durationMs - 4000)).toBeLessThan(30);
  expect(computeFMeasure(referenceAudio.beatsMs, report.beatsMs, 10)).toBe(1);
  expect(report.charts.map(({ difficulty }) => difficulty)).toEqual(['easy', 'normal', 'hard', 'expert']);
}

describe('charting audio files', () => {
  test('reports an ambiguous tempo with the flag that selects the alternative', async () => {
    const path = writeTestFile('fast.wav', toWav([synthesiseRecording({ bpm: 205, seconds: 16 }).samples]));
    expect((await runChartJson(path)).otherReading).toBe('double');
    expect(await runChartCommand(path)).toContain('try --double');
    expect(await runChartJson(path, '--double')).not.toHaveProperty('otherReading');
  });

  test.each(['mp3', 'ogg', 'opus', 'flac'])(
    'detects %s by content and reads its tags and exact timing',
    async (extension) => {
      const report = await runChartJson(writeTestFile(`${extension}.WAV`, readSample(`band.${extension}`)));
      expectReferenceReport(report);
      expect([report.title, report.artist]).toEqual(['Band 楽団', 'Zoë']);
    },
  );

  test.each([8000, 44_100, 96_000])('charts a %d Hz WAV with phase-inverted channels', async (sampleRate) => {
    const { samples } = synthesiseRecording({ seconds: 4, sampleRate });
    expectReferenceReport(
      await runChartJson(
        writeTestFile('Ada - Étude.wav', toWav([samples, samples.map((sample) => -sample)], sampleRate)),
      ),
    );
  });

  test.each(['mp3', 'flac'])(
    'charts %s preceded by 1 MB of cover art that resembles audio frames',
    async (extension) => {
      const coverArt = Buffer.alloc(2 ** 20, readSample('band.mp3').subarray(2000));
      const header = Buffer.from([...Buffer.from('ID3'), 3, 0, 0, 0, 64, 0, 0]);
      expectReferenceReport(
        await runChartJson(
          writeTestFile(`art.${extension}`, Buffer.concat([header, coverArt, readSample(`band.${extension}`)])),
        ),
      );
    },
  );

  test('applies the tempo correction flags, and a chart written with --out round-trips', async () => {
    const path = writeTestFile('round-trip/song.wav', wav);
    expect((await runChartJson(path, '--bpm', '100')).bpm).toBe(100);
    expect((await runChartJson(path, '--halve')).bpm).toBe(60);
    expect((await runChartJson(path, '--near-bpm', '235')).bpm).toBe(240);
    expect((await runChartJson(path, '--shift-half')).beatsMs[0]).toBeCloseTo(500, -1);
    const outputPath = join(directory, 'round-trip/song.chart.json');
    const writtenReport = await runChartJson(path, '--double', '--out', outputPath);
    expect(await runChartJson(outputPath)).toMatchObject({ bpm: 240, charts: writtenReport.charts, warnings: [] });
  });
});

describe('importing chart files', () => {
  const encodings = {
    'a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'bare CR': (text) => text.replaceAll('\n', '\r'),
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  };

  test.each(Object.entries(encodings))('decodes files with %s', async (_, encode) => {
    const title = 'Ночь 猫 ليل';
    for (const [name, text] of [
      ['A.SM', createSimfile({ TITLE: title })],
      ['A.OSU', createBeatmap({ title })],
    ]) {
      const utf8Report = await runChartJson(writeTestFile(name, text));
      expect(utf8Report.title).toBe(title);
      expect(await runChartJson(writeTestFile(name, encode(text)))).toEqual(utf8Report);
    }
  });

  test.each([
    ['Cafés', 'Caf\xe9s'],
    ['Don’t', 'Don\x92t'],
    [
      'ねこのうたとこいのうたのはなし',
      '\x82\xcb\x82\xb1\x82\xcc\x82\xa4\x82\xbd\x82\xc6\x82\xb1\x82\xa2\x82\xcc\x82\xa4\x82\xbd\x82\xcc\x82\xcd\x82\xc8\x82\xb5',
    ],
  ])('decodes %s from a legacy code page', async (title, bytes) => {
    expect(
      (await runChartJson(writeTestFile('old.sm', Buffer.from(createSimfile({ TITLE: bytes }), 'latin1')))).title,
    ).toBe(title);
  });

  test.each([
    ['late.sm', `#BGCHANGES:${'1=a.png=1=0=0=1,'.repeat(2000)};\n${createSimfile({ TITLE: 'Étude' })}`],
    [
      'late.json',
      `{"comment": "${'and so on '.repeat(3000)}", ${JSON.stringify({ ...SAMPLE_CHART, title: 'Étude' }).slice(1)}`,
    ],
  ])('reads a title located late in %s', async (name, text) => {
    expect((await runChartJson(writeTestFile(name, text))).title).toBe('Étude');
  });

  test('decodes mostly ASCII text with one non-ASCII character as UTF-8', async () => {
    const title = 'Don’t Stop the Rain in the Morning';
    const text = `// This is the chart that I made for the contest at the end of the year\n${createSimfile({ TITLE: title })}`;
    expect((await runChartJson(writeTestFile('english.sm', text))).title).toBe(title);
  });

  test('takes the duration from adjacent audio, and converts with a warning if the audio is missing or invalid', async () => {
    const path = writeTestFile('pack/x.sm', createSimfile({ MUSIC: 'Tune.wav' }));
    expect((await runChartJson(path)).warnings).toEqual([expect.stringContaining('without audio')]);
    writeTestFile('pack/TUNE.WAV', 'junk');
    expect((await runChartJson(path)).warnings).toEqual([expect.stringContaining('without TUNE.WAV: unknown kind')]);
    writeTestFile('pack/TUNE.WAV', wav);
    expect(await runChartJson(path)).toMatchObject({ durationMs: 4000, warnings: [] });
  });

  test('reports every .osz level with its original times and full chords, but writes at most two simultaneous notes', async () => {
    const chord = createBeatmap({ version: 'Hard', points: ['130,333'], objects: Array(4).fill('0,0,777,1,0') });
    const files = {
      'a.osu': createBeatmap(),
      'b.OSU': chord,
      'Audio.WAV': wav,
      'hit.wav': '',
      '__MACOSX/._a.osu': 'x',
    };
    const outputPath = join(directory, 'set.json');
    const getNoteTimes = ({ charts }) =>
      charts.map(({ difficulty, notes }) => [difficulty, ...notes.map(({ atMs }) => atMs)]);
    const report = await runChartJson(writeTestFile('set.OSZ', createZip(files)), '--out', outputPath);
    expect(report.durationMs).toBe(4000);
    expect(getNoteTimes(report)).toEqual([
      ['normal', 1000, 1500],
      ['hard', 777, 777, 777, 777],
    ]);
    expect(getNoteTimes(await runChartJson(outputPath))[1]).toEqual(['hard', 777, 777]);
  });

  test('strips terminal escape characters from the title', async () => {
    expect(await runChartCommand(writeTestFile('escape.sm', createSimfile({ TITLE: 'A\x1b[2JB' })))).toMatch(
      /^A \[2JB\n0:05, 120 BPM/,
    );
  });
});

describe('real-world sample files', () => {
  const SAMPLES_DIRECTORY = join(import.meta.dirname, 'your-music-samples');
  const cases = Object.entries(JSON.parse(readFileSync(join(SAMPLES_DIRECTORY, 'expected.json'), 'utf8')));

  test.each(cases.filter(([, { expectedError }]) => !expectedError))('%s', async (name, expected) => {
    const { durationMs, warningPattern = '', ...exactFields } = expected;
    const report = await runChartJson(join(SAMPLES_DIRECTORY, name));
    const [{ notes }] = report.charts;
    const notesMs = notes.map(({ atMs }) => Math.round(atMs));
    expect({ ...report, notesMs, firstEndMs: notes[0].endMs }).toMatchObject(exactFields);
    expect(report.warnings.join()).toMatch(new RegExp(warningPattern, 'i'));
    expect(report.durationMs).toBeCloseTo(durationMs ?? report.durationMs, -2);
  });

  test.each(cases.filter(([, { expectedError }]) => expectedError))('rejects %s', async (name, { expectedError }) => {
    await expect(runChartJson(join(SAMPLES_DIRECTORY, name))).rejects.toThrow(expectedError);
  });

  test.each(CLICK_SAMPLES)(
    "preserves a simfile's note times and offsets it for an MP3 with header $header",
    async (click) => {
      writeTestFile('offset/click.mp3', readFileSync(click.path));
      const { offsetMs, charts } = await runChartJson(
        writeTestFile('offset/a.sm', createSimfile({ MUSIC: 'click.mp3' })),
      );
      expect(charts[0].notes[1].atMs).toBe(500);
      expect(click.trimmedMs - offsetMs).toBeCloseTo(click.stepManiaMs, 0);
    },
  );

  test('imports each song in a directory and warns about skipped files', async () => {
    writeTestFile('library/Album/Ada - One.wav', toWav([synthesiseRecording({ seconds: 6 }).samples]));
    writeTestFile('library/Album/stray.osu', 'Not a beatmap.');
    writeTestFile('library/Pack/Song/steps.ssc', createSimfile({ TITLE: 'Steps', MUSIC: '../shared.wav' }));
    writeTestFile('library/Pack/shared.wav', wav);
    const { charts, warnings } = await runChartJson(join(directory, 'library'));
    expect([...new Set(charts.map(({ title }) => title))]).toEqual(['Steps', 'One']);
    expect(warnings).toEqual(['stray.osu was left out: the beatmap has no [HitObjects].']);
    expect(await runChartJson(join(directory, 'library/Pack/Song/steps.ssc'))).toMatchObject({
      durationMs: 4000,
      warnings: [],
    });
  });

  test('a corrupt zip entry does not affect the other entries', async () => {
    const archive = Buffer.from(
      createZip({ 'a/a.osu': createBeatmap(), 'b/b.osu': createBeatmap(), 'c/c.osu': createBeatmap() }),
    );
    const dataOffset = archive.indexOf('b/b.osu') + 'b/b.osu'.length;
    const { charts, warnings } = await runChartJson(
      writeTestFile('corrupt.zip', archive.fill(0xff, dataOffset, dataOffset + 9)),
    );
    expect(charts).toHaveLength(2);
    expect(warnings).toContainEqual(expect.stringContaining('b.osu was left out: it is damaged'));
  });
});

function overrideDeclaredSize(archive, byteCount) {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(byteCount, copy.indexOf('PK\x01\x02') + 24);
  return copy;
}

const LARGE_ARCHIVE = overrideDeclaredSize(createZip({ 'a.wav': randomBytes(300_000) }), 200 * 2 ** 20);

test.each([
  ['empty.mp3', '', 'the file is empty'],
  ['text.mp3', 'Buy milk.', 'unknown kind of file'],
  ['silent.wav', toWav([new Float32Array(66_150)]), 'the audio is silent'],
  ['short.wav', toWav([referenceAudio.samples.subarray(0, 22_050)]), 'shorter than 2 seconds'],
  ['header.wav', wav.subarray(0, 30), 'WAV audio is damaged'],
  ['truncated.ogg', readSample('band.ogg').subarray(0, 1000), 'Ogg Vorbis audio is damaged'],
  ['truncated.flac', readSample('band.flac').subarray(0, 6000), 'FLAC audio is damaged'],
  ['long.wav', toWav([new Float32Array(26 * 60_000)], 1000), 'longer than the limit of 25 minutes'],
  ['long.osu', createBeatmap({ objects: ['0,0,99999999,1,0'] }), 'longer than the limit of 25 minutes'],
  ['truncated.osz', createZip({ 'a.osu': createBeatmap() }).subarray(0, 60), 'the archive is damaged'],
  ['images.osz', createZip({ 'a.png': 'x' }), 'holds no chart or song'],
  [
    'oversized.osz',
    overrideDeclaredSize(createZip({ 'a.wav': randomBytes(300_000) }), 251 * 2 ** 20),
    'unpacked, the archive is larger than the limit',
  ],
  ['inner.osz', createZip({ 'a.osu': 'osu file format v14' }), 'a.osu: the beatmap has no [HitObjects]'],
  ['time.osu', createBeatmap({ objects: ['0,0,soon,1,0'] }), 'line 20: the time must be a number, not "soon"'],
  ['tune.wma', readSample('click.wma'), 'cannot decode WMA audio'],
  ['tune.mid', 'MThd\0\0\0\x06\0\0\0\x01\0\x60', 'cannot decode MIDI audio'],
  ['image.mp3', 'GIF89a and so on', 'this is a GIF file'],
  ['steps.dwi', '#TITLE:Old;#BPM:120;', 'a DWI chart cannot be read'],
  ['many.osu', createBeatmap({ objects: Array(20_001).fill('0,0,9,1,0') }), 'the limit of 20,000 notes'],
  ['many.sm', createSimfile({}, [createSmChart([Array(20_001).fill('1000').join(' ')])]), 'the limit of 20,000 notes'],
  ['many.json', JSON.stringify({ levels: { easy: { notes: Array(20_001).fill(0) } } }), 'the limit of 20,000 notes'],
  ['hours.sm', createSimfile({ BPMS: '0=0.05' }), 'longer than the limit of 25 minutes'],
  ['hours.json', JSON.stringify({ ...SAMPLE_CHART, durationMs: 7_200_000 }), 'longer than the limit of 25 minutes'],
  [
    'nested.zip',
    createZip({ 'a.osz': LARGE_ARCHIVE, 'b.osz': LARGE_ARCHIVE }),
    'unpacked, the archive is larger than the limit',
  ],
  [
    'backup.zip',
    createZip({ 'swingcast-backup.json': '{}', 'a.zip': LARGE_ARCHIVE, 'b.zip': LARGE_ARCHIVE }),
    'larger than the limit',
  ],
  ['deep.zip', createZip({ 'a.zip': createZip({ 'b.zip': createZip({ 'c.zip': 'x' }) }) }), 'the limit of 3 deep'],
  ['tempo.sm', createSimfile({ BPMS: '' }), '#BPMS sets no tempo'],
  [
    'row.sm',
    createSimfile({}, [createSmChart(['1000', '10?0'])]),
    'chart 1: "10?0" in measure 2 is not a row of steps',
  ],
  ['blank.sm', createSimfile({}, [createSmChart(['0000'])]), 'has no steps'],
  ['other.json', '{"a": 1}', 'this is not a chart'],
])('rejects %s with an error that names the cause', async (name, content, expectedError) => {
  await expect(runChartJson(writeTestFile(name, content))).rejects.toThrow(expectedError);
});

test('rejects an oversized file, a missing file, a directory without songs and invalid flags', async () => {
  const oversizedPath = writeTestFile('huge.wav', wav);
  truncateSync(oversizedPath, 251 * 2 ** 20);
  await expect(runChartJson(oversizedPath)).rejects.toThrow('larger than the limit of 250 MB');
  await expect(runChartJson(join(directory, 'missing.mp3'))).rejects.toThrow('missing.mp3: there is no such file');
  await expect(runChartJson(join(writeTestFile('no-songs/notes.txt', 'x'), '..'))).rejects.toThrow(
    'no song or chart was found',
  );
  await expect(runChartJson(oversizedPath, '--bpm', 'fast')).rejects.toThrow('--bpm must be a number from 30 to 400');
  await expect(runChartJson(writeTestFile('timed.sm', createSimfile()), '--bpm', '100')).rejects.toThrow(
    'its own timing',
  );
});
