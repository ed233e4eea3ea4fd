import {
  type Listing,
  type Game,
  narrowSeatOptions,
  type Options,
  prepareSetup,
  resolveOptions,
  type Setup,
} from '@swingcast/sdk/engine';
import type { MatchPort } from '@swingcast/sdk/engine/match-port';
import { isSandboxed } from '../../external/sandboxed-game.ts';
import type { Member } from '../../room/members.ts';
import type { MatchJournal } from '../../store/match-journal.ts';
import type { PartyGuest } from '../../store/party-format.ts';
import type { BotSettings, SavedPlayer } from '../../store/room-format.ts';
import { generateSeed, type SessionContext } from '../context.ts';
import { buildLineup, type Entrant } from './lineup.ts';
import { loadGame, loadOptionSpec } from './load-game.ts';
import { MatchSession, type MatchSessionOptions } from './match-session.ts';
import { openMatch } from './open-match.ts';
import { finalizeMatch, type MatchReport } from './report.ts';
import { SharedPhones } from './shared-phones.ts';
import { Spectators } from './spectators.ts';

export { restoreMatch } from './open-match.ts';
export { ReplayPlayer } from './replay-player.ts';

export interface MatchRequest {
  listing: Listing;
  options?: Options;
  /** Overrides the bench's selection of players. */
  members?: Member[];
  /** Number of bots in addition to those that the game requires. */
  botCount?: number;
  knownBots?: PartyGuest[];
  seed?: number;
  /** If set, receives the report and the results screen is not shown. */
  onFinish?: (report: MatchReport) => unknown;
}

export interface BuiltMatch {
  port: MatchPort;
  players: SavedPlayer[];
}

export async function buildMatch(
  context: SessionContext,
  request: MatchRequest,
  botSettings: BotSettings,
): Promise<BuiltMatch> {
  const { listing, options, members, botCount = 0, knownBots, seed } = request;
  const game = await loadGame(listing);
  const resolvedOptions = resolveOptions(game.options, options);
  const seatSpec = narrowSeatOptions(await loadOptionSpec(game), resolvedOptions, game.seatOptions);
  const bots = { ...botSettings, count: botCount };
  const { lags } = context.store.data.settings;
  async function prepareMatch(source: Game): Promise<{ entrants: Entrant[]; setup: Setup }> {
    const entrants = buildLineup(context, { game, options: resolvedOptions, members, bots, seatSpec, knownBots });
    const players = entrants.map(({ player }) => player);
    const setup = await prepareSetup(source, { players, options, lags });
    return {
      entrants,
      setup: context.characters.completeSetup(
        setup,
        entrants.map(({ id }) => id),
      ),
    };
  }
  // A dry run, so that the content is loaded only once and for the final players.
  if (isSandboxed(game)) await game.sandbox.resolveQueries(() => prepareMatch({ ...game, load: undefined }));
  const { entrants, setup } = await prepareMatch(game);
  const players = entrants.map(({ id, player }) => ({ seat: player.seat, starterId: id, holderId: id }));
  return { port: await openMatch(game, { setup, seed: seed ?? generateSeed() }), players };
}

export class RunningMatch {
  readonly session: MatchSession;
  readonly spectators: Spectators;
  readonly sharedPhones: SharedPhones;
  /** Profile IDs of the available members who got no seat in the match. */
  readonly benchIds: string[];
  private readonly context: SessionContext;
  readonly journal: MatchJournal | null;
  readonly onFinish: MatchRequest['onFinish'] | undefined;

  constructor(
    context: SessionContext,
    sessionOptions: MatchSessionOptions,
    journal: MatchJournal | null,
    onFinish?: MatchRequest['onFinish'],
  ) {
    this.context = context;
    this.journal = journal;
    this.onFinish = onFinish;
    const session = new MatchSession(context, sessionOptions);
    const benchedMembers = context.bench.queue.filter((member) => session.getSeat(member) === undefined);
    this.session = session;
    this.spectators = new Spectators(context, session);
    this.sharedPhones = new SharedPhones(context, session);
    this.benchIds = benchedMembers.map(({ profileId }) => profileId);
  }

  finalize(): MatchReport {
    return finalizeMatch(this.context, this);
  }
}
