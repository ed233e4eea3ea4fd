// npm run bench:beats -- [DIRECTORY]: measures charting accuracy, speed and memory on .ogg songs with .beats files of
// beat times in seconds.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyseAudio } from '@swingcast/games/rhythm/music/analysis';
import { computeFMeasure, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { mixToMono } from '@swingcast/games/rhythm/music/decode/mono';
import { Resampler } from '@swingcast/games/rhythm/music/decode/resampler';
import { generateChartFromAnalysis } from '@swingcast/games/rhythm/music/import/chart-source';
import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import MusicTempo from 'music-tempo';
import { formatVerdict, measureCpuTime } from './report.ts';

const ROOT = join(import.meta.dirname, '..');
const directory = process.argv[2] ?? join(ROOT, '../shared/data/music');
/** The sample rate that music-tempo's defaults assume. */
const SAMPLE_RATE = 44_100;
/** A song with a lower F-measure counts as mistracked. */
const MIN_F_MEASURE = 0.8;
const CORRECTIONS = { double: { doublings: 1 }, halve: { doublings: -1 }, 'shift-half': { shiftHalfBeat: true } };

async function loadSong(name) {
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  const { channelData, sampleRate } = await decoder.decodeFile(readFileSync(join(directory, name)));
  const mono = mixToMono(channelData);
  const samples = Float32Array.from(
    { length: (mono.length * SAMPLE_RATE) / sampleRate },
    (_, n) => mono[Math.floor((n * sampleRate) / SAMPLE_RATE)],
  );
  const beatLines = readFileSync(join(directory, name.replace(/ogg$/, 'beats')), 'utf8')
    .trim()
    .split('\n');
  return { name, samples, referenceBeatsMs: beatLines.map((line) => 1000 * Number(line)) };
}

/** Runs the whole pipeline, from the same samples as music-tempo to four validated charts with rails. */
function trackWithSwingcast(samples, corrections) {
  const resampler = new Resampler(SAMPLE_RATE);
  for (let offset = 0; offset < samples.length; offset += SAMPLE_RATE)
    resampler.push(samples.subarray(offset, offset + SAMPLE_RATE));
  const analysis = analyseAudio(resampler.finish(), corrections);
  const { beatsMs } = generateChartFromAnalysis(analysis, { title: 'Bench', artist: '', audio: '' });
  return { beatsMs, otherReading: analysis.otherReading };
}

const trackWithMusicTempo = (samples) => ({ beatsMs: new MusicTempo(samples).beats.map((seconds) => 1000 * seconds) });

function measureTracker(trackBeats, { samples, referenceBeatsMs }) {
  const { result, cpuMs } = measureCpuTime(() => trackBeats(samples));
  const { beatsMs, otherReading } = result;
  return {
    fMeasure70Ms: computeFMeasure(referenceBeatsMs, beatsMs, 70),
    fMeasure20Ms: computeFMeasure(referenceBeatsMs, beatsMs, 20),
    seconds: cpuMs / 1000,
    otherReading,
  };
}

function reportTarget(text, isMet) {
  console.log(formatVerdict(text, isMet));
  if (!isMet) process.exitCode = 1;
}

/**
 * Reports how often wrong and correct beats are flagged as ambiguous, and how often `otherReading` corrects a wrong
 * one.
 */
function reportAmbiguities(songs, results) {
  const songResults = results.map((result, index) => ({ ...result, song: songs[index] }));
  const wrongResults = songResults.filter(({ fMeasure70Ms }) => fMeasure70Ms < MIN_F_MEASURE);
  const correctResults = songResults.filter(({ fMeasure70Ms }) => fMeasure70Ms >= MIN_F_MEASURE);
  const filterAmbiguous = (candidates) => candidates.filter(({ otherReading }) => otherReading);
  const correctedResults = filterAmbiguous(wrongResults).filter(
    ({ song, otherReading }) =>
      measureTracker((samples) => trackWithSwingcast(samples, CORRECTIONS[otherReading]), song).fMeasure70Ms >=
      MIN_F_MEASURE,
  );
  console.log(
    `Unsure of ${filterAmbiguous(wrongResults).length} of ${wrongResults.length} wrong beats; one tap corrects ${correctedResults.length}.`,
  );
  console.log(`Unsure of ${filterAmbiguous(correctResults).length} of ${correctResults.length} right ones.`);
}

/** Runs the `chart` command in a child process, on a stereo WAV of `songs` looped for `minutes`. */
function runCommand(songs, minutes, tempDirectory) {
  const samples = new Float32Array(minutes * 60 * SAMPLE_RATE);
  for (let [offset, songIndex] = [0, 0]; offset < samples.length; songIndex += 1) {
    const song = songs[songIndex % songs.length].samples.subarray(0, samples.length - offset);
    samples.set(song, offset);
    offset += song.length;
  }
  const path = join(tempDirectory, 'long.wav');
  writeFileSync(path, toWav([samples, samples], SAMPLE_RATE));
  const script = `
    const { runCommandLine } = await import('@swingcast/cli/main');
    // Preloaded, so that the CPU time excludes module loading.
    await import('@swingcast/cli/commands/chart');
    const before = process.cpuUsage();
    await runCommandLine(['chart', ...process.argv.slice(1)]);
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ seconds: (user + system) / 1e6, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  const child = spawnSync(process.execPath, ['--input-type=module', '-e', script, path], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  if (child.status !== 0) throw new Error(child.stderr);
  return JSON.parse(child.stdout.trim().split('\n').at(-1));
}

const songs = await Promise.all(
  readdirSync(directory)
    .filter((name) => name.endsWith('.ogg'))
    .map(loadSong),
);
const minutes = songs.reduce((total, { samples }) => total + samples.length / SAMPLE_RATE / 60, 0);
// Run the trackers sequentially, so that neither's time includes garbage collection for the other.
const columns = [trackWithSwingcast, trackWithMusicTempo].map((trackBeats) =>
  songs.map((song) => measureTracker(trackBeats, song)),
);
const rows = songs.map((_, index) => columns.map((column) => column[index]));
rows.forEach(([{ fMeasure70Ms, fMeasure20Ms, otherReading }], index) =>
  console.log(
    fMeasure70Ms.toFixed(2),
    fMeasure20Ms.toFixed(2),
    songs[index].name,
    otherReading ? `(unsure: ${otherReading})` : '',
  ),
);

console.log('\n| Tracker | Mean F at 70 ms | At 20 ms | CPU seconds a minute |\n|---|---|---|---|');
const [swingcastMetrics, musicTempoMetrics] = ['Swingcast', 'music-tempo'].map((name, column) => {
  const sumMetric = (key) => rows.reduce((sum, row) => sum + row[column][key], 0);
  const metrics = {
    fMeasure70Ms: sumMetric('fMeasure70Ms') / rows.length,
    fMeasure20Ms: sumMetric('fMeasure20Ms') / rows.length,
    secondsPerMinute: sumMetric('seconds') / minutes,
  };
  console.log(
    `| ${name} | ${Object.values(metrics)
      .map((value) => value.toFixed(3))
      .join(' | ')} |`,
  );
  return metrics;
});
console.log();
reportAmbiguities(songs, columns[0]);
reportTarget(
  'F of at least 0.93 and 0.75',
  swingcastMetrics.fMeasure70Ms >= 0.93 && swingcastMetrics.fMeasure20Ms >= 0.75,
);
reportTarget("F above music-tempo's", swingcastMetrics.fMeasure70Ms > musicTempoMetrics.fMeasure70Ms);
reportTarget(
  `${(musicTempoMetrics.secondsPerMinute / swingcastMetrics.secondsPerMinute).toFixed(1)} times as fast, against at least 2`,
  musicTempoMetrics.secondsPerMinute >= 2 * swingcastMetrics.secondsPerMinute,
);

const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast-bench-'));
const [shortRun, longRun] = [2, 20].map((length) => runCommand(songs, length, tempDirectory));
rmSync(tempDirectory, { recursive: true });
const timeRatio = longRun.seconds / shortRun.seconds;
reportTarget(
  `2 minutes take ${shortRun.seconds.toFixed(1)} s and 20 take ${longRun.seconds.toFixed(1)} s, ${timeRatio.toFixed(1)} times as long, against at most 12`,
  timeRatio <= 12,
);
reportTarget(`20 minutes peak at ${Math.round(longRun.megabytes)} MB, against under 1,000`, longRun.megabytes < 1000);
