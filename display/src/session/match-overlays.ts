import type { Player } from '@swingcast/sdk/engine';
import type { Prompt } from '@swingcast/sdk/engine/view';
import { dequal } from 'dequal/lite';
import type { SessionContext } from './context.ts';
import type { MatchSession } from './match/match-session.ts';
import type { Matches } from './match/matches.ts';

/** Most phones reconnect sooner; until then, an accidental tap must not reassign a seat. */
const RECONNECT_GRACE_PERIOD_MS = 3000;

export interface SharedPrompt extends Prompt {
  players: Player[];
}

/** The time-dependent values that the TV shows over a running match. */
export interface OverlayState {
  countInSeconds: number;
  prompts: SharedPrompt[];
  cheerCount: number;
  newHolderSeats: number[];
  /** True once play has waited longer than `RECONNECT_GRACE_PERIOD_MS` for an absent player. */
  canReplacePlayers: boolean;
}

/** Returns one prompt per box. Each player has their current `control`, which may have changed during the match. */
function getActivePrompts(session: MatchSession): SharedPrompt[] {
  const activePrompts: SharedPrompt[] = [];
  if (session.isOver || session.isInterrupted) return activePrompts;
  for (const player of session.match.setup.players) {
    const member = session.getMemberAtSeat(player.seat);
    const prompt = member?.present && session.getPrompt(player.seat);
    if (!member || !prompt) continue;
    const currentPlayer = { ...player, control: member.control };
    const existingPrompt = activePrompts.find(({ box }) => box.x === prompt.box.x && box.y === prompt.box.y);
    if (!existingPrompt) {
      activePrompts.push({ ...prompt, players: [currentPlayer] });
      continue;
    }
    existingPrompt.players.push(currentPlayer);
    existingPrompt.moves = existingPrompt.moves && prompt.moves && [...existingPrompt.moves, ...prompt.moves];
  }
  return activePrompts;
}

/** Derives `OverlayState` from the running match, and reports each change. */
export class MatchOverlays {
  private state: OverlayState;
  private waitingSinceMs: number | null = null;
  private readonly context: SessionContext;
  private readonly matches: Matches;

  constructor(context: SessionContext, matches: Matches) {
    this.context = context;
    this.matches = matches;
    this.state = this.computeState();
  }

  get value(): Readonly<OverlayState> {
    return this.state;
  }

  advance(): void {
    const { outputs } = this.context;
    const match = this.matches.current;
    const isWaiting = match !== null && !match.isOver && match.slots.some(({ isAwaited }) => isAwaited);
    if (isWaiting && this.waitingSinceMs === null) outputs.playChime('away');
    this.waitingSinceMs = isWaiting ? (this.waitingSinceMs ?? this.context.now()) : null;
    const nextState = this.computeState();
    if (dequal(nextState, this.state)) return;
    if (nextState.countInSeconds !== this.state.countInSeconds && !match?.isInterrupted) outputs.playChime('count');
    this.state = nextState;
    this.context.notifyChange();
  }

  private computeState(): OverlayState {
    const { current: match, spectators, sharedPhones } = this.matches;
    const nowMs = this.context.now();
    return {
      countInSeconds: match?.countInSeconds ?? 0,
      prompts: match ? getActivePrompts(match) : [],
      cheerCount: spectators?.cheers.length ?? 0,
      newHolderSeats: sharedPhones?.newHolders.map(({ seat }) => seat) ?? [],
      canReplacePlayers: nowMs - (this.waitingSinceMs ?? nowMs) >= RECONNECT_GRACE_PERIOD_MS,
    };
  }
}
