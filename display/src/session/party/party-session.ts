import type { Game, Listing, Options } from '@swingcast/sdk/engine';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { Party, PartyGuest } from '../../store/party-format.ts';
import type { PartyProgress, PartyStep } from '../../store/room-state.ts';
import type { SessionContext } from '../context.ts';
import { shortenClip } from '../history/highlight.ts';
import { getPartyReel, savePartyResult } from '../history/party-result.ts';
import { loadGame } from '../match/load-game.ts';
import type { Matches } from '../match/matches.ts';
import type { AttributedResult, MatchReport } from '../match/report.ts';
import { Countdown } from './countdown.ts';
import { sortByHeatPriority } from './heats.ts';
import { MIN_PARTY_SIZE } from './plan.ts';
import {
  computeStandings,
  getCandidateGames,
  getRoundOptions,
  getRoundSeed,
  hasChampion,
  isOver,
  scoreRound,
  selectVotedGame,
  skipRound,
} from './rules.ts';

const VOTING_SECONDS = 20;
const STANDINGS_SECONDS = 10;
const RETRY_SECONDS = 5;
/** Delay after the last vote, so that it is visible before the result. */
const VOTE_CLOSE_DELAY_MS = 900;

const INITIAL_PROGRESS: PartyProgress = {
  step: { kind: 'podium' },
  remainingSeconds: null,
  votes: {},
  readyDevices: [],
};
/** What a closing screen reads after the party has ended. */
const ENDED_PARTY: Party = { seed: 0, games: [], roundCount: 0, rounds: [] };

/** A party in progress: votes, rounds, standings and the final podium. */
export class PartySession {
  /** The game of the `ready` step. */
  private loadedGame: { listing: Listing; game: Game } | null = null;
  private countdown: Countdown | null = null;
  private readonly context: SessionContext;
  private readonly matches: Matches;
  private readonly getBotCount: () => number;

  constructor(context: SessionContext, matches: Matches, getBotCount: () => number) {
    this.context = context;
    this.matches = matches;
    this.getBotCount = getBotCount;
  }

  get party(): Readonly<Party> {
    return this.context.state.value.party ?? ENDED_PARTY;
  }

  get step(): Readonly<PartyStep> {
    return this.progress.step;
  }

  /** The game of the upcoming round, once it is chosen. */
  get game(): Game | undefined {
    return this.step.kind === 'ready' ? this.loadedGame?.game : undefined;
  }

  get remainingSeconds(): number {
    return this.progress.remainingSeconds ?? 0;
  }

  start(party: Party): void {
    // A game may have been removed since the party was saved.
    const { gameRegistry, state } = this.context;
    const existingGames = party.games.filter((id) => gameRegistry.isGame(id));
    const games = existingGames.length > 0 ? existingGames : gameRegistry.partyGames.map(({ meta }) => meta.id);
    state.update({ party: { ...party, games }, partyProgress: INITIAL_PROGRESS });
    this.startNextStep();
  }

  /** Continues a saved party from `progress`, or from its next step if that is null or its game cannot be loaded. */
  async resume(party: Party, progress: PartyProgress | null): Promise<void> {
    const { gameRegistry, state } = this.context;
    if (!progress || !party.games.every((id) => gameRegistry.isGame(id))) return this.start(party);
    if (progress.step.kind === 'ready') {
      const listing = gameRegistry.find(progress.step.gameId);
      const game = listing && (await loadGame(listing).catch(() => undefined));
      if (!game) return this.start(party);
      this.loadedGame = { listing, game };
    }
    this.countdown = progress.remainingSeconds === null ? null : new Countdown(progress.remainingSeconds);
    state.update({ party, partyProgress: progress });
  }

  /** Every participant, with their latest details, in order of first appearance. */
  get guests(): PartyGuest[] {
    const roundGuests = this.party.rounds.flatMap(({ places }) => places.map(({ guest }) => guest));
    return [...new Map(roundGuests.map((guest) => [guest.id, guest])).values()];
  }

  /** Players of the upcoming round. Members who share a phone can both play only if the game has `turnOptions`. */
  get heat(): Member[] {
    const { game, context } = this;
    if (!game) return [];
    const { meta, turnOptions } = game;
    const heat: Member[] = [];
    for (const member of this.queue) {
      const isPhoneFree = turnOptions !== undefined || !heat.some(({ device }) => device === member.device);
      if (isPhoneFree && heat.length < meta.seats[1] && (member.control !== 'local' || meta.localPlay))
        heat.push(member);
    }
    return context.room.members.bySeat.filter((member) => heat.includes(member));
  }

  /** Present members who are not sitting out, by descending priority for the next round. */
  get queue(): Member[] {
    const { room, bench } = this.context;
    const availableMembers = room.members.present.filter((member) => !bench.isSittingOut(member));
    const ids = availableMembers.map(({ profileId }) => profileId);
    return sortByHeatPriority(this.party, ids).flatMap((id) => room.members.findByProfile(id) ?? []);
  }

  /** Returns the options of the upcoming round. */
  getGameOptions(game: Game): Options {
    const { heat } = this;
    const hasSharedPhone = new Set(heat.map(({ device }) => device)).size < heat.length;
    return { ...getRoundOptions(this.party, game), ...(hasSharedPhone && game.turnOptions) };
  }

  getVote(member: Member): string | undefined {
    return this.progress.votes[member.profileId];
  }

  isReady(member: Member): boolean {
    return this.progress.readyDevices.includes(member.device);
  }

  recordVote(member: Member, game: string): void {
    this.updateProgress({ votes: { ...this.progress.votes, [member.profileId]: game } });
  }

