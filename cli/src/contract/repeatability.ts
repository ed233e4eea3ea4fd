// Contract rules for determinism: the same seed, setup and inputs must produce the same match.
import { createRandom, type Listing, type Match, type Random, runReplay } from '@swingcast/sdk/engine';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { assertCompleteOutcome, MAX_ROUND_DURATION_MS } from './endings.ts';
import { cloneViaJson, findDifference } from './json.ts';
import { assertValidPads } from './outputs.ts';
import { flattenWidgets } from './pads.ts';
import { generateRandomGesture } from './random-gesture.ts';
import { assertContract, type ContractRule, startTestMatch } from './rule.ts';

const FUZZ_MATCH_COUNT = 6;
const FUZZ_STEP_COUNT = 50;
const WIDGET_COLLECTION_DURATION_MS = 12_000;

function findMatchDifference(first: Match, second: Match): string | null {
  const getReplay = (match: Match): unknown => cloneViaJson(match.toReplay());
  const getFinalState = ({ snapshot }: Match): unknown => cloneViaJson({ snapshot });
  const replayDifference = findDifference(getReplay(first), getReplay(second), 'replay');
  return replayDifference ?? findDifference(getFinalState(first), getFinalState(second), 'final');
}

async function collectWidgetIds(listing: Listing): Promise<string[]> {
  const match = await startTestMatch(listing);
  const ids = new Set<string>();
  for (let atMs = 0; atMs < WIDGET_COLLECTION_DURATION_MS; atMs += 400) {
    match.advanceTo(atMs);
    const pads = match.setup.players.map((player) => match.game.pad(match.snapshot, { ...player, control: 'touch' }));
    for (const { id } of pads.flatMap(flattenWidgets)) ids.add(id);
  }
  return [...ids];
}

function injectRandomEvent(match: Match, seat: number, random: Random): void {
  const eventType = random.pick(['watermark', 'pause', 'seat-away', 'seat-back', 'bot-took-over'] as const);
  if (eventType === 'watermark') return match.advanceWatermark(seat, match.nowMs);
  if (eventType === 'pause') {
    match.notice({ type: 'paused' });
    return match.notice({ type: 'resumed' });
  }
  match.notice({ type: eventType, seat });
  if (eventType === 'bot-took-over') match.addBot(seat, 0.6);
  else match.removeBot(seat);
}

/** Applies `FUZZ_STEP_COUNT` random delayed gestures and notices to `match`, then ends it. */
function applyRandomInputs(match: Match, widgetIds: string[], random: Random): void {
  for (let stepIndex = 0; stepIndex < FUZZ_STEP_COUNT; stepIndex += 1) {
    match.advanceTo(match.nowMs + random.int(700));
    const { seat } = random.pick(match.setup.players);
    if (random.chance(0.25)) injectRandomEvent(match, seat, random);
    else {
      const delayMs = random.int(random.chance(0.5) ? 100 : 2000);
      match.input(seat, cloneViaJson(generateRandomGesture(random, widgetIds)), match.nowMs - delayMs, match.nowMs + 5);
    }
    if (stepIndex % 5 === 0) assertValidPads(match);
  }
  match.notice({ type: 'ended' });
}

export const REPLAY_RULE: ContractRule = {
  title: 'survives any gestures and notices, and its saved replay gives the same match',
  advice:
    'Any gesture may arrive at any time, even out of turn or late. Store all mutable data in the state that `start` returns.',
  async check(listing) {
    const widgetIds = await collectWidgetIds(listing);
    for (let trial = 0; trial < FUZZ_MATCH_COUNT; trial += 1) {
      const match = await startTestMatch(listing, { control: 'touch' });
      applyRandomInputs(match, widgetIds, createRandom(trial));
      if (match.outcome) assertCompleteOutcome(match);
      const replay = parseStoredFormat(REPLAY_STORED_FORMAT, cloneViaJson(match.toReplay()));
      const replayedMatch = runReplay(match.game, replay);
      const difference = findMatchDifference(match, replayedMatch);
      assertContract(!difference, `Its replay diverged: ${difference}.`);
    }
  },
};

export const SAME_SEED_RULE: ContractRule = {
  title: 'plays the same way twice from the same seed',
  advice: 'Use only the `random` that `start` and `bot` receive, and retain no state between matches.',
  async check(listing) {
    const first = await startTestMatch(listing, { usePartyOptions: true });
    const second = await startTestMatch(listing, { usePartyOptions: true });
    for (const match of [first, second]) match.advanceTo(MAX_ROUND_DURATION_MS);
    const difference = findMatchDifference(first, second);
    assertContract(!difference, `The second match differed: ${difference}.`);
  },
};
