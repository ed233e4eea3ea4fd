// Contract rules for the snapshots, pads and cues that a game outputs in a match of four bots.
import type { Listing, Match } from '@swingcast/sdk/engine';
import { gestureSchema } from '@swingcast/shared/protocol';
import * as v from 'valibot';
import { cloneViaJson, findDifference, findNonJsonValue } from './json.ts';
import { findPadError } from './pads.ts';
import { assertContract, type ContractRule, formatSeconds, startTestMatch } from './rule.ts';

const SAMPLING_DURATION_MS = 40_000;
const SAMPLE_INTERVAL_MS = 650;

const startFullMatch = (listing: Listing): Promise<Match> =>
  startTestMatch(listing, { seats: listing.meta.eightSeats ? [0, 4, 5, 6] : [0, 1, 2, 3] });

/** Plays `match` and calls `onSample` at the start, every `SAMPLE_INTERVAL_MS`, and after the `ended` notice. */
function sampleMatch(match: Match, onSample: () => void): void {
  while (match.nowMs < SAMPLING_DURATION_MS && !match.outcome) {
    onSample();
    match.advanceTo(match.nowMs + SAMPLE_INTERVAL_MS);
  }
  match.notice({ type: 'ended' });
  onSample();
}

export function assertValidPads({ game, setup, snapshot, nowMs }: Match): void {
  for (const player of setup.players) {
    for (const control of ['touch', 'motion'] as const) {
      const padError = findPadError(game.pad(snapshot, { ...player, control }));
      assertContract(!padError, `At ${formatSeconds(nowMs)}, the pad of a ${control} phone ${padError}.`);
    }
  }
}

const snapshotsRule: ContractRule = {
  title: 'returns JSON-serializable snapshots that later steps do not mutate',
  advice:
    'Use only objects, arrays, strings, booleans, null and finite numbers, and copy any state that the rules mutate later.',
  async check(listing) {
    const match = await startFullMatch(listing);
    let previous: { snapshot: unknown; copy: unknown } | undefined;
    sampleMatch(match, () => {
      const { snapshot } = match;
      const jsonError = findNonJsonValue(snapshot, 'snapshot');
      assertContract(!jsonError, `At ${formatSeconds(match.nowMs)}, the snapshot is not JSON: ${jsonError}.`);
      const difference = previous && findDifference(previous.copy, previous.snapshot, 'snapshot');
      assertContract(!difference, `A later step mutated an earlier snapshot: ${difference}.`);
      previous = { snapshot, copy: cloneViaJson(snapshot) };
    });
  },
};

const padsRule: ContractRule = {
  title: 'gives pads that the protocol carries and a phone can draw',
  advice: 'A pad is a short list of known widgets, each with a unique id of at most 64 characters.',
  async check(listing) {
    const match = await startFullMatch(listing);
    sampleMatch(match, () => assertValidPads(match));
  },
};

const cuesAndGesturesRule: ContractRule = {
  title: 'cues only sounds that it has, and has bots that move as phones do',
  advice:
    "List every sound in `sounds` or `soundFiles`. Keep a bot's gestures within the ranges that their types document.",
  async check(listing) {
    const match = await startFullMatch(listing);
    const soundNames = Object.keys({ ...match.game.sounds, ...match.game.soundFiles });
    match.onEvent = (_event, cues) => {
      const unknownCue = cues.filter((cue) => cue.type === 'sound').find(({ name }) => !soundNames.includes(name));
      assertContract(!unknownCue, `A cue names the unknown sound "${unknownCue?.name}".`);
    };
    sampleMatch(match, () => {});
    for (const entry of match.toReplay().entries) {
      if (!('input' in entry) || v.is(gestureSchema, entry.input.gesture)) continue;
      throw new Error(`A bot sent a gesture that the protocol rejects: ${JSON.stringify(entry.input.gesture)}.`);
    }
  },
};

export const OUTPUT_RULES = [snapshotsRule, padsRule, cuesAndGesturesRule];
