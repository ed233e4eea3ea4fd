import { Container } from 'pixi.js';
import { COLOURS, spring, type Text } from 'swingcast/sdk';
import { type Box, type Frame, Label, t } from 'swingcast/sdk/view';
import { describeFinish, describeTurn, getCallName } from '../format.ts';
import { msg } from '../messages.ts';
import type { Call } from '../rules/progress.ts';
import type { LaneSnapshot, Snapshot } from '../rules/snapshot.ts';
import { ALLEY_COLOURS } from './alley.ts';
import { getCentreX } from './layout.ts';

const TURN_CALLOUT_DURATION_MS = 1300;
/** On a full-width lane, wider text would overlap the name plate. */
const MAX_WIDTH = 980;

const CALL_COLOURS: Record<Call['kind'], string> = {
  strike: COLOURS.gold,
  spare: COLOURS.good,
  'split-spare': COLOURS.gold,
  split: ALLEY_COLOURS.pink,
  pins: COLOURS.text,
  miss: COLOURS.muted,
  gutter: COLOURS.muted,
};

interface CalloutContent {
  text: Text;
  colour: string;
  /** Fraction of the maximum size. */
  size: number;
}

function getCalloutContent(snapshot: Snapshot, lane: LaneSnapshot): CalloutContent | null {
  const { phase, phaseMs, call, secondsLeft } = lane;
  if (snapshot.phase !== 'playing') {
    if (!snapshot.leaders.includes(lane.seat)) return null;
    const leaders = snapshot.lanes.filter(({ seat }) => snapshot.leaders.includes(seat));
    const text = describeFinish(leaders, snapshot.lanes.length > 1, snapshot.format.mode);
    return { text, colour: COLOURS.gold, size: 1 };
  }
  if (phase === 'called' && call) {
    return { text: getCallName(call), colour: CALL_COLOURS[call.kind], size: call.pinsLeft.length === 0 ? 1 : 0.7 };
  }
  if (phase === 'replay') return { text: msg('Replay'), colour: COLOURS.text, size: 0.4 };
  if (secondsLeft !== null && !lane.lesson) return { text: String(secondsLeft), colour: COLOURS.accent, size: 0.8 };
  const isNewTurn = snapshot.turnSeat !== null && phase === 'aiming' && lane.roundsDone === snapshot.round - 1;
  if (isNewTurn && phaseMs < TURN_CALLOUT_DURATION_MS && lane.sheet?.isNewRack !== false && !lane.lesson) {
    return { text: describeTurn(lane.name), colour: COLOURS.text, size: 0.6 };
  }
  return null;
}

/** Large text over a lane: the throw's result, the current player, the countdown or the winner. */
export class Callout extends Container {
  private readonly textLabel: Label;
  private ageMs = 0;
  private readonly reducedMotion: boolean;

  constructor(pane: Box, reducedMotion: boolean) {
    super({ x: getCentreX(pane), y: pane.y + 0.245 * pane.height });
    this.reducedMotion = reducedMotion;
    const size = Math.min(190, pane.width / 3.9);
    const maxWidth = Math.min(MAX_WIDTH, pane.width - 40);
    this.textLabel = this.addChild(new Label('', { size, outline: true, maxWidth }));
  }

  draw(snapshot: Snapshot, lane: LaneSnapshot, { deltaMs }: Frame): void {
    const content = getCalloutContent(snapshot, lane);
    this.ageMs = this.visible && content && t(content.text) === this.textLabel.text ? this.ageMs + deltaMs : 0;
    this.visible = content !== null;
    if (!content) return;
    this.textLabel.show(content.text, content.colour);
    this.scale.set(content.size * (this.reducedMotion ? 1 : spring(this.ageMs / 600)));
    this.rotation = content.size === 1 && !this.reducedMotion ? -0.05 + 0.03 * Math.sin(this.ageMs / 170) : 0;
  }
}
