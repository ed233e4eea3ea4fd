import type { Game, Listing, Meta, Options, Replay } from '@swingcast/sdk/engine';
import type { MatchPort, MatchView } from '@swingcast/sdk/engine/match-port';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import { type JournalStorage, MatchJournal, readJournal } from '../../store/match-journal.ts';
import { ReplayStore } from '../../store/replay-store.ts';
import type { BotSettings, SavedMatch, SavedPlayer } from '../../store/room-format.ts';
import { generateJournalId } from '../../store/saved-room.ts';
import { type SessionContext, wrapImportError } from '../context.ts';
import { Reel } from '../history/reel.ts';
import { buildLineup, type Entrant } from './lineup.ts';
import { loadGame } from './load-game.ts';
import type { MatchSession } from './match-session.ts';
import type { ReplayOptions, ReplayPlayer } from './replay-player.ts';
import type { MatchReport } from './report.ts';
import type { BuiltMatch, MatchRequest, RunningMatch } from './running-match.ts';
import type { SharedPhones } from './shared-phones.ts';
import type { Spectators } from './spectators.ts';

const SAFETY_WARNING_DURATION_MS = 2500;

export interface LoadingState {
  meta: Meta;
  /** Set once the game's code has loaded. */
  match?: Pick<MatchView, 'game' | 'setup'>;
  /** True before the first motion match, when players are warned to clear space around them. */
  hasSafetyWarning: boolean;
}

/** The match runtime is loaded lazily, so that it does not delay the QR code. */
const loadMatchRuntime = (): Promise<typeof import('./running-match.ts')> =>
  wrapImportError(msg('The game'), import('./running-match.ts'));

/** False for a match that failed or was ended early, and for a drill with no measurements. */
export function shouldCelebrate({ outcome, isRecorded, endedEarly }: MatchReport): boolean {
  if (!outcome || endedEarly) return false;
  const { lags, seats = [] } = outcome.findings ?? {};
  return isRecorded || lags !== undefined || seats.length > 0;
}

/** Match lifecycle: loading, play and report. */
export class Matches {
  readonly replays: ReplayStore;
  readonly reel: Reel;
  private loadingState: LoadingState | null = null;
  private runningMatch: RunningMatch | null = null;
  private replayPlayer: ReplayPlayer | null = null;
  /** Incremented by `closeReplay`, so that a replay that is still loading is not shown. */
  private replayRequestId = 0;
  private hasShownSafetyWarning = false;
  private readonly context: SessionContext;
  private readonly journals: JournalStorage;
  private readonly getBotSettings: () => BotSettings;

  constructor(context: SessionContext, journals: JournalStorage, getBotSettings: () => BotSettings) {
    this.context = context;
    this.journals = journals;
    this.replays = new ReplayStore(journals);
    this.reel = new Reel(context, this);
    this.getBotSettings = getBotSettings;
  }

  get loading(): LoadingState | null {
    return this.loadingState;
  }

  get current(): MatchSession | null {
    return this.runningMatch?.session ?? null;
  }

  get spectators(): Spectators | undefined {
    return this.runningMatch?.spectators;
  }

  get sharedPhones(): SharedPhones | undefined {
    return this.runningMatch?.sharedPhones;
  }

  /** The last match's results or failure, until dismissed. */
  get report(): MatchReport | null {
    return this.context.state.value.report;
  }

  /** The stored replay on the stage, or null. */
  get replay(): ReplayPlayer | null {
    return this.replayPlayer;
  }

  /** Returns the entrants for a match started now. Throws a user-facing error if the game does not support them. */
  buildLineup(game: Game, options: Options, botCount: number, members?: Member[]): Entrant[] {
    return buildLineup(this.context, { game, options, members, bots: { ...this.getBotSettings(), count: botCount } });
  }

