import type { Sprite } from 'pixi.js';
import { approach, COLOURS, type Player, seatLook, type Setup, type Vec2 } from 'swingcast/sdk';
import { centred, type Frame, Label, type Scene } from 'swingcast/sdk/view';
import type { EmblemName } from '../icons.ts';
import { msg } from '../messages.ts';
import { formatMultiplier, SHAPE_NAMES, STRENGTH_NAMES } from '../names.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { COPY_CAT } from '../tuning.ts';
import { BonusIndicators } from './bonus-indicators.ts';
import { Card, computeCardBox } from './card.ts';
import type { Court } from './court.ts';
import { isFirstMatch } from './first-match.ts';
import { CELL_PITCH, getCellOffset, GRID_SIZE, GridPanel } from './grid-panel.ts';
import { findBoard, Portrait } from './portrait.ts';
import { getEmblemTexture } from './textures.ts';

/** With up to three players, the card is wide enough for row and column labels. */
const WIDE_LAYOUT = { width: 570, height: 308, sidebarWidth: 196, indicatorSize: 42, avatarSize: 92 };
const COMPACT_LAYOUT = { width: 430, height: 280, sidebarWidth: 140, indicatorSize: 32, avatarSize: 62 };
const PADDING = 14;
const MAX_LINE_LENGTH = 11;

const wrapName = (name: string): string => (name.length > MAX_LINE_LENGTH ? name.replace(' ', '\n') : name);

/** A player's grid in solo and co-op modes, with the avatar, bonuses, tier and multiplier. */
export class TeamCard extends Card {
  readonly grid: GridPanel;
  private readonly portrait: Portrait;
  private readonly bonusIndicators: BonusIndicators;
  private readonly tierLabel = new Label('', { size: 26, anchorX: 0, colour: COLOURS.muted, maxWidth: 78 });
  private readonly multiplierLabel = new Label('', { size: 28, anchorX: 1 });
  private readonly counters: { emblem: Sprite; label: Label }[];

  constructor(scene: Scene, court: Court, player: Player, setup: Setup) {
    const { seat, name } = player;
    const layout = court.rotation.length > 3 ? COMPACT_LAYOUT : WIDE_LAYOUT;
    super(scene.paint, seat, computeCardBox(court, seat, layout.width, layout.height));
    const { width, height } = this.box;
    const centreY = height / 2 - 16;
    this.grid = new GridPanel(scene, seat);
    this.grid.position.set(width - 10 - GRID_SIZE / 2, height - 10 - GRID_SIZE / 2);
    this.bonusIndicators = new BonusIndicators(scene.paint, setup.options, layout.indicatorSize);
    this.bonusIndicators.visible = !isFirstMatch(setup);
    this.alpha = isFirstMatch(setup) ? 0 : 1;
    this.bonusIndicators.position.set(PADDING - 2, centreY);
    this.portrait = new Portrait(scene, player, layout.avatarSize, court.getPlayerPosition(seat).end);
    const rightMargin = layout === WIDE_LAYOUT ? 12 : 3;
    this.portrait.position.set(PADDING + layout.sidebarWidth - layout.avatarSize / 2 - rightMargin, centreY);
    const titleStyle = { anchorX: 0, colour: seatLook(seat).colour, maxWidth: layout.sidebarWidth - 4 };
    const titleText = layout === COMPACT_LAYOUT ? wrapName(name) : name;
    const title = new Label(titleText, { ...titleStyle, size: name.length > 8 ? 24 : 32 });
    this.addChild(title.at(PADDING + 2, 36), this.bonusIndicators, this.portrait, this.grid);
    this.addChild(this.tierLabel.at(PADDING, height - 74));
    this.addChild(this.multiplierLabel.at(PADDING + layout.sidebarWidth - 4, height - 74));
    const createCounter = (emblem: EmblemName, x: number): { emblem: Sprite; label: Label } => ({
      emblem: this.addChild(centred(getEmblemTexture(scene.paint, emblem, 30), x + 15, height - 34)),
      label: this.addChild(new Label('', { size: 26, anchorX: 0 }).at(x + 33, height - 34)),
    });
    this.counters = [createCounter('cat', PADDING), createCounter('bulb', PADDING + layout.sidebarWidth - 58)];
    if (layout === WIDE_LAYOUT) this.addAxisLabels();
  }

  /** Returns the centre of `cell` in stage units. */
  getCellCentre(cell: number): Vec2 {
    const { x, y } = getCellOffset(cell);
    return { x: this.x + this.grid.x + x, y: this.y + this.grid.y + y };
  }

  override draw(snapshot: Snapshot, frame: Frame): void {
    super.draw(snapshot, frame);
    if (this.visible) this.alpha = approach(this.alpha, 1, frame.deltaMs, 160);
    this.portrait.draw(snapshot, frame);
    this.grid.draw(frame);
  }

  protected update(snapshot: Snapshot): void {
    const { team } = snapshot;
    const board = findBoard(snapshot, this.seat);
    if (!team || !board) return;
    const { copyCat } = team;
    this.grid.update(board, copyCat);
    this.bonusIndicators.update(board, team);
    this.tierLabel.visible = this.bonusIndicators.visible;
    this.multiplierLabel.visible = this.bonusIndicators.visible;
    this.tierLabel.show(msg('Tier {tier}', { tier: board.tier }));
    this.multiplierLabel.show(formatMultiplier(board.tenths), board.tenths > 10 ? COLOURS.gold : COLOURS.muted);
    const isCopying = copyCat?.follower === this.seat && (copyCat.target !== null || copyCat.copied.length > 0);
    const copyCatText = isCopying ? `${copyCat.copied.length}/${COPY_CAT.runLength}` : '';
    const counterTexts = [copyCatText, String(board.recoveryCount || '')];
    this.counters.forEach(({ emblem, label }, index) => {
      emblem.visible = label.show(counterTexts[index] ?? '').text !== '';
    });
  }

  private addAxisLabels(): void {
    const { x, y } = this.grid;
    const style = { size: 24, colour: COLOURS.muted, maxWidth: CELL_PITCH - 4 };
    STRENGTH_NAMES.forEach((name, column) => {
      this.addChild(new Label(name, style).at(x + (column - 1) * CELL_PITCH, y - GRID_SIZE / 2 - 14));
    });
    SHAPE_NAMES.forEach((name, row) => {
      this.addChild(new Label(name, { ...style, anchorX: 1 }).at(x - GRID_SIZE / 2 - 3, y + (row - 1) * CELL_PITCH));
    });
  }
}
