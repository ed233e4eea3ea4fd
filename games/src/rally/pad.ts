import {
  type GridCell,
  type GridWidget,
  joined,
  type Pad,
  type Player,
  type Text,
  type TextWidget,
} from 'swingcast/sdk';
import { type EmblemName, EMBLEMS, getFlightIconPath, getStrengthIconPath } from './icons.ts';
import { msg } from './messages.ts';
import { formatLives, formatPoints, getCellName, SQUARE_NAMES } from './names.ts';
import { RACKET_ART, TABLE_ART } from './pad-art.ts';
import { SHOT_GRID_WIDGET_ID } from './rules/shots.ts';
import type { Board, CellSnapshot, CopyCatSnapshot, Snapshot } from './rules/snapshot.ts';
import { CELLS, OUTAGE, SQUARES } from './tuning.ts';

const SQUARE_TONES = { golden: 'prize', banana: 'warning', mine: 'danger' } as const;

export function isPlaying({ phase, knockout }: Snapshot, seat: number): boolean {
  return phase !== 'over' && !knockout?.players.some((player) => player.seat === seat && player.lives === 0);
}

type Badge = GridCell['badge'];

function createBadge(emblem: EmblemName, name: Text): Badge {
  return { path: EMBLEMS[emblem].map(([path]) => path).join(''), name };
}

function getCellBadge(board: Board, cell: number, cellSnapshot: CellSnapshot, copyCat: CopyCatSnapshot | null): Badge {
  const { square, hitsUntilOutage: hits } = cellSnapshot;
  const isFollower = copyCat?.follower === board.seat;
  if (square && square !== 'golden') return createBadge(square, SQUARE_NAMES[square]);
  if (isFollower && copyCat.target === cell) return createBadge('target', msg('Copy Cat target'));
  if (square) return createBadge(square, SQUARE_NAMES[square]);
  if (hits !== null) return createBadge('plug', msg('Power Outage in {hits}', { hits }));
  if (!copyCat?.copied.includes(cell)) return undefined;
  if (isFollower) return createBadge('cat', msg('Copied'));
  return copyCat.leader === board.seat ? createBadge('paw', msg('Led')) : undefined;
}

function formatCellNote({ value, square, marked, hitsUntilOutage }: CellSnapshot): Text {
  const valueText = square === 'golden' ? `+${value * SQUARES.goldenFactor}` : square ? msg('Avoid') : `+${value}`;
  // A special square's tone replaces the `marked` tone, so the note states the mark.
  const mark = square && marked ? [msg('marked')] : [];
  const hitsLeft = hitsUntilOutage ? [msg('{hits} left', { hits: hitsUntilOutage })] : [];
  return joined([valueText, ...mark, ...hitsLeft], ' · ');
}

function getCellState(board: Board, cell: number, copyCat: CopyCatSnapshot | null): Partial<GridCell> {
  const cellSnapshot = board.cells[cell];
  if (!cellSnapshot) return {};
  if (board.outage)
    return { tone: 'dark', ...(board.outage.includes(cell) && { badge: createBadge('bulb', msg('Lit')) }) };
  const progressTone = cellSnapshot.marked ? 'marked' : cellSnapshot.upgraded ? 'raised' : undefined;
  const tone = cellSnapshot.square ? SQUARE_TONES[cellSnapshot.square] : progressTone;
  const badge = getCellBadge(board, cell, cellSnapshot, copyCat);
  return { note: formatCellNote(cellSnapshot), ...(tone && { tone }), ...(badge && { badge }) };
}

/** Creates the grid of nine shots to tap or swipe. If `board` is given, the cells show its state. */
export function createShotGrid(board?: Board, copyCat: CopyCatSnapshot | null = null): GridWidget {
  const cells = CELLS.map((cell) => ({
    label: getCellName(cell),
    picture: getFlightIconPath(cell) + getStrengthIconPath(cell),
    ...(board && getCellState(board, cell, copyCat)),
  }));
  return { type: 'grid', id: SHOT_GRID_WIDGET_ID, columns: 3, cells, art: TABLE_ART };
}

function getPromptText(snapshot: Snapshot, { seat, control }: Player): Text {
  const { phase, turn, headline } = snapshot;
  if (!isPlaying(snapshot, seat)) return headline ?? msg('You are out');
  if (turn !== seat) return msg('Watch the TV');
  if (phase === 'serve') return control === 'motion' ? msg('Swing to serve') : msg('Tap a shot to serve');
  return phase === 'break' ? msg('You serve next') : msg('Your ball');
}

function formatScoreText({ team, classic, knockout }: Snapshot, seat: number, board?: Board): Text {
  const recovery = board?.outage && { done: board.outage.length, needed: OUTAGE.recoveryCells };
  if (recovery) return msg('Power Outage: {done} / {needed} different shots', recovery);
  if (team) return joined([formatPoints(team.score), formatLives(team.lives)], ' · ');
  if (knockout) return formatLives(knockout.players.find((player) => player.seat === seat)?.lives ?? 0);
  const getSidePoints = (isPlayerSide: boolean): number =>
    classic?.sides.find((side) => side.seats.includes(seat) === isPlayerSide)?.points ?? 0;
  return msg('You {own} – {other} Them', { own: getSidePoints(true), other: getSidePoints(false) });
}

export function createPad(snapshot: Snapshot, player: Player): Pad {
  const { seat, control } = player;
  const board = snapshot.team?.boards.find((candidate) => candidate.seat === seat);
  const promptWidget: TextWidget = { type: 'text', id: 'prompt', text: getPromptText(snapshot, player), size: 'hero' };
  const scoreText = formatScoreText(snapshot, seat, board);
  const scoreWidget: TextWidget = { type: 'text', id: 'standing', text: scoreText, size: 'note' };
  if (!isPlaying(snapshot, seat)) return { widgets: [promptWidget, scoreWidget] };
  if (control === 'motion')
    return {
      widgets: [{ ...promptWidget, icon: 'swing', art: RACKET_ART }, scoreWidget],
      motion: { swings: true, pose: true },
    };
  const titleWidget: TextWidget = { ...promptWidget, size: 'title', icon: snapshot.turn === seat ? 'touch' : 'tv' };
  return { widgets: [titleWidget, createShotGrid(board, snapshot.team?.copyCat), scoreWidget] };
}
