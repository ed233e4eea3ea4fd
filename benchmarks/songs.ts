// Reports loudness, render time and chart density of the built-in music: npm run bench:songs -- [--wav DIR]
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadMenuMusic, loadPodiumMusic } from '@swingcast/display/audio/menu-music';
import { score as menuScore } from '@swingcast/display/audio/menu-score';
import { score as podiumScore } from '@swingcast/display/audio/podium-score';
import { game as bowling } from '@swingcast/games/bowling/game';
import { game as plinko } from '@swingcast/games/plinko/game';
import { game as rally } from '@swingcast/games/rally/game';
import { DIFFICULTIES } from '@swingcast/games/rhythm/music/chart';
import { measureTrack, SONGS } from '@swingcast/games/rhythm/music/originals/originals.fixture';
import { renderBackgroundLayers } from '@swingcast/sdk/audio/synth';
import type { Track } from '@swingcast/sdk/engine';
import { mixLayers } from '@swingcast/tests/contract/music.fixture';
import darts from '../examples/darts/index.ts';
import { printHeader, printRow } from './report.ts';

const { wav } = parseArgs({ options: { wav: { type: 'string' } } }).values;

/** Encodes a track as 16-bit stereo WAV. */
function toWav({ channels: [left, right], sampleRate }: Track) {
  const file = Buffer.alloc(44 + 4 * left.length);
  file.write('RIFF....WAVEfmt ....................data');
  const header = { 4: file.length - 8, 16: 16, 20: 0x20001, 24: sampleRate, 28: 4 * sampleRate, 32: 0x100004 };
  for (const [offset, value] of Object.entries({ ...header, 40: 4 * left.length }))
    file.writeUInt32LE(value, Number(offset));
  left.forEach((sample, frame) => {
    file.writeInt16LE(Math.round(32_767 * sample), 44 + 4 * frame);
    file.writeInt16LE(Math.round(32_767 * right[frame]), 46 + 4 * frame);
  });
  return file;
}

const LOOPS = [
  { id: 'menu', title: 'Menu music', score: menuScore, loadTrack: loadMenuMusic },
  { id: 'podium', title: 'Podium', score: podiumScore, loadTrack: loadPodiumMusic },
  ...[rally, plinko, bowling, darts].flatMap(({ meta, backgroundScore: score }) =>
    Object.entries({ low: 1, high: 3 }).map(([tension, layerCount]) => ({
      id: `${meta.id}-${tension}`,
      title: `${String(meta.title)}, ${tension} tension`,
      score,
      loadTrack: async () => mixLayers((await renderBackgroundLayers(score)).slice(0, layerCount)),
    })),
  ),
];

console.log(`${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}.`);
printHeader(
  'Track',
  'LUFS',
  'Sections, LUFS',
  'Quietest second, LUFS',
  'Peak, dBFS',
  'Side to mid, dB',
  'Render, CPU s',
);
for (const song of [...SONGS, ...LOOPS]) {
  const startUsage = process.cpuUsage();
  const track = await song.loadTrack();
  const { user, system } = process.cpuUsage(startUsage);
  const { lufs, sections, minSecondLufs, peakDb, sideDb } = measureTrack(track, song.score);
  const lufsRange = [Math.min, Math.max].map((getExtreme) =>
    getExtreme(...sections.map((section) => section.lufs)).toFixed(1),
  );
  const metrics = [minSecondLufs, peakDb, sideDb, (user + system) / 1e6].map((value) => value.toFixed(1));
  printRow(song.title, lufs.toFixed(1), [...new Set(lufsRange)].join(' to '), ...metrics);
  if (wav) {
    mkdirSync(wav, { recursive: true });
    writeFileSync(join(wav, `${song.id}.wav`), toWav(track));
  }
}

printHeader('Notes (a beat)', ...DIFFICULTIES);
for (const song of SONGS) {
  const { title, bpm, durationMs } = song;
  const { levels } = await song.loadChart();
  const counts = DIFFICULTIES.map((difficulty) => levels[difficulty].notes.length);
  printRow(title, ...counts.map((count) => `${count} (${((count * 60_000) / bpm / durationMs).toFixed(2)})`));
}
