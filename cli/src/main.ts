// Declares every command and flag. A command's module is imported only when it runs, and validates the flags' values.
import { Command, Option } from 'commander';
import type { ChartFlags } from './commands/chart.ts';
import type { DevFlags } from './commands/dev.ts';
import type { ReplayFlags } from './commands/replay.ts';
import type { SimulateFlags } from './commands/simulate.ts';
import type { RelayFlags } from './serve/flags.ts';

const GAMES_HELP = `
--games adds the packed games and game directories in <dir>. Each runs in a sandbox, with no access to your files,
profiles or network. A game that throws, hangs or leaks memory is stopped and named.`;

const appendValue = (value: string, previousValues: string[] = []): string[] => [...previousValues, value];

function parseDirectoryArgument(path: string): string {
  if (path === '') throw new Error('<dir> must be the path of a directory; got ""');
  return path;
}

function addGamesFlag(command: Command): Command {
  return command
    .option('--games <dir>', 'add the games in this directory; repeatable', appendValue)
    .addHelpText('after', GAMES_HELP);
}

function addReportFlags(command: Command): Command {
  return addGamesFlag(command).option('--log', "include the match's log").option('--json', 'print JSON');
}

function defineRelayCommand(program: Command): void {
  addGamesFlag(program)
    .option('--host <host>', 'bind and advertise only this address')
    .option('--port <n>', 'HTTP port; 0 selects a free one', '7700')
    .option('--https-port <n>', 'HTTPS port, for motion play (default: --port + 443)')
    .option('--public-url <url>', 'origin in the QR code')
    .option('--cert <file>', 'PEM certificate chain, reloaded when it changes; requires --key')
    .option('--key <file>', 'unencrypted PEM key; requires --cert')
    .option('--redis <url>', 'share rooms with other relays through this Redis server')
    .option('--songs <dir>', 'serve the music in this directory to paired screens')
    .option('--public-songs', 'serve --songs to unpaired screens too')
    .option('--public-metrics', 'serve /metrics to other machines too')
    .option('--data-dir <dir>', 'directory for the self-signed certificate, the saved copy and paired screens')
    .option('--no-open', 'do not open the TV page in a browser')
    .option('--tunnel', 'start a Cloudflare tunnel, so that phones can join from any network')
    .option(
      '--trust-proxy [ips]',
      'trust X-Forwarded-For from these IPs or CIDR ranges, comma-separated; with no value, from loopback',
    )
    .option('--limit <name=n>', 'override a limit; repeatable', appendValue)
    .option('--drain-seconds <n>', 'time to migrate rooms at shutdown (default: 10 with --redis, else 0)')
    .option('--log-level <level>', 'info, warn or off (default: info with --redis or --public-url, else warn)')
    .action(async (flags: RelayFlags) => (await import('./commands/serve.ts')).runServe(flags));
}

function defineMatchCommands(program: Command): void {
  const simulateCommand = program
    .command('simulate')
    .description('Let bots play a match. It stops at 30 minutes of play.')
    // Optional for the parser, so that the error for a missing game can list the ids.
    .argument('[game]', 'the id of a game, or "party"')
    .usage('[options] <game>')
    .option('--players <n>', "number of bots (default: the game's minimum, or 4 in a party)")
    .option('--seed <n>', 'integer that seeds the match', '1')
    .option('--skill <0..1>', "the bots' skill; 1 has flawless timing (default: that of a Normal bot)")
    .option('--set <key=value>', 'set an option of the game; repeatable', appendValue)
    .option('--save <file>', 'write the replay to this file');
  addReportFlags(simulateCommand).action(async (id: string | undefined, flags: SimulateFlags) =>
    (await import('./commands/simulate.ts')).runSimulate(id, flags),
  );

  addReportFlags(program.command('replay'))
    .description('Play a saved match again.')
    .argument('<file>', 'a replay file')
    .action(async (path: string, flags: ReplayFlags) =>
      (await import('./commands/replay.ts')).runReplayFile(path, flags),
    );
}

