// The pad of a spectator on the bench.
import { createHeadingWidget, createNoteWidget } from '@swingcast/sdk/menus';
import type { ButtonWidget, Pad, Widget } from '@swingcast/shared/pad';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { MatchSession } from '../../session/match/match-session.ts';
import { CHEER_KINDS, type Spectators } from '../../session/match/spectators.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { Screen } from '../screen.ts';

const CHEER_LABELS = { heart: msg('Love it'), star: msg('Wow'), party: msg('Hooray') };

const CHEER_BUTTONS: Widget = {
  type: 'row',
  id: 'cheers',
  widgets: CHEER_KINDS.map((kind) => ({ type: 'button', id: `cheer ${kind}`, label: CHEER_LABELS[kind], icon: kind })),
};

export function createSpectatorPadHandler(
  { bench }: TvSession,
  match: MatchSession,
  spectators: Spectators,
): NonNullable<Screen['padHandler']> {
  function createPredictionWidgets(member: Member): Widget[] {
    const predictedSeat = spectators.getPredictedSeat(member);
    if (!spectators.isPredictionOpen) {
      const name = match.getPlayerAtSeat(predictedSeat)?.name;
      const heading = name === undefined ? msg('Cheer them on!') : msg('You are backing {name}', { name });
      return [createHeadingWidget(heading)];
    }
    const buttons = match.match.setup.players.map(({ seat, name }): ButtonWidget => ({
      type: 'button',
      id: `back ${seat}`,
      label: name,
      selected: seat === predictedSeat,
    }));
    return [createHeadingWidget(msg('Who will win?')), ...buttons];
  }

  function getPad(member: Member): Pad {
    const predictionCount = bench.getCorrectPredictionCount(member.profileId);
    const note = createNoteWidget(msg('Winners backed: {calls}', { calls: predictionCount }));
    return { widgets: [...createPredictionWidgets(member), ...(predictionCount > 0 ? [note] : []), CHEER_BUTTONS] };
  }

  return {
    getPad,
    handleGesture(member, gesture) {
      if (gesture.type !== 'press') return;
      const cheer = CHEER_KINDS.find((kind) => gesture.widget === `cheer ${kind}`);
      const predictedPlayer = match.match.setup.players.find(({ seat }) => gesture.widget === `back ${seat}`);
      if (cheer) spectators.addCheer(member, cheer);
      if (predictedPlayer) spectators.predictWinner(member, predictedPlayer.seat);
    },
  };
}
