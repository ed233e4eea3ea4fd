import { Container, type Sprite, type Texture } from 'pixi.js';
import { clamp, COLOURS, INK, seatLook } from 'swingcast/sdk';
import { centred, type Frame, Label, type Paint, roundedRect, type Scene } from 'swingcast/sdk/view';
import { type EmblemName, getFlightIconPath, getStrengthIconPath } from '../icons.ts';
import type { CellSnapshot } from '../rules/snapshot.ts';
import { SQUARES } from '../tuning.ts';
import { getEmblemTexture, getPulseValue } from './textures.ts';

export const TILE_SIZE = 80;

const SQUARE_STYLES = {
  golden: { fill: '#ffcf33', border: '#ffe98a' },
  banana: { fill: '#d4d4de', border: '#8e8ea3' },
  mine: { fill: '#ff8095', border: '#ff1f44' },
};
const POP_MS = 420;
/** Three pulses, at under 3 Hz. */
const BREAK_FLASH_MS = 1200;

export interface Marker {
  emblem: EmblemName;
  count?: number;
}

/** Scales `iconPath`, centres it horizontally in a tile and offsets it by `y`. */
function positionIconPath(iconPath: string, y: number): Path2D {
  const scale = 1.2;
  const path = new Path2D();
  path.addPath(new Path2D(iconPath), { a: scale, d: scale, e: TILE_SIZE / 2 - 12 * scale, f: y });
  return path;
}

function getTileTexture(paint: Paint, seat: number, cell: number, { marked, upgraded, square }: CellSnapshot): Texture {
  const { colour } = seatLook(seat);
  const fill = square ? SQUARE_STYLES[square].fill : marked ? colour : upgraded ? '#5a46c4' : '#282068';
  return paint(`rally tile ${fill} ${cell} ${marked} ${upgraded}`, TILE_SIZE, TILE_SIZE, (context) => {
    const strokeColour = square || marked ? INK : '#ffffff';
    Object.assign(context, { fillStyle: fill, strokeStyle: `${strokeColour}66`, lineWidth: 3 });
    context.lineCap = context.lineJoin = 'round';
    context.fill(roundedRect(0, 0, TILE_SIZE, TILE_SIZE, 13));
    if (!square) {
      // The value label goes between the two icons.
      context.stroke(positionIconPath(getFlightIconPath(cell), 4));
      context.stroke(positionIconPath(getStrengthIconPath(cell), 45));
    }
    Object.assign(context, { strokeStyle: strokeColour, lineWidth: 4 });
    if (marked) context.stroke(new Path2D('M59 14l5 5 9-11'));
    if (strokeColour !== INK) context.strokeStyle = COLOURS.gold;
    if (upgraded) context.stroke(new Path2D('M61 65l6-6 6 6M61 73l6-6 6 6'));
  });
}

function getBorderTexture(paint: Paint, colour: string): Texture {
  return paint(`rally tile border ${colour}`, TILE_SIZE + 6, TILE_SIZE + 6, (context) => {
    Object.assign(context, { strokeStyle: colour, lineWidth: 6 });
    context.stroke(roundedRect(3, 3, TILE_SIZE, TILE_SIZE, 13));
  });
}

/** An emblem in a tile's corner. With a count, both are drawn on a dark background. */
class CornerBadge extends Container {
  private readonly background: Sprite;
  private readonly emblem: Sprite;
  private readonly countLabel = new Label('', { size: 24 });
  private readonly paint: Paint;

  constructor(paint: Paint, y: number) {
    super({ x: -TILE_SIZE / 2 - 2, y });
    this.paint = paint;
    const backgroundTexture = paint('rally tab', 48, 28, (context) => {
      context.fillStyle = COLOURS.night;
      context.fill(roundedRect(0, 0, 48, 28, 11));
    });
    this.background = centred(backgroundTexture, 24);
    this.emblem = centred(getEmblemTexture(paint, 'paw', 28));
    this.addChild(this.background, this.emblem, this.countLabel.at(11, 0));
  }

