import { type Player, TICK_MS } from '@swingcast/sdk/engine';
import { MatchClock } from '@swingcast/sdk/engine/match-clock';
import type { MatchEvent } from '@swingcast/sdk/engine/match-messages';
import type { MatchListener, MatchPort, MatchView } from '@swingcast/sdk/engine/match-port';
import type { Prompt } from '@swingcast/sdk/engine/view';
import { adaptSwingStyle, getMinSwingStrength, normalizeSwing } from '@swingcast/sdk/swing-style/swing-style';
import type { Gesture, Pad, Widget } from '@swingcast/shared/pad';
import { type Text, TextError, textOf } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { SavedPlayer } from '../../store/room-format.ts';
import type { SessionContext } from '../context.ts';
import type { Presentation } from '../outputs.ts';
import { GestureBuffer, getStickIds, isPositionGesture } from './gesture-buffer.ts';
import { type PlayerSlot, PresenceTracker } from './presence-tracker.ts';
import { getMinGestureTimestamp, WatermarkMonitor } from './watermark-monitor.ts';

/** A newly synchronised phone may timestamp its first gesture up to this long before play starts. */
const CLOCK_TOLERANCE_MS = 150;
/** Rules may ignore input timestamped within one tick of a pause, so buffered gestures are applied just after that. */
const BUFFERED_GESTURE_DELAY_TICKS = 2;
/** A longer gap between updates means that the page was frozen, and is treated as a pause. */
const FREEZE_THRESHOLD_MS = 1500;
/** Delay between the end of a match and the next menu, so that the last frame is seen and players stop pressing. */
const END_DELAY_MS = 2000;

/** Rounds to 0.01 ms to keep saved matches small. */
const roundTimestamp = (ms: number): number => Math.round(ms * 100) / 100;

const listNoticeTypes = (match: MatchView): string[] =>
  match.getEntriesFrom(0).flatMap((entry) => ('notice' in entry ? [entry.notice.type] : []));

export type { MatchView };

export interface MatchSessionOptions {
  port: MatchPort;
  players: SavedPlayer[];
  presentation: Presentation;
  /** Skill of a bot that substitutes for a player. */
  botSkill: number;
}

/**
 * Runs a match in real time: advances the clock, converts timestamps to match time, and stops for pauses and absent
 * phones. Every call into game code is guarded, so that an exception ends only that match.
 */
export class MatchSession {
  readonly match: MatchView;
  private readonly port: MatchPort;
  private readonly presentation: Presentation;
  private readonly presenceTracker: PresenceTracker;
  private readonly clock: MatchClock;
  private readonly gestureBuffer = new GestureBuffer();
  private readonly watermarkMonitor = new WatermarkMonitor(() => this.context.now());
  private readonly state = {
    pauseReason: null as Text | null,
    offeredSeat: null as number | null,
    failure: null as Text | null,
    countInEndsMs: null as number | null,
    endedAtMs: null as number | null,
    isStopped: false,
    isClosed: false,
    ticksSinceResume: 0,
    advancedAtMs: Infinity,
    endedEarly: false,
  };
  private readonly context: SessionContext;

  constructor(context: SessionContext, { port, players, presentation, botSkill }: MatchSessionOptions) {
    const { match } = port;
    this.context = context;
    this.port = port;
    this.match = match;
    this.presentation = presentation;
    this.clock = new MatchClock(context.now(), match.nowMs);
    const notices = listNoticeTypes(match);
    this.state.isStopped = notices.lastIndexOf('paused') > notices.lastIndexOf('resumed');
    this.state.endedEarly = notices.includes('ended') && !this.isDecided;
    const { members } = context.room;
    const releaseInputs = (seat: number): void => this.releaseInputs(seat);
    this.presenceTracker = new PresenceTracker(port, players, members, this.watermarkMonitor, botSkill, releaseInputs);
    port.subscribe({
      onEvent: (event) => this.handleMatchEvent(event),
      onFailure: (error) => this.recordFailure(error),
    });
    port.send({ type: 'start-bots' });
  }

  /** False for lessons and drills, which have no records and are not resumed. */
  get isRecorded(): boolean {
    return this.context.gameRegistry.isGame(this.match.game.meta.id);
  }

