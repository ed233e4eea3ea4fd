import { clamp, COLOURS, easeOut, seatLook, type Vec2 } from 'swingcast/sdk';
import { centred, type Scene } from 'swingcast/sdk/view';
import { getBucketValue, JACKPOT_BUCKET } from '../board.ts';
import { msg } from '../messages.ts';
import type { PlinkoEvent, PuckLandedEvent, PucksGrewEvent } from '../rules/events.ts';
import { formatGain, REFUSAL_MESSAGES } from '../text-format.ts';
import { BOARD } from '../tuning.ts';
import { strokeNeon } from './canvas-helpers.ts';
import { CENTRE_X, getBucketColour, NEON_COLOURS, PLAYFIELD, toStagePosition, toStageY } from './layout.ts';
import { FLIGHT_MS } from './score-card.ts';
import type { Scoreboard } from './scoreboard.ts';

const WIDE_TEXT_HALF_WIDTH = 190;

/** Returns the stage position `offsetY` above `boardPosition`, clamped to the playfield. */
function getTextPosition(boardPosition: Vec2, offsetY = 70, halfWidth = 100): Vec2 {
  const { x, y } = toStagePosition(boardPosition);
  return {
    x: clamp(x, PLAYFIELD.x + halfWidth, PLAYFIELD.x + PLAYFIELD.width - halfWidth),
    y: Math.max(PLAYFIELD.y + 100, y - offsetY),
  };
}

function showShove({ paint, effects, calm }: Scene, boardPosition: Vec2, impulse: Vec2, colour: string): void {
  const texture = paint(`plinko shove arrow ${colour}`, 140, 110, (context) => {
    context.lineCap = context.lineJoin = 'round';
    strokeNeon(context, new Path2D('M25 30l22 25-22 25M58 26l26 29-26 29M92 22l28 33-28 33'), colour, 7);
  });
  const [origin, arrow] = [toStagePosition(boardPosition), effects.layer.addChild(centred(texture))];
  arrow.rotation = Math.atan2(-impulse.y, impulse.x);
  arrow.scale.set(0.6 + Math.hypot(impulse.x, impulse.y) / 10);
  const updateArrow = (progress: number): void => {
    const offset = calm ? -90 : -120 + 70 * easeOut(progress);
    arrow.position.set(origin.x + offset * Math.cos(arrow.rotation), origin.y + offset * Math.sin(arrow.rotation));
    arrow.alpha = 1 - progress ** 2;
  };
  effects.animate(480, updateArrow, () => arrow.destroy());
  effects.ring(origin, colour, 80);
}

function showPop({ effects }: Scene, { at, seat, chainLength }: PucksGrewEvent): void {
  const { colour } = seatLook(seat);
  effects.ring(toStagePosition(at), colour, 190);
  effects.ring(toStagePosition(at), COLOURS.text, 120);
  effects.burst(toStagePosition(at), colour, 10, 260);
  const isChain = chainLength > 1;
  const text = isChain ? msg('CHAIN ×{link}', { link: chainLength }) : msg('POP!');
  const position = getTextPosition(at, 70 + 56 * Math.min(chainLength, 4), isChain ? WIDE_TEXT_HALF_WIDTH : undefined);
  effects.say(text, position, { colour, size: 56, lifeMs: 850 });
  effects.shake(4 + 2 * chainLength);
}

function showLanding({ effects }: Scene, event: PuckLandedEvent, scoreboard: Scoreboard, isRush: boolean): void {
  const { at, bucket, points, cause, seat } = event;
  const colour = getBucketColour(getBucketValue(bucket));
  effects.ring(toStagePosition(at), colour, 110);
  effects.burst(toStagePosition(at), colour, 12);
  scoreboard.findCard(seat)?.figure.play('cheer', bucket === JACKPOT_BUCKET ? 4 : 1);
  const to = scoreboard.findCard(seat)?.totalPosition;
  const textStyle = { colour: isRush ? seatLook(seat).colour : COLOURS.good, size: 54, lifeMs: FLIGHT_MS + 150, to };
  effects.say(formatGain(points), getTextPosition(at, cause === 'dropped' ? 70 : 120), textStyle);
  if (bucket !== JACKPOT_BUCKET || cause === 'returned') return;
  if (cause === 'moved') effects.say(msg('JACKPOT!'), getTextPosition(at, 200), { colour, size: 110, lifeMs: 1800 });
  effects.burst(toStagePosition(at), colour, 50, 520);
  effects.confetti();
  effects.shake(18);
}

export function showEventEffects(scene: Scene, scoreboard: Scoreboard, event: PlinkoEvent, isRush: boolean): void {
  const { effects } = scene;
  switch (event.type) {
    case 'puck-dropped':
      scoreboard.findCard(event.seat)?.figure.play('throw', 1, 0.25);
      return effects.ring(toStagePosition(event.at), seatLook(event.seat).colour, 70);
    case 'puck-shoved':
      scoreboard.findCard(event.seat)?.figure.play('swing', 1, 0.2);
      return showShove(scene, event.at, event.impulse, isRush ? seatLook(event.seat).colour : NEON_COLOURS.cyan);
    case 'shove-refused': {
      // Four players' refusal messages would overlap, and each phone already shows the reason.
      if (isRush) return;
      const at = { x: CENTRE_X, y: toStageY(BOARD.dropY) + 50 };
      return effects.say(REFUSAL_MESSAGES[event.reason], at, { colour: COLOURS.accent, size: 40 });
    }
    case 'bounce-scored': {
      // Fewer sparks for puck collisions, where they would hide a pop.
      const sparkCount = isRush || event.obstacle.startsWith('puck') ? 3 : 9;
      const colour = isRush ? seatLook(event.seat).colour : COLOURS.gold;
      return effects.burst(toStagePosition(event.at), colour, sparkCount, 110);
    }
    case 'pucks-grew':
      return showPop(scene, event);
    case 'puck-landed':
      return showLanding(scene, event, scoreboard, isRush);
    case 'puck-knocked-out':
      scoreboard.findCard(event.seat)?.showLoss(event.points);
      effects.ring(toStagePosition(event.at), COLOURS.bad, 120);
      return effects.say(msg('OUT!'), getTextPosition(event.at, -10), { colour: COLOURS.bad, size: 48, lifeMs: 800 });
    case 'puck-stalled': {
      const position = getTextPosition(event.at, 70, WIDE_TEXT_HALF_WIDTH);
      return effects.say(msg('Stuck! Nudging'), position, { colour: COLOURS.accent, size: 34 });
    }
    case 'puck-nudged':
      return effects.ring(toStagePosition(event.at), COLOURS.accent);
    case 'game-won':
      return effects.confetti();
    default:
  }
}