function defineAnalysisCommands(program: Command): void {
  program
    .command('detect')
    .description('Find the swings in a motion recording.')
    .argument('<file>', 'a CSV recording')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: { json?: boolean }) =>
      (await import('./commands/detect.ts')).runDetect(path, flags),
    );

  program
    .command('chart')
    .description('Chart a song, or convert a .osu, .osz or .sm file.')
    .argument('<path>', 'a song, a chart or a directory')
    .addOption(new Option('--bpm <n>', 'use exactly this tempo').conflicts('nearBpm'))
    .option('--near-bpm <n>', 'search for a tempo near this one')
    .addOption(new Option('--double', 'double the detected tempo').conflicts('halve'))
    .option('--halve', 'halve the detected tempo')
    .option('--shift-half', 'shift the beats by half a beat')
    .option('--out <file>', 'write the chart to this file')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: ChartFlags) => (await import('./commands/chart.ts')).runChart(path, flags));
}

function defineGameCommands(program: Command): void {
  const addCommand = (name: string, description: string): Command =>
    program.command(name).description(description).argument('<dir>', "the game's directory", parseDirectoryArgument);

  addCommand('new', "Create a small working game, whose id is the directory's name.").action(async (path: string) =>
    (await import('./commands/new.ts')).runNew(path),
  );
  addCommand('dev', 'Play a game on one page, with simulated phones, while you edit it.')
    // Differs from the relay's default ports, so that both servers can run at once.
    .option('--port <n>', 'HTTP port; 0 selects a free one', '7710')
    .option('--host <host>', 'bind and advertise only this address')
    .option('--no-open', 'do not open the page in a browser')
    .action(async (path: string, flags: DevFlags) => (await import('./commands/dev.ts')).runDev(path, flags));
  addCommand('check', "Check a game's types, determinism and contract.").action(async (path: string) =>
    (await import('./commands/check.ts')).runCheck(path),
  );
  addCommand('pack', 'Pack a game into one file, for a --games directory.')
    .option('--out <file>', 'write the pack to this file (default: ID.swingcast)')
    .action(async (path: string, flags: { out?: string }) => (await import('./commands/pack.ts')).runPack(path, flags));
}

function createProgram(): Command {
  const program = new Command('swingcast')
    .description('Swingcast: a party console made of browsers.\nWith no command, start the relay and open the TV page.')
    .enablePositionalOptions()
    .helpOption('-h, --help', 'print this help')
    .configureHelp({ subcommandTerm: (command) => `swingcast ${command.name()} ${command.usage()}` })
    // Errors are thrown instead, and bin/swingcast.js prints them.
    .configureOutput({ outputError: () => {} })
    .exitOverride(({ message }) => {
      // A mistyped `--redis=URL` would be echoed with its password.
      throw new Error(message.replace(/^error: /, '').replace(/\/\/\S*@/g, '//***@'));
    });
  defineRelayCommand(program);
  defineMatchCommands(program);
  defineAnalysisCommands(program);
  defineGameCommands(program);
  program.command('help').usage('[command]').description("Print a command's flags.");
  return program;
}

/** Commander accepts any argument as a flag's value, so `--save --json` would write a file named "--json". */
function assertFlagsHaveValues({ options }: Command, args: string[]): void {
  for (const [index, flag] of args.entries()) {
    if (flag === '--') return;
    const value = args[index + 1] ?? '';
    if (/^-[^\d.]/.test(value) && options.some(({ long, required }) => required && long === flag))
      throw new Error(`${flag} needs a value; got the flag "${value.split('=')[0]}"`);
  }
}

async function printHelp(command: Command): Promise<void> {
  if (!command.parent || command.name() === 'simulate')
    command.addHelpText('after', await (await import('./commands/help.ts')).formatGameOptions());
  command.outputHelp();
}

/** Runs `swingcast` with `args` in this process. Rejects with the cause of a failure. */
export async function runCommandLine(args: string[]): Promise<void> {
  const program = createProgram();
  const findCommand = (name?: string): Command => program.commands.find((child) => child.name() === name) ?? program;
  const [name, secondArgument] = args;
  const command = findCommand(name);
  // Handled before parsing, because the help loads games asynchronously and takes precedence over invalid flags.
  if (name === 'help') return printHelp(findCommand(secondArgument));
  if (args.includes('--help') || args.includes('-h')) return printHelp(command);

  if (command === program && name?.startsWith('-') === false)
    throw new Error(`unknown command "${name}"; see swingcast --help`);
  assertFlagsHaveValues(command, args);
  // In `--games DIR simulate`, the flag would be parsed as the relay's and ignored.
  program.hook('preSubcommand', (_, subcommand) => {
    if (subcommand !== command) throw new Error(`the command "${subcommand.name()}" must precede ${name}`);
  });
  await program.parseAsync(args, { from: 'user' });
}
