import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { clamp, COLOURS, easeOut, SAFE, STAGE_HEIGHT, STAGE_WIDTH } from 'swingcast/sdk';
import { centred, panelTexture, type Scene, t } from 'swingcast/sdk/view';
import { type Content, getSongEndMs, getSongTitle } from '../course.ts';
import { LEAD_IN_MS } from '../tuning.ts';
import type { Pane } from './layout.ts';
import { createTitleLabel } from './text-textures.ts';

const DIVIDER_WIDTH = 10;
const TITLE_CARD = { width: 960, height: 190, fadeStartMs: LEAD_IN_MS - 1100, fadeDurationMs: 350 };
/** A longer title uses a smaller font on the card. */
const MAX_LARGE_TITLE_LENGTH = 24;
const PROGRESS_BAR = { left: SAFE.left, top: 26, width: SAFE.right - SAFE.left, height: 8 };

function drawDividers(panes: Pane[]): Graphics {
  const lines = new Graphics();
  const drawLines = (width: number, colour: string): void => {
    if (panes.length > 1) lines.rect((STAGE_WIDTH - width) / 2, 0, width, STAGE_HEIGHT).fill(colour);
    if (panes.length > 2) lines.rect(0, (STAGE_HEIGHT - width) / 2, STAGE_WIDTH, width).fill(colour);
  };
  drawLines(DIVIDER_WIDTH, COLOURS.night);
  drawLines(4, COLOURS.edge);
  return lines;
}

/** Elements shared by all panes: the dividers, the song's title and the progress bar. */
export class SongOverlay {
  private readonly card = new Container();
  private readonly progressBar = new Sprite({ texture: Texture.WHITE, x: PROGRESS_BAR.left, y: PROGRESS_BAR.top });
  private readonly cardY: number;
  private readonly scene: Scene;
  private readonly content: Content;

  constructor(scene: Scene, panes: Pane[], content: Content) {
    this.scene = scene;
    this.content = content;
    const { root, paint } = scene;
    const { artist } = content.chart;
    const title = getSongTitle(content);
    const titleSize = t(title).length > MAX_LARGE_TITLE_LENGTH ? 52 : 80;
    const maxWidth = TITLE_CARD.width - 80;
    // With four panes, the card is below the upper rails and above the lower players' names.
    this.cardY = panes.length > 2 ? 430 : 290;
    this.card.addChild(
      centred(panelTexture(paint, TITLE_CARD.width, TITLE_CARD.height, COLOURS.violet)),
      createTitleLabel(title, { size: titleSize, maxWidth }).at(0, artist ? -24 : 0),
      createTitleLabel(artist, { size: 36, colour: COLOURS.muted, maxWidth }).at(0, 48),
    );
    const { left, top, width, height } = PROGRESS_BAR;
    const progressTrack = new Graphics().rect(left, top, width, height).fill({ color: COLOURS.text, alpha: 0.16 });
    root.addChild(drawDividers(panes), progressTrack, this.progressBar, this.card);
    if (panes.length === 1) {
      const titleLabel = createTitleLabel(title, { size: 32, anchorX: 0, outline: true, maxWidth: 520 });
      root.addChild(titleLabel.at(SAFE.left, SAFE.bottom - 18));
    }
  }

  draw(displayMs: number): void {
    const fadeProgress = easeOut((displayMs - TITLE_CARD.fadeStartMs) / TITLE_CARD.fadeDurationMs);
    this.card.visible = fadeProgress < 1;
    this.card.alpha = 1 - fadeProgress;
    this.card.position.set(STAGE_WIDTH / 2, this.cardY - (this.scene.calm ? 0 : 60 * fadeProgress));
    const songProgress = clamp((displayMs - LEAD_IN_MS) / (getSongEndMs(this.content) - LEAD_IN_MS));
    this.progressBar.setSize(Math.max(1, PROGRESS_BAR.width * songProgress), PROGRESS_BAR.height);
  }
}
