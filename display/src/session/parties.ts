import { msg } from '../messages.ts';
import type { Party } from '../store/party-format.ts';
import type { PartyProgress } from '../store/room-state.ts';
import { generateSeed, type SessionContext, wrapImportError } from './context.ts';
import type { Matches } from './match/matches.ts';
import type { PartySession } from './party/party-session.ts';
import { createParty, MIN_PARTY_SIZE } from './party/plan.ts';

export const NO_PARTY = { party: null, partyProgress: null };

/** Party life cycle. The party's own code is loaded lazily. */
export class Parties {
  private session: PartySession | null = null;
  private readonly context: SessionContext;
  private readonly matches: Matches;

  constructor(context: SessionContext, matches: Matches) {
    this.context = context;
    this.matches = matches;
  }

  get current(): PartySession | null {
    return this.session;
  }

  /** Bot count for a party's next round: the configured count, raised to reach the minimum party size. */
  get botCount(): number {
    const { state, room } = this.context;
    return Math.max(state.value.bots.count, MIN_PARTY_SIZE - room.members.present.length);
  }

  /** The returned function starts the party synchronously, so that no screen shows in between. */
  async prepare(): Promise<(minutes: string) => void> {
    const session = await this.createSession();
    return (minutes) => {
      const { gameRegistry, bench, room } = this.context;
      const gameIds = gameRegistry.partyGames.map(({ meta }) => meta.id);
      bench.resetPredictionCounts();
      this.session = session;
      session.start(createParty(generateSeed(), gameIds, minutes, room.members.present.length));
    };
  }

  async resume(party: Party, progress: PartyProgress | null): Promise<PartySession> {
    const session = await this.createSession();
    await session.resume(party, progress);
    this.session = session;
    return session;
  }

  /** The party waits during a round, and while a question or another screen covers its own. */
  advance(): void {
    const { matches } = this;
    const [topScreen] = this.context.state.value.screens.slice(-1);
    const isCovered = topScreen !== undefined && topScreen.activity !== 'party';
    if (!isCovered && !(matches.current ?? matches.loading ?? matches.report)) this.session?.advance();
  }

  end(): void {
    this.matches.abandon();
    this.session = null;
    this.context.state.update(NO_PARTY);
  }

  private async createSession(): Promise<PartySession> {
    const { PartySession } = await wrapImportError(msg('The party'), import('./party/party-session.ts'));
    return new PartySession(this.context, this.matches, () => this.botCount);
  }
}