  /** If the game has `needsCalibration` and the TV is uncalibrated, runs the tap-along drill first. */
  start(request: MatchRequest): Promise<void> {
    const { store, gameRegistry, room } = this.context;
    const tapAlongListing = gameRegistry.find('tap-along');
    const isCalibrationDue = request.listing.meta.needsCalibration && !store.data.settings.calibrated;
    if (!isCalibrationDue || !tapAlongListing || room.members.present.length === 0) return this.playMatch(request);
    const members = request.members?.filter(({ sharesPhone }) => !sharesPhone);
    const onFinish = (): Promise<void> => this.playMatch(request);
    return this.playMatch({ listing: tapAlongListing, options: { short: true }, members, onFinish });
  }

  async resume({ journal, players, predictions = {} }: SavedMatch, onFinish: MatchRequest['onFinish']): Promise<void> {
    const replay = await readJournal(this.journals, journal);
    const listing = this.getReplayListing(replay);
    await this.loadMatch({ meta: listing.meta, hasSafetyWarning: false }, onFinish, async () => {
      const { restoreMatch } = await loadMatchRuntime();
      const { port } = await restoreMatch(await loadGame(listing), replay);
      return { port, players };
    });
    if (this.spectators) this.spectators.predictions = predictions;
    this.current?.pause(msg('The TV is back, and so is your match.'));
  }

  /** Plays `replay` on the stage. Returns null if a match, another replay or `closeReplay` supersedes it first. */
  async openReplay(replay: Replay, options: ReplayOptions = {}): Promise<ReplayPlayer | null> {
    this.closeReplay();
    const requestId = this.replayRequestId;
    const [{ ReplayPlayer }, game] = await Promise.all([loadMatchRuntime(), loadGame(this.getReplayListing(replay))]);
    const loadedReplay = await ReplayPlayer.load(this.context, game, replay, options);
    if (requestId !== this.replayRequestId || this.loadingState || this.runningMatch) {
      loadedReplay.cancel();
      return null;
    }
    this.replayPlayer = loadedReplay.show();
    this.context.notifyChange();
    return this.replayPlayer;
  }

  closeReplay(): void {
    this.replayRequestId += 1;
    if (!this.replayPlayer) return;
    this.replayPlayer.close();
    this.replayPlayer = null;
    this.context.notifyChange();
  }

  /** Loads another run of a match for `swingcast dev`. The returned function synchronously makes it the current one. */
  async prepareReplacement(port: MatchPort, players: SavedPlayer[]): Promise<() => MatchSession> {
    const { RunningMatch } = await loadMatchRuntime();
    const createPresentation = await this.context.outputs.loadPresentation(port.match.game, port.match.setup);
    return () => {
      this.abandon();
      this.dismissReport();
      const { skill: botSkill } = this.getBotSettings();
      const sessionOptions = { port, players, presentation: createPresentation(), botSkill };
      this.runningMatch = new RunningMatch(this.context, sessionOptions, null);
      this.context.notifyChange();
      return this.runningMatch.session;
    };
  }

  cancelLoading(): void {
    this.loadingState = null;
  }

  dismissReport(): void {
    this.context.state.update({ report: null });
    this.reel.stop();
    this.closeReplay();
  }

  /** Advances the match to the current time, and finalizes it once it is done. */
  advance(): void {
    const { runningMatch } = this;
    this.replayPlayer?.advance();
    this.reel.advance();
    if (!runningMatch) return;
    const { session, sharedPhones, onFinish } = runningMatch;
    session.advance();
    sharedPhones.updateHolders();
    if (!session.isDone) return;
    // The saved room contained the match until now, so a reload neither loses the result nor counts it twice.
    this.abandon();
    this.context.runWithErrorNotice(() => {
      const report = runningMatch.finalize();
      if (report.isRecorded || report.failure !== null)
        void this.replays.save(report.replayId, session.match.toReplay());
      if (report.failure !== null || !onFinish) this.showReport(report);
      return onFinish?.(report);
    });
  }

  /** Discards the loading or running match without a result. */
  abandon(): void {
    const { current } = this;
    this.loadingState = null;
    this.runningMatch = null;
    current?.close();
    this.reel.stop();
    this.closeReplay();
  }

