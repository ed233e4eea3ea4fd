import { PARTY_REPLAY } from '@swingcast/display/store/party-format';
import type { Replay } from '@swingcast/sdk/engine';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { FormatError, getFormatId, parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { readTextFile, runWithPathInErrors } from '../files.ts';
import { type GameCatalog, loadGameCatalog } from '../game-catalog.ts';
import { buildMatchReport, buildPartyReport, printReport, type Report, type ReportFlags } from '../report.ts';
import { printWarning, sanitizeForTerminal } from '../terminal.ts';

export interface ReplayFlags extends ReportFlags {
  games?: string[];
}

/** Re-simulates `replay`. If its game is missing or has another version, returns it with its stored outcome and log. */
async function resimulateReplay(replay: Replay, catalog: GameCatalog): Promise<Replay> {
  const { game, gameVersion, outcome } = replay;
  const listing = catalog.registry.find(game);
  if (listing?.meta.version === gameVersion) return (await catalog.openRunner(listing)).runReplay(replay);
  if (!outcome)
    throw new FormatError(`the replay is unfinished, and version ${gameVersion} of ${game} is not available`);
  const cause = listing ? `recorded with ${game} version ${gameVersion}` : `${game} is in no --games directory`;
  console.error(`note: ${sanitizeForTerminal(cause)}; showing its saved outcome`);
  return replay;
}

async function buildReplayReport(text: string, catalog: GameCatalog): Promise<Report> {
  const value = parseJson(text, 'file');
  if (getFormatId(value) !== PARTY_REPLAY.id)
    return buildMatchReport(await resimulateReplay(parseStoredFormat(REPLAY_STORED_FORMAT, value), catalog));
  const party = parseStoredFormat(PARTY_REPLAY, value);
  const rounds = await Array.fromAsync(party.rounds, (round) => resimulateReplay(round, catalog));
  return buildPartyReport({ ...party, rounds }, catalog.registry);
}

export async function runReplayFile(path: string, flags: ReplayFlags): Promise<void> {
  const text = readTextFile(path);
  const catalog = await loadGameCatalog(flags.games, printWarning);
  printReport(await runWithPathInErrors(path, () => buildReplayReport(text, catalog)), flags);
}
