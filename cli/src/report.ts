import type { GameRegistry } from '@swingcast/display/registry/game-registry';
import { computeStandings } from '@swingcast/display/session/party/rules';
import { scoreReplays } from '@swingcast/display/session/party/simulate-party';
import type { PartyReplay } from '@swingcast/display/store/party-format';
import { type Replay, TICK_MS } from '@swingcast/sdk/engine';
import { english } from '@swingcast/shared/text';
import { sanitizeForTerminal } from './terminal.ts';

/** The output of `simulate` and `replay`. Its fields are a public interface. */
export interface Report {
  game: string;
  seed: number;
  durationMs: number;
  headline: string;
  results: { seat: number; rank: number; score: number; name: string }[];
  log: string[];
}

export interface ReportFlags {
  log?: boolean;
  json?: boolean;
}

export function buildMatchReport({ game, seed, ticks, setup, outcome, log }: Replay): Report {
  const getName = (seat: number): string => setup.players.find((player) => player.seat === seat)?.name ?? '';
  const results = (outcome?.results ?? []).map(({ seat, rank, score }) => ({ seat, rank, score, name: getName(seat) }));
  const headline = outcome?.headline ?? 'Unfinished';
  return { game, seed, durationMs: Math.round(ticks * TICK_MS), headline, results, log };
}

export function buildPartyReport(replay: PartyReplay, registry: GameRegistry): Report {
  const { seed, roundCount, rounds } = replay;
  const getGameTitle = (id: string): string => english(registry.find(id)?.meta.title ?? id);
  const party = scoreReplays(replay);
  const log = rounds.flatMap((round, index) => {
    const points = (party.rounds[index]?.places ?? []).map(({ guest, points }) => `${guest.name} +${points}`);
    const heading = `Round ${index + 1} of ${roundCount}: ${getGameTitle(round.game)}`;
    return [heading, ...round.log, `Party points: ${points.join(', ')}`];
  });
  const standingRows = computeStandings(party);
  const winnerNames = standingRows.filter(({ rank }) => rank === 1).map(({ guest }) => guest.name);
  const results = standingRows.map(({ guest: { seat, name }, rank, points }) => ({ seat, rank, score: points, name }));
  const durationMs = Math.round(rounds.reduce((sum, round) => sum + round.ticks, 0) * TICK_MS);
  const headline = `${winnerNames.join(' and ')} won the party`;
  return { game: 'party', seed, durationMs, headline, results: results.sort((a, b) => a.seat - b.seat), log };
}

export function printReport({ log, ...report }: Report, flags: ReportFlags): void {
  if (flags.json) return console.log(JSON.stringify(flags.log ? { ...report, log } : report));
  const rankedResults = [...report.results].sort((a, b) => a.rank - b.rank);
  const lines = [
    ...(flags.log ? log : []),
    `${report.game}, seed ${report.seed}, ${(report.durationMs / 1000).toFixed(1)} s: ${report.headline}`,
    ...rankedResults.map(({ rank, name, seat, score }) => `${rank}. ${name} (seat ${seat}): ${score}`),
  ];
  console.log(lines.map(sanitizeForTerminal).join('\n'));
}
