import { type ServedGameManifest, toListing } from '@swingcast/display/external/manifest';
import { loadSandboxedGame } from '@swingcast/display/external/sandbox/load-sandboxed-game';
import type { SandboxedGame } from '@swingcast/display/external/sandboxed-game';
import type { Tv } from '@swingcast/display/screens/tv';
import type { MatchSession } from '@swingcast/display/session/match/match-session';
import { restoreMatch } from '@swingcast/display/session/match/open-match';
import type { TvSession } from '@swingcast/display/session/tv-session';
import type { SavedPlayer } from '@swingcast/display/store/room-format';
import type { Game, Listing, Meta, Replay, Setup } from '@swingcast/sdk/engine';
import type { MatchPort } from '@swingcast/sdk/engine/match-port';
import { english } from '@swingcast/shared/text';
import { observeGame } from './observe-game.ts';

export interface TimedEvent {
  tick: number;
  event: unknown;
}

/** The match state that the timeline displays. */
export interface TimelineState {
  tick: number;
  lastTick: number;
  snapshot: unknown;
  /** While the match is frozen, includes the events after `tick`, up to `lastTick`. */
  events: TimedEvent[];
}

interface Recording {
  replay: Replay;
  players: SavedPlayer[];
  events: TimedEvent[];
}

/** Controls the TV for the dev page: starts matches, replays them with rebuilt code, and seeks within them. */
export class DevHost {
  /** The value that the game's code threw, or null. Cleared by the next build or restart. */
  thrownValue: unknown = null;
  hasBuildErrors = false;
  private game: Game | null = null;
  private latestManifest: ServedGameManifest | null = null;
  private botNames: string[] = [];
  /** The full recording while the timeline has frozen the match; otherwise null. */
  private frozenRecording: Recording | null = null;
  private frozenTick = 0;
  private lastMatchSession: MatchSession | null = null;
  private startedRosterKey = '';
  private readonly eventsBySetup = new WeakMap<Setup, TimedEvent[]>();
  /** Incremented by each `replaceMatch` call, so that only the latest one takes effect. */
  private latestRequestId = 0;
  private readonly getTv: () => Tv;

  constructor(getTv: () => Tv) {
    this.getTv = getTv;
    document.addEventListener('visibilitychange', () => document.hidden || this.session.match?.resume());
  }

  get session(): TvSession {
    return this.getTv().session;
  }

  get listings(): Listing[] {
    return this.game ? [this.createListing(this.game)] : [];
  }

  get title(): string | undefined {
    return this.game ? english(this.game.meta.title) : undefined;
  }

  /** 0 until the game has loaded. */
  get maxPlayers(): number {
    return this.game?.meta.seats[1] ?? 0;
  }

  get isFrozen(): boolean {
    return this.frozenRecording !== null;
  }

  get timelineState(): TimelineState | null {
    const match = (this.session.match ?? this.lastMatchSession)?.match;
    if (!match || this.thrownValue) return null;
    const tick = this.frozenRecording ? this.frozenTick : match.ticks;
    const events = this.frozenRecording?.events ?? this.getEvents(match.setup);
    return { tick, lastTick: this.frozenRecording?.replay.ticks ?? tick, snapshot: match.snapshot, events };
  }

  /** Call periodically. Starts a match once `phoneCount` phones have joined, and again when one joins or leaves. */
  pollRoster(phoneCount: number): void {
    const { match, members, isOpen } = this.session;
    if (match && match !== this.lastMatchSession) this.trackMatch(match);
    const rosterKey = members.all.map(({ device }) => device).join();
    const isReady = isOpen && this.game !== null && members.present.length >= Math.max(1, phoneCount);
    if (isReady && rosterKey !== this.startedRosterKey) this.restart();
  }

  /** Loads the build in `manifest` and replays the match with it up to the current tick. */
  async loadBuild(manifest: ServedGameManifest): Promise<void> {
    const hadThrown = this.thrownValue !== null;
    const { matches, gameRegistry } = this.session;
    // Storage is not persistent here, so calibration would otherwise run before the first match of every page load.
    const devManifest = { ...manifest, meta: { ...manifest.meta, needsCalibration: false } };
    const listing = toListing(devManifest, (meta) => this.loadGame(manifest, meta));
    this.latestManifest = manifest;
    this.game = await listing.load();
    this.thrownValue = null;
    await gameRegistry.refresh();
    this.getTv().notifyChange();
    if (!this.lastMatchSession) this.startedRosterKey = '';
    else if (matches.current || matches.report || hadThrown) await this.replayMatch();
  }

