import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { synthesise } from '@swingcast/sdk/audio/synthesise';
import { replaceInFile, ROOT } from './game-directory.fixture.ts';

function applyDiff(gameDirectory, codeBlock) {
  const [heading, ...lines] = codeBlock.split('\n');
  const joinLinesWithout = (prefix) =>
    lines
      .filter((line) => !line.startsWith(prefix))
      .map((line) => line.slice(1))
      .join('\n');
  replaceInFile(join(gameDirectory, heading.replace('--- ', '')), joinLinesWithout('+'), joinLinesWithout('-'));
}

/** Applies the code blocks of docs/adding-a-game.md, running commands with `runCli`. Returns their combined stdout. */
export async function followGuide(directory, runCli) {
  const guide = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');
  const gameDirectory = join(directory, 'ring-toss');
  let output = '';
  for (const [, language, codeBlock] of guide.matchAll(/^```(\w+)\n(.*?)\n```$/gms)) {
    if (language === 'diff') applyDiff(gameDirectory, codeBlock);
    if (language === 'svg') {
      writeFileSync(join(gameDirectory, 'star.svg'), codeBlock);
      writeFileSync(join(gameDirectory, 'ding.wav'), toWav([synthesise([{ wave: 'sine', hz: 880, ms: 200 }], 44_100)]));
    }
    if (language !== 'sh') continue;
    for (const line of codeBlock.split('\n')) output += await runCli(...line.replace('npx swingcast ', '').split(' '));
  }
  return output;
}
