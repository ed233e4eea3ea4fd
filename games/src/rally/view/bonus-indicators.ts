import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS, type Options } from 'swingcast/sdk';
import { centred, type Paint, roundedRect } from 'swingcast/sdk/view';
import type { EmblemName } from '../icons.ts';
import type { Board, TeamSnapshot } from '../rules/snapshot.ts';
import { getEmblemTexture } from './textures.ts';

interface BonusIndicator {
  emblem: EmblemName;
  /** Key of the option that enables the bonus. Omitted if it is always enabled. */
  option?: string;
  isActive(board: Board, team: TeamSnapshot): boolean;
}

const BONUS_INDICATORS: BonusIndicator[] = [
  { emblem: 'racket', isActive: (_, team) => team.momentumTenths > 0 },
  { emblem: 'grid', isActive: (board) => board.tier > 0 },
  { emblem: 'spin', option: 'spin', isActive: (board) => board.spin !== null },
  { emblem: 'cat', option: 'copyCat', isActive: (_, team) => Boolean(team.copyCat?.rank) },
  { emblem: 'golden', option: 'specialSquares', isActive: (_, team) => team.goldenTenths > 0 },
  { emblem: 'bulb', option: 'powerOutage', isActive: (board) => board.recoveryCount > 0 },
];

function getBackgroundTexture(paint: Paint, size: number, isEnabled: boolean, isActive: boolean): Texture {
  return paint(`rally chip ${size} ${isEnabled} ${isActive}`, size, size, (context) => {
    const outline = roundedRect(1, 1, size - 2, size - 2, 9);
    Object.assign(context, { fillStyle: isActive ? '#7a5cf0' : COLOURS.night, strokeStyle: '#ffffff', lineWidth: 2 });
    context.fill(outline);
    if (isEnabled) context.stroke(outline);
  });
}

/** Indicators for the six bonuses, in two columns. A white border means enabled, and a bright fill means active. */
export class BonusIndicators extends Container {
  private readonly entries: { indicator: BonusIndicator; background: Sprite; isEnabled: boolean }[];
  private readonly paint: Paint;
  private readonly size: number;

  constructor(paint: Paint, options: Options, size: number) {
    super();
    this.paint = paint;
    this.size = size;
    this.entries = BONUS_INDICATORS.map((indicator, index) => {
      const isEnabled = !indicator.option || options[indicator.option] === true;
      const [x, y] = [((index % 2) + 0.5) * (size + 3), (Math.floor(index / 2) - 1) * (size + 3)];
      const background = this.addChild(centred(getBackgroundTexture(paint, size, isEnabled, false), x, y));
      this.addChild(centred(getEmblemTexture(paint, indicator.emblem, size - 7), x, y)).alpha = isEnabled ? 1 : 0.25;
      return { indicator, background, isEnabled };
    });
  }

  /** If hidden, becomes permanently visible once a bonus is active or an optional bonus is enabled. */
  update(board: Board, team: TeamSnapshot): void {
    for (const { indicator, background, isEnabled } of this.entries) {
      if (indicator.isActive(board, team) || (isEnabled && indicator.option)) this.visible = true;
      background.texture = getBackgroundTexture(this.paint, this.size, isEnabled, indicator.isActive(board, team));
    }
  }
}
