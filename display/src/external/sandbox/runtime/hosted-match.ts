import { type Control, createMatch, type Game, type Match, type MatchOrigin } from '@swingcast/sdk/engine';
import {
  applyCommand,
  createRecordReader,
  type MatchCommand,
  type MatchEvent,
  type MatchRecords,
  readMatchState,
} from '@swingcast/sdk/engine/match-messages';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../../../messages.ts';
import { encodeValue } from '../codec.ts';
import { describeError } from '../rpc-server.ts';
import { estimateSize } from './estimate-size.ts';

const MAX_STATE_BYTES = 64 * 2 ** 20;
const SIZE_CHECK_INTERVAL_TICKS = 60;

/** The worker's side of a `SandboxedMatchPort`. */
export class HostedMatch {
  private state: unknown;
  private previousSeatsJson = '';
  private readonly match: Match;
  private readonly events: MatchEvent[] = [];
  private readonly readRecords: () => MatchRecords;

  constructor(game: Game, origin: MatchOrigin) {
    const start: Game['start'] = (setup, random) => (this.state = game.start(setup, random));
    this.match = createMatch(Object.create(game, { start: { value: start } }) as Game, origin);
    this.match.onEvent = (event, cues, tick) => this.events.push({ tick, event, cues });
    this.readRecords = createRecordReader(this.match);
  }

  /** Returns the value that `matchOutputSchema` describes. It has the failed command's entry, for the replay. */
  applyCommands(commands: MatchCommand[], controlsBySeat: Record<number, Control>): object {
    let result: object;
    try {
      for (const command of commands) this.applyCommand(command);
      result = { state: this.readChangedState(controlsBySeat) };
    } catch (error) {
      result = { error: describeError(error) };
    }
    const awaitedSeats = this.match.drainAwaitedSeats();
    return { ...result, records: this.readRecords(), events: this.events.splice(0), awaitedSeats };
  }

  private applyCommand(command: MatchCommand): void {
    const previousTicks = this.match.ticks;
    applyCommand(this.match, command);
    const isCheckDue = this.match.ticks > previousTicks && this.match.ticks % SIZE_CHECK_INTERVAL_TICKS === 0;
    if (isCheckDue && estimateSize(this.state, MAX_STATE_BYTES) > MAX_STATE_BYTES)
      throw new TextError(msg('it used too much memory // a game'));
  }

  private readChangedState(controlsBySeat: Record<number, Control>): object {
    const { seats, ...state } = readMatchState(this.match, controlsBySeat);
    const { json } = encodeValue(seats);
    const hasSeatChanges = json !== this.previousSeatsJson;
    this.previousSeatsJson = json;
    return hasSeatChanges ? { ...state, seats } : state;
  }
}
