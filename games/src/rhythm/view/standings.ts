import { Container, Graphics } from 'pixi.js';
import { approach, COLOURS, seatLook, type Setup } from 'swingcast/sdk';
import { avatarTexture, centred, Label, type Scene } from 'swingcast/sdk/view';
import { type Content, getSongTitle } from '../course.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import type { Pane } from './layout.ts';
import { isPrompted } from './prompt.ts';
import { createTitleLabel, NumberDisplay } from './text-textures.ts';

const ROW_HEIGHT = 100;

/** A live leaderboard in the fourth pane of a three-player match. */
export class Standings {
  private readonly rows: { row: Container; score: NumberDisplay }[];
  private readonly firstRowY: number;

  constructor({ root, paint }: Scene, { x, y, width, height, safe }: Pane, { content, players }: Setup<Content>) {
    const left = safe.left + 50;
    this.firstRowY = safe.top + 190;
    const style = { anchorX: 0, maxWidth: safe.right - left };
    root.addChild(
      new Graphics().rect(x, y, width, height).fill(COLOURS.night),
      createTitleLabel(getSongTitle(content), { ...style, size: 56 }).at(left, safe.top + 50),
      createTitleLabel(content.chart.artist, { ...style, size: 30, colour: COLOURS.muted }).at(left, safe.top + 102),
    );
    this.rows = players.map(({ seat, avatar, name }, index) => {
      const row = root.addChild(new Container({ x: left, y: this.firstRowY + index * ROW_HEIGHT }));
      const score = new NumberDisplay(paint, 56, 7);
      score.layer.x = safe.right - left - 24;
      row.addChild(
        new Graphics().roundRect(0, -42, safe.right - left, 84, 24).fill(COLOURS.panel),
        centred(avatarTexture(paint, seat, avatar, 60), 50, 0),
        new Label(name, { size: 40, anchorX: 0, colour: seatLook(seat).colour, maxWidth: 390 }).at(100, 0),
        score.layer,
      );
      return { row, score };
    });
  }

  draw({ riders }: Snapshot, deltaMs: number): void {
    const rankedRiders = [...riders].sort((a, b) => b.score - a.score);
    this.rows.forEach(({ row, score }, index) => {
      const rider = riders[index];
      if (!rider) return;
      row.visible = !riders.some(isPrompted);
      row.y = approach(row.y, this.firstRowY + rankedRiders.indexOf(rider) * ROW_HEIGHT, deltaMs, 90);
      score.show(rider.score, COLOURS.muted);
    });
  }
}
