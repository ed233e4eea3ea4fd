import { Command, Option } from 'commander';
import { openHarness } from './open-harness.ts';

function addGameOption(pair, gameOptions = {}) {
  const [key, value] = pair.split('=');
  return { ...gameOptions, [key]: /^(true|false|[\d.]+)$/.test(value) ? JSON.parse(value) : value };
}

const command = new Command('npm run shot --')
  .description('Saves a screenshot of one frame of a bot match.')
  .argument('<game>', 'id of a built-in game')
  .option('--players <count>', 'number of bots', Number, 1)
  .option('--seed <number>', 'seed of the match', Number, 1)
  .option('--skill <number>', 'bot skill, from 0 to 1', Number, 0.6)
  .option('--set <key=value>', 'game option; can be repeated', addGameOption)
  .option('--until <expression>', 'stop condition over snapshot, event and nowMs', 'nowMs > 5000')
  .option('--after <ms>', 'time to play after the stop condition is true', Number, 0)
  .addOption(new Option('--renderer <name>', 'Pixi renderer').choices(['canvas', 'webgl']).default('canvas'))
  .option('--out <file>', 'output path', 'tests/output/shot.png')
  .parse();
const { players, seed, skill, set: options, until, after: afterMs, renderer, out: outputPath } = command.opts();

const harness = await openHarness({ renderer });
try {
  await harness.start({ game: command.args[0], players, seed, skill, options });
  const isReached = await harness.play({ until, afterMs });
  await harness.page.screenshot({ path: outputPath });
  console.log(`${outputPath}${isReached ? '' : ' (the match ended before --until was true)'}`, ...harness.errors);
} finally {
  await harness.close();
}