  update(marker: Marker | null): void {
    this.visible = marker !== null;
    if (!marker) return;
    this.background.visible = this.countLabel.visible = marker.count !== undefined;
    this.countLabel.show(String(marker.count ?? ''));
    this.emblem.texture = getEmblemTexture(this.paint, marker.emblem, marker.emblem === 'target' ? 46 : 28);
    this.emblem.x = this.background.visible ? 33 : 16;
  }
}

/** One cell of a player's grid. */
export class CellTile extends Container {
  private readonly tile: Sprite;
  private readonly border: Sprite;
  private readonly emblem: Sprite;
  private readonly cross: Sprite;
  private readonly valueLabel = new Label('', { size: 34, maxWidth: TILE_SIZE - 10 });
  private readonly copyCatBadge: CornerBadge;
  private readonly outageBadge: CornerBadge;
  private popAgeMs = Infinity;
  private breakAgeMs = Infinity;
  private readonly scene: Scene;
  private readonly seat: number;
  private readonly cell: number;

  constructor(scene: Scene, seat: number, cell: number) {
    super();
    this.scene = scene;
    this.seat = seat;
    this.cell = cell;
    const { paint } = scene;
    this.tile = centred(getBorderTexture(paint, '#ffffff'));
    this.border = centred(getBorderTexture(paint, '#ffffff'));
    this.emblem = centred(getEmblemTexture(paint, 'golden', 76));
    this.cross = centred(getEmblemTexture(paint, 'cross', 62));
    this.copyCatBadge = new CornerBadge(paint, -TILE_SIZE / 2 + 12);
    this.outageBadge = new CornerBadge(paint, TILE_SIZE / 2 - 12);
    this.addChild(this.tile, this.border, this.emblem, this.valueLabel.at(0, 1));
    this.addChild(this.copyCatBadge, this.outageBadge, this.cross);
  }

  startPop(delayMs = 0): void {
    this.popAgeMs = -delayMs;
  }

  startBreakFlash(): void {
    this.breakAgeMs = 0;
  }

  /** Called only when the snapshot has changed. */
  update(cellSnapshot: CellSnapshot, marker: Marker | null): void {
    const { paint } = this.scene;
    const { square, value, marked, hitsUntilOutage } = cellSnapshot;
    const isGolden = square === 'golden';
    const borderColour = marker?.emblem === 'target' ? '#ffffff' : square && SQUARE_STYLES[square].border;
    this.tile.texture = getTileTexture(paint, this.seat, this.cell, cellSnapshot);
    this.border.visible = borderColour !== null;
    if (borderColour) this.border.texture = getBorderTexture(paint, borderColour);
    this.emblem.visible = square !== null;
    if (square) this.emblem.texture = getEmblemTexture(paint, square, isGolden ? 76 : 60);
    this.valueLabel.visible = isGolden || !square;
    const points = value * (isGolden ? SQUARES.goldenFactor : 1);
    this.valueLabel.show(String(points), isGolden || marked ? INK : COLOURS.text);
    this.copyCatBadge.update(marker);
    this.outageBadge.update(hitsUntilOutage === null ? null : { emblem: 'plug', count: hitsUntilOutage });
  }

  draw({ pageMs, deltaMs }: Frame): void {
    const { calm } = this.scene;
    this.popAgeMs += deltaMs;
    this.breakAgeMs += deltaMs;
    this.scale.set(calm ? 1 : 1 + 0.22 * Math.sin(Math.PI * clamp(this.popAgeMs / POP_MS) ** 0.6));
    this.border.alpha = 0.35 + 0.65 * getPulseValue(pageMs, 1000, calm);
    this.cross.visible = this.breakAgeMs < BREAK_FLASH_MS;
    if (this.cross.visible)
      this.cross.alpha = calm ? 1 : Math.abs(Math.sin((3 * Math.PI * this.breakAgeMs) / BREAK_FLASH_MS));
  }
}
