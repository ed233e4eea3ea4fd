import { type Bot, type Gesture, type Random, type Setup, TICK_MS, type Vec2 } from 'swingcast/sdk';
import { buildSeatCourse, type Content, type TimedNote } from './course.ts';
import { type Direction, TIME_EPSILON_MS } from './music/chart/index.ts';
import { getOtherHand, type Hand, HANDS } from './rules/run.ts';
import type { Snapshot } from './rules/snapshot.ts';

const TAP_DURATION_MS = 60;
const SCRATCH_INTERVAL_MS = 90;

/** Error parameters at skill 0; each scales to 0 at skill 1. */
const ERROR_MODEL = { spreadMs: 62, missProbability: 0.16, earlyReleaseProbability: 0.3 };

interface PlannedGesture {
  /** Index of the note that the gesture plays. */
  index: number;
  atMs: number;
  gesture: Gesture;
}

function toStickVector(direction: Direction): Vec2 {
  const magnitude = direction.length === 1 ? 1 : 0.7;
  const getAxisValue = (positiveDirection: string, negativeDirection: string): number =>
    direction.includes(positiveDirection) ? magnitude : direction.includes(negativeDirection) ? -magnitude : 0;
  return { x: getAxisValue('E', 'W'), y: getAxisValue('N', 'S') };
}

/** Plans the gestures of a whole song for two thumbs. */
class GesturePlanner {
  readonly moves: PlannedGesture[] = [];
  private readonly busyUntilMs = { left: -Infinity, right: -Infinity };
  private readonly lastRelease: Partial<Record<Hand, PlannedGesture>> = {};
  private noteIndex = 0;
  private lastDueMs = -Infinity;

  /** Plans `note` with a timing error of `errorMs`. A long note is released at `untilMs`. */
  planNote(index: number, note: TimedNote, errorMs: number, untilMs: number): void {
    this.noteIndex = index;
    const dueMs = note.atMs + errorMs;
    // Simultaneous notes must be played in chart order, or a press may match the wrong note.
    const atMs = Math.abs(dueMs - this.lastDueMs) < TIME_EPSILON_MS ? this.lastDueMs + TIME_EPSILON_MS / 4 : dueMs;
    this.lastDueMs = dueMs;
    const hand = this.busyUntilMs.left < this.busyUntilMs.right ? 'left' : 'right';
    if (note.type === 'critical' || note.type === 'critical-hold') {
      for (const thumb of HANDS) this.addStroke(thumb, atMs, untilMs);
    } else if (note.type === 'dual-slide') {
      HANDS.forEach((thumb, handIndex) => this.addStroke(thumb, atMs, untilMs, note.directions[handIndex]));
    } else if (note.type === 'beat') {
      this.addStroke(hand, atMs, atMs);
      for (const tick of note.ticks) if (tick.atMs <= untilMs) this.addAlternatingTaps(hand, tick.atMs);
    } else if (note.type === 'scratch') {
      this.addStroke(hand, atMs, untilMs, 'E');
      for (let reversalIndex = 1; atMs + reversalIndex * SCRATCH_INTERVAL_MS < untilMs; reversalIndex += 1) {
        const gesture: Gesture = { type: 'vector', widget: hand, ...toStickVector(reversalIndex % 2 ? 'W' : 'E') };
        this.moves.push({ index, atMs: atMs + reversalIndex * SCRATCH_INTERVAL_MS, gesture });
      }
    } else {
      this.addStroke(hand, atMs, untilMs, 'direction' in note ? note.direction : undefined);
    }
  }

  /** Adds two alternating taps after the last tap of `hand`; the second is at `atMs`. */
  private addAlternatingTaps(hand: Hand, atMs: number): void {
    const midpointMs = (this.busyUntilMs[hand] + atMs) / 2;
    this.addStroke(getOtherHand(hand), midpointMs, midpointMs);
    this.addStroke(hand, atMs, atMs);
  }

  private addStroke(widget: Hand, atMs: number, untilMs: number, direction?: Direction): void {
    const index = this.noteIndex;
    const previousRelease = this.lastRelease[widget];
    // The previous release must precede the next press of the same thumb.
    if (previousRelease) previousRelease.atMs = Math.min(previousRelease.atMs, atMs - TIME_EPSILON_MS / 2);
    const start: Gesture = direction
      ? { type: 'vector', widget, ...toStickVector(direction) }
      : { type: 'press', widget };
    const releaseMs = Math.max(untilMs, atMs + TAP_DURATION_MS);
    const release: PlannedGesture = { index, atMs: releaseMs, gesture: { type: 'release', widget } };
    this.moves.push({ index, atMs, gesture: start }, release);
    this.lastRelease[widget] = release;
    this.busyUntilMs[widget] = untilMs;
  }
}

function planSong(notes: TimedNote[], skill: number, random: Random): PlannedGesture[] {
  const errorScale = 1 - skill;
  const planner = new GesturePlanner();
  notes.forEach((note, index) => {
    const missProbability = ERROR_MODEL.missProbability * errorScale * errorScale;
    if (random.chance(note.type === 'ad-lib' ? Math.sqrt(errorScale) : missProbability)) return;
    const isReleasedEarly = random.chance(ERROR_MODEL.earlyReleaseProbability * errorScale);
    const untilMs = isReleasedEarly ? random.between(note.atMs, note.endMs) : note.endMs;
    planner.planNote(index, note, random.normal() * ERROR_MODEL.spreadMs * errorScale, untilMs);
  });
  return planner.moves.sort((a, b) => a.atMs - b.atMs);
}

/** Filters `plan` for a bot created mid-song: retains gestures for open notes and for holds in progress. */
function removePlayedGestures(
  plan: PlannedGesture[],
  { riders }: Snapshot,
  seat: number,
  nowMs: number,
): PlannedGesture[] {
  const { firstNoteIndex = 0, noteStatuses = [] } = riders.find((rider) => rider.seat === seat) ?? {};
  const lastTickMs = (Math.round(nowMs / TICK_MS) - 1) * TICK_MS;
  const startedNoteIndexes = new Set<number>();
  return plan.filter(({ index, atMs, gesture }) => {
    const status = index < firstNoteIndex ? 'hit' : (noteStatuses[index - firstNoteIndex] ?? 'open');
    if (atMs <= lastTickMs) startedNoteIndexes.add(index);
    if (status === 'open') return true;
    return atMs > lastTickMs && (gesture.type === 'release' || (status === 'held' && startedNoteIndexes.has(index)));
  });
}

export function createBot(seat: number, skill: number, random: Random, setup: Setup<Content>): Bot<Snapshot> {
  // A bot that replaces a human player is judged with that player's `inputOffsetMs`.
  const offsetMs = setup.players.find((player) => player.seat === seat)?.inputOffsetMs ?? 0;
  const songPlan = planSong(buildSeatCourse(setup, seat).notes, skill, random);
  const offsetPlan = songPlan.map((move) => ({ ...move, atMs: move.atMs + offsetMs }));
  let plan: PlannedGesture[] | undefined;
  return {
    act(snapshot, nowMs) {
      plan ??= removePlayedGestures(offsetPlan, snapshot, seat, nowMs);
      const dueCount = plan.findIndex(({ atMs }) => atMs > nowMs);
      return plan.splice(0, dueCount < 0 ? plan.length : dueCount).map(({ gesture, atMs }) => ({ gesture, atMs }));
    },
  };
}
