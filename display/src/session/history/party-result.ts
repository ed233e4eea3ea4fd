import { getCharacter } from '@swingcast/shared/character';
import { serializeMessages } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Party } from '../../store/party-format.ts';
import { type Clip, PARTY_GAME_ID } from '../../store/result-format.ts';
import type { Store } from '../../store/store.ts';
import { computeStandings } from '../party/rules.ts';
import { selectReel } from './highlight.ts';

export const getPartyReel = ({ rounds }: Party): Clip[] =>
  selectReel(rounds.flatMap(({ highlight }) => highlight ?? []));

/** Appends the final standings of `party` to the log. */
export function savePartyResult(store: Store, party: Party): void {
  const { roundCount } = party;
  const title = serializeMessages(msg('{n, plural, one {# round} other {# rounds}}', { n: roundCount }));
  const category = { game: PARTY_GAME_ID, categoryId: `rounds-${roundCount}`, category: title, lowerIsBetter: false };
  const standings = computeStandings(party);
  const results = standings
    .filter(({ guest }) => store.findProfile(guest.id))
    .map(({ guest, rank, points }) => ({ profileId: guest.id, category, rank, score: points, stats: [], figures: [] }));
  const players = standings.map(({ guest, rank, points }) => {
    const { id, seat, name } = guest;
    return {
      id,
      seat,
      rank,
      score: points,
      bot: store.findProfile(id) ? undefined : { name, character: getCharacter(guest) },
    };
  });
  const match = { endedAtMs: Date.now(), title, players, clips: getPartyReel(party) };
  if (results.length > 0) store.append({ type: 'result', versus: true, results, match });
}
