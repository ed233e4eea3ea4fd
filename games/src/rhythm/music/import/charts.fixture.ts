export function createSmChart(rows, { style = 'dance-single', level = 'Medium' } = {}) {
  const measures = rows.map((measure) => measure.split(' ').join('\n')).join('\n,\n');
  return `#NOTES:\n  ${style}:\n  :\n  ${level}:\n  5:\n  0,0,0,0,0:\n${measures}\n;\n`;
}

export function createSimfile(tags = {}, charts = [createSmChart(['1000 0100 0010 0001', '1001 0000 0100 0000'])]) {
  const header = Object.entries({ TITLE: 'Test', BPMS: '0=120', ...tags }).map(
    ([name, value]) => `#${name}:${value};\n`,
  );
  return header.join('') + charts.join('');
}

export function createBeatmap({
  objects = ['0,0,1000,1,0', '0,0,1500,1,0'],
  points = ['1000,500,4,1,1,100,1,0'],
  version = 'Normal',
  title = 'Test',
  audio = 'audio.wav',
  format = 14,
} = {}) {
  return [
    `osu file format v${format}`,
    `[General]\nAudioFilename: ${audio}\nMode: 0`,
    `[Metadata]\nTitle:Romanised\nTitleUnicode:${title}\nArtist:Ada\nVersion:${version}`,
    '[Difficulty]\nSliderMultiplier:1',
    `[TimingPoints]\n${points.join('\n')}`,
    `[HitObjects]\n${objects.join('\n')}\n`,
  ].join('\n\n');
}
