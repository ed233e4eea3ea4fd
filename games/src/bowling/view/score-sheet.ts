import { Container, Sprite, type Texture } from 'pixi.js';
import { approach, COLOURS, FONT, seatLook, type Setup } from 'swingcast/sdk';
import { avatarTexture, centred, type Frame, iconTexture, Label, type Paint, roundedRect } from 'swingcast/sdk/view';
import type { LaneSnapshot, Snapshot } from '../rules/snapshot.ts';
import { TRAINER } from '../tuning.ts';
import { Digits } from './digits.ts';
import { getRowHeight, getSheetBox, SHEET } from './layout.ts';
import { type Column, FramesRow, getBoxX, MARK_SIZE, TrainerRow } from './sheet-row.ts';

const NAME_WIDTH = 250;
const TOTAL_WIDTH = 146;
const FRAME_WIDTH = 130;
const LEAVE_WIDTH = 80;
const LIVES_WIDTH = 132;

function buildColumns({ mode, frames }: Setup['options']): Column[] {
  if (mode === 'trainer') {
    const widths = [...TRAINER.leaves.map(() => LEAVE_WIDTH), LIVES_WIDTH];
    return widths.map((width, index) => ({ x: NAME_WIDTH + index * LEAVE_WIDTH, width, boxCount: 0 }));
  }
  return Array.from({ length: Number(frames) }, (_, index) => {
    const extraBoxCount = index === Number(frames) - 1 ? 1 : 0;
    const width = FRAME_WIDTH + extraBoxCount * MARK_SIZE;
    return { x: NAME_WIDTH + index * FRAME_WIDTH, width, boxCount: 2 + extraBoxCount };
  });
}

function getGridTexture(paint: Paint, columns: Column[], rowCount: number, width: number): Texture {
  const { height } = getSheetBox(rowCount);
  return paint(`bowling sheet ${columns.length} ${rowCount}`, width, height, (context) => {
    context.clip(roundedRect(0, 0, width, height, 16));
    context.fillStyle = COLOURS.panel;
    context.fillRect(0, 0, width, height);
    context.fillStyle = '#2a2168';
    for (const [index, column] of columns.entries())
      if (index % 2 === 0) context.fillRect(column.x, 0, column.width, height);
    context.fillStyle = context.strokeStyle = COLOURS.edge;
    context.fillRect(0, 0, width, SHEET.headingHeight);
    context.lineWidth = 2;
    for (let top = SHEET.headingHeight; top < height; top += getRowHeight(rowCount)) {
      context.strokeRect(0, top, width, getRowHeight(rowCount));
      for (const column of columns) {
        for (let boxIndex = 0; boxIndex < column.boxCount; boxIndex += 1)
          context.strokeRect(getBoxX(column, boxIndex), top, MARK_SIZE, MARK_SIZE);
      }
    }
    context.fillStyle = '#8277d6';
    for (const x of [...columns.map((column) => column.x), width - TOTAL_WIDTH])
      context.fillRect(x - 1.5, 0, 3, height);
    context.fillStyle = COLOURS.text;
    context.font = `600 24px ${FONT}`;
    context.textAlign = 'center';
    columns.slice(0, TRAINER.leaves.length).forEach(({ x, width: columnWidth }, index) => {
      context.fillText(String(index + 1), x + columnWidth / 2, 25);
    });
  });
}

interface Row {
  cells: FramesRow | TrainerRow;
  /** Drawn behind the current frame or leave. */
  highlight: Sprite;
  total: Digits;
  crown: Sprite;
  /** Animates towards the actual score. */
  displayedScore: number | null;
}

/** The score sheet at the bottom of the stage, with one row per player. */
export class ScoreSheet extends Container {
  private readonly columns: Column[];
  private readonly rows: Row[];

  constructor(paint: Paint, { players, options }: Setup) {
    super();
    const box = getSheetBox(players.length);
    const height = getRowHeight(players.length);
    this.columns = buildColumns(options);
    const width = this.columns.reduce((sum, column) => sum + column.width, NAME_WIDTH + TOTAL_WIDTH);
    this.position.set(box.x + (box.width - width) / 2, box.y);
    this.addChild(new Sprite(getGridTexture(paint, this.columns, players.length, width)));
    this.rows = players.map(({ seat, avatar, name }, index) => {
      const { colour } = seatLook(seat);
      const highlightTexture = paint(`bowling highlight ${seat}`, 8, 8, (context) => {
        context.fillStyle = `${colour}55`;
        context.fillRect(0, 0, 8, 8);
      });
      const row = {
        highlight: new Sprite({ texture: highlightTexture, height }),
        cells: new (options.mode === 'trainer' ? TrainerRow : FramesRow)(paint, this.columns, height),
        total: new Digits(paint, 46, width - 54, height / 2),
        crown: centred(iconTexture(paint, 'crown', 28, COLOURS.gold), width - TOTAL_WIDTH + 24, height / 2),
        displayedScore: null,
      };
      this.addChild(new Container({ y: SHEET.headingHeight + index * height })).addChild(
        row.highlight,
        centred(avatarTexture(paint, seat, avatar, 40), 28, height / 2),
        new Label(name, { size: 32, anchorX: 0, maxWidth: NAME_WIDTH - 60 }).at(54, height / 2),
        row.cells,
        row.total,
        row.crown,
      );
      return row;
    });
  }

  draw({ lanes, leaders, round }: Snapshot, { deltaMs }: Frame): void {
    lanes.forEach((lane, index) => {
      const row = this.rows[index];
      if (!row) return;
      row.cells.draw(lane);
      row.displayedScore = approach(row.displayedScore ?? lane.score, lane.score, deltaMs, 70);
      row.total.show(Math.round(row.displayedScore));
      row.crown.visible = leaders.length < lanes.length && leaders.includes(lane.seat);
      this.positionHighlight(row.highlight, lane, round);
    });
  }

  private positionHighlight(highlight: Sprite, { phase, sheet, score, isFinished }: LaneSnapshot, round: number): void {
    const column = this.columns[sheet ? round - 1 : score];
    highlight.visible = column !== undefined && phase !== 'waiting' && !isFinished;
    if (!column) return;
    highlight.x = column.x;
    highlight.width = column.width;
  }
}