  /** Reason for a pause that requires a manual resume, or null. */
  get pauseReason(): Text | null {
    return this.state.pauseReason;
  }

  /** The seat that the next phone to join will take, or null. */
  get offeredSeat(): number | null {
    return this.state.offeredSeat;
  }

  /** The error thrown by the game, or null. */
  get failure(): Text | null {
    return this.state.failure;
  }

  get endedEarly(): boolean {
    return this.state.endedEarly;
  }

  /** True if the game's results are final, so that `end` preserves the winner. */
  get isDecided(): boolean {
    return this.runGuarded(() => this.match.game.isDecided?.(this.match.snapshot)) === true;
  }

  get isOver(): boolean {
    return this.match.outcome !== null || this.state.failure !== null;
  }

  /** True once the match is over and the end delay has elapsed. */
  get isDone(): boolean {
    const { endedAtMs, endedEarly, failure } = this.state;
    const endDelayMs = endedEarly || failure !== null ? 0 : this.isRecorded ? END_DELAY_MS : END_DELAY_MS / 2;
    return endedAtMs !== null && this.context.now() >= endedAtMs + endDelayMs;
  }

  get isInterrupted(): boolean {
    return !this.isOver && (this.state.pauseReason !== null || this.slots.some(({ isAwaited }) => isAwaited));
  }

  /** Seconds remaining in the count-in, or 0. */
  get countInSeconds(): number {
    const { countInEndsMs } = this.state;
    return countInEndsMs === null ? 0 : Math.max(0, Math.ceil((countInEndsMs - this.context.now()) / 1000));
  }

  /** Match time to render. */
  get renderTimeMs(): number {
    return Math.min(this.clock.nowMs, this.port.nowMs + TICK_MS);
  }

  get slots(): readonly Readonly<PlayerSlot>[] {
    return this.presenceTracker.slots;
  }

  /** Identity of every player, including bots. */
  get players(): SavedPlayer[] {
    return this.presenceTracker.toSaved();
  }

  /** Returns undefined for a spectator. */
  getSeat(member: Member): number | undefined {
    return this.presenceTracker.findMemberSlot(member)?.seat;
  }

  getMemberAtSeat(seat: number): Member | undefined {
    return this.presenceTracker.getMemberAtSeat(seat);
  }

  getPlayerAtSeat(seat: number | undefined): Player | undefined {
    return this.match.setup.players.find((player) => player.seat === seat);
  }

  /** Whether play requires this member's input, as on their turn. */
  isMemberRequired(member: Member): boolean {
    const seat = this.getSeat(member);
    return seat !== undefined && this.runGuarded(() => this.match.game.needs(this.match.snapshot, seat)) === true;
  }

  /** Returns the view's instruction prompt for `seat`, or null. */
  getPrompt(seat: number): Prompt | null {
    return this.runGuarded(() => this.presentation.getPrompt?.(this.match.snapshot, seat)) ?? null;
  }

  /** Returns the game's pad for `member`, or undefined for a spectator. */
  getPad(member: Member): Pad | undefined {
    const player = this.getPlayerAtSeat(this.getSeat(member));
    if (!player) return undefined;
    // The phone may have switched between motion and touch since the match started.
    const { control } = member;
    const pad = this.runGuarded(() => this.match.game.pad(this.match.snapshot, { ...player, control }));
    if (!pad?.motion?.swings) return pad;
    const minSwingSpeed = Math.round(getMinSwingStrength(this.context.profiles.getForMember(member).swingStyle));
    return { ...pad, motion: { softest: minSwingSpeed, ...pad.motion } };
  }

  /** Advances the match to the current time. */
  advance(): void {
    this.runGuarded(() => this.runPendingTicks());
    if (!this.isOver) return;
    this.presentation.stopMusic();
    this.state.endedAtMs ??= this.context.now();
  }

  pause(reason: Text): void {
    this.advance();
    this.state.pauseReason ??= reason;
    this.advance();
    this.context.notifyChange();
  }

  resume(): void {
    this.state.pauseReason = null;
  }

