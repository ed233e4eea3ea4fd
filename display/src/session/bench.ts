import { type Game, isTurnBased, type Options } from '@swingcast/sdk/engine';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import type { Member, MembersView } from '../room/members.ts';
import type { BenchState, Rotation } from '../store/room-state.ts';
import type { RoomStateStore } from './room-state-store.ts';

/** Queues members when there are more than match seats, and counts spectators' correct predictions. */
export class Bench {
  private readonly roomState: RoomStateStore;
  private readonly members: MembersView;

  constructor(roomState: RoomStateStore, members: MembersView) {
    this.roomState = roomState;
    this.members = members;
  }

  /** True if there are more than `SEAT_COUNT` members. */
  get isInUse(): boolean {
    return this.members.all.length > SEAT_COUNT;
  }

  get rotation(): Rotation {
    return this.state.rotation;
  }

  /** Present members who are not sitting out: winners first under `winner-stays`, then by longest wait. */
  get queue(): Member[] {
    const { rotation, winners, playedOrder } = this.state;
    const getPriority = ({ profileId }: Member): number =>
      rotation === 'winner-stays' && winners.includes(profileId) ? -2 : playedOrder.indexOf(profileId);
    const availableMembers = this.members.all.filter((member) => member.present && !this.isSittingOut(member));
    return availableMembers.sort((a, b) => getPriority(a) - getPriority(b));
  }

  isSittingOut({ profileId }: Member): boolean {
    return this.state.sittingOut.includes(profileId);
  }

  /** Returns how many match winners this profile has predicted. */
  getCorrectPredictionCount(profileId: string): number {
    return this.state.calls[profileId] ?? 0;
  }

  /** Returns the members who would play `game` now, in seat order. */
  selectPlayers(game: Game, options: Options): Member[] {
    const canPlay = ({ control, sharesPhone }: Member): boolean =>
      control === 'local' ? game.meta.localPlay === true : !sharesPhone || isTurnBased(game, options);
    const players = this.queue.filter(canPlay).slice(0, game.meta.seats[1]);
    return players.sort((a, b) => a.seat - b.seat);
  }

  setRotation(rotation: Rotation): void {
    this.updateState({ rotation });
  }

  setSittingOut({ profileId }: Member, isSittingOut: boolean): void {
    const otherIds = this.state.sittingOut.filter((id) => id !== profileId);
    this.updateState({ sittingOut: isSittingOut ? [...otherIds, profileId] : otherIds });
  }

  /** Moves a match's players to the back of the queue, and clears the sit-out flag of those who skipped it. */
  rotate(playerIds: string[], winners: string[], correctPredictorIds: string[]): void {
    const { state } = this;
    const isMember = (id: string): boolean => this.members.findByProfile(id) !== undefined;
    const idsInJoinOrder = this.members.all.map(({ profileId }) => profileId).filter((id) => playerIds.includes(id));
    const orderedPlayerIds = idsInJoinOrder.sort((a, b) => state.playedOrder.indexOf(a) - state.playedOrder.indexOf(b));
    const waitingIds = state.playedOrder.filter((id) => !playerIds.includes(id));
    const updatedCounts = correctPredictorIds.map((id) => [id, this.getCorrectPredictionCount(id) + 1] as const);
    this.updateState({
      playedOrder: [...waitingIds, ...orderedPlayerIds].filter(isMember),
      winners,
      calls: { ...state.calls, ...Object.fromEntries(updatedCounts) },
      sittingOut: state.sittingOut.filter((id) => playerIds.includes(id)),
    });
  }

  resetPredictionCounts(): void {
    this.updateState({ calls: {} });
  }

  private get state(): Readonly<BenchState> {
    return this.roomState.value.bench;
  }

  private updateState(changes: Partial<BenchState>): void {
    this.roomState.update({ bench: { ...this.state, ...changes } });
  }
}
