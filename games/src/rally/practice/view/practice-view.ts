import type { Player, Setup } from 'swingcast/sdk';
import { layPlayerPanels, type Scene, type View } from 'swingcast/sdk/view';
import { isTouchOnly } from '../../controls.ts';
import { msg } from '../../messages.ts';
import type { PracticeEvent, Snapshot } from '../rules/practice-state.ts';
import { LearnerPanel } from './learner-panel.ts';

export function createPracticeView(scene: Scene, { players }: Setup): View<Snapshot, PracticeEvent> {
  const createPanel = (player: Player): LearnerPanel => new LearnerPanel(scene, player);
  const { subtitle, panelsBySeat } = layPlayerPanels(scene, msg('Practice'), players, createPanel);
  subtitle.show(
    isTouchOnly(players)
      ? msg('Tap the gold square. Pause to leave')
      : msg('Tilt picks the row and strength the column. Pause to leave'),
  );
  return {
    draw({ learners }, frame) {
      for (const learner of learners) panelsBySeat.get(learner.seat)?.draw(learner, frame);
    },
    react(event) {
      if (event.type === 'all-learned') scene.effects.confetti();
      else panelsBySeat.get(event.seat)?.playShot(event.shot, event.learned);
    },
  };
}