  restart(): void {
    const { game, session } = this;
    if (!game) return;
    this.leaveMatch();
    this.startedRosterKey = session.members.all.map(({ device }) => device).join();
    const options = session.data.getGameOptions(game.meta.id, game.options);
    const request = { listing: this.createListing(game), options, botCount: session.bots.count };
    this.getTv().runWithErrorNotice(() => session.matches.start(request));
  }

  /** Opens the game's setup screen, which has its options and bots. */
  openSetup(): void {
    const { game } = this;
    if (!game) return;
    this.leaveMatch();
    this.getTv().runWithErrorNotice(() => this.getTv().navigate({ to: 'game', listing: this.createListing(game) }));
  }

  /** Assigns bots to the seats of the phones in `names`. */
  setBots(names: string[]): void {
    this.botNames = names;
    if (this.session.match) void this.replayMatch();
  }

  removePhone(name: string): void {
    const { members, profiles, membership } = this.session;
    const member = members.all.find((candidate) => profiles.getForMember(candidate).name === name);
    if (member) membership.remove(member, 'left');
  }

  /** Freezes the match at `tick`. */
  seek(tick: number): void {
    this.frozenRecording ??= this.createRecording();
    if (!this.frozenRecording) return;
    this.frozenTick = Math.max(0, Math.min(tick, this.frozenRecording.replay.ticks));
    void this.replaceMatch(this.frozenRecording, this.frozenTick);
  }

  /** Resumes from the current tick and discards the rest of the recording. */
  resume(): void {
    this.frozenRecording = null;
  }

  private async loadGame(manifest: ServedGameManifest, meta: Meta): Promise<SandboxedGame> {
    const game = await loadSandboxedGame(manifest, meta, {
      isDebugging: new URLSearchParams(parent.location.search).has('debug'),
      onChange: () => this.getTv().notifyChange(),
      onError: (error) => {
        if (manifest.script === this.latestManifest?.script) this.thrownValue ??= error;
      },
    });
    return observeGame(game, {
      isFrozen: () => this.isFrozen || this.hasBuildErrors || this.thrownValue !== null,
      onEvent: (setup, { tick, event }) => void this.getEvents(setup).push({ tick, event }),
    });
  }

  private createListing(game: Game): Listing {
    return { meta: game.meta, load: () => Promise.resolve(this.game ?? game) };
  }

  private getEvents(setup: Setup): TimedEvent[] {
    const events = this.eventsBySetup.get(setup) ?? [];
    this.eventsBySetup.set(setup, events);
    return events;
  }

  private leaveMatch(): void {
    this.latestRequestId += 1;
    this.frozenRecording = null;
    this.lastMatchSession = null;
    this.thrownValue = null;
    this.session.endParty();
    this.getTv().navigateHome();
  }

  /** Starts tracking a match that the TV started. */
  private trackMatch(match: MatchSession): void {
    this.lastMatchSession = match.isRecorded ? match : null;
    if (!match.isRecorded) return;
    this.frozenRecording = null;
    this.thrownValue = match.failure === null ? null : this.thrownValue;
    if (this.botNames.length > 0) void this.replayMatch();
  }

  private createRecording(): Recording | null {
    if (!this.lastMatchSession) return null;
    const { match, players } = this.lastMatchSession;
    return { replay: match.toReplay(), players, events: [...this.getEvents(match.setup)] };
  }

  private async replayMatch(): Promise<void> {
    const recording = this.frozenRecording ?? this.createRecording();
    if (recording) await this.replaceMatch(recording, this.frozenRecording ? this.frozenTick : recording.replay.ticks);
  }

  private async replaceMatch({ replay, players }: Recording, tick: number): Promise<void> {
    const { game, session } = this;
    const requestId = (this.latestRequestId += 1);
    if (!game) return;
    let unusedPort: MatchPort | undefined;
    try {
      const { port } = await restoreMatch(game, replay, tick);
      unusedPort = port;
      for (const { seat, name } of port.match.setup.players) {
        if (this.botNames.includes(name)) port.send({ type: 'add-bot', seat, skill: session.bots.skill });
      }
      const activateMatch = await session.matches.prepareReplacement(port, players);
      if (requestId !== this.latestRequestId) return;
      this.lastMatchSession = activateMatch();
      unusedPort = undefined;
    } catch (error) {
      this.thrownValue ??= error;
    } finally {
      unusedPort?.close();
    }
  }
}
