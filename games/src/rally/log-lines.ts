import { inCapitals, listOf, nameOf, type Setup, type Text } from 'swingcast/sdk';
import { msg } from './messages.ts';
import { formatBonus, formatShot, formatTimingError, getCellName, SQUARE_NAMES } from './names.ts';
import type { Miss, RallyEvent } from './rules/events.ts';
import type { Shot } from './rules/shots.ts';
import type { Weakness } from './rules/snapshot.ts';
import { COPY_CAT, type Line, OUTAGE, SQUARES } from './tuning.ts';

const LINE_NAMES = { row: msg('a row'), column: msg('a column'), diagonal: msg('a diagonal') };

export function formatHitLine(name: string, playedShot: Shot, weakness: Weakness | null = null): Text {
  const values = { name, shot: formatShot(playedShot) };
  if (weakness === 'early') return msg('{name} hit: {shot}, weak after an early swing', values);
  if (weakness === 'restless') return msg('{name} hit: {shot}, weak from a restless arm', values);
  return msg('{name} hit: {shot}', values);
}

function formatMissLine(name: string, { reason, shot, errorMs }: Miss, showMilliseconds: boolean): Text {
  if (!shot) return msg('{name} missed the ball', { name });
  if (reason === 'net') return msg("{name}'s shot went into the net", { name });
  if (reason === 'out') return msg("{name}'s shot went out", { name });
  if (errorMs === 0) return msg('{name} missed: {shot}', { name, shot: formatShot(shot) });
  const slip = formatTimingError(errorMs, showMilliseconds);
  return msg('{name} missed: {shot}, {slip}', { name, shot: formatShot(shot), slip });
}

function formatLineNames(lines: Line[]): Text {
  const names = lines.map(({ kind }) => LINE_NAMES[kind]);
  return names.reduce((first, second) => msg('{first} and {second}', { first, second }));
}

/** Returns the action log line for `event`, or null if it is not logged. */
export function formatLogLine(event: RallyEvent, setup: Setup): Text | null {
  const name = 'seat' in event ? nameOf(setup.players, event.seat) : '';
  const cellLabel = 'cell' in event ? inCapitals(getCellName(event.cell)) : '';
  // The CLI has no miss diagram, so its log includes the offset in milliseconds.
  const showMilliseconds = setup.options.milliseconds === true || setup.players.every(({ history }) => !history);
  switch (event.type) {
    case 'ball-hit':
      return formatHitLine(name, event.shot, event.weak);
    case 'ball-missed': {
      const missText = formatMissLine(name, event, showMilliseconds);
      return event.free ? msg('{miss} (knock-up)', { miss: missText }) : missText;
    }
    case 'knock-up-ended':
      return msg("{name}'s knock-up is over", { name });
    case 'serve-timed-out':
      return msg('{name} ran out of time to serve', { name });
    case 'point-replayed':
      return msg('The point is replayed');
    case 'point-won': {
      const names = listOf(event.seats.map((seat) => nameOf(setup.players, seat)));
      return msg('Point to {names}: {score}', { names, score: `${event.points}–${event.opponentPoints}` });
    }
    case 'life-lost':
      return msg('{name} lost a life: {lives} left', { name, lives: event.lives });
    case 'player-knocked-out':
      return msg('{name} is knocked out', { name });
    case 'match-ended':
      return msg('Game over: {headline}', { headline: event.headline });
    case 'lines-cleared':
      return msg('{name} cleared {lines}', { name, lines: formatLineNames(event.lines) });
    case 'tier-reached':
      return event.xClear
        ? msg('Grid Upgrade: {name} reached tier {tier} by an X clear', { name, tier: event.tier })
        : msg('Grid Upgrade: {name} reached tier {tier}', { name, tier: event.tier });
    case 'life-gained':
      return event.reason === 'tier' ? msg('Extra life for the new tier') : msg('Extra life for Copy Cat');
    case 'momentum-rose':
      return msg('Rally Momentum: {bonus}', { bonus: formatBonus(event.tenths) });
    case 'momentum-lost':
      return msg('Rally Momentum lost');
    case 'spin-type-added':
      return msg('Spin bonus for {name}: {bonus}', { name, bonus: formatBonus(event.types) });
    case 'spin-became-endless':
      return msg('Infinite Spin for {name}', { name });
    case 'spin-lost':
      if (event.reason === 'time') return msg("{name}'s Spin bonus ran out", { name });
      if (event.reason === 'miss') return msg("{name}'s Spin bonus ended with the miss", { name });
      return msg("{name}'s Spin bonus was blown away", { name });
    case 'sequence-began':
      return msg('Copy Cat: follow the targets');
    case 'copy-rank-reached':
      return msg('Copy Cat rank {rank}: {bonus}', { rank: event.rank, bonus: formatBonus(event.rank) });
    case 'copy-run-completed':
      return msg('Copy Cat: {name} copied {run}/{run}', { name, run: COPY_CAT.runLength });
    case 'copy-run-broke':
      return msg('Copy Cat broken at {done}/{run}', { done: event.cells.length, run: COPY_CAT.runLength });
    case 'square-appeared':
      return msg("{square} on {name}'s {place}", { square: SQUARE_NAMES[event.square], name, place: cellLabel });
    case 'golden-hit':
      return msg('Golden Square: {factor}× points for {name}', { factor: SQUARES.goldenFactor, name });
    case 'golden-cleared':
      return msg('Golden Square line: bonus now {bonus}', { bonus: formatBonus(event.tenths) });
    case 'banana-hit':
      return event.lostTenths
        ? msg('Banana Peel: {name} slipped, -{penalty} and golden -0.1', { name, penalty: event.penalty })
        : msg('Banana Peel: {name} slipped, -{penalty}', { name, penalty: event.penalty });
    case 'mine-exploded':
      return msg('Landmine: {name} set it off', { name });
    case 'shield-earned':
      return msg('Shield earned by {name}', { name });
    case 'shield-used':
      if (event.errorMs === 0) return msg('Shield saved {name} from a Landmine', { name });
      return msg('Shield saved {name}, {slip}', { name, slip: formatTimingError(event.errorMs, showMilliseconds) });
    case 'power-cut':
      return msg('Power Outage: {name} overused {place}', { name, place: cellLabel });
    case 'recovery-reset':
      return msg('Power Outage: {name} is back to 0/{needed}', { name, needed: OUTAGE.recoveryCells });
    case 'power-restored':
      return msg("Power Outage cleared: {name}'s window +{ms} ms", { name, ms: event.rewardMs });
    case 'outage-abandoned':
      return msg('Power Outage over: no reward for {name}', { name });
    default:
      return null;
  }
}