  end(): void {
    if (this.isOver) return;
    this.state.endedEarly = !this.isDecided;
    this.runGuarded(() => this.port.send({ type: 'notice', notice: { type: 'ended' } }));
    this.runAfterFlush(() => {
      if (!this.match.outcome) throw new TextError(msg('it gave no outcome when it was ended // a game'));
      // A sandboxed match may have reached its own end before the notice arrived.
      this.state.endedEarly &&= listNoticeTypes(this.match).includes('ended');
    });
  }

  substituteBot(seat: number): void {
    const slot = this.presenceTracker.getSlot(seat);
    if (slot?.presence === 'away') this.runGuarded(() => this.presenceTracker.substituteBot(slot));
  }

  /** Assigns an absent player's slot to `member`, a spectator. */
  substituteMember(seat: number, member: Member): void {
    const slot = this.presenceTracker.getSlot(seat);
    if (slot && slot.presence !== 'present' && this.getSeat(member) === undefined) slot.holderId = member.profileId;
  }

  offerSeat(seat: number | null): void {
    this.state.offeredSeat = seat;
  }

  /** Assigns the offered slot, if any, to `newMember`. */
  assignOfferedSeat(newMember: Member): void {
    if (this.state.offeredSeat !== null) this.substituteMember(this.state.offeredSeat, newMember);
    this.state.offeredSeat = null;
  }

  /** `pageMs` is the gesture's timestamp on this page's clock. */
  handleGesture(member: Member, gesture: Gesture, pageMs: number): void {
    const seat = this.getSeat(member);
    if (seat === undefined) return;
    this.advance();
    const { matchMs, running } = this.clock.toMatchTime(pageMs);
    const isInPlay = running || this.clock.toMatchTime(pageMs + CLOCK_TOLERANCE_MS).running;
    const isTimestampValid = pageMs >= getMinGestureTimestamp(member, this.context.now());
    this.runGuarded(() => {
      this.gestureBuffer.removeSuperseded(seat, gesture);
      if (!running && isTimestampValid && isPositionGesture(gesture, this.getSeatWidgets(seat)))
        return this.gestureBuffer.add(seat, gesture);
      if (gesture.type !== 'release' && !(isInPlay && isTimestampValid)) return;
      const normalizedGesture = this.normalizeSwing(member, gesture);
      this.sendInput(seat, normalizedGesture, roundTimestamp(matchMs), roundTimestamp(this.clock.nowMs));
    });
  }

  /** Records that the member's phone has sent every gesture timestamped before `untilPageMs`. */
  advanceWatermark(member: Member, untilPageMs: number): void {
    this.advance();
    const deviceMembers = this.context.room.members.listByDevice(member.device);
    const seats = deviceMembers.flatMap((deviceMember) => this.getSeat(deviceMember) ?? []);
    const untilMs = roundTimestamp(this.clock.toMatchTime(untilPageMs).matchMs);
    for (const seat of seats) this.runGuarded(() => this.port.send({ type: 'watermark', seat, untilMs }));
  }

  /** Subscribes to the match's output. Returns a function that unsubscribes. */
  subscribe(listener: MatchListener): () => void {
    return this.port.subscribe(listener);
  }

  /** Calls `draw` with the snapshot that follows every command sent so far, and the match time to render. */
  drawFrame(draw: (snapshot: unknown, matchMs: number) => void): void {
    this.runAfterFlush(() => draw(this.match.snapshot, this.renderTimeMs));
  }

  /** Runs game code, such as its view. Returns undefined if `callback` throws or the game has already failed. */
  runGuarded<T>(callback: () => T): T | undefined {
    if (this.state.failure !== null) return undefined;
    try {
      return callback();
    } catch (error) {
      this.recordFailure(error);
      return undefined;
    }
  }

  close(): void {
    this.state.isClosed = true;
    this.presentation.close();
    this.port.close();
  }

  private runAfterFlush(callback: () => void): void {
    this.port.flush(() => this.state.isClosed || this.runGuarded(callback));
  }

  private recordFailure(error: unknown): void {
    console.error(error);
    this.state.failure ??= textOf(error);
    this.context.notifyChange();
  }

  private sendInput(seat: number, gesture: Gesture, atMs = this.port.nowMs, arrivedMs = atMs): void {
    this.port.send({ type: 'input', input: { seat, gesture, atMs, arrivedMs } });
  }

