// Right panel: the current thrower, the aim hint, each dart's score and the throw error hint.
import { Container } from 'pixi.js';
import { COLOURS, SAFE, seatLook, type Text } from 'swingcast/sdk';
import { centred, Label, type Paint, panelTexture } from 'swingcast/sdk/view';
import { formatAimHint, formatBed, THROW_ERROR_HINTS } from '../labels.ts';
import { msg } from '../messages.ts';
import { suggestBed } from '../rules/scoring.ts';
import { getCurrentThrower, type Snapshot } from '../rules/state.ts';
import { DARTS_PER_TURN, TIMEOUT_WARNING_MS } from '../tuning.ts';

const WIDTH = 340;
const UNTHROWN_COLOUR = '#7a70c4';
const SLOT = { height: 92, pitch: 106, top: 330 };
const ERROR_HINT_Y = 644;
const ERROR_HINT_STYLE = { size: 38, colour: COLOURS.accent, wrapWidth: WIDTH };
const ERROR_HINT_DURATION_MS = 2500;
const CENTRE_X = SAFE.right - WIDTH / 2;

export const LOG_BOX = { x: SAFE.right - WIDTH, y: 700, width: WIDTH, height: 128 };

function getAimHint(snapshot: Snapshot): Text {
  if (snapshot.phase === 'aiming')
    return formatAimHint(suggestBed(snapshot.mode, getCurrentThrower(snapshot).remaining));
  return snapshot.phase === 'intro' ? msg('Get ready') : '';
}

function getErrorHint({ turn: { darts }, nowMs }: Snapshot): Text {
  const dart = darts[darts.length - 1];
  return dart?.throwError && nowMs - dart.landedAtMs < ERROR_HINT_DURATION_MS ? THROW_ERROR_HINTS[dart.throwError] : '';
}

export class TurnPanel extends Container {
  private readonly nameLabel = new Label('', { size: 60, maxWidth: WIDTH }).at(CENTRE_X, 158);
  private readonly aimHintLabel = new Label('', { size: 38, colour: COLOURS.gold, maxWidth: WIDTH }).at(CENTRE_X, 228);
  private readonly countdownLabel = new Label('', { size: 72, colour: COLOURS.accent }).at(CENTRE_X, 86);
  private readonly errorHintLabel = new Label('', ERROR_HINT_STYLE).at(CENTRE_X, ERROR_HINT_Y);
  private readonly slots: Label[];

  constructor(paint: Paint) {
    super();
    this.slots = Array.from({ length: DARTS_PER_TURN }, (_, index) => {
      const y = SLOT.top + index * SLOT.pitch;
      this.addChild(centred(panelTexture(paint, WIDTH, SLOT.height), CENTRE_X, y));
      return this.addChild(new Label('', { size: 48, maxWidth: WIDTH - 30 }).at(CENTRE_X, y));
    });
    this.addChild(this.nameLabel, this.aimHintLabel, this.countdownLabel, this.errorHintLabel);
  }

  draw(snapshot: Snapshot): void {
    const { turn, phase, nowMs } = snapshot;
    const { name, seat } = getCurrentThrower(snapshot);
    this.nameLabel.show(name, seatLook(seat).colour);
    this.aimHintLabel.show(getAimHint(snapshot));
    const remainingMs = phase === 'aiming' && !turn.flight ? turn.closesAtMs - nowMs : Infinity;
    const remainingSeconds = Math.max(0, Math.ceil(remainingMs / 1000));
    this.countdownLabel.show(remainingMs < TIMEOUT_WARNING_MS ? String(remainingSeconds) : '');
    this.errorHintLabel.show(getErrorHint(snapshot));
    this.slots.forEach((slot, index) => {
      const dart = turn.darts[index];
      if (!dart) slot.show(msg('Dart {dart}', { dart: index + 1 }), UNTHROWN_COLOUR);
      else if (turn.bust) slot.show(formatBed(dart.bed), COLOURS.bad);
      else slot.show(formatBed(dart.bed), dart.counted ? COLOURS.text : COLOURS.muted);
    });
  }
}
