// Contract rules for when a match must end and when it must not.
import { type Match, runToCompletion } from '@swingcast/sdk/engine';
import { outcomeSchema } from '@swingcast/sdk/engine/schemas';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import * as v from 'valibot';
import { assertContract, type ContractRule, formatSeconds, startTestMatch } from './rule.ts';

export const MAX_ROUND_DURATION_MS = 300_000;
const STALLED_WATERMARK_DURATION_MS = 70_000;

export function assertCompleteOutcome({ outcome, setup, nowMs }: Match): void {
  assertContract(outcome, `It ignored the "ended" notice at ${formatSeconds(nowMs)}: outcome() still returned null.`);
  const [issue] = v.safeParse(outcomeSchema, outcome).issues ?? [];
  assertContract(!issue, `Its outcome cannot be stored: ${issue && v.getDotPath(issue)} is ${issue?.received}.`);
  const resultSeats = outcome.results.map(({ seat }) => seat).sort((a, b) => a - b);
  const [seatList, resultList] = [setup.players.map(({ seat }) => seat).join(', '), resultSeats.join(', ')];
  assertContract(resultList === seatList, `Seats ${seatList} played, but the results are for ${resultList}.`);
  const minRank = Math.min(...outcome.results.map(({ rank }) => rank));
  assertContract(minRank === 1, `The minimum rank in outcome.results must be 1; got ${minRank}.`);
}

const endedNoticeRule: ContractRule = {
  title: 'has an outcome for every seat as soon as it is ended',
  advice:
    'The captain can end a match at any time. After `notice` receives "ended", `outcome` must return the results so far.',
  async check(listing) {
    for (const atMs of [0, 9000]) {
      const match = await startTestMatch(listing);
      assertCompleteOutcome(runToCompletion(match, atMs));
    }
  },
};

const roundDurationRule: ContractRule = {
  title: 'is finished by bots within five minutes as a party round',
  advice:
    'Choose `partyOptions` that make a short contest, whose outcome has `versus: true`. A game without them is excluded from parties.',
  async check(listing) {
    const [, maxSeats] = listing.meta.seats;
    assertContract(maxSeats === SEAT_COUNT, `meta.seats[1] must be ${SEAT_COUNT} for a party round; got ${maxSeats}.`);
    const match = await startTestMatch(listing, { usePartyOptions: true });
    match.advanceTo(MAX_ROUND_DURATION_MS);
    assertContract(match.outcome, 'Two bots were still playing after five minutes.');
    assertContract(match.outcome.versus, 'outcome.versus is not true, so a party cannot award points for it.');
  },
};

const watermarkRule: ContractRule = {
  title: 'does not end while no phone has advanced its input watermark',
  advice:
    'A gesture may still be in transit. Count a miss only once `step.settled` returns true, and call it on every tick after the deadline.',
  async check(listing) {
    const match = await startTestMatch(listing, { control: 'touch', usePartyOptions: true });
    match.advanceTo(STALLED_WATERMARK_DURATION_MS);
    const elapsedTime = formatSeconds(match.nowMs);
    assertContract(!match.outcome, `It ended after ${elapsedTime}, though no phone had sent a message.`);
    const hasAwaitedSeats = match.drainAwaitedSeats().length > 0;
    assertContract(hasAwaitedSeats, `In ${elapsedTime} it never called step.settled for an idle player.`);
  },
};

export const ENDING_RULES = [endedNoticeRule];
export const PARTY_RULES = [roundDurationRule, watermarkRule];
