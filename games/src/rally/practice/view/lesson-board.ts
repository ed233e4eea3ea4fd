import { Container, type Sprite } from 'pixi.js';
import { approach, clamp, COLOURS, GRAVITY, type Text, type Vec2 } from 'swingcast/sdk';
import { centred, type Frame, Label, type Scene } from 'swingcast/sdk/view';
import { SHAPE_NAMES, STRENGTH_NAMES } from '../../names.ts';
import { SWING } from '../../tuning.ts';
import { getRow, type Lesson, LESSONS, SPIN_CAPTIONS, SPIN_LESSONS } from '../lessons.ts';
import type { Learner } from '../rules/practice-state.ts';
import { getOutlineTexture, getRowHighlightTexture, getTileTexture, getTiltIndicatorTexture } from './textures.ts';

const ROW_PITCH = 80;
const getRowY = (row: number): number => 172 + ROW_PITCH * row;
const getColumnX = (column: number): number => -44 + 96 * column;

export function getTilePosition(lesson: Lesson): Vec2 {
  if (typeof lesson === 'number') return { x: getColumnX(lesson % 3), y: getRowY(getRow(lesson)) };
  return { x: getColumnX(SPIN_LESSONS.indexOf(lesson) - 1), y: 452 };
}

/** Maps `tilt` to a fractional row that crosses a row boundary exactly at `SWING.tiltThreshold`. */
function toFractionalRow(tilt: number): number {
  const threshold = SWING.tiltThreshold;
  const excessTilt = Math.abs(tilt) - threshold;
  const rowOffset =
    excessTilt > 0 ? 0.5 + (0.6 * excessTilt) / (GRAVITY - threshold) : Math.abs(tilt) / (2 * threshold);
  return 1 - Math.sign(tilt) * rowOffset;
}

/** Tiles for the nine shots and four spins, with the row for the phone's tilt highlighted. */
export class LessonBoard extends Container {
  private readonly tiles = new Map<Lesson, Sprite>();
  private readonly outline: Sprite;
  private readonly rowHighlight: Sprite;
  private readonly tiltIndicator: Sprite;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super();
    this.scene = scene;
    const { paint } = scene;
    const createCaption = (text: Text): Label => new Label(text, { size: 24, colour: COLOURS.muted, maxWidth: 92 });
    this.rowHighlight = this.addChild(centred(getRowHighlightTexture(paint, 396), 0, getRowY(1)));
    this.tiltIndicator = this.addChild(centred(getTiltIndicatorTexture(paint), -192, getRowY(1)));
    for (const lesson of LESSONS) {
      const { x, y } = getTilePosition(lesson);
      this.tiles.set(lesson, this.addChild(centred(getTileTexture(paint, lesson, null), x, y)));
    }
    this.outline = this.addChild(centred(getOutlineTexture(paint)));
    this.addChild(
      ...STRENGTH_NAMES.map((name, column) => createCaption(name).at(getColumnX(column), 114)),
      ...SHAPE_NAMES.map((name, row) => new Label(name, { size: 26, maxWidth: 88 }).at(-136, getRowY(row))),
      ...SPIN_LESSONS.map((spin) => createCaption(SPIN_CAPTIONS[spin]).at(getTilePosition(spin).x, 398)),
    );
  }

  /** `tilt` is the z component of gravity, normalized to the standard swing style, or null if there is no pose. */
  draw({ seat, learned, lesson }: Learner, tilt: number | null, { deltaMs, pageMs }: Frame): void {
    const { paint, calm } = this.scene;
    for (const [tileLesson, tile] of this.tiles)
      tile.texture = getTileTexture(paint, tileLesson, learned.includes(tileLesson) ? seat : null);
    this.outline.visible = lesson !== null;
    if (lesson !== null) this.outline.position.copyFrom(getTilePosition(lesson));
    this.outline.scale.set(calm ? 1 : 1.02 + 0.03 * Math.sin(pageMs / 200));
    this.rowHighlight.visible = this.tiltIndicator.visible = tilt !== null;
    if (tilt === null) return;
    const row = toFractionalRow(tilt);
    this.tiltIndicator.y = approach(this.tiltIndicator.y, getRowY(row), deltaMs, 40);
    this.rowHighlight.y = approach(this.rowHighlight.y, getRowY(clamp(Math.round(row), 0, 2)), deltaMs, 30);
  }
}
