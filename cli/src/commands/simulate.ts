import { MIN_PARTY_SIZE, PARTY_OPTIONS } from '@swingcast/display/session/party/plan';
import { simulateParty } from '@swingcast/display/session/party/simulate-party';
import { PARTY_REPLAY } from '@swingcast/display/store/party-format';
import {
  BOT_SKILLS,
  fillWithBots,
  type Options,
  type OptionSpec,
  parseOption,
  resolveOptions,
} from '@swingcast/sdk/engine';
import { REPLAY_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { ROOM_SEAT_COUNT, SEAT_COUNT } from '@swingcast/shared/pad';
import { writeOutputFile } from '../files.ts';
import { loadGameCatalog } from '../game-catalog.ts';
import { ExternalGameError, type GameRunner } from '../game-runner.ts';
import { assertOverwritable, type OutputFileType, parseFormatId } from '../overwrite-guard.ts';
import { parseIntegerFlag, parseNumberFlag, printWarning } from '../terminal.ts';
import { buildMatchReport, buildPartyReport, printReport, type Report, type ReportFlags } from '../report.ts';

const REPLAY_FILE_TYPE: OutputFileType = {
  description: 'a match or party replay',
  matchesPrefix: (prefix) => [REPLAY_FORMAT, PARTY_REPLAY.id].includes(parseFormatId(prefix) ?? ''),
};

export interface SimulateFlags extends ReportFlags {
  players?: string;
  seed: string;
  skill?: string;
  set?: string[];
  games?: string[];
  save?: string;
}

interface CommandRequest {
  playerCount: number | undefined;
  seed: number;
  skill: number;
  settingPairs: string[];
  gamePaths: string[] | undefined;
}

type SimulationResult = [replay: object, report: Report];

interface MatchSettings {
  options: Options;
  getSeatOptions: (seat: number) => Options;
}

/** Parses `--set key=value` pairs. A seat option may list one value per seat; the last one applies to later seats. */
function parseSettings(pairs: string[], gameId: string, spec: OptionSpec, seatSpec: OptionSpec = []): MatchSettings {
  const options: Options = {};
  const seatValues: [key: string, values: Options[string][]][] = [];
  for (const pair of pairs) {
    const [, key, rawValue] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined || rawValue === undefined) throw new Error(`--set must be key=value; got "${pair}"`);
    const option = spec.find((candidate) => candidate.key === key);
    const seatOption = seatSpec.find((candidate) => candidate.key === key);
    if (option) options[key] = parseOption(option, rawValue);
    else if (seatOption) seatValues.push([key, rawValue.split(',').map((value) => parseOption(seatOption, value))]);
    else {
      const keys = [...spec, ...seatSpec].map((candidate) => candidate.key).join(', ');
      throw new Error(`${gameId} has no setting "${key}"; it has ${keys}`);
    }
  }
  const getSeatOptions = (seat: number): Options =>
    Object.fromEntries(seatValues.map(([key, values]) => [key, values[Math.min(seat, values.length - 1)] ?? '']));
  return { options, getSeatOptions };
}

async function runGameSimulation(id: string | undefined, request: CommandRequest): Promise<SimulationResult> {
  const { playerCount = 1, seed, skill, settingPairs, gamePaths } = request;
  const warnings: string[] = [];
  const catalog = await loadGameCatalog(gamePaths, (warning) => warnings.push(warning));
  const listing = catalog.registry.games.find(({ meta }) => meta.id === id);
  if (!listing) {
    const knownIds = [...catalog.registry.games.map(({ meta }) => meta.id), 'party'].join(', ');
    const cause = id === undefined ? 'simulate needs a game' : `unknown game "${id}"`;
    // A skipped game may be the requested one, so its cause is part of the error.
    throw new Error([cause, ...warnings, `choose from ${knownIds}`].join('; '));
  }
  for (const warning of warnings) printWarning(warning);
  const game = await catalog.openRunner(listing);
  const { options, getSeatOptions } = parseSettings(settingPairs, game.meta.id, game.options, game.seatOptions);
  const seatCount = await game.resolvePlayerCount(resolveOptions(game.options, options), playerCount);
  const players = fillWithBots([], seatCount, skill).map((bot) => ({ ...bot, options: getSeatOptions(bot.seat) }));
  const replay = await game.simulateMatch({ setup: { players, options }, seed });
  return [replay, buildMatchReport(replay)];
}

/** Reports an external game's failure, which makes the command exit with 1. Rethrows any other error. */
function reportSkippedGame(error: unknown): ExternalGameError {
  if (!(error instanceof ExternalGameError)) throw error;
  printWarning(`skipped ${error.message}`);
  process.exitCode = 1;
  return error;
}

async function runPartySimulation(request: CommandRequest): Promise<SimulationResult> {
  const { playerCount = SEAT_COUNT, seed, skill, settingPairs, gamePaths } = request;
  const catalog = await loadGameCatalog(gamePaths, printWarning);
  let games: GameRunner[] = [];
  for (const listing of catalog.registry.partyGames)
    await catalog.openRunner(listing).then((game) => games.push(game), reportSkippedGame);
  const seatSpec = games.flatMap((game) => game.seatOptions ?? []);
  const { options, getSeatOptions } = parseSettings(settingPairs, 'party', PARTY_OPTIONS, seatSpec);
  const minutes = String(resolveOptions(PARTY_OPTIONS, options).minutes);
  for (;;) {
    try {
      const replay = await simulateParty(games, { seed, playerCount, skill, minutes, getSeatOptions });
      return [replay, buildPartyReport(replay, catalog.registry)];
    } catch (error) {
      // The party starts again without the game that failed.
      const { gameId } = reportSkippedGame(error);
      games = games.filter(({ meta }) => meta.id !== gameId);
    }
  }
}

export async function runSimulate(id: string | undefined, flags: SimulateFlags): Promise<void> {
  const [min, max] = id === 'party' ? [MIN_PARTY_SIZE, ROOM_SEAT_COUNT] : [1, SEAT_COUNT];
  const request = {
    playerCount: flags.players === undefined ? undefined : parseIntegerFlag('--players', flags.players, min, max),
    seed: parseIntegerFlag('--seed', flags.seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    skill: flags.skill === undefined ? BOT_SKILLS.normal : parseNumberFlag('--skill', flags.skill, 0, 1),
    settingPairs: flags.set ?? [],
    gamePaths: flags.games,
  };
  if (flags.save !== undefined) assertOverwritable(flags.save, REPLAY_FILE_TYPE);
  const [replay, report] = await (id === 'party' ? runPartySimulation(request) : runGameSimulation(id, request));
  if (flags.save !== undefined) writeOutputFile(flags.save, `${JSON.stringify(replay)}\n`);
  printReport(report, flags);
}