  markReady(member: Member): void {
    if (!this.isReady(member)) this.updateProgress({ readyDevices: [...this.progress.readyDevices, member.device] });
  }

  /** Ends the vote with `listing`. If the game fails to load, the vote is retried after `RETRY_SECONDS`. */
  async selectGame(listing: Listing): Promise<void> {
    const previousStep = this.step;
    this.countdown = null;
    try {
      const game = await loadGame(listing);
      if (this.step !== previousStep) return;
      this.loadedGame = { listing, game };
      this.enterStep({ kind: 'ready', gameId: listing.meta.id });
    } finally {
      if (this.step === previousStep) this.countdown = new Countdown(RETRY_SECONDS);
    }
  }

  async beginRound(): Promise<void> {
    if (this.step.kind !== 'ready' || !this.loadedGame) return;
    const { listing, game } = this.loadedGame;
    this.updateProgress({ readyDevices: [] });
    await this.matches.start({
      listing,
      options: this.getGameOptions(game),
      members: this.heat,
      botCount: Math.max(this.getBotCount(), MIN_PARTY_SIZE - this.heat.length),
      knownBots: this.guests.filter(({ id }) => !this.context.profiles.find(id)),
      seed: getRoundSeed(this.party),
      onFinish: (report) => this.finishRound(report),
    });
  }

  finishRound({ gameId: game, outcome, attributedResults, endedEarly, benchIds, highlight }: MatchReport): void {
    const guests = new Map(attributedResults.flatMap((attributedResult) => this.createGuestEntries(attributedResult)));
    if (outcome && !endedEarly) {
      const results = attributedResults.map(({ result }) => result);
      this.context.state.update({
        party: scoreRound(this.party, game, guests, { ...outcome, results }, benchIds, highlight),
      });
      this.matches.reel.autoplay(highlight ? [shortenClip(highlight)] : [], () =>
        this.context.outputs.playChime('fanfare'),
      );
    } else {
      this.context.state.update({
        party: skipRound(this.party, game, [...guests.values()], outcome ? 'ended' : 'failed', benchIds),
      });
    }
    if (hasChampion(this.party)) savePartyResult(this.context.store, this.party);
    const headline = outcome && !endedEarly ? outcome.headline : msg('No points for an unfinished round');
    this.enterStep({ kind: 'standings', headline }, STANDINGS_SECONDS);
  }

  /** Advances to the next round's vote, or to the podium. */
  startNextStep(): void {
    const { gameRegistry, room, outputs } = this.context;
    if (!isOver(this.party)) {
      const gameIds = getCandidateGames(this.party).filter((id) => gameRegistry.isGame(id));
      return this.enterStep({ kind: 'vote', gameIds }, VOTING_SECONDS);
    }
    this.enterStep({ kind: 'podium' });
    if (!hasChampion(this.party)) return;
    this.matches.reel.autoplay(getPartyReel(this.party), () => {
      outputs.playChime('fanfare');
      for (const { guest, rank } of computeStandings(this.party)) {
        if (rank === 1) room.sendMessage(room.members.findByProfile(guest.id), { type: 'buzz', feel: 'win' });
      }
    });
  }

  /** Begins the round once everyone is ready, and advances the step's countdown. Call frequently between rounds. */
  advance(): void {
    const { step, countdown, context } = this;
    const { all: allMembers, present } = context.room.members;
    if (present.length === 0) return;
    // Wait for phones that are temporarily away; the captain can start without them.
    const { bench } = context;
    const requiredMembers = bench.isInUse ? this.heat : allMembers.filter((member) => !bench.isSittingOut(member));
    const areAllReady =
      requiredMembers.length > 0 && requiredMembers.every((member) => member.present && this.isReady(member));
    if (step.kind === 'ready' && areAllReady) context.runWithErrorNotice(() => this.beginRound());
    if (!countdown) return;

    if (step.kind === 'vote' && step.gameIds.length < 2) countdown.limitRemaining(2 * VOTE_CLOSE_DELAY_MS);
    if (step.kind === 'vote' && present.every((member) => member.sharesPhone || this.getVote(member)))
      countdown.limitRemaining(VOTE_CLOSE_DELAY_MS);
    countdown.advance(context.now());
    if (countdown.seconds !== this.remainingSeconds) this.updateProgress({ remainingSeconds: countdown.seconds });
    if (countdown.seconds > 0) return;
    if (step.kind !== 'vote') return this.startNextStep();
    const ballots = allMembers.flatMap((member) => this.getVote(member) ?? []);
    const winner = context.gameRegistry.find(selectVotedGame(this.party, ballots));
    if (winner) context.runWithErrorNotice(() => this.selectGame(winner));
  }

  private get progress(): Readonly<PartyProgress> {
    return this.context.state.value.partyProgress ?? INITIAL_PROGRESS;
  }

  /** Does nothing once the party has ended. */
  private updateProgress(changes: Partial<PartyProgress>): void {
    const { state } = this.context;
    if (state.value.party) state.update({ partyProgress: { ...this.progress, ...changes } });
  }

  private enterStep(step: PartyStep, remainingSeconds: number | null = null): void {
    this.countdown = remainingSeconds === null ? null : new Countdown(remainingSeconds);
    this.updateProgress({ ...INITIAL_PROGRESS, step, remainingSeconds });
  }

  private createGuestEntries({ holderId: id, player }: AttributedResult): [matchSeat: number, PartyGuest][] {
    if (id === null) return [];
    const { name, avatar } = this.context.profiles.find(id) ?? player;
    const { seat } = this.context.room.members.findByProfile(id) ?? player;
    return [[player.seat, { id, seat, name, avatar, character: player.character }]];
  }
}
