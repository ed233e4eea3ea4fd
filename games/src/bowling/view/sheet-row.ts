import { Container, Sprite, type Texture } from 'pixi.js';
import { COLOURS, FONT } from 'swingcast/sdk';
import { centred, type Paint } from 'swingcast/sdk/view';
import { mirrorPin } from '../rack.ts';
import type { Mark, Sheet } from '../rules/sheet.ts';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { TRAINER } from '../tuning.ts';
import { Digits } from './digits.ts';
import { paintRackDiagram } from './pin-art.ts';

export const MARK_SIZE = 32;

/** A sheet column: either a frame with one box per ball, or one of the trainer's leaves. */
export interface Column {
  x: number;
  width: number;
  boxCount: number;
}

export const getBoxX = ({ x, width, boxCount }: Column, boxIndex: number): number =>
  x + width - (boxCount - boxIndex) * MARK_SIZE;

/** Standard notation: X for a strike, / for a spare, a dash for 0 pins, and a circle around a split. */
function getMarkTexture(paint: Paint, { kind, pins }: Mark): Texture {
  const countPath = pins === 0 ? 'M11 16h10' : '';
  const symbolPath = { strike: 'M9 9l14 14M23 9L9 23', spare: 'M9 24L23 8', split: '', count: countPath }[kind];
  return paint(`bowling mark ${kind} ${symbolPath || pins}`, MARK_SIZE, MARK_SIZE, (context) => {
    const isCleared = kind === 'strike' || kind === 'spare';
    context.fillStyle = kind === 'strike' ? COLOURS.gold : COLOURS.good;
    if (isCleared) context.fillRect(1, 1, MARK_SIZE - 2, MARK_SIZE - 2);
    context.strokeStyle = context.fillStyle = isCleared ? COLOURS.night : COLOURS.text;
    context.lineWidth = 4;
    context.lineCap = 'round';
    context.stroke(new Path2D(symbolPath));
    context.font = `600 25px ${FONT}`;
    context.textAlign = 'center';
    if (!symbolPath) context.fillText(String(pins), MARK_SIZE / 2, 25);
    if (kind !== 'split') return;
    context.strokeStyle = COLOURS.bad;
    context.lineWidth = 3;
    context.stroke(new Path2D('M2 16a14 14 0 1 0 28 0a14 14 0 1 0-28 0'));
  });
}

/** One player's marks and running totals. The origin is the row's top left. */
export class FramesRow extends Container {
  private readonly cells: { marks: Sprite[]; total: Digits }[];
  private renderedSheet: Sheet | null = null;
  private readonly paint: Paint;

  constructor(paint: Paint, columns: Column[], height: number) {
    super();
    this.paint = paint;
    this.cells = columns.map((column) => {
      const totalWidth = column.width - column.boxCount * MARK_SIZE;
      const addMark = (boxIndex: number): Sprite => this.addChild(new Sprite({ x: getBoxX(column, boxIndex) }));
      const marks = Array.from({ length: column.boxCount }, (_, boxIndex) => addMark(boxIndex));
      return { marks, total: this.addChild(new Digits(paint, 31, column.x + totalWidth / 2, 0.55 * height)) };
    });
  }

  draw({ sheet }: LaneSnapshot): void {
    if (!sheet || sheet === this.renderedSheet) return;
    this.renderedSheet = sheet;
    this.cells.forEach(({ marks: sprites, total }, index) => {
      const frame = sheet.frames[index];
      const marks = frame?.marks ?? [];
      // A strike uses the corner box, except in the last frame.
      const firstBoxIndex = sprites.length === 2 && marks[0]?.kind === 'strike' ? 1 : 0;
      sprites.forEach((sprite, boxIndex) => {
        const mark = marks[boxIndex - firstBoxIndex];
        sprite.visible = mark !== undefined;
        if (mark) sprite.texture = getMarkTexture(this.paint, mark);
      });
      total.show(frame?.total ?? null);
    });
  }
}

function getLeaveTexture(paint: Paint, leave: readonly number[]): Texture {
  return paint(`bowling leave ${leave.join()}`, 56, 52, (context) => {
    context.translate(28, 26);
    paintRackDiagram(context, leave, 48);
  });
}

function getHeartTexture(paint: Paint, isFull: boolean): Texture {
  return paint(`bowling heart ${isFull}`, 34, 32, (context) => {
    const heart = new Path2D('M17 29C-8 13 9-5 17 9C25-5 42 13 17 29z');
    context.fillStyle = COLOURS.bad;
    context.strokeStyle = isFull ? COLOURS.bad : COLOURS.edge;
    context.lineWidth = 3;
    context.stroke(heart);
    if (isFull) context.fill(heart);
  });
}

/** One player's trainer progress: the leaves, marked when cleared, and the remaining lives in the last column. */
export class TrainerRow extends Container {
  private renderedBallCount = -1;
  private readonly paint: Paint;
  private readonly columns: Column[];
  private readonly rowHeight: number;

  constructor(paint: Paint, columns: Column[], rowHeight: number) {
    super();
    this.paint = paint;
    this.columns = columns;
    this.rowHeight = rowHeight;
  }

  draw({ ballsThrown, score, lives, hand }: LaneSnapshot): void {
    if (ballsThrown === this.renderedBallCount) return;
    this.renderedBallCount = ballsThrown;
    for (const child of this.removeChildren()) child.destroy();
    this.columns.forEach(({ x, width }, index) => {
      const addSprite = (texture: Texture, offset = 0): Sprite =>
        this.addChild(centred(texture, x + width / 2 + offset, this.rowHeight / 2));
      const leave: readonly number[] | undefined = TRAINER.leaves[index];
      if (!leave) {
        for (let life = 0; life < TRAINER.lives; life += 1)
          addSprite(getHeartTexture(this.paint, life < (lives ?? 0)), 36 * (life - 1));
      } else if (index < score) {
        addSprite(getMarkTexture(this.paint, { kind: 'spare', pins: leave.length }));
      } else {
        addSprite(getLeaveTexture(this.paint, hand === 'left' ? leave.map(mirrorPin) : leave));
      }
    });
  }
}
