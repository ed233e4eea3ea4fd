import { Container, Sprite } from 'pixi.js';
import { approach, SAFE, seatLook } from 'swingcast/sdk';
import { type Box, type Frame, type Paint, panelTexture, roundedRect } from 'swingcast/sdk/view';
import type { Snapshot } from '../rules/snapshot.ts';
import type { Court } from './court.ts';

const BOTTOM = 990;
const GAP = 10;

/** Returns the bounds of the card of `seat`. Cards form a row along the bottom, in the players' left-to-right order. */
export function computeCardBox(court: Court, seat: number, maxWidth: number, height: number): Box {
  const getSortKey = (playerSeat: number): number =>
    court.getPlayerPosition(playerSeat).end * (2 - court.getPlayerPosition(playerSeat).depth);
  const sortedSeats = [...court.rotation].sort((a, b) => getSortKey(a) - getSortKey(b));
  const availableWidth = SAFE.right - SAFE.left;
  const width = Math.min(maxWidth, Math.floor((availableWidth - GAP * (sortedSeats.length - 1)) / sortedSeats.length));
  const rowFraction = sortedSeats.length === 1 ? 0.5 : sortedSeats.indexOf(seat) / (sortedSeats.length - 1);
  return { x: Math.round(SAFE.left + rowFraction * (availableWidth - width)), y: BOTTOM - height, width, height };
}

/** A player's panel, with a border in the seat colour during that player's turn. */
export abstract class Card extends Container {
  private readonly border: Sprite;
  private lastSnapshot: Snapshot | null = null;
  protected readonly seat: number;
  readonly box: Box;

  constructor(paint: Paint, seat: number, box: Box) {
    super({ x: box.x, y: box.y });
    this.seat = seat;
    this.box = box;
    const { width, height } = box;
    const borderTexture = paint(`rally card edge ${seat} ${width} ${height}`, width, height, (context) => {
      Object.assign(context, { strokeStyle: seatLook(seat).colour, lineWidth: 6 });
      context.stroke(roundedRect(3, 3, width - 6, height - 6, 23));
    });
    this.border = new Sprite({ texture: borderTexture, alpha: 0 });
    this.addChild(new Sprite(panelTexture(paint, width, height)), this.border);
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    if (snapshot !== this.lastSnapshot) this.update(snapshot);
    this.lastSnapshot = snapshot;
    const isTurn = snapshot.turn === this.seat && snapshot.phase !== 'over';
    this.border.alpha = approach(this.border.alpha, isTurn ? 1 : 0, frame.deltaMs, 70);
    this.border.visible = this.border.alpha > 0.02;
  }

  /** Called only when the snapshot has changed. */
  protected abstract update(snapshot: Snapshot): void;
}
