// The view, on a stage of 1920 by 1080. It renders snapshots and never changes the match state.
import { Graphics } from 'pixi.js';
import { COLOURS, seatLook, STAGE_WIDTH } from 'swingcast/sdk';
import { avatarTexture, backdrop, centred, Label, type ViewFactory } from 'swingcast/sdk/view';
import type { Hit, State } from './rules';

const MIDDLE = { x: STAGE_WIDTH / 2, y: 430 };
const RADIUS = 110;
const CLOSING_MS = 1400;

export async function loadView(): Promise<ViewFactory<null, State, Hit>> {
  return ({ root, paint, effects }, { players }) => {
    const target = new Graphics().circle(0, 0, RADIUS).fill(COLOURS.violet);
    const ring = new Graphics().circle(0, 0, RADIUS).stroke({ color: COLOURS.gold, width: 10 });
    target.position = ring.position = MIDDLE;
    root.addChild(backdrop(paint), new Label('My Game', { size: 64, anchorX: 0 }).at(110, 110), target, ring);

    const cards = players.map(({ seat, avatar, name }, index) => {
      const x = MIDDLE.x + (index - (players.length - 1) / 2) * 380;
      const score = new Label('0', { size: 72, colour: seatLook(seat).colour }).at(x, 980);
      const face = centred(avatarTexture(paint, seat, avatar, 110), x, 820);
      root.addChild(face, new Label(name, { size: 36, maxWidth: 340 }).at(x, 910), score);
      return { seat, face, score };
    });

    return {
      draw({ ringsMs, lanes }, { matchMs }) {
        const leftMs = (ringsMs.find((ringMs) => ringMs > matchMs - 150) ?? Infinity) - matchMs;
        ring.visible = leftMs < CLOSING_MS;
        if (ring.visible) ring.scale.set(1 + (2 * leftMs) / CLOSING_MS);
        lanes.forEach(({ score }, index) => cards[index]?.score.show(String(score)));
      },
      react({ seat, points }) {
        const x = cards.find((card) => card.seat === seat)?.face.x ?? MIDDLE.x;
        effects.say(points > 0 ? `+${points}` : 'Miss', { x, y: 720 }, { colour: seatLook(seat).colour, size: 64 });
        if (points > 0) effects.burst(MIDDLE, seatLook(seat).colour, points / 4, 300);
      },
    };
  };
}
