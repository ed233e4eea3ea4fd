import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { expect, it } from 'vitest';
import { createMatchHarness, createSwipe } from './plinko.fixture.ts';

const getPadTexts = ({ widgets }) => widgets.flatMap(({ text, note }) => text ?? note ?? []);

it('sends the active player a haptic cue, a tilt slider and a Drop button', () => {
  const harness = createMatchHarness();
  harness.tick();
  expect(harness.cues).toContainEqual({ type: 'buzz', seat: 0, feel: 'turn' });
  expect(harness.getPad(0).widgets).toContainEqual(expect.objectContaining({ type: 'slider', tilt: true }));
  expect(harness.getPad(0).widgets).toContainEqual(
    expect.objectContaining({ type: 'button', label: matchMessage('Drop') }),
  );
});

it('returns an equal pad while the slider moves', () => {
  const harness = createMatchHarness();
  const initialPad = harness.getPad(0);
  harness.send({ type: 'value', widget: 'aim', value: 0.1 });
  expect(harness.getPad(0)).toEqual(initialPad);
});

it('shows the remaining shoves, the reason for a refusal, and that the shove zone has closed', () => {
  const harness = createMatchHarness();
  harness.drop(0.4);
  expect(harness.getPad(0).motion).toEqual({ swings: true, touchable: true });
  expect(getPadTexts(harness.getPad(0))).toContainEqual(matchMessage('2 shoves left'));
  harness.send(createSwipe(1, 0));
  harness.send(createSwipe(1, 0));
  expect(getPadTexts(harness.getPad(0))).toEqual(['1 shove left', 'Too soon after the last'].map(matchMessage));
  harness.waitUntil(({ fall }) => !fall.isZoneOpen);
  expect(getPadTexts(harness.getPad(0))).toContainEqual(matchMessage('Too low to shove'));
});

it('shows waiting players the active player and the number of turns until theirs', () => {
  const harness = createMatchHarness({ seats: [0, 1, 3], options: { rounds: 1 } });
  expect(getPadTexts(harness.getPad(1)).slice(0, 2)).toEqual(["Ada's turn", "You're next"].map(matchMessage));
  expect(getPadTexts(harness.getPad(3)).slice(0, 2)).toEqual(["Ada's turn", '2 turns until yours'].map(matchMessage));
  harness.playTurn(0.4);
  expect(getPadTexts(harness.getPad(0)).slice(0, 2)).toEqual(
    ["Ben's turn", 'You have no pucks left'].map(matchMessage),
  );
});
