import type { Findings, Input, Lags, Notice, Outcome, Setup, Stat, Step, Text } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import {
  BAR_MS,
  FINDINGS_DISPLAY_MS,
  IDLE_TIMEOUT_MS,
  type Part,
  PARTS,
  TAP_COUNTS,
  TAP_DEBOUNCE_MS,
} from '../tuning.ts';
import { computeFindings } from './findings.ts';
import { measureLag } from './measure.ts';

export type TapEvent =
  { type: 'part-began'; part: Part } | { type: 'skipped'; seat: number } | { type: 'measured'; lags: Lags | null };

interface PlayerState {
  seat: number;
  inputOffsetMs: number;
  isBot: boolean;
  /** A bot has taken over this seat. Its taps are ignored, because they do not measure the TV. */
  hasBotTakeover: boolean;
  /** Tap times, relative to each part's first cue. */
  taps: Record<Part, number[]>;
}

export interface State {
  setup: Setup<null>;
  playerStates: PlayerState[];
  phase: Part | 'measured';
  endsAtMs: number;
  isOver: boolean;
  findings?: Findings;
}

export interface Snapshot {
  phase: State['phase'];
  isSkippable: boolean;
  /** Each seat's tap count in this part, capped at `TAP_COUNTS.measured`. */
  playerStates: { seat: number; taps: number }[];
  lags: Lags | null;
}

export function createState(setup: Setup<null>): State {
  const playerStates = setup.players.map(({ seat, inputOffsetMs, control }) => ({
    seat,
    inputOffsetMs,
    isBot: control === 'bot',
    hasBotTakeover: false,
    taps: { flash: [], click: [] },
  }));
  return { setup, playerStates, phase: 'flash', endsAtMs: Infinity, isOver: false };
}

export function handleInput(state: State, { seat, gesture, atMs }: Input, step: Step<TapEvent>): void {
  const playerState = state.playerStates.find((candidate) => candidate.seat === seat);
  if (!playerState || playerState.hasBotTakeover || gesture.type !== 'press' || state.phase === 'measured') return;
  if (gesture.widget === 'skip') {
    step.emit({ type: 'skipped', seat });
    state.isOver = true;
    return;
  }
  const part = atMs < PARTS.click.startsAtMs ? 'flash' : 'click';
  const taps = playerState.taps[part];
  const tapMs = atMs - playerState.inputOffsetMs - PARTS[part].firstCueMs;
  if (tapMs - (taps[taps.length - 1] ?? -Infinity) >= TAP_DEBOUNCE_MS) taps.push(tapMs);
}

/** Returns the human players, or the bots if there are no humans. */
function getMeasuredPlayers({ playerStates }: State): PlayerState[] {
  return playerStates.some(({ isBot }) => !isBot) ? playerStates.filter(({ isBot }) => !isBot) : playerStates;
}

function hasTimedOut(state: State, part: Part, nowMs: number): boolean {
  const isTimeoutElapsed = nowMs >= PARTS[part].firstCueMs + IDLE_TIMEOUT_MS;
  if (state.setup.options.short !== true || !isTimeoutElapsed) return false;
  return getMeasuredPlayers(state).every(({ taps }) => taps[part].length === 0);
}

function hasEnoughClicks(state: State): boolean {
  const activePlayers = getMeasuredPlayers(state).filter(({ taps }) => taps.click.length > 0);
  const requiredCount = TAP_COUNTS.measured + TAP_COUNTS.warmUp;
  return activePlayers.length > 0 && activePlayers.every(({ taps }) => taps.click.length >= requiredCount);
}

function finishMeasurement(state: State, step: Step<TapEvent>): void {
  const readings = getMeasuredPlayers(state).map(({ seat, inputOffsetMs, taps }) => ({
    seat,
    inputOffsetMs,
    delayMs: { flash: measureLag(taps.flash), click: measureLag(taps.click) },
  }));
  state.findings = computeFindings(readings, state.setup.lags);
  state.phase = 'measured';
  state.endsAtMs = step.nowMs + FINDINGS_DISPLAY_MS;
  step.emit({ type: 'measured', lags: state.findings?.lags ?? null });
}

export function handleTick(state: State, step: Step<TapEvent>): void {
  const { nowMs } = step;
  if (step.tick === 1) step.emit({ type: 'part-began', part: 'flash' });
  if (state.phase === 'measured') {
    state.isOver = nowMs >= state.endsAtMs;
  } else if (state.phase === 'click') {
    const haveClicksEnded = nowMs >= PARTS.click.firstCueMs + PARTS.click.barCount * BAR_MS;
    if (haveClicksEnded || hasEnoughClicks(state) || hasTimedOut(state, 'click', nowMs)) finishMeasurement(state, step);
  } else if (nowMs >= PARTS.click.startsAtMs) {
    state.phase = 'click';
    step.emit({ type: 'part-began', part: 'click' });
  } else {
    state.isOver = hasTimedOut(state, 'flash', nowMs);
  }
}

export function handleNotice(state: State, notice: Notice): void {
  if (notice.type === 'ended') state.isOver = true;
  if (!('seat' in notice)) return;
  const playerState = state.playerStates.find(({ seat }) => seat === notice.seat);
  if (playerState) playerState.hasBotTakeover = notice.type === 'bot-took-over';
}

export function createSnapshot({ setup, phase, playerStates, findings }: State): Snapshot {
  const part = phase === 'flash' ? 'flash' : 'click';
  const countTaps = ({ taps }: PlayerState): number => Math.min(TAP_COUNTS.measured, taps[part].length);
  return {
    phase,
    isSkippable: setup.options.short === true && phase !== 'measured',
    playerStates: playerStates.map((playerState) => ({ seat: playerState.seat, taps: countTaps(playerState) })),
    lags: findings?.lags ?? null,
  };
}

export function describeLags(lags: Lags | null | undefined): Text {
  if (!lags) return msg('No steady taps, so nothing has changed');
  return msg('Picture {picture} ms, sound {sound} ms', { picture: lags.screenLagMs, sound: lags.audioLagMs });
}

export function getOutcome({ isOver, playerStates, findings }: State): Outcome | null {
  if (!isOver) return null;
  const results = playerStates.map(({ seat, taps, inputOffsetMs }) => {
    const value = findings?.seats?.find((finding) => finding.seat === seat)?.inputOffsetMs ?? inputOffsetMs;
    const stats: Stat[] = [{ key: 'inputOffsetMs', label: msg('How late you tap, in ms'), value }];
    return { seat, rank: 1, score: taps.flash.length + taps.click.length, stats, awards: [] };
  });
  const headline = describeLags(findings?.lags);
  return { headline, category: msg('Tap-along'), versus: false, results, ...(findings && { findings }) };
}
