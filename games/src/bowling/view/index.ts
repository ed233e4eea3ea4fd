import { Graphics } from 'pixi.js';
import { COLOURS, SAFE, seatLook, STAGE_HEIGHT, STAGE_WIDTH } from 'swingcast/sdk';
import type { Box, Prompt, ViewFactory } from 'swingcast/sdk/view';
import type { Snapshot } from '../rules/snapshot.ts';
import type { BowlingEvent } from '../rules/state.ts';
import { LaneView } from './lane-view.ts';
import { getPaneBoxes, getSheetBox } from './layout.ts';
import { ScoreSheet } from './score-sheet.ts';

/** The pins begin just below this fraction of a pane's height. */
const WALL_HEIGHT_RATIO = 0.33;

function createCentredBox(y: number, width: number, height: number): Box {
  return { x: (STAGE_WIDTH - width) / 2, y, width, height };
}

/** Side-by-side lanes have too little wall area, so one shared prompt replaces the score sheet. */
const SHARED_BOX = createCentredBox(786, 1240, 240);

const getWallBox = (playerCount: number): Box =>
  createCentredBox(SAFE.top, 620, Math.round(WALL_HEIGHT_RATIO * getSheetBox(playerCount).y) - SAFE.top);

const isSideBySide = ({ lanes, turnSeat }: Snapshot): boolean => turnSeat === null && lanes.length > 1;

const isSheetHiddenByPrompt = (snapshot: Snapshot): boolean =>
  isSideBySide(snapshot) && snapshot.lanes.some(({ lesson }) => lesson === 'throw');

/** Returns a prompt for a new player's first ball or after a cancelled throw, otherwise null. */
function getPrompt(snapshot: Snapshot, seat: number): Prompt | null {
  if (!snapshot.lanes.some((lane) => lane.seat === seat && lane.lesson === 'throw')) return null;
  return { box: isSideBySide(snapshot) ? SHARED_BOX : getWallBox(snapshot.lanes.length) };
}

/** Covers anything drawn outside `panes`, and underlines each pane in its player's colour. */
function createPaneBorder(panes: Box[], colours: string[]): Graphics {
  const shape = new Graphics();
  let left = 0;
  for (const { x, width, height } of panes) {
    shape.rect(left, 0, x - left, height);
    left = x + width;
  }
  const bottom = panes[0]?.height ?? 0;
  shape.rect(left, 0, STAGE_WIDTH - left, bottom);
  shape.rect(0, bottom, STAGE_WIDTH, STAGE_HEIGHT - bottom).fill(COLOURS.night);
  panes.forEach(({ x, width }, index) => shape.rect(x, bottom - 2, width, 5).fill(colours[index]));
  return shape;
}

export const createView: ViewFactory<null, Snapshot, BowlingEvent> = (scene, setup) => {
  const { players, options } = setup;
  const isShared = options.lanes === 'turns' || players.length === 1;
  const panes = getPaneBoxes(isShared ? 1 : players.length, players.length);
  const views = new Map<number, LaneView>();
  players.forEach((player, index) => {
    const pane = panes[isShared ? 0 : index];
    if (pane) views.set(player.seat, new LaneView(scene, pane, player, setup));
  });
  const layers = [...views.values()].flatMap((view) => view.layers.map((layer, depth) => ({ layer, depth })));
  for (const { layer } of layers.sort((a, b) => a.depth - b.depth)) scene.root.addChild(layer);
  const colours = isShared ? [COLOURS.edge] : players.map(({ seat }) => seatLook(seat).colour);
  const sheet = new ScoreSheet(scene.paint, setup);
  scene.root.addChild(createPaneBorder(panes, colours), sheet);
  return {
    prompt: getPrompt,
    draw(snapshot, frame) {
      for (const lane of snapshot.lanes) {
        const view = views.get(lane.seat);
        if (!view) continue;
        const isVisible = !isShared || lane.seat === (snapshot.turnSeat ?? snapshot.leaders[0]);
        for (const layer of view.layers) layer.visible = isVisible;
        if (isVisible) view.draw(snapshot, lane, frame);
      }
      sheet.visible = !isSheetHiddenByPrompt(snapshot);
      sheet.draw(snapshot, frame);
    },
    react(event) {
      if (event.type === 'game-won') scene.effects.confetti();
      if ('seat' in event) views.get(event.seat)?.handleEvent(event);
    },
  };
};
