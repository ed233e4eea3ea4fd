import type { Player, Setup } from 'swingcast/sdk';
import { layPlayerPanels, type Scene, type View } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Snapshot, WarmUpEvent } from '../rules/snapshot.ts';
import { LanePanel } from './lane-panel.ts';

export function createWarmUpView(scene: Scene, { players }: Setup): View<Snapshot, WarmUpEvent> {
  const createPanel = (player: Player): LanePanel => new LanePanel(scene, player);
  const { subtitle, panelsBySeat } = layPlayerPanels(scene, msg('Warm-up'), players, createPanel);
  return {
    draw({ lanes, isSummaryPhase }, frame) {
      if (isSummaryPhase && lanes.some((lane) => lane.hand)) subtitle.show(msg('Wrong hand? Change it on your phone'));
      else subtitle.show(msg('The back of the phone lies in your palm. Play forehands'));
      for (const lane of lanes) panelsBySeat.get(lane.seat)?.draw(lane, isSummaryPhase, frame);
    },
    react(event) {
      if (event.type === 'summary-began' && event.hasMeasuredSwing) scene.effects.confetti();
      if (event.type === 'target-hit') panelsBySeat.get(event.seat)?.showHit(event.target);
      if (event.type === 'swing-rejected') panelsBySeat.get(event.seat)?.showRejection();
    },
  };
}
