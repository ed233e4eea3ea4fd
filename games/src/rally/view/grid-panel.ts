import { Container, type Sprite } from 'pixi.js';
import { approach, COLOURS, type Vec2 } from 'swingcast/sdk';
import { centred, type Frame, Label, type Paint, roundedRect, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { Board, CopyCatSnapshot } from '../rules/snapshot.ts';
import { CELLS, OUTAGE } from '../tuning.ts';
import { CellTile, type Marker, TILE_SIZE } from './cell-tile.ts';
import { getEmblemTexture } from './textures.ts';

export const CELL_PITCH = TILE_SIZE + 5;
export const GRID_SIZE = 3 * CELL_PITCH + 5;
const BLACKOUT_ALPHA = 0.92;

/** Returns the offset of `cell` from the grid's centre. */
export const getCellOffset = (cell: number): Vec2 => ({
  x: ((cell % 3) - 1) * CELL_PITCH,
  y: (Math.floor(cell / 3) - 1) * CELL_PITCH,
});

function getCellMarker(cell: number, seat: number, copyCat: CopyCatSnapshot | null): Marker | null {
  if (!copyCat) return null;
  const { leader, follower, copied, target } = copyCat;
  if (seat === leader) return cell === target || copied.includes(cell) ? { emblem: 'paw' } : null;
  if (seat !== follower) return null;
  if (cell === target) return { emblem: 'target' };
  return copied.includes(cell) ? { emblem: 'cat', count: copied.lastIndexOf(cell) + 1 } : null;
}

/** Covers a grid during a power outage. Shows recovery instructions and a bulb on each cell hit so far. */
class OutageOverlay extends Container {
  private readonly bulbs: Sprite[];
  private readonly progressIcons: Sprite[];
  private readonly counterLabel = new Label('', { size: 26, anchorX: 1 });
  private readonly paint: Paint;

  constructor(paint: Paint) {
    super({ alpha: 0, visible: false });
    this.paint = paint;
    const backgroundTexture = paint('rally blackout', GRID_SIZE, GRID_SIZE, (context) => {
      context.globalAlpha = BLACKOUT_ALPHA;
      context.fillStyle = '#05030f';
      context.fill(roundedRect(0, 0, GRID_SIZE, GRID_SIZE, 16));
    });
    // Text occupies the top and bottom, so the bulbs use a vertically compressed grid.
    const bulbPositions = CELLS.map(getCellOffset).map(({ x, y }) => ({ x, y: 10 + y * 0.58 }));
    const outlineTexture = paint('rally socket', TILE_SIZE - 4, 45, (context) => {
      Object.assign(context, { strokeStyle: COLOURS.edge, lineWidth: 2 });
      context.stroke(roundedRect(1, 1, TILE_SIZE - 6, 43, 9));
    });
    this.bulbs = bulbPositions.map(({ x, y }) => centred(getEmblemTexture(paint, 'bulb', 40), x, y));
    this.progressIcons = Array.from({ length: OUTAGE.recoveryCells }, (_, index) =>
      centred(getEmblemTexture(paint, 'plug', 32), -106 + 34 * index, 107),
    );
    const hintStyle = { size: 24, colour: COLOURS.muted, maxWidth: GRID_SIZE - 12 };
    this.addChild(
      centred(backgroundTexture),
      ...bulbPositions.map(({ x, y }) => centred(outlineTexture, x, y)),
      ...[-112, 112].map((x) => centred(getEmblemTexture(paint, 'bolt', 28), x, -109)),
      new Label(msg('POWER OUTAGE'), { size: 24, colour: COLOURS.gold, maxWidth: 192 }).at(0, -109),
      new Label(msg('Hit {needed} different shots', { needed: OUTAGE.recoveryCells }), hintStyle).at(0, -81),
      ...this.bulbs,
      ...this.progressIcons,
      this.counterLabel.at(122, 107),
    );
  }

  update(litCells: number[]): void {
    this.bulbs.forEach((bulb, cell) => (bulb.visible = litCells.includes(cell)));
    this.progressIcons.forEach(
      (icon, index) => (icon.texture = getEmblemTexture(this.paint, index < litCells.length ? 'bulb' : 'plug', 32)),
    );
    this.counterLabel.show(`${litCells.length} / ${OUTAGE.recoveryCells}`);
  }
}

/** A player's nine cells, centred on the container's position. */
export class GridPanel extends Container {
  readonly tiles: CellTile[];
  private readonly outageOverlay: OutageOverlay;
  private isInOutage = false;

  constructor(scene: Scene, seat: number) {
    super();
    this.tiles = CELLS.map((cell) => this.addChild(new CellTile(scene, seat, cell)));
    this.tiles.forEach((tile, cell) => tile.position.copyFrom(getCellOffset(cell)));
    this.outageOverlay = this.addChild(new OutageOverlay(scene.paint));
  }

  update(board: Board, copyCat: CopyCatSnapshot | null): void {
    for (const [cell, cellSnapshot] of board.cells.entries())
      this.tiles[cell]?.update(cellSnapshot, getCellMarker(cell, board.seat, copyCat));
    this.isInOutage = board.outage !== null;
    if (board.outage) this.outageOverlay.update(board.outage);
  }

  draw(frame: Frame): void {
    for (const tile of this.tiles) tile.draw(frame);
    this.outageOverlay.alpha = approach(this.outageOverlay.alpha, this.isInOutage ? 1 : 0, frame.deltaMs, 60);
    this.outageOverlay.visible = this.outageOverlay.alpha > 0.01;
    // Hides the tiles, whose values would show through the overlay's text.
    for (const tile of this.tiles) tile.visible = this.outageOverlay.alpha < 0.5;
  }
}
