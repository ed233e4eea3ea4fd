import type { Texture } from 'pixi.js';
import { COLOURS, seatLook, type Setup } from 'swingcast/sdk';
import { loadImage, type Prompt, type Scene, type View, type ViewFactory } from 'swingcast/sdk/view';
import { formatBed } from '../labels.ts';
import { msg } from '../messages.ts';
import { parseMode } from '../options.ts';
import { BULL, getBedRadii, getPoints } from '../rules/board.ts';
import { suggestBed } from '../rules/scoring.ts';
import { type DartsEvent, getCurrentThrower, type Snapshot } from '../rules/state.ts';
import { BIG_TURN_SCORE, BOARD, RINGS } from '../tuning.ts';
import { Banner } from './banner.ts';
import { BedHighlight, createBoardSprite, createWallSprite, toStage } from './board-art.ts';
import { DartLayer } from './dart-layer.ts';
import dartUrl from './dart.svg';
import { Scoreboard } from './scoreboard.ts';
import { ThrowerFigure } from './thrower-figure.ts';
import { LOG_BOX, TurnPanel } from './turn-panel.ts';

/** Overlaps the log, which is nearly empty before the first dart. */
const PROMPT_BOX = { ...LOG_BOX, y: 590, height: 436 };
/** In Around the Clock the whole sector is the target. */
const WHOLE_SECTOR_RADII: [number, number] = [RINGS.outerBull, RINGS.double];

/** Returns a prompt until the player in `seat` has thrown their first dart. */
function getPrompt(snapshot: Snapshot, seat: number): Prompt | null {
  const thrower = getCurrentThrower(snapshot);
  return snapshot.phase === 'aiming' && thrower.seat === seat && thrower.dartCount === 0 ? { box: PROMPT_BOX } : null;
}

type LandedEvent = Extract<DartsEvent, { type: 'landed' }>;

function createView(scene: Scene, { players, options }: Setup<null>, dartBody: Texture): View<Snapshot, DartsEvent> {
  const { root, paint, effects } = scene;
  const isClockMode = parseMode(options).kind === 'clock';
  const targetHighlight = new BedHighlight(COLOURS.gold);
  const dartLayer = new DartLayer(scene, dartBody);
  const scoreboard = new Scoreboard(paint, players);
  const turnPanel = new TurnPanel(paint);
  const throwerFigure = new ThrowerFigure(scene, players);
  const banner = new Banner(scene);
  root.addChild(createWallSprite(paint), createBoardSprite(paint), targetHighlight);
  root.addChild(scoreboard, turnPanel, throwerFigure, dartLayer, banner);

  function showLanding({ seat, at, bed, counted }: LandedEvent): void {
    const { colour } = seatLook(seat);
    const position = toStage(at);
    const isSpecial = counted && (bed.multiplier > 1 || bed.number === BULL);
    effects.ring(position, counted ? colour : COLOURS.muted, isSpecial ? 130 : 70);
    effects.shake(isSpecial ? 9 : 3);
    if (counted) effects.burst(position, isSpecial ? COLOURS.gold : colour, isSpecial ? 26 : 8, isSpecial ? 220 : 90);
    const textPosition = { x: position.x, y: Math.max(90, position.y - 64) };
    const scoreText = isClockMode ? msg('Hit!') : String(getPoints(bed));
    if (counted) effects.say(scoreText, textPosition, { size: 84, to: scoreboard.getScorePosition(seat) });
    else effects.say(formatBed(bed), textPosition, { size: 52, colour: COLOURS.muted });
  }

  return {
    prompt: getPrompt,
    logBox: LOG_BOX,
    draw(snapshot, frame) {
      const suggestedBed = suggestBed(snapshot.mode, getCurrentThrower(snapshot).remaining);
      const isWholeSector = isClockMode && suggestedBed.number !== BULL;
      targetHighlight.highlight(suggestedBed, isWholeSector ? WHOLE_SECTOR_RADII : getBedRadii(suggestedBed));
      targetHighlight.visible = snapshot.phase === 'aiming';
      targetHighlight.alpha = scene.calm ? 1 : 0.8 + 0.2 * Math.sin(frame.pageMs / 220);
      dartLayer.draw(snapshot, frame);
      scoreboard.draw(snapshot, frame);
      turnPanel.draw(snapshot);
      throwerFigure.draw(snapshot);
      banner.draw(snapshot, frame);
    },
    react(event) {
      throwerFigure.react(event);
      if (event.type === 'landed') showLanding(event);
      if (event.type === 'timed-out') effects.say(msg('Too slow'), BOARD, { size: 84, colour: COLOURS.accent });
      if (event.type === 'turn-ended' && event.scored >= BIG_TURN_SCORE) effects.confetti(40);
      if (event.type === 'finished' || event.type === 'won') effects.confetti();
    },
  };
}

export async function loadView(): Promise<ViewFactory<null, Snapshot, DartsEvent>> {
  const dartBody = await loadImage(dartUrl);
  return (scene, setup) => createView(scene, setup, dartBody);
}
