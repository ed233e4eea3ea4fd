import type { ViewFactory } from 'swingcast/sdk/view';
import type { Content } from '../course.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import type { RhythmEvent } from '../rules/state.ts';
import { splitScreen } from './layout.ts';
import { PaneView } from './pane-view.ts';
import { getPrompt } from './prompt.ts';
import { SongOverlay } from './song-overlay.ts';
import { Standings } from './standings.ts';

export const createView: ViewFactory<Content, Snapshot, RhythmEvent> = (scene, setup) => {
  const panes = splitScreen(setup.players.length);
  const views = new Map<number, PaneView>();
  let standings: Standings | undefined;
  for (const [index, pane] of panes.entries()) {
    const player = setup.players[index];
    if (player) views.set(player.seat, new PaneView(scene, pane, setup, player));
    else standings = new Standings(scene, pane, setup);
  }
  const songOverlay = new SongOverlay(scene, panes, setup.content);

  return {
    prompt: getPrompt,
    react: (event) => views.get(event.seat)?.handleEvent(event),
    draw(snapshot, frame) {
      const { riders } = snapshot;
      for (const rider of riders) {
        const isLeader = riders.length > 1 && riders.every((other) => other === rider || other.score < rider.score);
        views.get(rider.seat)?.draw(rider, frame, isLeader);
      }
      standings?.draw(snapshot, frame.deltaMs);
      songOverlay.draw(frame.matchMs + setup.lags.screenLagMs);
    },
  };
};
