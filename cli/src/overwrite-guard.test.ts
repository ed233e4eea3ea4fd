import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { runChart } from './commands/chart.ts';
import { runPack } from './commands/pack.ts';
import { runSimulate } from './commands/simulate.ts';

const directory = mkdtempSync(join(tmpdir(), 'swingcast-overwrite-'));
afterAll(() => rmSync(directory, { recursive: true }));

function createFile(name: string, contents: string | Uint8Array): string {
  const path = join(directory, name);
  writeFileSync(path, contents);
  return path;
}

const chartBytes = readFileSync(join(import.meta.dirname, '../../tests/integration/your-music-samples/lifts.sm'));
const twoSongsPath = createFile('songs.zip', zipSync({ 'a/a.sm': chartBytes, 'b/b.sm': chartBytes }));

const writeChart = (out: string) => runChart(twoSongsPath, { out });
const writeReplay = (save: string) => runSimulate('plinko', { seed: '1', save });
const writePack = (out: string) => runPack(join(import.meta.dirname, '../../examples/darts'), { out });

test.each([
  ['a Swingcast chart', writeChart],
  ['a match or party replay', writeReplay],
  ['a packed game', writePack],
])(
  '%s overwrites only an empty file, a file of its type or a device',
  async (description, writeOutput) => {
    const backup = '{"format":"swingcast-backup","version":1,"replays":[{"format":"swingcast-replay"}]}';
    for (const contents of [Buffer.from(backup), zipSync({ 'manifest.json': Buffer.from(backup) })]) {
      const path = createFile('unrelated', contents);
      await expect(writeOutput(path)).rejects.toThrow(
        `cannot overwrite ${path}: the existing file is not ${description}`,
      );
      expect(readFileSync(path)).toEqual(Buffer.from(contents));
    }
    const outputPath = createFile('output', '');
    await writeOutput(outputPath);
    expect(statSync(outputPath).size).toBeGreaterThan(0);
    await writeOutput(outputPath);
    if (writeOutput !== writeChart) await writeOutput('/dev/null');
  },
  60_000,
);

test('chart checks every output path before writing', async () => {
  const secondPath = createFile('set-2.json', 'notes');
  await expect(writeChart(join(directory, 'set.json'))).rejects.toThrow(secondPath);
  expect(existsSync(join(directory, 'set.json'))).toBe(false);
});

test('identifies a 3 GB file by its prefix', async () => {
  const path = createFile('large', 'RIFF');
  truncateSync(path, 3e9);
  await expect(writeReplay(path)).rejects.toThrow('is not a match or party replay');
  writeFileSync(path, '{"format":"swingcast-party",');
  truncateSync(path, 3e9);
  await writeReplay(path);
  expect(statSync(path).size).toBeLessThan(3e9);
});