  /** `full` embeds the full journal, for a page that cannot access this page's storage. */
  toSaved(journalMode: 'tail' | 'full'): SavedMatch | null {
    const { session, journal } = this.runningMatch ?? {};
    if (!session || !journal || session.failure !== null) return null;
    const journalTail = journalMode === 'full' ? journal.toSelfContainedTail() : journal.save();
    return { journal: journalTail, players: session.players, predictions: this.spectators?.predictions };
  }

  private getReplayListing({ game, gameVersion }: Replay): Listing {
    const listing = this.context.gameRegistry.find(game);
    if (!listing) throw new TextError(msg('the game “{game}” is no longer here, so that match is over.', { game }));
    if (listing.meta.version !== gameVersion)
      throw new TextError(msg('the game has been updated, so that match is over.'));
    return listing;
  }

  /** A lesson with no findings has no results screen. */
  private showReport(report: MatchReport): void {
    const { room, outputs } = this.context;
    const { isRecorded, failure, outcome, attributedResults } = report;
    if (!isRecorded && failure === null && !outcome?.findings) return;
    this.context.state.update({ report });
    if (!outcome || !shouldCelebrate(report)) return;
    this.reel.autoplay(report.highlight ? [report.highlight] : [], () => {
      outputs.playChime('fanfare');
      for (const { holderId, result } of attributedResults) {
        const isWinner = outcome.versus && result.rank === 1;
        if (isWinner) room.sendMessage(room.members.findByProfile(holderId ?? ''), { type: 'buzz', feel: 'win' });
      }
    });
  }

  private async playMatch(request: MatchRequest): Promise<void> {
    const { listing, onFinish } = request;
    const { context } = this;
    const hasMotionPlayer = context.room.members.present.some(({ control }) => control === 'motion');
    const needsClearSpace = listing.meta.swings === true || listing.meta.throws === true;
    const hasSafetyWarning = hasMotionPlayer && needsClearSpace && !this.hasShownSafetyWarning;
    this.hasShownSafetyWarning ||= hasSafetyWarning;
    await this.loadMatch({ meta: listing.meta, hasSafetyWarning }, onFinish, async () =>
      (await loadMatchRuntime()).buildMatch(context, request, this.getBotSettings()),
    );
  }

  private async loadMatch(
    loadingState: LoadingState,
    onFinish: MatchRequest['onFinish'],
    createMatch: () => Promise<BuiltMatch>,
  ): Promise<void> {
    const { context } = this;
    if (this.loadingState || this.runningMatch) return;
    this.loadingState = loadingState;
    this.dismissReport();
    context.notifyChange();
    const warningMs = loadingState.hasSafetyWarning ? SAFETY_WARNING_DURATION_MS : 0;
    const warningDelay = new Promise((resolve) => setTimeout(resolve, warningMs));
    let unusedPort: MatchPort | null = null;
    try {
      const { port, players } = await createMatch();
      const { match } = port;
      unusedPort = port;
      const { RunningMatch } = await loadMatchRuntime();
      if (this.loadingState !== loadingState) return;
      loadingState.match = match;
      context.notifyChange();
      const id = generateJournalId(context.room.link.claim.secret);
      const isRecorded = context.gameRegistry.isGame(loadingState.meta.id);
      const journal = isRecorded ? new MatchJournal(id, this.journals, match) : null;
      const presentationPromise = context.outputs.loadPresentation(match.game, match.setup);
      const [createPresentation] = await Promise.all([presentationPromise, journal?.waitForWrites(), warningDelay]);
      if (this.loadingState !== loadingState) return;
      const { skill: botSkill } = this.getBotSettings();
      const sessionOptions = { port, players, presentation: createPresentation(), botSkill };
      this.runningMatch = new RunningMatch(context, sessionOptions, journal, onFinish);
      unusedPort = null;
    } finally {
      unusedPort?.close();
      if (this.loadingState === loadingState) this.loadingState = null;
      context.notifyChange();
    }
  }
}
