// npm run bench:party -- [PARTIES] [SIZES] [GAMES]: tests whether equally skilled bots win equally often, regardless of
// join order.
// SIZES and GAMES are comma-separated lists. The default is 200 four-player parties that play each game once.
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { createLocalRunner } from '@swingcast/cli/game-runner';
import { computeStandings } from '@swingcast/display/session/party/rules';
import { scoreReplays, simulateParty } from '@swingcast/display/session/party/simulate-party';

/** Chi-square critical values at p = 0.05, indexed by degrees of freedom. */
const CRITICAL_VALUES = [0, 3.84, 5.99, 7.81, 9.49, 11.07, 12.59, 14.07];

const [partyCount = '200', sizes = '4', gameIds] = process.argv.slice(2);
const listings = BUILT_IN_REGISTRY.games.filter(({ meta }) => gameIds?.split(',').includes(meta.id) ?? true);
const games = await Promise.all(listings.map(async (listing) => createLocalRunner(await listing.load())));

for (const playerCount of sizes.split(',').map(Number)) {
  const seats = Array.from({ length: playerCount }, (_, seat) => seat);
  const wins = seats.map(() => 0);
  let maxHeatCountGap = 0;
  let maxWaitRounds = 0;
  for (let seed = 1; seed <= Number(partyCount); seed += 1) {
    const party = scoreReplays(
      await simulateParty(games, { seed, playerCount, skill: 0.6, minutes: 'taster', getSeatOptions: () => ({}) }),
    );
    // Tied winners each get an equal fraction of the win.
    const winners = computeStandings(party).filter(({ rank }) => rank === 1);
    for (const { guest } of winners) wins[guest.seat] += 1 / winners.length;
    const rows = seats.map((seat) =>
      party.rounds.map(({ places }) => (places.some(({ guest }) => guest.seat === seat) ? 'x' : '-')).join(''),
    );
    const heatCounts = rows.map((row) => row.slice(0, -1).replaceAll('-', '').length);
    maxHeatCountGap = Math.max(maxHeatCountGap, Math.max(...heatCounts) - Math.min(...heatCounts));
    maxWaitRounds = Math.max(maxWaitRounds, ...rows.flatMap((row) => row.split('x').map(({ length }) => length)));
  }
  const expectedWins = Number(partyCount) / playerCount;
  const chiSquare = wins.reduce((sum, winCount) => sum + (winCount - expectedWins) ** 2 / expectedWins, 0);
  const winPercentages = wins.map((winCount) => `${((100 * winCount) / Number(partyCount)).toFixed(1)}%`).join(', ');
  const verdict = chiSquare < CRITICAL_VALUES[playerCount - 1] ? 'even' : 'UNEVEN';
  console.log(`${playerCount} bots: seats won ${winPercentages}; chi-square ${chiSquare.toFixed(1)}, ${verdict}`);
  console.log(
    `  heats played differed by at most ${maxHeatCountGap}, and the longest wait was ${maxWaitRounds} rounds`,
  );
}
