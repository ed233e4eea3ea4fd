// The banner shown over the board between turns and at the end of the match.
import { Container } from 'pixi.js';
import { COLOURS, spring, type Text } from 'swingcast/sdk';
import { centred, type Frame, Label, panelTexture, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { formatHeadline } from '../rules/outcome.ts';
import { getCurrentThrower, type Snapshot } from '../rules/state.ts';
import { BIG_TURN_SCORE, BOARD, FINALE_MS, TURN_END_MS } from '../tuning.ts';

const SIZE = { width: 760, height: 150 };
/** Delays the banner so that the last dart's landing is visible. */
const DELAY_MS = 350;

function getBannerContent(snapshot: Snapshot): [text: Text, colour: string] | null {
  const { phase, turn, mode } = snapshot;
  if (phase === 'finale' || phase === 'over') return [formatHeadline(snapshot.throwers), COLOURS.gold];
  if (phase !== 'turn-end') return null;
  const { remaining } = getCurrentThrower(snapshot);
  if (remaining === 0) return [msg('Finished!'), COLOURS.good];
  if (turn.bust) return [msg('Bust! Back to {left}', { left: remaining }), COLOURS.bad];
  if (mode.kind === 'clock') return null;
  const scored = turn.remainingBefore - remaining;
  const pointsText = msg('{n, plural, one {# point} other {# points}}', { n: scored });
  return [pointsText, scored >= BIG_TURN_SCORE ? COLOURS.gold : COLOURS.text];
}

export class Banner extends Container {
  private readonly textLabel = new Label('', { size: 84, maxWidth: SIZE.width - 60 });
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super({ x: BOARD.x });
    this.scene = scene;
    this.addChild(centred(panelTexture(scene.paint, SIZE.width, SIZE.height, COLOURS.violet)), this.textLabel);
  }

  draw(snapshot: Snapshot, { matchMs }: Frame): void {
    const content = getBannerContent(snapshot);
    const isTurnEnd = snapshot.phase === 'turn-end';
    const ageMs = matchMs - snapshot.phaseEndsAtMs + (isTurnEnd ? TURN_END_MS - DELAY_MS : FINALE_MS);
    this.visible = content !== null && ageMs > 0;
    if (content) this.textLabel.show(...content);
    // Position the banner over the half of the board with fewer darts.
    const dartYSum = snapshot.turn.darts.reduce((sum, { at }) => sum + (at?.y ?? 0), 0);
    this.y = BOARD.y + (dartYSum >= 0 ? 250 : -250);
    this.scale.set(this.scene.calm ? 1 : spring(ageMs / 500));
  }
}
