import { Graphics } from 'pixi.js';
import { COLOURS, type Player, SAFE, seatLook, STAGE_WIDTH, type Text } from 'swingcast/sdk';
import {
  avatarTexture,
  backdrop,
  centred,
  iconTexture,
  Label,
  panelTexture,
  type Prompt,
  type Scene,
  type ViewFactory,
} from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Snapshot, TapEvent } from '../rules/session.ts';
import { TAP_COUNTS } from '../tuning.ts';
import { Lamps } from './lamps.ts';

/** Off centre, so that it does not distract from the lamps. */
const PROMPT_BOX = { x: SAFE.left, y: 570, width: 320, height: 234 };

/** Returns a prompt until the player's first tap. */
function getPrompt({ phase, playerStates }: Snapshot, seat: number): Prompt | null {
  const hasTapped = playerStates.some((playerState) => playerState.seat === seat && playerState.taps > 0);
  return phase === 'flash' && !hasTapped ? { box: PROMPT_BOX } : null;
}

const CENTRE = { x: STAGE_WIDTH / 2, y: 540 };
const CARD_LAYOUT = { width: 408, height: 120, pitch: 432, y: 880 };

const formatStepLabel = (step: number): Text => msg('Tuning in to this TV · {step} of 2', { step });

function getCaptions({ phase, lags }: Snapshot): [step: Text, title: Text, note: Text] {
  if (phase === 'flash') return [formatStepLabel(1), msg('Tap with each flash'), msg('Three, then a rest')];
  if (phase === 'click') {
    const title = msg('Now listen, and tap with each click');
    return [formatStepLabel(2), title, msg('Three, then a rest. No sound? Just wait')];
  }
  if (!lags) return ['', msg('Nothing has changed'), msg('It takes a run of steady taps')];
  const { screenLagMs: picture, audioLagMs: sound } = lags;
  return ['', msg('All set'), msg('Picture {picture} ms · Sound {sound} ms', { picture, sound })];
}

/** Adds a player's card, and returns a function that fills one pip per tap. */
function addCard({ root, paint }: Scene, { seat, avatar, name }: Player, x: number): (tapCount: number) => void {
  const left = x - CARD_LAYOUT.width / 2;
  const pips = new Graphics({ x: left + 116, y: CARD_LAYOUT.y + 12 });
  root.addChild(
    centred(panelTexture(paint, CARD_LAYOUT.width, CARD_LAYOUT.height), x, CARD_LAYOUT.y),
    centred(avatarTexture(paint, seat, avatar, 76), left + 60, CARD_LAYOUT.y),
    new Label(name, { size: 34, anchorX: 0, maxWidth: 270 }).at(left + 116, CARD_LAYOUT.y - 20),
    pips,
  );
  let displayedTapCount = -1;
  return (tapCount) => {
    if (tapCount === displayedTapCount) return;
    displayedTapCount = tapCount;
    pips.clear();
    for (let pipIndex = 0; pipIndex < TAP_COUNTS.measured; pipIndex += 1) {
      if (pipIndex < tapCount) pips.roundRect(pipIndex * 17, 0, 12, 26, 5).fill(seatLook(seat).colour);
      else pips.roundRect(pipIndex * 17, 9, 12, 8, 4).fill(COLOURS.edge);
    }
  };
}

export const createView: ViewFactory<null, Snapshot, TapEvent> = (scene, { players }) => {
  const { root, paint } = scene;
  const lamps = new Lamps(scene);
  lamps.layer.position.copyFrom(CENTRE);
  // The view is static during the clicks, so that players follow only the audio.
  const icon = centred(iconTexture(paint, 'sound', 280), CENTRE.x, CENTRE.y);
  const labels = [
    new Label('', { size: 36, colour: COLOURS.violet }).at(CENTRE.x, 96),
    new Label('', { size: 84, maxWidth: SAFE.right - SAFE.left }).at(CENTRE.x, 180),
    new Label('', { size: 44, colour: COLOURS.muted }).at(CENTRE.x, 268),
  ];
  const skipText = msg('No time? Skip it on a phone, or leave it to end by itself');
  const skipLabel = new Label(skipText, { size: 28, colour: COLOURS.muted });
  root.addChild(backdrop(paint), lamps.layer, icon, ...labels, skipLabel.at(CENTRE.x, 1000));
  const cardUpdaters = players.map((player, index) =>
    addCard(scene, player, CENTRE.x + (index - (players.length - 1) / 2) * CARD_LAYOUT.pitch),
  );

  return {
    prompt: getPrompt,
    draw(snapshot, { matchMs }) {
      const { phase, lags, playerStates, isSkippable } = snapshot;
      getCaptions(snapshot).forEach((text, lineIndex) => labels[lineIndex]?.show(text));
      lamps.layer.visible = phase === 'flash';
      lamps.draw(matchMs);
      icon.visible = phase !== 'flash';
      if (phase === 'measured')
        icon.texture = iconTexture(paint, lags ? 'check' : 'help', 280, lags ? COLOURS.good : COLOURS.muted);
      skipLabel.visible = isSkippable && playerStates.every(({ taps }) => taps === 0);
      playerStates.forEach(({ taps }, index) => cardUpdaters[index]?.(taps));
    },
  };
};