  private runPendingTicks(): void {
    const { match, port, state, clock } = this;
    if (match.outcome) return;
    const pageMs = this.context.now();
    if (!state.isStopped && pageMs - state.advancedAtMs > FREEZE_THRESHOLD_MS) this.stopPlay();
    state.advancedAtMs = pageMs;
    const pace = state.isStopped ? 0 : (match.game.pace?.(match.snapshot) ?? 1);
    // A pause requested since the last call must stop the match before the pending ticks run.
    this.updatePauseState();
    clock.advance(pageMs, state.isStopped ? 0 : pace, (matchMs) => this.presentation.syncToMusic(pageMs, matchMs));
    while (!state.isStopped && !match.outcome && port.nowMs + TICK_MS <= clock.nowMs) {
      port.send({ type: 'tick' });
      state.ticksSinceResume += 1;
      const bufferedGestures = state.ticksSinceResume >= BUFFERED_GESTURE_DELAY_TICKS ? this.gestureBuffer.drain() : [];
      for (const { seat, gesture } of bufferedGestures) this.sendInput(seat, gesture);
      this.updatePauseState();
    }
    for (const seat of port.drainAwaitedSeats()) {
      this.watermarkMonitor.markAwaited(seat);
      this.context.room.sendProbe(this.getMemberAtSeat(seat));
    }
  }

  private updatePauseState(): void {
    const { match, port, state, context, presenceTracker } = this;
    if (presenceTracker.updatePresence()) context.notifyChange();
    if (presenceTracker.isAbandoned) this.end();
    if (state.offeredSeat !== null && !presenceTracker.getSlot(state.offeredSeat)?.isAwaited) state.offeredSeat = null;
    if (this.isInterrupted) {
      state.countInEndsMs = null;
      if (!state.isStopped) this.stopPlay();
    } else if (state.isStopped) {
      state.countInEndsMs ??= context.now() + (match.game.meta.countInMs ?? 0);
      if (context.now() < state.countInEndsMs) return;
      this.clock.advance(context.now(), 0);
      state.isStopped = false;
      state.ticksSinceResume = 0;
      state.countInEndsMs = null;
      port.send({ type: 'notice', notice: { type: 'resumed' } });
    }
  }

  private stopPlay(): void {
    this.state.isStopped = true;
    this.presentation.stopMusic();
    this.port.send({ type: 'notice', notice: { type: 'paused' } });
    for (const { seat } of this.slots) this.releaseInputs(seat);
  }

  private getSeatWidgets(seat: number): Widget[] {
    const player = this.getPlayerAtSeat(seat);
    if (!player) return [];
    const control = this.getMemberAtSeat(seat)?.control ?? player.control;
    return this.match.game.pad(this.match.snapshot, { ...player, control }).widgets;
  }

  /** Sends a release for each stick on the seat's pad. */
  private releaseInputs(seat: number): void {
    for (const widget of getStickIds(this.getSeatWidgets(seat))) {
      const release = { type: 'release', widget } as const;
      this.gestureBuffer.removeSuperseded(seat, release);
      this.sendInput(seat, release);
    }
  }

  private normalizeSwing(member: Member, gesture: Gesture): Gesture {
    const { meta } = this.match.game;
    const profile = this.context.store.findProfile(member.profileId);
    if (gesture.type !== 'swing' || meta.rawSwings || !profile) return gesture;
    const swing = normalizeSwing(gesture, profile.swingStyle);
    // Only swing games adapt the style, as a flick in another game is not representative. It is saved at match end.
    if (meta.swings) profile.swingStyle = adaptSwingStyle(profile.swingStyle, gesture);
    return swing;
  }

  private handleMatchEvent({ event, cues }: MatchEvent): void {
    // A game that is ended early may still emit victory cues for the leader.
    if (this.state.endedEarly) return;
    this.presentation.handleEvent(event, cues);
    for (const cue of cues) {
      if (cue.type === 'log') this.context.outputs.render();
      if (cue.type !== 'buzz' || this.presenceTracker.getSlot(cue.seat)?.presence !== 'present') continue;
      this.context.room.sendMessage(this.getMemberAtSeat(cue.seat), { type: 'buzz', feel: cue.feel });
    }
  }
}
