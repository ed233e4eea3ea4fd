// Visual effects for each event: particles, floating scores and toasts.
import { COLOURS, inCapitals, seatLook, type Text, type Vec2 } from 'swingcast/sdk';
import type { Effects } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { formatBonus, getCellName, SPIN_NAMES } from '../names.ts';
import type { Hit, Miss, RallyEvent } from '../rules/events.ts';
import type { Shot } from '../rules/shots.ts';
import { CELLS, RUNNING } from '../tuning.ts';
import type { Arena } from './arena.ts';
import { getBouncePosition, getWallPosition } from './ball-path.ts';
import type { Court } from './court.ts';
import type { MissDiagram } from './miss-diagram.ts';
import type { NameCard } from './name-card.ts';
import type { PlayerSprite } from './player-sprite.ts';
import { LIVES_POSITION, SCORE_POSITION } from './scoreboard.ts';
import type { TeamCard } from './team-card.ts';
import { FLAME_ORANGE } from './textures.ts';
import type { Toast, ToastMessage } from './toast.ts';

/** The view components of one player. */
export interface PlayerComponents {
  playerSprite: PlayerSprite;
  /** Shows the detected shot beside the player. */
  callout: Toast;
  /** Shows bonuses earned and lost above the card. */
  notifications: Toast;
  missDiagram: MissDiagram;
  nameCard: NameCard;
  teamCard: TeamCard | null;
}

interface EffectContext {
  effects: Effects;
  court: Court;
  arena: Arena;
  componentsBySeat: Map<number, PlayerComponents>;
}

const MISS_NOTES = { 'no-swing': '', timing: '', mine: msg('Landmine!'), net: msg('Into the net'), out: msg('Out') };
const MISS_COLOUR = '#ffa3b3';
const SPIN_COLOUR = '#8fe3ff';

function createShotMessage({ cell, spin }: Shot): ToastMessage {
  return { text: inCapitals(getCellName(cell)), note: spin ? SPIN_NAMES[spin] : '', noteColour: SPIN_COLOUR };
}

function createHitMessage({ shot, weak }: Hit): ToastMessage {
  if (!weak) return createShotMessage(shot);
  const note = weak === 'restless' ? msg('Rest your arm') : msg('Wait for the bounce');
  return { text: msg('WEAK'), colour: COLOURS.muted, note, noteColour: MISS_COLOUR, lifetimeMs: 1900 };
}

function createMissMessage({ shot, reason }: Miss): ToastMessage {
  if (!shot) return { text: msg('MISSED'), colour: MISS_COLOUR, lifetimeMs: 1900 };
  return { ...createShotMessage(shot), note: MISS_NOTES[reason], noteColour: MISS_COLOUR, lifetimeMs: 2400 };
}

function getNotification(event: RallyEvent): [text: Text, colour: string] | null {
  switch (event.type) {
    case 'tier-reached': {
      const { tier, xClear } = event;
      return [xClear ? msg('X clear! Tier {tier}!', { tier }) : msg('Tier {tier}!', { tier }), COLOURS.gold];
    }
    case 'spin-type-added':
      return [msg('Spin {bonus}', { bonus: formatBonus(event.types) }), SPIN_COLOUR];
    case 'spin-became-endless':
      return [msg('Infinite Spin!'), SPIN_COLOUR];
    case 'sequence-began':
      return [msg('Copy Cat: hit the targets!'), COLOURS.accent];
    case 'copy-rank-reached':
      return [msg('Copy Cat {bonus}', { bonus: formatBonus(event.rank) }), COLOURS.accent];
    case 'copy-run-completed':
      return [msg('Perfect Copy Cat!'), COLOURS.accent];
    case 'golden-cleared':
      if (event.gainedTenths <= 0) return [msg('Golden line!'), COLOURS.gold];
      return [msg('Golden line {bonus}', { bonus: formatBonus(event.gainedTenths) }), COLOURS.gold];
    case 'banana-hit':
      return [msg('Banana peel!'), '#ffe14d'];
    case 'shield-earned':
      return [msg('Shield earned!'), SPIN_COLOUR];
    case 'shield-used':
      return [msg('Saved by the shield!'), SPIN_COLOUR];
    case 'power-restored':
      return [msg('Power is back: more time to swing!'), COLOURS.good];
    case 'knock-up-ended':
      return [event.passed ? msg('You’ve got it!') : msg('Now it counts!'), COLOURS.good];
    case 'player-knocked-out':
      return [msg('Knocked out!'), MISS_COLOUR];
    default:
      return null;
  }
}

function playPlayerEffects(event: RallyEvent, components: PlayerComponents, { effects, court }: EffectContext): void {
  const { playerSprite, callout, missDiagram } = components;
  if ('errorMs' in event && event.errorMs !== 0) missDiagram.show(event.errorMs);
  if (event.type === 'ball-hit') {
    playerSprite.startSwing(event.shot, true);
    callout.replace(createHitMessage(event));
    if (event.shot.cell >= 7 && !event.serve) effects.shake(event.shot.cell === 8 ? 8 : 4);
  } else if (event.type === 'ball-bounced') {
    missDiagram.fadeOut();
    effects.burst(court.project(getBouncePosition(court, { to: event.seat, lane: event.lane })), '#ffffff', 6, 60);
  } else if (event.type === 'ball-missed') {
    if (event.shot && (event.reason === 'timing' || event.reason === 'mine'))
      playerSprite.startSwing(event.shot, false);
    playerSprite.startFlinch();
    callout.replace(createMissMessage(event));
  } else if (event.type === 'swing-ignored') {
    playerSprite.startSwing(event.shot, false);
    // A follow-through must not replace the callout of the preceding hit or miss.
    if (!callout.visible) callout.replace({ ...createShotMessage(event.shot), colour: COLOURS.muted, lifetimeMs: 700 });
  } else if (event.type === 'shield-used') {
    effects.burst(playerSprite.bodyPosition, SPIN_COLOUR, 22, 170);
  }
}

