import { type Input, type Notice, type Setup, type Step, TICK_MS } from 'swingcast/sdk';
import { buildSeatCourse, type Content, getSongEndMs } from '../course.ts';
import { OUTRO_MS, PAUSE, TIERS } from '../tuning.ts';
import { computeTally } from './finalize.ts';
import { getClearType } from './results.ts';
import { addInput, commitDeadlines, createRider, type Rider } from './rider.ts';
import { computeScore, getRank, getTier } from './score.ts';
import type { RhythmEvent, State } from './state.ts';
import { toTimedInput } from './timed-input.ts';

export function createState(setup: Setup<Content>): State {
  const riders = setup.players.map((player) => createRider(player, buildSeatCourse(setup, player.seat)));
  return { setup, riders, clearedMs: null, isOver: false };
}

/** Emits each hit once, even if a gesture that arrives later changes its grade. */
function emitNoteEvents(rider: Rider, fromIndex: number, step: Step<RhythmEvent>): void {
  const { seat, currentRun, emittedVerdicts } = rider;
  const attempts = currentRun.attempts.slice(fromIndex, currentRun.dirtyCount);
  for (const { index, note, verdict, errorMs, isSpoiled } of attempts) {
    const emittedVerdict = emittedVerdicts[index];
    if (verdict === null || verdict === 'skipped' || verdict === emittedVerdict) continue;
    emittedVerdicts[index] = verdict;
    if (verdict === 'miss') step.emit({ type: 'note-missed', seat, index, isSpoiled });
    else if (emittedVerdict === null)
      step.emit({ type: 'note-hit', seat, index, note: note.type, grade: verdict, errorMs });
  }
}

function updateChain(rider: Rider, step: Step<RhythmEvent>): void {
  const { seat } = rider;
  const previousChain = rider.tally.chain;
  rider.tally = computeTally(rider.currentRun);
  const tier = getTier(rider.tally.chain);
  if (rider.tally.chain < previousChain) {
    if (previousChain >= TIERS.fever.fromChain) step.emit({ type: 'chain-broke', seat, chain: previousChain });
  } else if (tier !== getTier(previousChain)) {
    step.emit({ type: 'tier-reached', seat, tier });
  }
}

export function handleInput(state: State, { seat, gesture, atMs }: Input, step: Step<RhythmEvent>): void {
  const rider = state.riders.find((candidate) => candidate.seat === seat);
  const timedInput = rider && toTimedInput(gesture, atMs - rider.inputOffsetMs);
  if (!timedInput || state.clearedMs !== null) return;
  addInput(rider, timedInput);
  emitNoteEvents(rider, rider.currentRun.finalizedCount, step);
  updateChain(rider, step);
}

function markSongCleared(state: State, step: Step<RhythmEvent>): void {
  state.clearedMs = step.nowMs;
  for (const rider of state.riders) {
    const score = computeScore(rider.tally, rider.currentRun.attempts.length, true);
    step.emit({ type: 'song-cleared', seat: rider.seat, score, rank: getRank(score), clearType: getClearType(rider) });
  }
}

export function advanceTick(state: State, step: Step<RhythmEvent>): void {
  if (state.clearedMs !== null) {
    state.isOver = step.nowMs >= state.clearedMs + OUTRO_MS;
    return;
  }
  for (const rider of state.riders) {
    const firstOpenIndex = rider.committedRun.finalizedCount;
    if (!commitDeadlines(rider, (timestampMs) => step.settled(rider.seat, timestampMs))) continue;
    emitNoteEvents(rider, firstOpenIndex, step);
    updateChain(rider, step);
  }
  const areAllFinalized = state.riders.every(({ committedRun: run }) => run.finalizedCount === run.attempts.length);
  if (areAllFinalized && step.nowMs >= getSongEndMs(state.setup.content)) markSongCleared(state, step);
}

function endMatch(state: State, nowMs: number): void {
  for (const rider of state.riders) {
    commitDeadlines(rider, (timestampMs) => timestampMs <= nowMs);
    rider.tally = computeTally(rider.currentRun);
  }
  state.isOver = true;
}

/** Bots' held inputs are unaffected by a pause. */
function handlePause({ riders }: State, tickCount: number): void {
  const timestampMs = tickCount * TICK_MS - PAUSE.leadMs;
  for (const rider of riders) {
    if (rider.presence !== 'bot') addInput(rider, { type: 'paused', atMs: timestampMs - rider.inputOffsetMs });
  }
}

const PRESENCE_BY_NOTICE = { 'seat-away': 'away', 'seat-back': 'present', 'bot-took-over': 'bot' } as const;

function changePresence(rider: Rider, type: keyof typeof PRESENCE_BY_NOTICE, nowMs: number): void {
  rider.presence = PRESENCE_BY_NOTICE[type];
  if (type === 'bot-took-over') rider.hadBotTakeover = true;
  // The phone stopped responding some time before it was marked away, so the grace period also covers every open note.
  if (type === 'seat-away') rider.committedRun.graceUntilMs = Infinity;
  addInput(rider, { type, atMs: nowMs - rider.inputOffsetMs });
}

export function handleNotice(state: State, notice: Notice, step: Step<RhythmEvent>): void {
  if (notice.type === 'ended') return endMatch(state, step.nowMs);
  if (notice.type === 'paused') return handlePause(state, step.tick);
  if (!('seat' in notice)) return;
  const rider = state.riders.find(({ seat }) => seat === notice.seat);
  if (rider) changePresence(rider, notice.type, step.nowMs);
}
