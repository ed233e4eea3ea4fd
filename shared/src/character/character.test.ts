import { expect, test } from 'vitest';
import {
  type AnimationName,
  ANIMATIONS,
  applyItem,
  applyReach,
  bindSeats,
  CHARACTER_PARTS,
  computeBones,
  createBodySvg,
  createPortraitSvg,
  getCharacter,
  listItemIds,
  listLockedItemIds,
  REST_POSE,
  sampleAnimation,
  seatLook,
} from './index.ts';

const CHARACTER = getCharacter({ avatar: 0 });
const ITEM_IDS = CHARACTER_PARTS.flatMap(listItemIds);

test('item IDs are unique across parts, and at least 30 items are locked', () => {
  expect(new Set(ITEM_IDS).size).toBe(ITEM_IDS.length);
  expect(CHARACTER_PARTS.flatMap(listLockedItemIds).length).toBeGreaterThanOrEqual(30);
});

test.each(CHARACTER_PARTS)('every item of %s has its own valid art', (part) => {
  const images = listItemIds(part).map((id) => createBodySvg(applyItem(CHARACTER, id), { isStill: true }));
  expect(new Set(images).size).toBe(images.length);
  expect(images.join('')).not.toMatch(/NaN|undefined|wearer/);
});

test.each(['from-a-newer-version', 'constructor', '"><script>'])('the unknown ID %s is drawn as the default', (id) => {
  const character = Object.fromEntries(CHARACTER_PARTS.map((part) => [part, id]));
  expect(createBodySvg(character)).toBe(createBodySvg(CHARACTER));
});

test('applyItem names an unknown itemId', () => {
  expect(() => applyItem(CHARACTER, 'fez')).toThrow('itemId must be the ID of a character item; got "fez"');
});

test('each of the eight preset faces migrates to a different face, colour and shape', () => {
  const characters = Array.from({ length: 8 }, (_, avatar) => getCharacter({ avatar }));
  for (const getKey of [({ eyes, mouth }) => eyes + mouth, ({ colour }) => colour, ({ shape }) => shape])
    expect(new Set(characters.map(getKey)).size).toBe(8);
  expect(characters[4]).toMatchObject({ eyes: 'dots', mouth: 'whiskers' });
});

test('a fierce face smiles like any other when it cheers or dances', () => {
  const fierceCharacter = { ...CHARACTER, eyes: 'fierce', mouth: 'flat' };
  expect(createPortraitSvg(fierceCharacter)).not.toBe(createPortraitSvg(CHARACTER));
  for (const animation of ['cheer', 'dance'])
    expect(createBodySvg(fierceCharacter, { animation })).toBe(createBodySvg(CHARACTER, { animation }));
});

test.each(Object.keys(ANIMATIONS))(
  '%s loops without a jump, and has no SVG animation if isStill',
  (animation: AnimationName) => {
    const [startPose, endPose] = [sampleAnimation(animation, 0), sampleAnimation(animation, 0.99999)];
    for (const [channel, value] of Object.entries(startPose)) expect(endPose[channel]).toBeCloseTo(value, 1);
    expect(createBodySvg(CHARACTER, { animation })).toContain('<animateTransform');
    expect(createBodySvg(CHARACTER, { animation, isStill: true })).not.toContain('<animate');
  },
);

test('applyReach puts the hand on the target', () => {
  const { rightHand } = computeBones(applyReach(REST_POSE, { x: 90, y: -120 }));
  expect([rightHand.x, rightHand.y]).toEqual([expect.closeTo(90), expect.closeTo(-120)]);
});

test('seatLook returns the look of the bound player, or the seat’s default for one with no character', () => {
  bindSeats([
    { seat: 0, avatar: 0, character: { ...CHARACTER, colour: 'green', shape: 'ghost' } },
    { seat: 1, avatar: 0 },
  ]);
  expect([seatLook(0), seatLook(1)]).toMatchObject([
    { colour: '#45f5ad', shapeName: 'ghost' },
    { shapeName: 'square' },
  ]);
  bindSeats([]);
  expect(seatLook(0).shapeName).toBe('circle');
});