function animatePoints(points: number, from: Vec2, effects: Effects): void {
  if (points > 0) effects.say(`+${points}`, { ...from }, { colour: COLOURS.gold, to: SCORE_POSITION, lifeMs: 750 });
}

function playGridEffects(event: RallyEvent, card: TeamCard, { effects, componentsBySeat }: EffectContext): void {
  const { tiles } = card.grid;
  if (event.type === 'points-scored') {
    const { cell, points } = event;
    tiles[cell]?.startPop();
    animatePoints(points, card.getCellCentre(cell), effects);
  } else if (event.type === 'lines-cleared') {
    [...event.lines.flatMap(({ cells }) => cells), ...event.freeCells].forEach((cell, index) => {
      tiles[cell]?.startPop(45 * index);
      effects.burst(card.getCellCentre(cell), seatLook(event.seat).colour, 5, 80);
    });
  } else if (event.type === 'tier-reached') {
    for (const cell of CELLS) tiles[cell]?.startPop(40 * cell);
    effects.ring(card.getCellCentre(4), COLOURS.gold, 260);
  } else if (event.type === 'golden-hit' || event.type === 'golden-cleared') {
    effects.burst(card.getCellCentre(event.cell), COLOURS.gold, 16);
  } else if (event.type === 'banana-hit') {
    effects.say(`−${event.penalty}`, card.getCellCentre(event.cell), { colour: COLOURS.bad, size: 60, lifeMs: 1400 });
  } else if (event.type === 'mine-exploded') {
    effects.burst(card.getCellCentre(event.cell), FLAME_ORANGE, 40, 320);
    effects.ring(card.getCellCentre(event.cell), COLOURS.bad, 340);
    effects.shake(20);
  } else if (event.type === 'copy-run-broke') {
    const leaderTiles = componentsBySeat.get(event.leader ?? -1)?.teamCard?.grid.tiles;
    for (const cell of event.cells) for (const gridTiles of [tiles, leaderTiles]) gridTiles?.[cell]?.startBreakFlash();
  }
}

function playArenaEffects(event: RallyEvent, { effects, court, arena }: EffectContext): void {
  if (['tier-reached', 'point-won', 'momentum-rose', 'player-knocked-out', 'match-ended'].includes(event.type))
    arena.crowd.triggerCheer();
  if (event.type === 'ball-hit')
    arena.crowd.triggerCheer(event.stretch >= RUNNING.scrambleThreshold ? 0.7 : Math.min(0.5, event.rallyShots / 40));
  if (event.type === 'wall-hit') effects.ring(court.project(getWallPosition(event.cell)), COLOURS.gold, 60);
  if (event.type === 'point-won') effects.burst(SCORE_POSITION, seatLook(event.seats[0] ?? 0).colour, 20, 220);
  if (event.type === 'match-ended' && event.winners.length > 0) effects.confetti();
  if (event.type === 'life-lost' && court.hasGrids) effects.burst(LIVES_POSITION, COLOURS.bad);
  if (event.type === 'life-gained')
    effects.say(msg('Extra life!'), { x: LIVES_POSITION.x, y: 290 }, { colour: COLOURS.good, size: 44, lifeMs: 1500 });
}

/** Hides callouts and miss diagrams that the banner or a partner's callout or diagram would overlap. */
function hideOverlappingMessages(event: RallyEvent, { court, componentsBySeat }: EffectContext): void {
  const showsBanner = event.type === 'serve-ready' || event.type === 'match-ended';
  const isMistimed = 'errorMs' in event && event.errorMs !== 0;
  const isHitOrMiss = event.type === 'ball-hit' || event.type === 'ball-missed';
  for (const [seat, { callout, missDiagram }] of componentsBySeat) {
    const isAtSameEnd =
      'seat' in event && court.getPlayerPosition(seat).end === court.getPlayerPosition(event.seat).end;
    if (showsBanner || (isAtSameEnd && isMistimed)) missDiagram.hide();
    if (showsBanner || (isAtSameEnd && isHitOrMiss)) callout.hide();
  }
}

export function playEventEffects(event: RallyEvent, context: EffectContext): void {
  playArenaEffects(event, context);
  for (const { playerSprite } of context.componentsBySeat.values()) playerSprite.react(event);
  hideOverlappingMessages(event, context);
  const components = 'seat' in event ? context.componentsBySeat.get(event.seat) : undefined;
  if (!components) return;
  playPlayerEffects(event, components, context);
  if (components.teamCard?.visible) playGridEffects(event, components.teamCard, context);
  else if (event.type === 'points-scored')
    animatePoints(event.points, components.playerSprite.bodyPosition, context.effects);
  const notification = getNotification(event);
  if (notification) components.notifications.enqueue({ text: notification[0], colour: notification[1] });
}
